//! What a corner leads to: its line, and the opening, counted so that two can be put side by side.

use serde::Serialize;

use super::explainer::Explainer;
use super::income::{
    Commodities, Pips, harbor_trade, is_worth_trading, lacking, paying_rolls, starting_hand,
};
use super::plan::{Plan, Racer};
use crate::bits::set_bits;
use crate::game::{Draft, HarborKind, Purchase, Resource, Seat};
use crate::grid::Corner;

/// One village of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LinePick {
    /// Who places it.
    pub player: Seat,
    /// Where it stands.
    pub corner: Corner,
    /// The neighbouring corner that its road leads to.
    pub road: Corner,
}

/// The villages of the finished draft `line` that `draft` does not have yet.
pub fn rest_of_line(draft: &Draft, line: &Draft) -> Vec<LinePick> {
    let pick = |turn| LinePick {
        player: line.owner(turn),
        corner: line.villages()[turn],
        road: line.road(turn).expect("a line has the roads that are to come"),
    };
    (draft.villages().len()..line.length()).map(pick).collect()
}

/// Our opening after a finished draft, and what the others have in it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    /// The corner that is compared.
    pub corner: Corner,
    /// The neighbouring corner to point its road at.
    pub road: Corner,
    /// Its chance to win, or the count of a fixed criterion.
    pub score: f64,
    /// For `best`: the rest of the draft, from which all that follows is counted.
    pub line: Option<Vec<LinePick>>,
    /// Our first village and our second. One of them is `corner`.
    pub villages: [Corner; 2],
    /// The resources that they bring in 36 rolls.
    pub production: Pips,
    /// All the cards that they bring in 36 rolls, commodities included.
    pub total: u8,
    /// In Cities & Knights, the city's commodities.
    pub commodities: Option<Commodities>,
    /// In Cities & Knights, the chance of an active knight before the first attack.
    pub knight_chance: Option<f64>,
    /// Every resource that they do not produce.
    pub lacks: Vec<Resource>,
    /// The different numbers that they touch, from the lowest.
    pub numbers: Vec<u8>,
    /// How many of the 36 rolls bring a card.
    pub rolls: u8,
    /// The starting cards.
    pub hand: Vec<Resource>,
    /// The most useful harbour under one of the villages, or else where the plan grows.
    pub harbor: Option<HarborAccess>,
    /// The first corner that the plan grows to.
    pub next: Option<NextCorner>,
    /// What the other players end with, A first.
    pub others: Vec<OtherOpening>,
    /// The counts in which it beats the opening beside it, the weightiest first.
    pub ahead: Vec<Aspect>,
    /// What the corner yields alone.
    #[serde(skip)]
    own_pips: u8,
    /// See [`hand_worth`].
    #[serde(skip)]
    hand_worth: i32,
}

/// A harbour that an opening has, or plans to reach.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct HarborAccess {
    pub kind: HarborKind,
    pub corner: Corner,
    /// The roads still to build to it: 0 if one of the villages stands there.
    pub roads: u8,
    /// The cards that the two villages bring in 36 rolls and that it accepts.
    pub pips: u8,
}

/// Where the third village would go.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NextCorner {
    pub corner: Corner,
    pub pips: u8,
    /// How many roads it takes besides the starting ones.
    pub roads: u8,
    /// The opponents on the board who need no more roads than that.
    pub racers: Vec<Racer>,
}

/// An opponent's opening.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OtherOpening {
    pub player: Seat,
    pub villages: [Corner; 2],
    /// All the cards that they bring in 36 rolls.
    pub total: u8,
    pub lacks: Vec<Resource>,
}

/// A count in which one opening can beat another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// More cards in 36 rolls.
    Production,
    /// More cards in 36 rolls, only because the second village that follows is richer.
    Second,
    /// Fewer resources lacking.
    Mix,
    /// More rolls that pay, on more numbers or as many.
    Numbers,
    /// A harbour with enough to trade there, which the other has not, or further away.
    Harbor,
    /// A next corner with more pips at no more roads, or as many pips at fewer.
    Room,
    /// More starting cards, or as many that pay for something at once.
    StartingCards,
    /// The other players bring in fewer cards, all together.
    Denies,
}

impl Opening {
    /// The two openings that follow from two corners. Each is given with its score, and with the
    /// finished draft that is expected if we take it.
    pub fn side_by_side(explainer: &Explainer, sides: [(Corner, f64, Draft); 2]) -> [Self; 2] {
        let [mut one, mut other] =
            sides.map(|(corner, score, end)| Self::new(explainer, corner, score, &end));
        (one.ahead, other.ahead) = (one.leads_over(&other), other.leads_over(&one));
        [one, other]
    }

