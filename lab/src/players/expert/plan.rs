//! Following a plan that somebody else has chosen.

use osadnici::internal::{Corner, EdgeSet, Purchase};
use osadnici::{HarborKind, PlanKind};

use super::agenda::Agenda;
use crate::game::View;
use crate::players::sites::ReachableSites;

/// What a purchase that fits the plan adds to the log odds of an agenda.
const PLAN_BONUS: f32 = 0.25;
/// Likewise for the purchase that the plan starts with.
const FIRST_PURCHASE_BONUS: f32 = 0.4;
/// With no more points than this to go, the player does whatever wins.
const FREE_CHOICE_POINTS: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub kind: Option<PlanKind>,
    /// The 2:1 harbour that a harbour plan is built around.
    pub harbor: Option<HarborKind>,
    /// What to start with: a village before a city, a city before a village, or two cards before either.
    pub first: Option<Purchase>,
}

impl Plan {
    /// Takes note of what the player is about to do.
    pub fn note(&mut self, view: &View, agenda: &Agenda) {
        let builds = !(agenda.villages | agenda.cities).is_empty();
        let bought = view.face_down[view.seat] + view.knights_played[view.seat];
        let is_second_card = agenda.buys_card && bought > 0;
        self.first.take_if(|first| builds || *first == Purchase::Card && is_second_card);
    }

    /// The nearest corner with the plan's harbour, unless we have that, and the roads to it.
    pub fn aim(&self, view: &View, sites: &ReachableSites) -> Option<(Corner, EdgeSet)> {
        let harbor = self.harbor.filter(|&it| view.holdings[view.seat].rates[it as usize] > 2)?;
        let mut free = sites.rings.iter().flat_map(|&ring| ring & view.free);
        let corner = free.find(|&it| view.map.production.at(it).has_harbor(harbor))?;
        Some((corner, sites.route_to(view, view.seat, corner)?[0]))
    }

    /// What the plan adds to the log odds of `agenda`.
    pub fn preference(&self, view: &View, agenda: &Agenda, aim: Option<(Corner, EdgeSet)>) -> f32 {
        if self.kind.is_none() && self.first.is_none() {
            return 0.0;
        }
        let [roads, villages, cities, cards] = [
            agenda.roads.len(),
            agenda.villages.len(),
            agenda.cities.len(),
            agenda.buys_card.into(),
        ]
        .map(|count| count as f32);
        let follows_plan = view.points() + FREE_CHOICE_POINTS < view.rules.points;
        let for_kind = match self.kind.filter(|_| follows_plan) {
            Some(PlanKind::OreWheatSheep) => cities + cards - 0.5 * (roads + villages),
            Some(PlanKind::Roads) => 0.25 * roads + villages - 0.5 * cities - 0.75 * cards,
            Some(PlanKind::Harbor) => self.for_harbor(view, agenda, aim),
            Some(_) => villages + cities - cards,
            None => 0.0,
        };
        let wanted = match self.first {
            Some(Purchase::City) => cities,
            Some(Purchase::Card) => cards,
            Some(_) => villages,
            None => return PLAN_BONUS * for_kind,
        };
        let for_first =
            if wanted > 0.0 { 1.0 } else { -(villages + cities + cards / 4.0).min(1.0) };
        PLAN_BONUS * for_kind + FIRST_PURCHASE_BONUS * for_first
    }

    /// First the harbour, and then more of its resource.
    fn for_harbor(&self, view: &View, agenda: &Agenda, aim: Option<(Corner, EdgeSet)>) -> f32 {
        let Some(harbor) = self.harbor else { return 0.0 };
        let built = agenda.villages | agenda.cities;
        let pips: u8 = built.map(|corner| view.map.pips(corner).count(harbor as usize)).sum();
        let approach = aim.map_or(0.0, |(corner, way)| {
            let (on, off) = ((agenda.roads & way).len(), (agenda.roads - way).len());
            2.0 * f32::from(agenda.villages.has(corner)) + on as f32 - 0.5 * off as f32
        });
        approach + f32::from(pips) / 4.0 - f32::from(agenda.buys_card) / 2.0
    }
}
