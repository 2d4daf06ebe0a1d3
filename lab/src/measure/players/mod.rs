//! The commands that show, tune and measure the simulated players.

mod cities_and_knights;
mod duel;
mod habits;
mod lacks;
mod plans;
mod show;

use std::io;
use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use osadnici::internal::Rng;
use osadnici::{Expansion, Rules};

use crate::cities_and_knights::players::features::FEATURES as EXPANSION_FEATURES;
use crate::players::expert::features::FEATURES;
use crate::players::network::{Network, Weights};
use crate::table::Skill;
use crate::{jobs, table, tuner};
use duel::Duel;

#[derive(Subcommand)]
pub enum Command {
    /// Prints one game, move by move.
    Show {
        #[arg(long, default_value = "expert")]
        skill: Skill,
        /// Let the players trade with each other.
        #[arg(long)]
        trades: bool,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Plays games at tables of mixed skill, and counts the wins of each seat.
    Play {
        #[arg(long, default_value_t = 20_000)]
        games: usize,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Reports the wins of one player against a table of another kind.
    Duel {
        #[arg(default_value = "expert")]
        challenger: Skill,
        #[arg(default_value = "yardstick")]
        field: Skill,
        /// Without trades, and as many with them.
        #[arg(long, default_value_t = 8_000)]
        games: usize,
        /// Other weights for the expert.
        #[arg(long)]
        weights: Option<PathBuf>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Reports how the winners of each kind of table got their points.
    Habits {
        /// At each kind of table.
        #[arg(long, default_value_t = 4_000)]
        games: usize,
    },
    /// Reports how games of Cities & Knights go at each kind of table.
    CitiesAndKnights {
        /// At each kind of table.
        #[arg(long, default_value_t = 4_000)]
        games: usize,
    },
    /// Learns weights for the expert from its own games.
    Tune {
        file: PathBuf,
        #[arg(long, default_value_t = 1_000_000)]
        games: usize,
        /// The size of the first steps.
        #[arg(long, default_value_t = 0.001)]
        rate: f32,
        /// Weights to go on from.
        #[arg(long)]
        from: Option<PathBuf>,
        /// For the keen player of Cities & Knights.
        #[arg(long)]
        cities_and_knights: bool,
    },
    /// Fits the scores of the plans to how experts fare with them, and writes those as Rust.
    FitPlans {
        #[arg(default_value = "src/explain/plan/scores.rs")]
        file: PathBuf,
        #[arg(long, default_value_t = 2_000)]
        boards: usize,
    },
    /// Reports what following the advised plan gains over following the others.
    Plans {
        #[arg(long, default_value_t = 600)]
        boards: usize,
    },
    /// Reports how winners got a resource that their opening lacked.
    Lacks {
        /// Without trades, and as many with them.
        #[arg(long, default_value_t = 8_000)]
        games: usize,
    },
}

#[derive(Args)]
pub struct RuleFlags {
    /// Play Cities & Knights.
    #[arg(long)]
    cities_and_knights: bool,
    /// Points to win, if not the usual ones.
    #[arg(long, value_parser = value_parser!(u8).range(10..=15))]
    points: Option<u8>,
    /// The robber spares a player who shows two points or fewer.
    #[arg(long)]
    friendly_robber: bool,
    /// A seven halves a hand of more cards than this.
    #[arg(long, default_value_t = 7, value_parser = value_parser!(u8).range(7..=9))]
    discard_over: u8,
}

impl RuleFlags {
    fn rules(&self, trading: Option<bool>) -> Rules {
        let mut rules =
            Rules::usual(self.cities_and_knights.then_some(Expansion::CitiesAndKnights));
        (rules.trading, rules.points) = (trading, self.points.unwrap_or(rules.points));
        (rules.friendly_robber, rules.discard_over) = (self.friendly_robber, self.discard_over);
        rules
    }
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Show { skill, trades, rules } => {
            show::game(skill, players, rules.rules(Some(trades)), &mut Rng::new(seed))
        }
        Command::Play { games, rules } => play(players, rules.rules(None), games, seed),
        Command::Duel { challenger, field, games, weights, rules } => {
            let other = read(weights, rules.cities_and_knights)?.map(|it| Network::new(&it));
            let network = other.as_ref().unwrap_or_else(|| table::tuned_network(rules.rules(None)));
            Duel { challenger, field, players, rules: rules.rules(None), network }
                .report(games, seed)
        }
        Command::Habits { games } => habits::report(players, games, seed),
        Command::CitiesAndKnights { games } => cities_and_knights::report(players, games, seed),
        Command::Tune { file, games, rate, from, cities_and_knights } => {
            let start = read(from, cities_and_knights)?;
            let weights = match cities_and_knights {
                true => tuner::tune(tuner::CitiesAndKnights, start, games, rate, seed),
                false => tuner::tune(tuner::BaseGame::default(), start, games, rate, seed),
            };
            std::fs::write(file, weights.to_bytes())?
        }
        Command::FitPlans { file, boards } => std::fs::write(file, plans::fit(boards, seed))?,
        Command::Plans { boards } => plans::report(boards, seed),
        Command::Lacks { games } => lacks::report(players, games, seed),
    }
    Ok(())
}

/// The weights in `file`, if one is named.
fn read(file: Option<PathBuf>, cities_and_knights: bool) -> io::Result<Option<Weights>> {
    let features = if cities_and_knights { &*EXPANSION_FEATURES } else { &*FEATURES };
    file.map(|it| Weights::from_bytes(features, &std::fs::read(it)?).map_err(io::Error::other))
        .transpose()
}

fn play(players: u8, rules: Rules, games: usize, seed: u64) {
    const DRAFTS: usize = 32;
    let boards = jobs::run(seed, games.div_ceil(DRAFTS), |rng| {
        let (map, drafts) = tuner::drafts_under(rules, players, DRAFTS, rng);
        drafts.iter().map(|it| table::play(&map, it, rules, rng)).collect::<Vec<_>>()
    });
    for seat in &osadnici::Seat::ALL[..players.into()] {
        let wins = boards.iter().flatten().filter(|it| it.winner == Some(seat.index()));
        println!("{}: {}", seat.name(), wins.count());
    }
}
