//! What the model sees of a player among the others, once the draft is over: room to grow, who else
//! has each resource, who shares the robber's attention, and turn order.

use std::array::from_fn;

use wide::f32x16;

use super::features::flag;
use super::land::{Field, Land};
use super::room::{Reach, Sites};
use crate::corner::{Corner, PerPair};
use crate::draft::Draft;
use crate::seat::Seat;

/// How many features a player's context has.
pub const CONTEXT: usize = 42;

/// A value for each hex, and two to spare.
type PerHex = [f32x16; 2];

fn at(values: &PerHex, hex: u8) -> f32 {
    values[usize::from(hex >> 4 & 1)].as_array()[usize::from(hex & 15)]
}

/// Two villages, with what is known of them whatever the others do.
struct Holding {
    pips: [u8; 5],
    /// Their producing hexes, filled up with barren ones that lie off the board.
    fields: [Field; 6],
    /// The pips that the robber blocks on each hex.
    exposed: PerHex,
    sites: Sites,
}

impl Holding {
    fn new(land: &Land, pair @ [first, second]: [Corner; 2]) -> Self {
        let (mut fields, mut exposed) =
            ([Field { hex: 31, ..Field::default() }; 6], [[0.0; 16]; 2]);
        let own = land.around(first).fields.iter().chain(&land.around(second).fields);
        for (slot, &field) in fields.iter_mut().zip(own) {
            *slot = field;
            exposed.as_flattened_mut()[usize::from(field.hex)] += f32::from(field.pips);
        }
        let (pips, sites) =
            (land.production.with(first, Some(second)).pips, Sites::new(land, pair));
        Self { pips, fields, exposed: exposed.map(f32x16::from_array), sites }
    }
}

/// The pairs of villages that have been met on one board.
#[derive(Default)]
pub struct Holdings(PerPair<Holding>);

/// A finished draft, with what all its players' contexts share.
pub struct Table<'a> {
    land: &'a Land<'a>,
    end: &'a Draft,
    /// By seat. Beyond the last player, A's stands in.
    holdings: [&'a Holding; 6],
    /// How many villages stand on each hex.
    crowd: [u8; 32],
    /// How many cards each number brings the whole table.
    payout: [u8; 16],
    /// The rough odds that the robber comes to each hex.
    danger: PerHex,
}

impl<'a> Table<'a> {
    /// Looks at the finished draft `end`, and adds its pairs to those `known` on this `land`.
    pub fn new(land: &'a Land, known: &'a Holdings, end: &'a Draft) -> Self {
        let holding = |seat| {
            let pair = end.pair(seat);
            known.0.get_or_init(pair, || Holding::new(land, pair))
        };
        let (mut holdings, mut crowd, mut payout) = ([holding(Seat::A); 6], [0; 32], [0; 16]);
        for (slot, &seat) in holdings.iter_mut().zip(end.seats()) {
            *slot = holding(seat);
            for field in &slot.fields {
                crowd[usize::from(field.hex & 31)] += 1;
                payout[usize::from(field.number & 15)] += 1;
            }
        }
        let danger = danger(&holdings[..end.players()]);
        Self { land, end, holdings, crowd, payout, danger }
    }

    /// The context of `seat`.
    pub fn features(&self, seat: Seat) -> [f32; CONTEXT] {
        let (mut rivals, mut their_pips) = (Reach::default(), [0u8; 5]);
        let (mut road_rival, mut army_rival) = (0, 0);
        for (other, theirs) in self.holdings[..self.end.players()].iter().enumerate() {
            if other == seat.index() {
                continue;
            }
            rivals.near |= theirs.sites.reach.near;
            rivals.far |= theirs.sites.reach.far;
            let [wood, brick, sheep, wheat, ore] = theirs.pips;
            road_rival = road_rival.max(wood.min(brick));
            army_rival = army_rival.max(sheep.min(wheat).min(ore));
            their_pips = from_fn(|resource| their_pips[resource] + theirs.pips[resource]);
        }
        let (own, mut out) = (self.holdings[seat.index()], [0.0; CONTEXT]);
        let room = own.sites.room(self.land, self.end.free(), rivals);
        out[..19].copy_from_slice(&room.nearby);
        out[38..].copy_from_slice(&room.outlook);

        let (mut alone, mut company, mut lure, mut shared_luck) = (0, 0, 0, 0);
        for field in &own.fields {
            let crowd = self.crowd[usize::from(field.hex & 31)];
            alone += u8::from(crowd == 1) * field.pips;
            company += (crowd - 1) * field.pips;
            lure = lure.max(crowd * field.pips);
            out[32 + usize::from(field.resource & 7)] +=
                at(&self.danger, field.hex) * f32::from(field.pips);
            shared_luck += u16::from(self.payout[usize::from(field.number & 15)] * field.pips);
        }
        let others = (self.end.players() - 1) as f32;
        for resource in 0..5 {
            out[19 + resource] = f32::from(their_pips[resource]) / others;
            // Losing a resource hurts the more, the less there is of it elsewhere.
            out[37] += out[32 + resource] / f32::from(1 + own.pips[resource]);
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
}

/// A player sends the robber where he blocks the most, and never to a hex of their own.
fn danger(holdings: &[&Holding]) -> PerHex {
    let lures: PerHex = from_fn(|half| {
        let blocked = holdings.iter().fold(f32x16::ZERO, |sum, it| sum + it.exposed[half]);
        blocked * blocked * blocked
    });
    let mut danger = [f32x16::ZERO; 2];
    for holding in holdings {
        let open: PerHex =
            from_fn(|half| lures[half] & holding.exposed[half].simd_eq(f32x16::ZERO));
        // These are whole numbers, so their sum is exact in any order.
        let share = 1.0 / ((1.0 + (open[0] + open[1]).reduce_add()) * holdings.len() as f32);
        danger = from_fn(|half| danger[half] + f32x16::splat(share) * open[half]);
    }
    danger
}
