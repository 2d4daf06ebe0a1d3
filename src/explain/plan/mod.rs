//! How to play an opening.

mod english;
mod knights;
mod lack;
mod scores;
mod sites;
mod strategy;

use serde::Serialize;

use super::explainer::Explainer;
use super::income::Pips;
use crate::game::{Draft, HarborKind, Purchase, Seat};
use crate::grid::{Corner, CornerSet};
pub use knights::{Improvement, KnightsPlan};
pub use lack::{Lack, Source};
pub use sites::{Growth, Racer};
use sites::{Sites, richest_ahead};
pub use strategy::{PlanKind, Strategy};

/// How to play a pair of villages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Plan {
    /// Whose it is.
    pub player: Seat,
    /// The first village and the second, which in Cities & Knights is the city.
    pub villages: [Corner; 2],
    /// The kind of opening.
    pub kind: PlanKind,
    /// The harbour that a plan of that kind turns on.
    pub harbor: Option<HarborKind>,
    /// The corner of `grow` that has this harbour, if neither village stands on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub harbor_corner: Option<Corner>,
    /// The resources that the two bring in 36 rolls.
    pub production: Pips,
    /// Each resource that they do not produce, and how to get it.
    pub lacks: Vec<Lack>,
    /// What to save up for first. In Cities & Knights, an active knight comes before it.
    pub build: Purchase,
    /// Where to put the next villages, the most wanted first.
    pub grow: Vec<Growth>,
    /// In Cities & Knights: commodities, the first knight and the improvement to go for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub knights: Option<KnightsPlan>,
    /// The plan in English.
    pub text: String,
}

impl Plan {
    /// The plan of the explainer's seat after the finished draft `end`.
    pub(super) fn new(explainer: &Explainer, end: &Draft) -> Self {
        let Outline { sites, strategy, harbor_corner, lacks, grow } = Outline::new(explainer, end);
        let villages = end.pair(explainer.seat);
        let mut plan = Self {
            player: explainer.seat,
            villages,
            kind: strategy.kind,
            harbor: strategy.harbor,
            harbor_corner,
            production: Pips::of(sites.income),
            lacks,
            build: strategy.build,
            grow: grow.into_iter().map(|corner| sites.growth(corner)).collect(),
            knights: explainer
                .is_cities_and_knights()
                .then(|| KnightsPlan::new(explainer, villages)),
            text: String::new(),
        };
        plan.text = english::say(&plan);
        plan
    }
}

/// The corner that the road of our `village` leads to: the one that the plan grows to that way, or
/// else the best that `end` leaves free, or else the best that is free now.
pub(super) fn road_goal(explainer: &Explainer, end: &Draft, village: Corner) -> Option<Corner> {
    let Outline { sites, grow, .. } = Outline::new(explainer, end);
    let road = usize::from(end.pair(explainer.seat)[1] == village);
    let certain = || explainer.certain_villages(end);
    let turn = end.turns(explainer.seat)[road];
    sites.goal(road, &grow).or_else(|| richest_ahead(explainer.production, end, turn, certain()))
}

/// The choices of a plan, without its words.
struct Outline<'a> {
    sites: Sites<'a>,
    strategy: Strategy,
    harbor_corner: Option<Corner>,
    lacks: Vec<Lack>,
    grow: Vec<Corner>,
}

impl<'a> Outline<'a> {
    fn new(explainer: &Explainer<'a>, end: &'a Draft) -> Self {
        let Explainer { production, rules, draft, seat, .. } = *explainer;
        let are_roads_laid = draft.villages_of(seat)[1].is_some();
        let certain = explainer.certain_villages(end);
        let sites = Sites::new(production, rules, end, seat, certain, are_roads_laid);
        let hand = production.at(end.pair(seat)[1]).cards;
        let strategy = Strategy::new(sites.income, hand, &sites.near_yields(), rules);
        let to_reach = strategy.harbor.filter(|&kind| !sites.income.has_harbor(kind));
        let harbor_corner =
            to_reach.and_then(|kind| sites.best_near(CornerSet::EMPTY, &|it| it.has_harbor(kind)));
        let mut lacks = lack::all(&sites, harbor_corner, rules);
        let needed = lacks.iter().filter_map(|lack| lack.corner).chain(harbor_corner).collect();
        let mut grow = sites.choose(needed);
        grow.sort_by_key(|&corner| Some(corner) != harbor_corner);
        lack::mend_by_growth(&mut lacks, &sites, &grow);
        Self { sites, strategy, harbor_corner, lacks, grow }
    }
}
