//! A game played out from a finished draft, and who plays it.

pub mod cities_and_knights;
mod luck;
mod skill;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use crate::game::{Game, Map, Move, Phase, Tabletop};
use crate::players::expert::evaluation::Evaluation;
use crate::players::expert::{self, Expert};
use crate::players::greedy::{Greedy, style};
use crate::players::network::Network;
use crate::players::{Player, Random};
pub use luck::{CHECKPOINTS, Luck};
pub use skill::{Skill, casual_quarters};

/// A game that lasts longer is stuck: with many points to win, the board and the deck can run out.
const MAX_ROUNDS: u16 = 80;

/// The most by which an amateur misjudges a choice, in log odds.
const AMATEUR_ERROR: f32 = 0.15;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// A game that is stuck goes to whoever has most points, and in a tie to nobody.
    pub winner: Option<usize>,
    /// Each seat's points, hidden ones included.
    pub points: [u8; 6],
    pub turns: u16,
    /// What chance did for each seat, as a share of a win, if that was counted. It averages zero.
    pub luck: [f32; 6],
    /// See [`Luck::standings`].
    pub standings: [Option<[f32; 6]>; CHECKPOINTS.len()],
}

impl Outcome {
    /// A game without a `winner` is stuck.
    fn new(winner: Option<usize>, points: [u8; 6], turns: u16) -> Self {
        let mut leaders = (0..6).filter(|&seat| Some(&points[seat]) == points.iter().max());
        let leader = leaders.next().filter(|_| leaders.next().is_none());
        Self {
            winner: winner.or(leader),
            points,
            turns,
            luck: [0.0; 6],
            standings: Default::default(),
        }
    }

    /// Whether `seat` won, less its luck. Its mean is the seat's chance to win.
    pub fn earned(&self, seat: usize) -> f64 {
        f64::from(self.winner == Some(seat)) - f64::from(self.luck[seat])
    }
}

pub struct Table<'a> {
    pub game: Game<'a>,
    pub players: Vec<Box<dyn Player + 'a>>,
    pub evaluation: Rc<RefCell<Evaluation<'a>>>,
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
            game: Game::new(map, draft, rules, Rng::new(rng.bits()), expert::opening_road),
            players: Vec::with_capacity(draft.players()),
            evaluation: Rc::new(RefCell::new(Evaluation::new(network))),
        }
    }

    /// Fills the seats. It draws as much from `rng` whoever plays.
    pub fn seat(mut self, skills: [Skill; 6], rng: &mut Rng) -> Self {
        let mut seeds = Rng::new(rng.bits());
        for (seat, skill) in skills.into_iter().enumerate().take(self.game.public.players) {
            let (view, rng) = (self.game.view(seat), Rng::new(seeds.bits()));
            self.players.push(match skill {
                Skill::Master => {
                    let mut expert = Expert::new(self.evaluation.clone(), 0.0, rng);
                    expert.is_thorough = true;
                    Box::new(expert)
                }
                Skill::Expert => Box::new(Expert::new(self.evaluation.clone(), 0.0, rng)),
                Skill::Amateur => {
                    Box::new(Expert::new(self.evaluation.clone(), AMATEUR_ERROR, rng))
                }
                Skill::Yardstick => Box::new(Greedy::new(&view, &style::YARDSTICK)),
                Skill::Beginner => Box::new(Greedy::new(&view, &style::BEGINNER)),
                Skill::Builder => Box::new(Greedy::new(&view, &style::BUILDER)),
                Skill::Random => Box::new(Random(rng)),
            });
        }
        self
    }

    /// Plays to the end. `watch` sees each move just before it is made.
    pub fn play_watched(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (game, players) = (&mut self.game, self.players.len());
        while game.public.phase != Phase::Over && game.public.turns <= MAX_ROUNDS * players as u16 {
            let seat = game.public.mover();
            let step = self.players[seat].choose(&game.view(seat));
            watch(game, step);
            game.apply(step).expect("players make legal moves");
        }
        Outcome::new(
            game.winner(),
            std::array::from_fn(|seat| game.points(seat)),
            game.public.turns,
        )
    }

    /// Plays to the end, and counts the luck.
    pub fn play_with_luck(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (evaluation, mut luck) = (self.evaluation.clone(), Luck::default());
        let outcome = self.play_watched(|game, step| {
            luck.watch(game, step, &mut evaluation.borrow_mut());
            watch(game, step);
        });
        Outcome { luck: luck.so_far, standings: luck.standings, ..outcome }
    }
}

/// A coin says whether the players trade, unless the rules do.
fn with_trading_decided(mut rules: Rules, rng: &mut Rng) -> Rules {
    rules.trading = Some(rules.trading.unwrap_or(rng.below(2) == 0));
    rules
}

/// The network by which keen players judge under `rules`.
pub fn tuned_network(rules: Rules) -> &'static Network {
    match rules.expansion {
        Some(_) => crate::cities_and_knights::players::tuned_network(),
        None => expert::tuned_network(),
    }
}

/// Plays `draft` to the end, in the game that the `rules` name, and counts the luck. `skills` says who
/// sits where, and the keen players judge by `network`.
pub fn play_among(
    map: &Map,
    draft: &Draft,
    rules: Rules,
    network: &Network,
    skills: impl FnOnce(&Tabletop, &mut Rng) -> [Skill; 6],
    rng: &mut Rng,
) -> Outcome {
    if rules.expansion.is_some() {
        let table = cities_and_knights::Table::new(map, draft, rules, network, rng);
        let skills = skills(&table.game.public, rng);
        table.seat(skills, rng).play_with_luck(|_, _| {})
    } else {
        let table = Table::new(map, draft, rules, network, rng);
        let skills = skills(&table.game.public, rng);
        table.seat(skills, rng).play_with_luck(|_, _| {})
    }
}

/// Plays `draft` to the end at a table of mixed skill. The players and the dice depend on `rng`
/// alone, so games that start from equal generators have the same ones (common random numbers).
pub fn play(map: &Map, draft: &Draft, rules: Rules, rng: &mut Rng) -> Outcome {
    play_among(map, draft, rules, tuned_network(rules), Skill::mix, rng)
}
