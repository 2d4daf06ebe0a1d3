//! A player's goals, and which of them comes first.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::purse::Purse;
use super::routes::{self, Route};
use super::style::Style;
use super::worth::{Appraiser, Goal, Target};
use crate::game::map::Way;
use crate::game::{Game, MAX_VILLAGES};

/// One player's goals. They hold until the board or their own holdings change.
#[derive(Default)]
pub struct Goals {
    pub all: Vec<Goal>,
    sites: Vec<(Corner, Route)>,
    seen: (EdgeSet, CornerSet, usize, [u8; 5], bool),
}

impl Goals {
    pub fn refresh(&mut self, game: &Game, player: usize, style: &Style) {
        let own = &game.players[player];
        let now =
            (game.roads, game.buildings, own.cities.len(), own.developments, game.deck.is_empty());
        if self.seen == now {
            return;
        }
        self.seen = now;
        let appraiser = Appraiser::new(game, player, style);
        self.all.clear();
        if own.villages.len() < MAX_VILLAGES {
            routes::find_sites(game, player, &mut self.sites);
            // A further corner must be better than every nearer one.
            for &(corner, route) in &self.sites {
                let goal = appraiser.village(corner, route);
                match self.all.last_mut() {
                    Some(last) if last.worth >= goal.worth => {}
                    Some(last) if last.cost == goal.cost => *last = goal,
                    _ => self.all.push(goal),
                }
            }
        }
        self.all.extend(appraiser.city());
        self.all.extend(appraiser.card());
        self.all.extend(appraiser.longest_road());
    }

    /// The road that does the most good, whatever else is being saved for.
    pub fn next_road(&self) -> Option<Way> {
        let roads = self.all.iter().filter_map(|goal| {
            let route = goal.route()?;
            Some((route.first?, goal.worth / f32::from(route.roads + 2)))
        });
        roads.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }

    /// The goal to reach first: much worth, few cards missing, and soon.
    pub fn first(&self, purse: &Purse, style: &Style) -> Option<Goal> {
        let appeal = |goal: &Goal| {
            let missing = f32::from(goal.cost.beyond(purse.hand).total());
            if !style.casual {
                return goal.worth / ((1.0 + missing) * (1.0 + purse.rounds_to(goal.cost)));
            }
            let lure = match goal.target {
                Target::City(_) | Target::Village(..) => 3.0,
                Target::Card => f32::from(missing == 0.0),
                Target::LongestRoad(_) => 0.1,
            };
            lure * (1.0 + 0.001 * goal.worth) / (1.0 + missing).powi(2)
        };
        self.all
            .iter()
            .map(|&goal| (goal, appeal(&goal)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(goal, _)| goal)
    }
}
