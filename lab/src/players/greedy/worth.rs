//! What a player could save for, and what each thing is worth to them.

use osadnici::internal::{Corner, CornerSet};

use super::routes::{self, Route};
use super::style::Style;
use crate::game::View;
use crate::game::building::rates_with;
use crate::game::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};

#[derive(Clone, Copy, Debug)]
pub enum Target {
    City(Corner),
    Village(Corner, Route),
    LongestRoad(Route),
    Card,
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub target: Target,
    pub cost: Cards,
    /// How much it hurts to wait for it. Early on that is mostly production, and at the end points.
    pub worth: f32,
}

impl Goal {
    pub fn route(&self) -> Option<Route> {
        match self.target {
            Target::Village(_, route) | Target::LongestRoad(route) => Some(route),
            Target::City(_) | Target::Card => None,
        }
    }
}

/// Says what things are worth to one player.
pub struct Appraiser<'a> {
    view: &'a View<'a>,
    style: &'a Style,
    points: u8,
    /// What a pip is worth beside a point. It falls as the end draws near.
    pip_worth: f32,
    /// The corners that a rival's roads touch, and those one road further.
    contested: [CornerSet; 2],
}

impl<'a> Appraiser<'a> {
    pub fn new(view: &'a View, style: &'a Style) -> Self {
        let (player, points) = (view.seat, view.points());
        let leader =
            view.others(player).map(|other| view.shown_points(other)).fold(points, u8::max);
        let touched = view
            .others(player)
            .fold(CornerSet::EMPTY, |all, other| all | view.holdings[other].network);
        let near = touched | view.map.geometry.neighbors_of_any(touched - view.buildings);
        let left = f32::from((view.rules.points - 1).saturating_sub(leader).min(7));
        let pip_worth = left * (0.25 + 0.05 * left);
        Self { view, style, points, pip_worth, contested: [touched, near] }
    }

    /// `gain` points, which are worth far more when they win the game.
    fn points(&self, gain: u8) -> f32 {
        f32::from(gain) * if self.points + gain >= self.view.rules.points { 20.0 } else { 1.0 }
    }

    /// The worth of the cards that a new village or city on `corner` adds. Each further pip of a resource is of less use, down
    /// to what it fetches in trade.
    fn production(&self, corner: Corner) -> f32 {
        let (own, site) =
            (&self.view.holdings[self.view.seat], self.view.map.production.at(corner));
        let rates = rates_with(own.rates, &site);
        let gain = |resource: usize| {
            let (before, more) =
                (f32::from(own.pips.count(resource)), f32::from(site.pips[resource]));
            let used = |pips: f32| self.style.taste[resource] * pips * 6.5 / (pips + 6.5);
            let (old_rate, rate) =
                (1.0 / f32::from(own.rates[resource]), 1.0 / f32::from(rates[resource]));
            let traded = more * rate + self.style.harbor * before * (rate - old_rate);
            used(before + more) - used(before) + 0.62 * traded
        };
        self.pip_worth * (0..5).map(gain).sum::<f32>()
    }

    pub fn village(&self, corner: Corner, route: Route) -> Goal {
        // Hurry in a race that we lead, and think twice about one that we trail.
        let race = match (route.roads, self.contested.map(|corners| corners.has(corner))) {
            (0, [true, _]) => 1.5,
            (0, _) | (_, [false, false]) => 1.0,
            (_, [true, _]) => 0.8,
            (1, _) => 1.2,
            _ => 0.9,
        };
        let worth = 1.35 * (self.points(1) + self.production(corner)) * race;
        Goal { target: Target::Village(corner, route), cost: VILLAGE + ROAD * route.roads, worth }
    }

    pub fn city(&self) -> Option<Goal> {
        let goal = |corner| {
            let worth = (self.points(1) + self.production(corner)) * self.style.city;
            Goal { target: Target::City(corner), cost: CITY, worth }
        };
        self.view.city_places(self.view.seat).map(goal).max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    pub fn card(&self) -> Option<Goal> {
        let view = self.view;
        let knights =
            view.knights_played[view.seat] + view.own.developments[Development::Knight as usize];
        let rival = view.others(self.view.seat).map(|other| view.knights_played[other]).max()?;
        let army = match (rival + 1).max(3).saturating_sub(knights) {
            0 if knights > rival + 1 => 0.0,
            0 => 0.5,
            short => 3.4 / f32::from(short),
        };
        let worth = 0.3 * self.points(1) + 0.25 + 1.4 * self.pip_worth + army;
        (view.deck > 0).then_some(Goal {
            target: Target::Card,
            cost: CARD,
            worth: worth * self.style.card,
        })
    }

    pub fn longest_road(&self) -> Option<Goal> {
        let route = routes::to_longest_road(self.view, self.view.seat)?;
        // A title taken early is often lost again, and draws the robber meanwhile.
        let kept = 0.15 + 0.08 * f32::from(self.points);
        let worth =
            if self.view.longest_road == Some(self.view.seat) { 0.6 } else { self.points(2) };
        let worth = worth * kept * self.style.longest_road;
        Some(Goal { target: Target::LongestRoad(route), cost: ROAD * route.roads, worth })
    }
}
