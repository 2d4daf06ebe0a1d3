//! The commands that train the model and measure its advice.

use std::io;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use osadnici::internal::{ContextFeatures, Model, PairFeatures, TableFeatures};

use crate::{measure, samples};

#[derive(Subcommand)]
pub enum Command {
    /// Reports the wins of each criterion.
    Arena {
        /// For each number of players.
        #[arg(long, default_value_t = 600)]
        boards: usize,
    },
    /// Reports what the advice gains by roads, and by knowing each rule.
    Gains {
        /// For each row.
        #[arg(long, default_value_t = 1_500)]
        boards: usize,
    },
    /// Compares the chances that we give with what happens.
    Calibration {
        #[arg(long, default_value_t = 6_000)]
        boards: usize,
    },
    /// Compares the forecast of an empty board with the end of a draft by `best`.
    Forecast {
        #[arg(long, default_value_t = 300)]
        boards: usize,
    },
    /// Reports how far apart the seats are on fair boards, and on random ones.
    Fair {
        #[arg(long, default_value_t = 100)]
        boards: usize,
        /// On each board.
        #[arg(long, default_value_t = 600)]
        games: usize,
    },
    /// Compares the advice on turned and mirrored boards.
    Symmetry {
        #[arg(long, default_value_t = 200)]
        boards: usize,
    },
    /// Prints how many points more often the challenger's weights win than the holder's, and the margin.
    Contest {
        challenger: PathBuf,
        holder: PathBuf,
        #[arg(long, default_value_t = 2_000)]
        boards: usize,
    },
    /// Writes training data.
    Samples {
        file: PathBuf,
        #[arg(long)]
        games: usize,
        /// Let these weights choose most villages and roads.
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Prints the header of the weights, and how many features a table, a pair and a context have.
    Features,
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Arena { boards } => measure::arena::report(boards, seed),
        Command::Gains { boards } => measure::gains::report(boards, seed),
        Command::Calibration { boards } => measure::calibration::report(boards, seed),
        Command::Forecast { boards } => measure::forecast::report(players, boards, seed),
        Command::Fair { boards, games } => measure::fair::report(players, boards, games, seed),
        Command::Symmetry { boards } => measure::symmetry::report(boards, seed),
        Command::Contest { challenger, holder, boards } => {
            let lead = measure::gains::contest(&read(&challenger)?, &read(&holder)?, boards, seed);
            println!("{:+.2} ± {:.2}", 100.0 * lead.value(), 100.0 * lead.margin());
        }
        Command::Samples { file, games, weights } => {
            let model = weights.as_deref().map(read).transpose()?;
            samples::write(&file, model.as_ref(), players, games, seed)?;
        }
        Command::Features => println!(
            "{} {} {} {}",
            u64::from_le_bytes(Model::HEADER),
            TableFeatures::COUNT,
            PairFeatures::COUNT,
            ContextFeatures::COUNT
        ),
    }
    Ok(())
}

fn read(weights: &Path) -> io::Result<Model> {
    Model::read(&std::fs::read(weights)?).ok_or_else(|| {
        io::Error::other(format!("{} was not fitted to these features", weights.display()))
    })
}
