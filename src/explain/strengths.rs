//! What can speak for a corner, counted on the board as it stands.

use std::mem::discriminant;

use super::explainer::Explainer;
use super::income::{USEFUL_PIPS, resources_where};
use super::list::Entry;
use super::reason::ReasonKind;
use crate::game::Resource::{self, Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{FixedCriterion, Production, Purchase, Seat, Yield};
use crate::grid::{Corner, CornerSet};

/// A resource is scarce if the board has at most this percentage of its pips in it. A fifth is even.
const SCARCE_PERCENT: u16 = 16;
/// Two villages touch at most this many different numbers.
const MOST_NUMBERS: u8 = 6;

/// Something that speaks for a corner.
pub struct Strength {
    pub reason: ReasonKind,
    /// How much of it there is, to compare with the same strength of another corner.
    degree: u8,
}

impl Strength {
    /// Whether this is the same kind of strength as `other`, and at least as much of it.
    pub fn matches(&self, other: &Self) -> bool {
        discriminant(&self.reason) == discriminant(&other.reason) && self.degree >= other.degree
    }
}

/// Finds the strengths of the corners of one list.
pub struct Strengths<'a> {
    explainer: &'a Explainer<'a>,
    /// The corners of the list.
    free: CornerSet,
    /// The most pips that one of them has, of each resource and in all.
    most: Yield,
    /// The resource that the board has least of, if it is scarce.
    scarce: Option<Resource>,
    /// The opponents who have one village and place their second after this one, in that order,
    /// each with what their first yields.
    waiting: Vec<(Seat, Yield)>,
}

impl<'a> Strengths<'a> {
    /// For the list of second villages when `first` is given, else for that of first villages.
    pub fn new(explainer: &'a Explainer, first: Option<Corner>) -> Self {
        let Explainer { production, draft, seat, .. } = explainer;
        let board = production.board.map(u16::from);
        let least = (0..5).min_by_key(|&resource| board[resource]).unwrap_or(0);
        let is_scarce = 100 * board[least] <= SCARCE_PERCENT * board.iter().sum::<u16>();
        let our_turn = draft.turns(*seat)[usize::from(first.is_some())];
        let later = (our_turn + 1..draft.length()).map(|turn| draft.owner(turn));
        let with_first = |other| Some((other, production.at(draft.villages_of(other)[0]?)));
        let free = draft.free_after(first);
        Self {
            explainer,
            free,
            most: most(production, free),
            scarce: is_scarce.then_some(Resource::ALL[least]),
            waiting: later.filter(|other| other != seat).filter_map(with_first).collect(),
        }
    }

    /// The strengths of `entry`, the most telling first.
    pub fn of(&self, entry: &Entry) -> Vec<Strength> {
        let (&Entry { own, income, .. }, is_second) = (entry, entry.first.is_some());
        let mut found = Vec::new();
        let mut add = |degree, reason| found.push(Strength { reason, degree });

        if let Some(resource) = self.scarce.filter(|&it| self.has_most(own, it)) {
            let [pips, all] =
                [own.pips, self.explainer.production.board].map(|it| it[resource as usize]);
            add(1, ReasonKind::ScarceResource { resource, pips, boardPips: all });
        }
        if own.total == self.most.total {
            add(1, ReasonKind::MostPips { pips: own.total });
        }
        if income.pips.iter().all(|&pips| pips >= USEFUL_PIPS) {
            add(1, ReasonKind::AllResources {});
        }
        if let Some([ore, wheat]) = good_supply(entry, [Ore, Wheat]) {
            add(ore.min(wheat), ReasonKind::CityPair { ore, wheat });
        }
        if let Some([wood, brick]) = good_supply(entry, [Wood, Brick]) {
            add(wood.min(brick), ReasonKind::RoadPair { wood, brick });
        }
        if let Some(first) = entry.first.map(|first| self.explainer.production.at(first)) {
            let resources =
                resources_where(&|it| own.pips[it] >= USEFUL_PIPS && first.pips[it] == 0);
            if !resources.is_empty() {
                add(resources.len() as u8, ReasonKind::AddsResources { resources });
            }
        }
        let count = FixedCriterion::Numbers.of(income);
        if count == MOST_NUMBERS {
            add(1, ReasonKind::NumbersTogether { count });
        }
        for resource in [Ore, Wheat, Brick, Wood, Sheep] {
            if let Some(reason) = self.last_strong(entry, resource) {
                add(1, reason);
            }
        }
        let is_sold = |it| it != Purchase::Card || !self.explainer.is_cities_and_knights();
        let is_paid = |&it: &Purchase| is_second && is_sold(it) && it.is_paid_by(own.cards);
        if let Some(buys) = [Purchase::Card, Purchase::Road].into_iter().find(is_paid) {
            add(1, ReasonKind::StartingCards { buys });
        }
        found
    }

    /// Whether `own` has three pips or more of `resource`, and no corner of the list has more.
    fn has_most(&self, own: Yield, resource: Resource) -> bool {
        own.pips[resource as usize] >= self.most.pips[resource as usize].max(3)
    }

    /// The reason, if building on `entry` leaves only much poorer corners for `resource`.
    fn last_strong(&self, entry: &Entry, resource: Resource) -> Option<ReasonKind> {
        let (index, pips) = (resource as usize, entry.own.pips[resource as usize]);
        if pips < 4 || !self.has_most(entry.own, resource) {
            return None;
        }
        let ruled_out = self.explainer.draft.geometry().with_neighbors(entry.corner);
        let left = most(self.explainer.production, self.free - ruled_out).pips[index];
        match self.waiting.iter().find(|(_, first)| first.pips[index] == 0) {
            Some(&(player, _)) if left <= 3 && left + 2 <= pips => {
                Some(ReasonKind::TakesFrom { player, resource, pips, left })
            }
            // After the last village of the draft it does not matter what is left.
            _ if self.explainer.seat == Seat::A && entry.first.is_some() => None,
            _ => (pips >= 5 && left + 3 <= pips).then_some(ReasonKind::BestResource {
                resource,
                pips,
                left,
            }),
        }
    }
}

/// Our income of two `resources` with `entry`, if both come in well and the corner adds to them.
fn good_supply(entry: &Entry, resources: [Resource; 2]) -> Option<[u8; 2]> {
    let [own, income] = [entry.own, entry.income].map(|it| resources.map(|r| it.pips[r as usize]));
    let enough = if entry.first.is_some() { 4 } else { 3 };
    (own[0] + own[1] >= USEFUL_PIPS && income[0].min(income[1]) >= enough).then_some(income)
}

/// The most pips that one of `corners` has, of each resource and in all.
fn most(production: &Production, corners: CornerSet) -> Yield {
    let mut most = Yield::default();
    for own in corners.map(|corner| production.at(corner)) {
        most.total = most.total.max(own.total);
        most.pips = std::array::from_fn(|resource| most.pips[resource].max(own.pips[resource]));
    }
    most
}
