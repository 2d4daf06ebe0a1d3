//! A game of Cities & Knights played out from a finished draft.

mod luck;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::cell::RefCell;
use std::rc::Rc;

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use super::{AMATEUR_ERROR, Luck, MAX_ROUNDS, Outcome, Skill, with_trading_decided};
use crate::cities_and_knights::game::{Game, Move, Phase};
use crate::cities_and_knights::players::evaluation::Evaluation;
use crate::cities_and_knights::players::{Player, casual_network, opening_road};
use crate::game::Map;
use crate::players::network::Network;
pub use luck::count_luck;

/// The most by which a casual player misjudges a choice, in log odds.
const CASUAL_ERROR: f32 = 0.1;

pub struct Table<'a> {
    pub game: Game<'a>,
    /// A seat without a player makes random moves.
    pub players: Vec<Option<Player<'a>>>,
    /// The evaluation of the keen players, by which luck is judged too.
    pub evaluation: Rc<RefCell<Evaluation<'a>>>,
    random_moves: Rng,
}

impl<'a> Table<'a> {
    /// A table without its players. A coin says whether they trade, unless the rules do.
    pub fn new(
        map: &'a Map,
        draft: &Draft,
        rules: Rules,
        network: &'a Network,
        rng: &mut Rng,
    ) -> Self {
        let rules = with_trading_decided(rules, rng);
        Self {
            game: Game::new(map, draft, rules, Rng::new(rng.bits()), opening_road),
            players: Vec::with_capacity(draft.players()),
            evaluation: Rc::new(RefCell::new(Evaluation::new(network))),
            random_moves: Rng::new(rng.bits()),
        }
    }

    /// Fills the seats. Masters, experts and amateurs are keen players here, and the three who save for
    /// one goal at a time are casual ones. It draws as much from `rng` whoever plays.
    pub fn seat(mut self, skills: [Skill; 6], rng: &mut Rng) -> Self {
        let (keen, casual) =
            (&self.evaluation, Rc::new(RefCell::new(Evaluation::new(casual_network()))));
        let mut seeds = Rng::new(rng.bits());
        for skill in &skills[..self.game.public.players] {
            let rng = Rng::new(seeds.bits());
            self.players.push(match skill {
                Skill::Master | Skill::Expert => Some(Player::new(keen.clone(), 0.0, true, rng)),
                Skill::Amateur => Some(Player::new(keen.clone(), AMATEUR_ERROR, true, rng)),
                Skill::Yardstick => Some(Player::new(casual.clone(), 0.0, true, rng)),
                Skill::Beginner | Skill::Builder => {
                    Some(Player::new(casual.clone(), CASUAL_ERROR, false, rng))
                }
                Skill::Random => None,
            });
        }
        self
    }

    /// Plays to the end. `watch` sees each move just before it is made.
    pub fn play_watched(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (game, players) = (&mut self.game, self.players.len());
        while game.public.phase != Phase::Over && game.public.turns <= MAX_ROUNDS * players as u16 {
            let view = game.view(game.public.mover());
            let step = match &mut self.players[view.seat] {
                Some(player) => player.choose(&view),
                None => {
                    let moves = view.moves();
                    moves[self.random_moves.below(moves.len())]
                }
            };
            watch(game, step);
            game.apply(step).expect("players make legal moves");
        }
        Outcome::new(
            game.winner(),
            from_fn(|seat| game.public.shown_points(seat)),
            game.public.turns,
        )
    }

    /// Plays to the end, and counts the luck.
    pub fn play_with_luck(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (evaluation, mut luck) = (self.evaluation.clone(), Luck::default());
        let outcome = self.play_watched(|game, step| {
            count_luck(&mut luck, game, step, &mut evaluation.borrow_mut());
            watch(game, step);
        });
        Outcome { luck: luck.so_far, standings: luck.standings, ..outcome }
    }
}
