//! When to play development cards.

use super::Greedy;
use super::worth::{Goal, Target};
use crate::game::cards::{Cards, Development};
use crate::game::{Move, View};

impl Greedy {
    /// A lone knight is kept against the robber, unless the largest army is at stake.
    pub(super) fn knight_is_due(&self, view: &View) -> bool {
        let held = view.own.developments[Development::Knight as usize];
        let races = view.largest_army != Some(view.seat)
            && view.knights_played[view.seat] + held >= view.army_to_beat();
        view.can_play(Development::Knight) && (held > 1 || races || self.style.casual)
    }

    /// Road building, year of plenty or monopoly, when it brings `goal` well nearer.
    pub(super) fn play_card_for(&self, view: &View, goal: Goal) -> Option<Move> {
        let missing = goal.cost.beyond(view.own.hand);
        if view.can_play(Development::RoadBuilding) && self.goals.next_road().is_some() {
            return Some(Move::RoadBuilding);
        }
        if view.can_play(Development::Monopoly) {
            let haul = view.counted_elsewhere(view.seat);
            let use_of = |it: usize| haul.count(it) + 2 * haul.count(it).min(missing.count(it));
            let is_late = view.points() + 2 >= view.rules.points;
            let enough = if is_late { 4 } else { 4 + view.players as u8 };
            let best = (0..5).max_by_key(|&it| use_of(it));
            if let Some(resource) = best.filter(|&it| use_of(it) >= enough) {
                return Some(Move::Monopoly(resource));
            }
        }
        if !view.can_play(Development::YearOfPlenty) || !matches!(missing.total(), 1 | 2) {
            return None;
        }
        let rarest = (0..5).min_by_key(|&it| view.holdings[view.seat].pips.count(it))?;
        let step = Move::YearOfPlenty(missing + Cards::of(rarest, 2 - missing.total()));
        (view.allows(step) && !matches!(goal.target, Target::Card)).then_some(step)
    }
}
