//! The simulator's part in training the model. `lab/train/` runs these commands, and fits the networks.

mod error;
mod openings;
mod records;
mod samples;

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use osadnici::internal::{InputCounts, Model};
use osadnici::{Expansion, Opponents, Rules};

#[derive(Subcommand)]
pub enum Command {
    /// Reports how far the model's chances lie from the results of whole games.
    Error {
        #[command(flatten)]
        game: GameChoice,
        /// In place of those that ship.
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Who is at the table. Without it, the model is not told and the tables are mixed.
        #[arg(long)]
        opponents: Option<Table>,
        /// Each has one draft.
        #[arg(long, default_value_t = 1_000)]
        boards: usize,
        /// From each draft.
        #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(2..))]
        games: u16,
        /// Also lists this many of the drafts with the largest errors.
        #[arg(long, default_value_t = 0)]
        worst: usize,
        /// Keeps the games in this file. If it exists, its games are used and none are played.
        #[arg(long)]
        keep: Option<PathBuf>,
    },
    /// Plays training games, and writes them to a file.
    Record {
        file: PathBuf,
        #[arg(long)]
        games: usize,
        #[command(flatten)]
        game: GameChoice,
        /// These choose most villages and roads. Without them, every pick follows a random taste.
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Turns a file of games into the networks' inputs and the games' results.
    Samples { games: PathBuf, file: PathBuf },
    /// Prints the header of the weights, and how many inputs a table, a pair, its pace and a context have.
    Features {
        #[command(flatten)]
        game: GameChoice,
    },
}

#[derive(Args)]
pub struct GameChoice {
    /// In place of the base game.
    #[arg(long)]
    cities_and_knights: bool,
}

impl GameChoice {
    pub fn expansion(&self) -> Option<Expansion> {
        self.cities_and_knights.then_some(Expansion::CitiesAndKnights)
    }

    /// The model for this game in a file of `weights`.
    pub fn model(&self, weights: &Path) -> io::Result<Model> {
        Model::read(&std::fs::read(weights)?, self.expansion()).ok_or_else(|| {
            io::Error::other(format!(
                "{} was not fitted to this game's features",
                weights.display()
            ))
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Table {
    Casual,
    Strong,
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Error { game, weights, opponents, boards, games, worst, keep } => {
            let read = weights.map(|it| game.model(&it)).transpose()?;
            let mut rules = Rules::usual(game.expansion());
            let model = read.as_ref().unwrap_or_else(|| Model::shipped(rules.expansion));
            rules.opponents = opponents.map(|table| match table {
                Table::Casual => Opponents::Casual,
                Table::Strong => Opponents::Strong,
            });
            let played = match &keep {
                Some(file) if file.exists() => records::read(file)?,
                _ => error::play(model, players, rules, [boards, games.into()], seed),
            };
            if let Some(file) = keep.filter(|file| !file.exists()) {
                records::write(&file, &played)?;
            }
            error::report(model, &played, worst);
        }
        Command::Record { file, games, game, weights } => {
            let (read, expansion) =
                (weights.map(|it| game.model(&it)).transpose()?, game.expansion());
            records::write(
                &file,
                &records::for_training(read.as_ref(), expansion, players, games, seed),
            )?;
        }
        Command::Samples { games, file } => samples::write(&file, &records::read(&games)?)?,
        Command::Features { game } => {
            let expansion = game.expansion();
            let InputCounts { table, pair, pace, context } = InputCounts::of(expansion);
            println!(
                "{} {table} {pair} {pace} {context}",
                u64::from_le_bytes(Model::header(expansion))
            );
        }
    }
    Ok(())
}
