//! What the model sees of a player among the others, once the draft is over: room to grow and who
//! contests it, who else has each resource, who shares the robber's attention, and turn order.

use std::array::from_fn;

use wide::f32x4;

use super::features::flag;
use super::land::Land;
use super::needs::Needs;
use crate::corner::{Corner, CornerSet};
use crate::draft::Draft;
use crate::production::{Yield, special_harbors};
use crate::resource::HarborKind;
use crate::seat::Seat;

/// How many features a player's context has.
pub const CONTEXT: usize = 42;

/// The free corners two edges from somebody's villages, and those three edges away.
#[derive(Clone, Copy, Default)]
struct Reach {
    near: CornerSet,
    far: CornerSet,
}

/// The rough chance, in 16ths, of getting a corner within our reach: by whether it is near us, near
/// a rival, and at the far end of a rival's reach.
const CHANCES: [[[u8; 2]; 2]; 2] = [[[8, 6], [3, 3]], [[16, 16], [10, 10]]];

/// A corner to grow to, packed so that the better of two is the larger number. The best is
/// then found without branches, in the search's hottest loop.
#[derive(Clone, Copy, Default)]
struct Site(u64);

impl Site {
    fn new(corner: Corner, precedence: u8, chance: u8, site: &Yield, needs: &Needs) -> Self {
        let worth = f32::from(chance) / 16.0 * needs.worth(site);
        Self(
            u64::from(worth.to_bits()) << 32
                | u64::from(chance) << 16
                | u64::from(precedence) << 8
                | u64::from(corner.0),
        )
    }

    fn corner(self) -> Corner {
        Corner(self.0 as u8)
    }

    fn odds(self) -> f32 {
        f32::from((self.0 >> 16) as u8) / 16.0
    }

    /// What it is worth, given the odds of getting it.
    fn worth(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}

fn sum(values: [f32; 32]) -> f32 {
    let lanes = values.as_chunks().0.iter().fold(f32x4::ZERO, |sum, &it| sum + f32x4::from(it));
    lanes.to_array().iter().sum()
}

/// A finished draft, with what all its players' contexts share.
pub struct Table<'a> {
    land: &'a Land<'a>,
    end: &'a Draft,
    held: [Yield; 6],
    reach: [Reach; 6],
    /// How many villages stand on each hex.
    crowd: [u8; 32],
    /// How many cards each number brings the whole table.
    payout: [u8; 16],
    /// The rough odds that the robber comes to each hex.
    danger: [f32; 32],
}

impl<'a> Table<'a> {
    /// Looks at the finished draft `end`.
    pub fn new(land: &'a Land, end: &'a Draft) -> Self {
        let mut table = Self {
            land,
            end,
            held: Default::default(),
            reach: Default::default(),
            crowd: [0; 32],
            payout: [0; 16],
            danger: [0.0; 32],
        };
        for &seat in end.seats() {
            let [first, second] = end.pair(seat);
            let (a, b) = (land.around(first), land.around(second));
            let near = (a.rings[1] | b.rings[1]) & end.free();
            table.reach[seat.index()] =
                Reach { near, far: ((a.rings[2] | b.rings[2]) & end.free()) - near };
            table.held[seat.index()] = land.production.at(first) + land.production.at(second);
            for field in a.fields.iter().chain(&b.fields) {
                table.crowd[usize::from(field.hex & 31)] += 1;
                table.payout[usize::from(field.number & 15)] += 1;
            }
        }
        table.weigh_danger();
        table
    }

    /// A player sends the robber where he blocks the most, and never to a hex of their own.
    fn weigh_danger(&mut self) {
        let (mut lures, mut owners) = ([0.0; 32], [0u8; 32]);
        for (turn, &village) in self.end.villages().iter().enumerate() {
            for field in &self.land.around(village).fields {
                let hex = usize::from(field.hex & 31);
                let blocked = f32::from(self.crowd[hex] * field.pips);
                lures[hex] = blocked * blocked * blocked;
                owners[hex] |= 1 << self.end.owner(turn).index();
            }
        }
        for player in 0..self.end.players() {
            // These are whole numbers, so their sum is exact in any order.
            let open: [f32; 32] = from_fn(|hex| lures[hex] * flag(owners[hex] >> player & 1 == 0));
            let share = 1.0 / ((1.0 + sum(open)) * self.end.players() as f32);
            for hex in 0..32 {
                self.danger[hex] += share * open[hex];
            }
        }
    }

