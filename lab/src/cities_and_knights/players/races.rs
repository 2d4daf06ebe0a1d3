//! How one player stands against the others: in points, roads, improvements and defence.

use std::array::from_fn;

use super::economy::Economy;
use super::features::Feature;
use crate::cities_and_knights::game::{Public, SHIP_STEPS, Track};
use crate::players::features::{Row, TopTwo, lead};

pub const RACE_ROWS: usize = 37;

/// The longest wait for a metropolis that is told from never, in sixes of rolls.
const NEVER: u8 = 24;

/// The eighths of a chance that the ship makes its remaining steps, 1 to 7, within 1 to 6 rolls.
const ATTACK_EIGHTHS: [[u8; 6]; SHIP_STEPS as usize] = [
    [4, 6, 7, 8, 8, 8],
    [0, 2, 4, 6, 7, 7],
    [0, 0, 1, 3, 4, 5],
    [0, 0, 0, 1, 2, 3],
    [0, 0, 0, 0, 0, 1],
    [0; 6],
    [0; 6],
];

/// How near the attack is, from 0 to 2.
pub fn nearness(public: &Public) -> usize {
    [0, 0, 0, 1, 1, 2, 2][usize::from(public.ship)]
}

/// What the rows of all players have in common.
pub struct Races {
    points: TopTwo,
    trails: TopTwo,
    strengths: [u8; 6],
    active: [u8; 6],
    strongest: TopTwo,
    most_active: TopTwo,
    /// The lowest strengths, and the lowest active ones of those with a city to lose, counted down
    /// from [`Self::CEILING`].
    weakest: TopTwo,
    least_active: TopTwo,
    plain_cities: [u8; 6],
    defence: u8,
    barbarians: u8,
    /// By track: how soon each player could win its metropolis, counted down from [`NEVER`].
    paces: [[u8; 6]; 3],
    fastest: [TopTwo; 3],
    levels: [TopTwo; 3],
}

impl Races {
    /// More than the levels of all knights of one player.
    const CEILING: u8 = 16;

