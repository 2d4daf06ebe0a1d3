//! A player's goals, and which of them comes first.

use osadnici::internal::{Corner, CornerSet, Edge, EdgeSet};

use super::purse::Purse;
use super::routes::{self, Route};
use super::style::Style;
use super::worth::{Appraiser, Goal, Target};
use crate::game::View;

/// One player's goals. They hold until the board or their own holdings change.
#[derive(Default)]
pub struct Goals {
    pub all: Vec<Goal>,
    sites: Vec<(Corner, Route)>,
    seen: (EdgeSet, CornerSet, usize, [u8; 5], bool),
}

impl Goals {
    pub fn refresh(&mut self, view: &View, style: &Style) {
        let cities = view.holdings[view.seat].cities.len();
        let now = (view.roads, view.buildings, cities, view.own.developments, view.deck == 0);
        if self.seen == now {
            return;
        }
        self.seen = now;
        let appraiser = Appraiser::new(view, style);
        self.all.clear();
        if view.has_village_left(view.seat) {
            routes::find_sites(view, view.seat, &mut self.sites);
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
    pub fn next_road(&self) -> Option<Edge> {
        let roads = self.all.iter().filter_map(|goal| {
            let route = goal.route()?;
            Some((route.first?, goal.worth / f32::from(route.roads + 2)))
        });
        roads.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(edge, _)| edge)
    }

    /// The goal to reach first: much worth, few cards missing, and soon.
    pub fn first(&self, purse: &Purse, style: &Style) -> Option<Goal> {
        let appeal = |goal: &Goal| {
            let missing = f32::from(goal.cost.beyond(purse.hand).total());
            if !style.casual {
                return goal.worth / ((1.0 + missing) * (1.0 + purse.rounds_to(goal.cost)));
            }
            let priority = match goal.target {
                Target::City(_) | Target::Village(..) => 3.0,
                Target::Card => style.card * f32::from(missing == 0.0),
                Target::LongestRoad(_) => 0.1,
            };
            priority * (1.0 + 0.001 * goal.worth) / (1.0 + missing).powi(2)
        };
        self.all
            .iter()
            .map(|&goal| (goal, appeal(&goal)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(goal, _)| goal)
    }
}
