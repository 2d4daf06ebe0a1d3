//! Players that plan, and the table at which they play a game to its end.

mod bargain;
mod developments;
mod goals;
mod purse;
mod robber;
mod routes;
pub mod style;
#[cfg(test)]
mod tests;
mod worth;

use crate::game::cards::{Cards, ROAD};
use crate::game::{Game, SAFE_HAND};
use goals::Goals;
use purse::Purse;
use style::Style;
use worth::{Goal, Target};

/// A game that lasts longer is stuck, and nobody wins it.
const MAX_ROUNDS: usize = 120;
/// Larger tables have the special building phase.
const LARGEST_PLAIN_TABLE: usize = 4;

pub struct Table<'a> {
    pub game: Game<'a>,
    pub styles: Vec<&'a Style>,
    /// Whether the players trade with each other.
    pub trades: bool,
    pub turns: usize,
    goals: Vec<Goals>,
    /// The cost of what each player last chose to save for.
    wants: Vec<Cards>,
}

impl<'a> Table<'a> {
    pub fn new(game: Game<'a>, styles: Vec<&'a Style>, trades: bool) -> Self {
        let goals = styles.iter().map(|_| Goals::default()).collect();
        let wants = vec![Cards::default(); styles.len()];
        let mut table = Self { game, styles, trades, turns: 0, goals, wants };
        for player in 0..table.styles.len() {
            table.goal(player);
        }
        table
    }

    /// Plays to the end, and gives the winner.
    pub fn play(&mut self) -> Option<usize> {
        while self.turns < MAX_ROUNDS * self.styles.len() {
            if self.play_turn() {
                return Some(self.game.active);
            }
        }
        None
    }

    /// Plays the next turn, and says whether it won the game.
    pub fn play_turn(&mut self) -> bool {
        let player = self.turns % self.styles.len();
        self.turns += 1;
        self.game.begin_turn(player);
        if robber::blocked_pips(&self.game, player) >= 2 {
            self.play_knight();
        }
        if !self.game.is_won() && self.game.roll() == 7 {
            self.meet_seven();
        }
        while !self.game.is_won() && self.step(player) {}
        if self.game.is_won() {
            return true;
        }
        if self.styles.len() > LARGEST_PLAIN_TABLE {
            for other in self.game.others(player) {
                while self.game.players[other].hand.total() >= ROAD.total()
                    && self.goal(other).is_some_and(|goal| self.build(other, goal))
                {
                }
            }
        }
        false
    }

    fn meet_seven(&mut self) {
        for player in 0..self.styles.len() {
            if self.game.discards(player) > 0 {
                self.game.discard(player, robber::discards(&self.game, player, self.wants[player]));
            }
        }
        let (hex, victim) = robber::target(&self.game);
        self.game.rob(hex, victim);
    }

    fn purse(&self, player: usize) -> Purse {
        Purse::new(&self.game, player)
    }

    fn goal(&mut self, player: usize) -> Option<Goal> {
        self.goals[player].refresh(&self.game, player, self.styles[player]);
        let goal = self.goals[player].first(&self.purse(player), self.styles[player]);
        self.wants[player] = goal.map_or(Cards::default(), |goal| goal.cost);
        goal
    }

    /// The active player does the next thing on their turn, unless there is nothing left to do.
    fn step(&mut self, player: usize) -> bool {
        let goal = self.goal(player);
        goal.is_some_and(|goal| self.play_progress(player, goal) || self.pursue(player, goal))
            || self.lay_spare_road(player, goal)
            || self.knight_is_due(player) && self.play_knight()
            || self.game.players[player].hand.total() > SAFE_HAND && self.shed(player, goal)
    }

    /// Trades for `goal` if it is within reach, and builds what can be built of it.
    fn pursue(&mut self, player: usize, goal: Goal) -> bool {
        while self.trades
            && (goal.cost.beyond(self.game.players[player].hand).total() <= 2
                || self.purse(player).affords(goal.cost))
            && bargain::with_players(&mut self.game, goal.cost, &self.wants)
        {}
        if self.styles[player].casual || self.purse(player).affords(goal.cost) {
            while bargain::with_bank(&mut self.game, goal.cost) {}
        }
        self.build(player, goal)
    }

    /// Builds the next piece of `goal`, if the hand pays for it.
    fn build(&mut self, player: usize, goal: Goal) -> bool {
        let road = goal.route().and_then(|route| route.first);
        if !self.game.players[player].hand.covers(if road.is_some() { ROAD } else { goal.cost }) {
            return false;
        }
        match (road, goal.target) {
            (Some(way), _) => self.game.build_road(player, way),
            (_, Target::Village(corner, _)) => self.game.build_village(player, corner),
            (_, Target::City(corner)) => self.game.build_city(player, corner),
            (_, Target::Card) => self.game.buy_card(player),
            (_, Target::LongestRoad(_)) => return false,
        }
        true
    }

    /// Lays a road with cards that `goal` does not need.
    fn lay_spare_road(&mut self, player: usize, goal: Option<Goal>) -> bool {
        let cost = goal.map_or(Cards::default(), |goal| goal.cost);
        self.game.players[player].hand.beyond(cost).covers(ROAD)
            && self.goals[player].next_road().map(|way| self.game.build_road(player, way)).is_some()
    }

    /// Spends cards rather than lose half of them to a seven.
    fn shed(&mut self, player: usize, goal: Option<Goal>) -> bool {
        if goal.is_some_and(|goal| bargain::with_bank(&mut self.game, goal.cost)) {
            return true;
        }
        let purse = self.purse(player);
        let payable = |goal: &&Goal| {
            purse.affords(goal.cost)
                || goal.route().is_some_and(|route| route.roads > 0) && purse.hand.covers(ROAD)
        };
        let rank = |goal: &Goal| goal.worth / f32::from(goal.cost.total());
        let other = self.goals[player]
            .all
            .iter()
            .filter(payable)
            .max_by(|a, b| rank(a).total_cmp(&rank(b)));
        other.copied().is_some_and(|other| self.pursue(player, other))
    }
}