    pub fn new<'a>(public: &Public, economy_of: impl Fn(usize) -> &'a Economy) -> Self {
        let seats = || 0..public.players;
        let (mut strengths, mut active, mut plain_cities) = ([0; 6], [0; 6], [0; 6]);
        let mut paces = [[0; 6]; 3];
        let goals = Track::ALL.map(|track| public.metropolis_level(track));
        for (seat, estate) in public.estates[..public.players].iter().enumerate() {
            (strengths[seat], active[seat]) = (estate.strength(), estate.active_strength());
            plain_cities[seat] = public.plain_cities(seat).len() as u8;
            for track in Track::ALL {
                let level = estate.level(track);
                if let Some(goal) = goals[track as usize].filter(|&it| it > level)
                    && public.metropolis_owner(track) != Some(seat)
                {
                    let cards = (goal * (goal + 1) - level * (level + 1)) / 2;
                    let economy = economy_of(seat);
                    let pips = f32::from(economy.income.count(track.commodity()));
                    let wait = 6.0 * f32::from(cards) / (pips + 0.15 * economy.bank_income + 0.01);
                    paces[track as usize][seat] = NEVER.saturating_sub(wait as u8);
                }
            }
        }
        Self {
            points: TopTwo::of(seats().map(|seat| public.shown_points(seat))),
            trails: TopTwo::of(seats().map(|seat| public.holdings[seat].trail.length)),
            strongest: TopTwo::of(seats().map(|seat| strengths[seat])),
            most_active: TopTwo::of(seats().map(|seat| active[seat])),
            weakest: TopTwo::of(seats().map(|seat| Self::CEILING - strengths[seat])),
            least_active: TopTwo::of(
                seats().map(|seat| plain_cities[seat].min(1) * (Self::CEILING - active[seat])),
            ),
            defence: active.iter().sum(),
            barbarians: public.city_count(),
            fastest: paces.map(|paces| TopTwo::of(paces.into_iter())),
            levels: Track::ALL
                .map(|track| TopTwo::of(seats().map(|seat| public.estates[seat].level(track)))),
            strengths,
            active,
            plain_cities,
            paces,
        }
    }

    /// The levels that `seat` would have to activate to keep its cities in an attack now: enough to
    /// beat the barbarians, or to be stronger than another player who has a city to lose.
    pub fn shortfall(&self, seat: usize) -> u8 {
        if self.plain_cities[seat] == 0 {
            return 0;
        }
        let weakest = Self::CEILING - self.least_active.besides(Self::CEILING - self.active[seat]);
        self.barbarians
            .saturating_sub(self.defence)
            .min((weakest + 1).saturating_sub(self.active[seat]))
    }

    pub fn rows(&self, public: &Public, seat: usize) -> [Row; RACE_ROWS] {
        let (own, estate) = (&public.holdings[seat], &public.estates[seat]);
        let (points, has_road) = (public.shown_points(seat), public.longest_road == Some(seat));
        let (strength, active, shortfall) =
            (self.strengths[seat], self.active[seat], self.shortfall(seat));
        let (ship, nearness, wait) =
            (usize::from(public.ship), nearness(public), rolls_to_wait(public, seat));
        let rolls = if public.players > 4 { 1 } else { wait };
        let danger =
            shortfall.min(1) * ATTACK_EIGHTHS[usize::from(SHIP_STEPS) - 1 - ship][rolls - 1];
        let unarmed =
            self.plain_cities[seat].min(1) * (u8::from(active == 0) + u8::from(strength == 0));
        let blocked = public.robber.map_or(0, |hex| public.blocked_pips(hex, seat));
        let guards = estate.knights().filter(|it| blocked > 0 && public.touches_robber(it.corner));
        let guard = guards.map(|it| 1 + usize::from(it.is_active)).max().unwrap_or(0);
        let holds = usize::from(self.defence >= self.barbarians);
        let weakest = Self::CEILING - self.weakest.besides(Self::CEILING - strength);
        let tracks: [[Row; 4]; 3] = from_fn(|it| {
            let (level, pace) = (estate.levels[it], self.paces[it][seat]);
            let hold = match level {
                Track::TOP_LEVEL => 3,
                _ => 1 + u8::from(level > self.levels[it].besides(level)),
            };
            let is_owner = public.metropolis_owner(Track::ALL[it]) == Some(seat);
            [
                Feature::Level.row_of(it, level),
                Feature::MetropolisWait.row_of(it, NEVER - pace),
                Feature::MetropolisLead.row_of(it, self.fastest[it].lead(pace)),
                Feature::Metropolis.row_of(it, u8::from(is_owner) * hold),
            ]
        });
        let mut rows = [0; RACE_ROWS];
        rows[..12].copy_from_slice(tracks.as_flattened());
        rows[12..].copy_from_slice(&[
            Feature::PointsShort.row(public.rules.points.saturating_sub(points)),
            Feature::PointLead.row(self.points.lead(points)),
            Feature::Stage.row(public.rules.points.saturating_sub(self.points.0)),
            Feature::Wait.row(wait as u8),
            Feature::Roads.row(own.roads.len() as u8),
            Feature::TrailLength.row(own.trail.length),
            Feature::TrailLead.row_of(has_road.into(), self.trails.lead(own.trail.length)),
            Feature::HasLongestRoad.row(has_road),
            Feature::HasMerchant.row(public.merchant.is_some_and(|it| it.0 == seat)),
            Feature::Walls.row(estate.walls.len() as u8),
            Feature::Blocked.row_of(guard, blocked),
            Feature::ProgressCards.row(estate.progress_cards()),
            Feature::PlainCities.row(self.plain_cities[seat]),
            Feature::Ship.row_of(usize::from(public.attacks > 0), public.ship),
            Feature::Knights.row(own.knights.len() as u8),
            Feature::Strength.row(strength),
            Feature::ActiveStrength.row_of(nearness, active),
            Feature::KnightRoom.row(public.knight_places(seat).len() as u8),
            Feature::StrengthLead.row_of(0, self.strongest.lead(strength)),
            Feature::StrengthLead.row_of(1, lead(strength, weakest)),
            Feature::DefenceLead.row_of(2 * nearness + holds, self.most_active.lead(active)),
            Feature::TableDefence.row(lead(self.defence, self.barbarians)),
            Feature::Danger.row_of(usize::from(own.cities.len() == 1), danger),
            Feature::Shortfall.row_of(ship, shortfall),
            Feature::Unarmed.row_of(nearness, unarmed),
        ]);
        rows
    }
}

/// The rolls until the next turn of `seat`, its own roll included.
fn rolls_to_wait(public: &Public, seat: usize) -> usize {
    let next_roller =
        if public.roll.is_some() { public.after(public.active) } else { public.active };
    1 + if seat >= next_roller { seat - next_roller } else { seat + public.players - next_roller }
}