    fn new(explainer: &Explainer, corner: Corner, score: f64, end: &Draft) -> Self {
        let (production, plan) = (explainer.production, explainer.plan(end));
        let (villages, income) = (plan.villages, explainer.income(plan.villages));
        let turn = end.turns(explainer.seat)[usize::from(villages[1] == corner)];
        let other = |&player: &Seat| {
            let (villages, income) = (end.pair(player), explainer.income(end.pair(player)));
            OtherOpening { player, villages, total: income.total, lacks: lacking(income) }
        };
        let next = plan.grow.first().map(|growth| NextCorner {
            corner: growth.corner,
            pips: production.at(growth.corner).total,
            roads: growth.roads,
            racers: growth.racers.clone(),
        });
        Self {
            corner,
            road: end.road(turn).expect("a line has our roads"),
            score,
            line: None,
            villages,
            production: plan.production,
            total: income.total,
            commodities: plan.knights.map(|it| it.commodities),
            knight_chance: plan.knights.map(|it| it.knight_chance),
            lacks: lacking(income),
            numbers: set_bits(income.numbers.into()).map(|number| number as u8).collect(),
            rolls: paying_rolls(income),
            hand: starting_hand(production.at(villages[1])),
            harbor: best_harbor(explainer, &plan),
            next,
            others: end.seats().iter().filter(|&&it| it != explainer.seat).map(other).collect(),
            ahead: Vec::new(),
            own_pips: production.at(corner).total,
            hand_worth: hand_worth(production.at(villages[1]).cards),
        }
    }

    /// The aspects in which this opening beats `other`. The weights, in tenths of a pip, are rules
    /// of thumb that only put them in order.
    fn leads_over(&self, other: &Self) -> Vec<Aspect> {
        let lead = |count: &dyn Fn(&Self) -> i32| count(self) - count(other);
        let is_first = self.corner == self.villages[0];
        let by_second = is_first && self.own_pips <= other.own_pips;
        let production = if by_second { Aspect::Second } else { Aspect::Production };
        let has_numbers = self.numbers.len() >= other.numbers.len();
        let left_to_others = |it: &Self| it.others.iter().map(|it| i32::from(it.total)).sum();
        let harbor_nearness = |it: &Self| match &it.harbor {
            Some(it) if is_worth_trading(&(it.kind, it.pips)) => 4 - i32::from(it.roads),
            _ => 0,
        };
        let next_pips = lead(&|it| it.next.as_ref().map_or(0, |next| next.pips.into()));
        let next_nearness = lead(&|it| it.next.as_ref().map_or(0, |it| 4 - i32::from(it.roads)));
        let has_room = next_pips >= 0 && next_nearness >= 0;
        let mut leads = [
            (production, 10 * lead(&|it| it.total.into())),
            (Aspect::Mix, -25 * lead(&|it| it.lacks.len() as i32)),
            (Aspect::Numbers, 2 * i32::from(has_numbers) * lead(&|it| it.rolls.into())),
            (Aspect::Harbor, 5 * lead(&harbor_nearness)),
            (Aspect::Room, i32::from(has_room) * (3 * next_pips + 8 * next_nearness)),
            (Aspect::StartingCards, 3 * lead(&|it| it.hand_worth)),
            (Aspect::Denies, -9 * lead(&left_to_others) / self.others.len() as i32),
        ];
        leads.sort_by_key(|&(_, weight)| -weight);
        leads.into_iter().filter(|&(_, weight)| weight > 0).map(|(aspect, _)| aspect).collect()
    }
}

/// Two for each starting card, and one more if they pay for something at once. The cards that buy a
/// development card in the base game pay for an active knight in Cities & Knights.
fn hand_worth(cards: [u8; 5]) -> i32 {
    let pays = [Purchase::Road, Purchase::Card].iter().any(|it| it.is_paid_by(cards));
    2 * i32::from(cards.iter().sum::<u8>()) + i32::from(pays)
}

fn best_harbor(explainer: &Explainer, plan: &Plan) -> Option<HarborAccess> {
    let income = explainer.income(plan.villages);
    let held = plan.villages.into_iter().map(|village| (village, 0));
    let planned = plan.grow.iter().map(|growth| (growth.corner, growth.roads));
    let harbors = held.chain(planned).filter_map(|(corner, roads)| {
        let (kind, pips) = harbor_trade(explainer.production.at(corner), income)?;
        Some(HarborAccess { kind, corner, roads, pips })
    });
    let is_useful = |it: &HarborAccess| is_worth_trading(&(it.kind, it.pips));
    harbors
        .filter(|it| it.roads == 0 || is_useful(it))
        .min_by_key(|it| (!is_useful(it), it.roads, it.kind == HarborKind::Any))
}
