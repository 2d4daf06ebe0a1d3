//! Learns a player's network from its own games, by temporal differences (TD(λ)) with experience replay.

mod adam;
mod base_game;
mod cities_and_knights;
mod record;

use std::collections::VecDeque;

use osadnici::internal::{Draft, Model, Rng};
use osadnici::{Opponents, Rules};

use crate::game::Map;
use crate::opening::{self, Drafters, deal};
use crate::players::network::{Network, Weights};
use adam::Adam;
pub use base_game::BaseGame;
pub use cities_and_knights::CitiesAndKnights;
use record::{Gradient, Record};

/// Boards that are dealt at a time, and the drafts on each.
const BOARDS: usize = 64;
const DRAFTS: usize = 32;
/// New games between two steps of the weights.
const BATCH: usize = 4;
/// Each step also learns again from this many of the latest games, which is cheaper than playing.
const REPLAYED: usize = 12;
const REPLAY_BUFFER: usize = 4_096;
/// The learner misjudges by up to this much, in log odds, and so tries what it thinks a little worse.
const EXPLORATION: f32 = 0.04;

/// A game whose players learn.
pub trait Learner {
    /// Where learning starts when no weights are given.
    fn first_weights(&mut self, rng: &mut Rng) -> Weights;

    /// Plays one game from `draft`, with players who judge by `network`.
    fn play(&mut self, map: &Map, draft: &Draft, network: &Network, rng: &mut Rng) -> Record;
}

/// The most by which one learning player misjudges a choice.
fn exploration(rng: &mut Rng) -> f32 {
    EXPLORATION * rng.below(3) as f32 / 2.0
}

/// Learns from about `games` games, starting from `start` or from nothing. The size of a step falls
/// from `rate` to zero.
pub fn tune(
    mut learner: impl Learner,
    start: Option<Weights>,
    games: usize,
    rate: f32,
    seed: u64,
) -> Weights {
    let rng = &mut Rng::new(seed);
    let mut adam = Adam::new(start.unwrap_or_else(|| learner.first_weights(rng)));
    let (mut records, mut played) = (VecDeque::new(), 0);
    let progress = indicatif::ProgressBar::new(games as u64);
    while played < games {
        let boards: Vec<_> = (0..BOARDS).map(|_| drafts(any_players(rng), DRAFTS, rng)).collect();
        let mut openings: Vec<_> = boards
            .iter()
            .flat_map(|(map, drafts)| drafts.iter().map(move |it| (map, it)))
            .collect();
        rng.shuffle(&mut openings);
        for batch in openings.chunks(BATCH).take((games - played).div_ceil(BATCH)) {
            let (network, mut gradient) =
                (Network::new(&adam.weights), Gradient::zero(adam.weights.features));
            for &(map, draft) in batch {
                records.push_front(learner.play(map, draft, &network, rng));
                records[0].add_gradient(&network, &mut gradient);
            }
            records.truncate(REPLAY_BUFFER);
            for _ in 0..REPLAYED * records.len() / REPLAY_BUFFER {
                records[rng.below(records.len())].add_gradient(&network, &mut gradient);
            }
            adam.step(&gradient, rate * (1.0 - played as f32 / games as f32));
            played += batch.len();
            progress.inc(batch.len() as u64);
        }
    }
    progress.finish_and_clear();
    adam.weights
}

/// A random board, and `count` finished drafts on it.
pub fn drafts(players: u8, count: usize, rng: &mut Rng) -> (Map, Vec<Draft>) {
    let (_, map) = deal(players, rng);
    let drafts = opening::drafts(&map, players, true, count, rng);
    (map, drafts)
}

/// Likewise, for the game that `rules` name. Drafts for an expansion come from its own model, and where
/// the rules call the opponents strong, nobody follows a taste of their own.
pub fn drafts_under(rules: Rules, players: u8, count: usize, rng: &mut Rng) -> (Map, Vec<Draft>) {
    if rules.expansion.is_none() {
        return drafts(players, count, rng);
    }
    let (_, map) = deal(players, rng);
    let drafts =
        Drafters::by(Some(Model::shipped(rules.expansion)), &map, players, rules, |drafters| {
            let mut drafters = drafters.clone();
            drafters.has_own_tastes = rules.opponents != Some(Opponents::Strong);
            (0..count).map(|_| drafters.whole_draft(rng)).collect()
        });
    (map, drafts)
}

pub fn any_players(rng: &mut Rng) -> u8 {
    [2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6][rng.below(12)]
}

pub fn any_rules(rng: &mut Rng) -> Rules {
    varied(Rules::default(), rng)
}

/// These `rules`, or one time in three with other points, robber and hand limit.
fn varied(mut rules: Rules, rng: &mut Rng) -> Rules {
    if rng.below(3) == 0 {
        rules.points = 10 + rng.below(6) as u8;
        rules.friendly_robber = rng.below(2) == 0;
        rules.discard_over = 7 + rng.below(3) as u8;
    }
    rules
}
