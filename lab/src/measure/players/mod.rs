//! The commands that show, tune and measure the simulated players.

mod duel;
mod habits;
mod lacks;
mod plans;
mod show;

use std::io;
use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use osadnici::Rules;
use osadnici::internal::Rng;

use crate::players::expert::features::FEATURES;
use crate::players::expert::tuned_network;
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
    /// Points to win.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(10..=15))]
    points: u8,
    /// The robber spares a player who shows two points or fewer.
    #[arg(long)]
    friendly_robber: bool,
    /// A seven halves a hand of more cards than this.
    #[arg(long, default_value_t = 7, value_parser = value_parser!(u8).range(7..=9))]
    discard_over: u8,
}

impl RuleFlags {
    fn rules(&self, trading: Option<bool>) -> Rules {
        let mut rules = Rules::default();
        (rules.trading, rules.points) = (trading, self.points);
        (rules.friendly_robber, rules.discard_over) = (self.friendly_robber, self.discard_over);
        rules
    }
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Show { skill, trades, rules } => {
            show::game(skill, players, rules.rules(Some(trades)), &mut Rng::new(seed))
        }
        Command::Play { games } => play(players, games, seed),
        Command::Duel { challenger, field, games, weights, rules } => {
            let other = weights.map(read).transpose()?.map(|weights| Network::new(&weights));
            let network = other.as_ref().unwrap_or_else(|| tuned_network());
            Duel { challenger, field, players, rules: rules.rules(None), network }
                .report(games, seed)
        }
        Command::Habits { games } => habits::report(players, games, seed),
        Command::Tune { file, games, rate, from } => {
            let weights = tuner::tune(
                tuner::BaseGame::default(),
                from.map(read).transpose()?,
                games,
                rate,
                seed,
            );
            std::fs::write(file, weights.to_bytes())?
        }
        Command::FitPlans { file, boards } => std::fs::write(file, plans::fit(boards, seed))?,
        Command::Plans { boards } => plans::report(boards, seed),
        Command::Lacks { games } => lacks::report(players, games, seed),
    }
    Ok(())
}

fn read(file: PathBuf) -> io::Result<Weights> {
    Weights::from_bytes(&FEATURES, &std::fs::read(file)?).map_err(io::Error::other)
}

fn play(players: u8, games: usize, seed: u64) {
    const DRAFTS: usize = 32;
    let boards = jobs::run(seed, games.div_ceil(DRAFTS), |rng| {
        let (map, drafts) = tuner::drafts(players, DRAFTS, rng);
        drafts.iter().map(|it| table::play(&map, it, Rules::default(), rng)).collect::<Vec<_>>()
    });
    for seat in &osadnici::Seat::ALL[..players.into()] {
        let wins = boards.iter().flatten().filter(|it| it.winner == Some(seat.index()));
        println!("{}: {}", seat.name(), wins.count());
    }
}
