//! Which groups of features each layer of the networks takes, and in what order. The judge and the
//! trainer both get their inputs here.

use super::board_facts::BoardFacts;
use super::features::{
    CityFeatures, CityRivalFeatures, Income, PaceFeatures, PairFeatures, RivalFeatures, Rivals,
    TableFeatures, features, flag,
};
use super::pair_facts::PairFacts;
use super::race::{
    ClaimFeatures, Claims, RaceStart, RehearsalFeatures, Territories, TerritoryFeatures, rehearse,
};
use crate::game::{Draft, Expansion};

features! {
    pub struct RoadFeatures {
        /// How many of a player's two roads are not known, and so are guessed for the race.
        roads_unknown: f32;
    }
}

/// How many inputs of each kind the networks of one game have.
#[derive(Clone, Copy)]
pub struct InputCounts {
    pub table: usize,
    /// What the quick network sees of a pair.
    pub pair: usize,
    /// What only the full network sees of a pair.
    pub pace: usize,
    /// What it sees of a seat among the others.
    pub context: usize,
}

impl InputCounts {
    pub const fn of(expansion: Option<Expansion>) -> Self {
        let cities = expansion.is_some() as usize;
        Self {
            table: TableFeatures::COUNT,
            pair: PairFeatures::COUNT + cities * CityFeatures::COUNT,
            pace: PaceFeatures::COUNT,
            context: RivalFeatures::COUNT
                + TerritoryFeatures::COUNT
                + ClaimFeatures::COUNT
                + RehearsalFeatures::COUNT
                + RoadFeatures::COUNT
                + cities * CityRivalFeatures::COUNT,
        }
    }
}

/// The names of every feature of the base game, and then of those that Cities & Knights adds.
pub const NAMES: [&[&str]; 2] = [
    &[
        TableFeatures::NAMES,
        PairFeatures::NAMES,
        PaceFeatures::NAMES,
        RivalFeatures::NAMES,
        TerritoryFeatures::NAMES,
        ClaimFeatures::NAMES,
        RehearsalFeatures::NAMES,
        RoadFeatures::NAMES,
    ],
    &[CityFeatures::NAMES, CityRivalFeatures::NAMES],
];

/// Some groups of features, which a layer takes one after the other.
pub type Groups<'a> = &'a [&'a [f32]];

/// Gives `take` what the quick network sees of a pair with this `income`.
#[inline]
pub fn pair_inputs<T>(facts: &BoardFacts, income: &Income, take: impl FnOnce(Groups) -> T) -> T {
    let pair = PairFeatures::new(facts, income).to_array();
    if income.has_city {
        take(&[&pair, &CityFeatures::new(facts, income).to_array()])
    } else {
        take(&[&pair])
    }
}

/// Gives `take` each seat of the finished draft `end`, with its context. `pairs` are by seat.
pub fn context_inputs(
    facts: &BoardFacts,
    end: &Draft,
    pairs: &[&PairFacts],
    take: &mut dyn FnMut(usize, Groups),
) {
    let (rivals, start) = (Rivals::new(pairs), RaceStart::new(facts, end, pairs));
    let (territories, claims) = (Territories::new(&start), Claims::new(&start));
    let rehearsal = rehearse(&start);
    for (index, &seat) in end.seats().iter().enumerate() {
        let roads_unknown = end.turns(seat).map(|turn| flag(end.road(turn).is_none())).iter().sum();
        let city =
            pairs[0].income.has_city.then(|| CityRivalFeatures::new(pairs, index).to_array());
        take(
            index,
            &[
                &rivals.features(index).to_array(),
                &territories.features(&start, index).to_array(),
                &claims.features(&start, index).to_array(),
                &rehearsal[index].to_array(),
                &RoadFeatures { roads_unknown }.to_array(),
                city.as_ref().map_or(&[], |it| it),
            ],
        );
    }
}
