//! When to play development cards.

use super::worth::{Goal, Target};
use super::{Table, robber};
use crate::game::cards::{Cards, Development};

impl Table<'_> {
    /// A lone knight is kept against the robber, unless the largest army is at stake.
    pub(super) fn knight_is_due(&self, player: usize) -> bool {
        let own = &self.game.players[player];
        let held = own.developments[Development::Knight as usize];
        let races = self.game.largest_army != Some(player)
            && own.knights + held >= self.game.army_to_beat();
        held > 1 || races || self.styles[player].casual
    }

    pub(super) fn play_knight(&mut self) -> bool {
        let plays = self.game.can_play(Development::Knight);
        if plays {
            let (hex, victim) = robber::target(&self.game);
            self.game.play_knight(hex, victim);
        }
        plays
    }

    /// Plays road building, year of plenty or monopoly, when it brings `goal` well nearer.
    pub(super) fn play_progress(&mut self, player: usize, goal: Goal) -> bool {
        let game = &mut self.game;
        let (hand, pips) = (game.players[player].hand, game.players[player].pips);
        let missing = goal.cost.beyond(hand);
        if game.can_play(Development::RoadBuilding) && self.goals[player].next_road().is_some() {
            let (goals, style) = (&mut self.goals[player], self.styles[player]);
            let mut planned = goal.route().and_then(|route| route.first);
            game.play_road_building(|game| {
                goals.refresh(game, player, style);
                planned.take().or(goals.next_road())
            });
            return true;
        }
        if game.can_play(Development::Monopoly) {
            let haul = |resource: usize| {
                game.others(player).map(|other| game.players[other].hand[resource]).sum::<u8>()
            };
            let use_of =
                |resource: usize| haul(resource) + 2 * haul(resource).min(missing[resource]);
            let enough = if game.points(player) >= 8 { 4 } else { 4 + game.players.len() as u8 };
            if let Some(resource) =
                (0..5).max_by_key(|&it| use_of(it)).filter(|&it| use_of(it) >= enough)
            {
                game.play_monopoly(resource);
                return true;
            }
        }
        if game.can_play(Development::YearOfPlenty) && matches!(missing.total(), 1 | 2) {
            let rarest = (0..5).min_by_key(|&resource| pips[resource]).unwrap_or(0);
            let cards = missing + Cards::of(rarest, 2 - missing.total());
            if game.bank.covers(cards) && !matches!(goal.target, Target::Card) {
                game.play_year_of_plenty(cards);
                return true;
            }
        }
        false
    }
}