    /// The context of `seat`.
    pub fn features(&self, seat: Seat) -> [f32; CONTEXT] {
        let mut out = [0.0; CONTEXT];
        let (mut rivals, mut their_pips) = (Reach::default(), [0u8; 5]);
        let (mut road_rival, mut army_rival) = (0, 0);
        for other in (0..self.end.players()).filter(|&other| other != seat.index()) {
            rivals.near |= self.reach[other].near;
            rivals.far |= self.reach[other].far;
            let pips @ [wood, brick, sheep, wheat, ore] = self.held[other].pips;
            road_rival = road_rival.max(wood.min(brick));
            army_rival = army_rival.max(sheep.min(wheat).min(ore));
            for resource in 0..5 {
                their_pips[resource] += pips[resource];
            }
        }
        self.room(seat, rivals, &mut out);

        let (mut alone, mut company, mut lure, mut shared_luck) = (0, 0, 0, 0);
        for village in self.end.pair(seat) {
            for field in &self.land.around(village).fields {
                let crowd = self.crowd[usize::from(field.hex & 31)];
                alone += u8::from(crowd == 1) * field.pips;
                company += (crowd - 1) * field.pips;
                lure = lure.max(crowd * field.pips);
                out[32 + usize::from(field.resource)] +=
                    self.danger[usize::from(field.hex & 31)] * f32::from(field.pips);
                shared_luck += u16::from(self.payout[usize::from(field.number & 15)] * field.pips);
            }
        }
        let others = (self.end.players() - 1) as f32;
        for resource in 0..5 {
            out[19 + resource] = f32::from(their_pips[resource]) / others;
            // Losing a resource hurts the more, the less there is of it elsewhere.
            out[37] += out[32 + resource] / f32::from(1 + self.held[seat.index()].pips[resource]);
        }
        out[24..32].copy_from_slice(&[
            road_rival.into(),
            army_rival.into(),
            alone.into(),
            company.into(),
            lure.into(),
            seat.index() as f32 / others,
            flag(seat == Seat::A),
            f32::from(shared_luck) / self.end.players() as f32,
        ]);
        out
    }

    /// Fills in the first 19 features and the last four, which are about the corners that `seat` may settle next.
    fn room(&self, seat: Seat, rivals: Reach, out: &mut [f32; CONTEXT]) {
        let (own, held) = (self.reach[seat.index()], &self.held[seat.index()]);
        let needs = Needs::new(*held);
        // Two villages have at most 12 corners two edges away, and 18 at three.
        let (mut sites, mut count) = ([Site::default(); 30], 0);
        let (mut access, mut general, mut special) = ([0u16; 5], 0, 0);
        let [first, second] = self.end.pair(seat).map(|village| &self.land.around(village).rings);
        let mut nearest = [0; 2];
        for corner in own.near | own.far {
            let is_in = |corners: CornerSet| usize::from(corners.has(corner));
            let chance = CHANCES[is_in(own.near)][is_in(rivals.near)][is_in(rivals.far)];
            let site = self.land.production.at(corner);
            sites[count] =
                Site::new(corner, self.land.around(corner).precedence, chance, &site, &needs);
            for (best, rings) in nearest.iter_mut().zip([first, second]) {
                *best = u64::max(*best, sites[count].0 * u64::from(rings[1].has(corner)));
            }
            count += 1;
            let chance = u16::from(chance);
            for resource in 0..5 {
                access[resource] = access[resource].max(chance * u16::from(site.pips[resource]));
            }
            let gained = site.harbors & !held.harbors;
            general = general.max(chance * u16::from(gained >> HarborKind::Any as u8));
            for resource in special_harbors(gained) {
                special =
                    special.max(chance * u16::from(held.pips[resource] + site.pips[resource]));
            }
        }

        // The three best corners that could all be built on, and what they would yield.
        let mut open = own.near | own.far;
        for (rank, share) in [1.0, 0.6, 0.3].into_iter().enumerate() {
            let if_open = |site: &Site| site.0 * u64::from(open.has(site.corner()));
            let best = Site(sites[..count].iter().map(if_open).fold(0, u64::max));
            let (corner, odds, worth) = (best.corner(), best.odds(), best.worth());
            open = open - self.end.geometry().with_neighbors(corner);
            out[rank] = worth;
            for (out, pips) in out[3..8].iter_mut().zip(self.land.production.at(corner).pips) {
                *out += share * odds * f32::from(pips);
            }
        }
        for resource in 0..5 {
            out[8 + resource] = f32::from(access[resource]) / 16.0;
        }
        let (poorer, richer) = (nearest[0].min(nearest[1]), nearest[0].max(nearest[1]));
        out[38..].copy_from_slice(&[
            Site(poorer).worth(),
            Site(richer).worth(),
            (((first[3] | second[3]) & self.end.free()) - own.near - own.far).len() as f32,
            (own.far - rivals.near).len() as f32,
        ]);
        out[13..19].copy_from_slice(&[
            f32::from(general) / 16.0,
            f32::from(special) / 16.0,
            (own.near - rivals.near).len() as f32,
            (own.near & rivals.near).len() as f32,
            own.far.len() as f32,
            flag(poorer > 0),
        ]);
    }
}
