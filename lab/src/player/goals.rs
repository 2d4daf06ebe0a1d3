//! A player's goals, and which of them comes first.

use osadnici::lab::{Corner, CornerSet};

use super::purse::Purse;
use super::routes::{self, Route};
use super::style::Style;
use super::worth::{Appraiser, Goal, Target};
use crate::game::map::Way;
use crate::game::{Game, MAX_VILLAGES};

/// One player's goals. They hold until somebody builds or buys something.
#[derive(Default)]
pub struct Goals {
    pub all: Vec<Goal>,
    sites: Vec<(Corner, Route)>,
    seen: (u128, CornerSet, usize, usize),
}

impl Goals {
    pub fn refresh(&mut self, game: &Game, player: usize, style: &Style) {
        let own = &game.players[player];
        let now = (game.roads, game.buildings, own.cities.len(), game.deck.len());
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

    /// The goal to reach first: of any two, the one that loses more by waiting for the other.
    pub fn first(&self, purse: &Purse, style: &Style) -> Option<Goal> {
        let timed = self.all.iter().map(|&goal| (goal, purse.rounds_to(goal.cost)));
        let first = timed.reduce(|(a, a_rounds), (b, b_rounds)| {
            let a_first =
                if matches!((a.target, b.target), (Target::Village(..), Target::Village(..))) {
                    a.worth * (b_rounds + 1.2) >= b.worth * (a_rounds + 1.2)
                } else if style.hasty && (a_rounds == 0.0) != (b_rounds == 0.0) {
                    a_rounds == 0.0
                } else {
                    let both = purse.rounds_to(a.cost + b.cost) + 0.1;
                    let eager =
                        |rounds: f32| if rounds == 0.0 { 1.4 } else { 1.0 / (1.0 + 0.14 * rounds) };
                    a.worth * eager(a_rounds) * (both - a_rounds)
                        >= b.worth * eager(b_rounds) * (both - b_rounds)
                };
            if a_first { (a, a_rounds) } else { (b, b_rounds) }
        });
        first.map(|(goal, _)| goal)
    }
}
