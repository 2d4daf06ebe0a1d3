//! How to play an opening.

mod growth;
mod lack;
mod strategy;
mod words;

use serde::Serialize;

use crate::game::{Draft, HarborKind, Production, Purchase, Race, Rules, Seat};
use crate::grid::{Corner, CornerSet};
use growth::Sites;
pub use growth::{Growth, Racer};
pub use lack::{Lack, Source};
pub use strategy::{PlanKind, Strategy};

/// How to play a pair of villages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Plan {
    /// Whose it is.
    pub player: Seat,
    /// The first village and the second.
    pub villages: [Corner; 2],
    /// The kind of opening.
    pub kind: PlanKind,
    /// The harbour that a plan of that kind turns on.
    pub harbor: Option<HarborKind>,
    /// What the two produce.
    pub production: Pips,
    /// Each resource that they do not produce, and how to get it.
    pub lacks: Vec<Lack>,
    /// What to save up for first.
    pub build: Purchase,
    /// Where to put the next villages, the most wanted first.
    pub grow: Vec<Growth>,
    /// The plan in English.
    pub text: String,
}

/// Pips by resource, which are also the cards to expect in 36 rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs)]
#[non_exhaustive]
pub struct Pips {
    pub wood: u8,
    pub brick: u8,
    pub sheep: u8,
    pub wheat: u8,
    pub ore: u8,
}

impl Plan {
    /// The plan of `seat` after the finished draft `end`. Only its villages in `standing` are sure
    /// to be there: the rest take up room, but are not named in a race.
    pub(crate) fn new(
        production: &Production,
        rules: Rules,
        end: &Draft,
        standing: CornerSet,
        seat: Seat,
    ) -> Self {
        let villages @ [first, second] = end.pair(seat);
        let held = production.with(first, Some(second));
        let sites = Sites::new(production, end, &Race::new(end, standing), seat);
        let Strategy { kind, harbor, build, .. } =
            Strategy::new(held, production.at(second).cards, &sites.yields(), rules);
        let unreached = harbor.filter(|&kind| !held.has_harbor(kind));
        let port = unreached.and_then(|it| sites.best(CornerSet::EMPTY, &|at| at.has_harbor(it)));
        let lacks = lack::all(held, &sites, port.into_iter().collect(), rules);
        let needed = lacks.iter().filter_map(|lack| lack.corner).chain(port);
        let [wood, brick, sheep, wheat, ore] = held.pips;
        let mut plan = Self {
            player: seat,
            villages,
            kind,
            harbor,
            production: Pips { wood, brick, sheep, wheat, ore },
            grow: sites.growth(needed.collect()),
            lacks,
            build,
            text: String::new(),
        };
        plan.text = words::english(&plan);
        plan
    }
}
