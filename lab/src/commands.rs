//! The commands that train the model and measure its advice.

use std::path::PathBuf;

use clap::Subcommand;
use osadnici::internal::{
    ContextFeatures, Model, PairFeatures, RoadFeatures, TableFeatures, VillageFeatures,
};

use crate::{measure, samples};

#[derive(Subcommand)]
pub enum Command {
    /// Reports the wins of each criterion, in every seat.
    Arena {
        /// For each seat.
        #[arg(long, default_value_t = 500)]
        boards: usize,
    },
    /// Reports what the advised roads gain over random ones.
    Roads {
        #[arg(long, default_value_t = 2_000)]
        boards: usize,
    },
    /// Compares the chances that we give with what happens.
    Calibration {
        #[arg(long, default_value_t = 12_000)]
        boards: usize,
    },
    /// Compares the advice on turned and mirrored boards.
    Symmetry {
        #[arg(long, default_value_t = 500)]
        boards: usize,
    },
    /// Writes training data.
    Samples {
        file: PathBuf,
        subject: samples::Subject,
        #[arg(long)]
        games: usize,
        /// Let the current model choose most villages and roads.
        #[arg(long)]
        with_model: bool,
    },
    /// Prints the header of the weights, and how many features a board, a pair of villages, its context and a road have.
    Features,
}

pub fn run(command: Command, players: u8, seed: u64) -> std::io::Result<()> {
    match command {
        Command::Arena { boards } => measure::arena::report(boards, seed),
        Command::Roads { boards } => measure::roads::report(players, boards, seed),
        Command::Calibration { boards } => measure::calibration::report(boards, seed),
        Command::Symmetry { boards } => measure::symmetry::report(boards, seed),
        Command::Samples { file, subject, games, with_model } => {
            samples::write(&file, subject, players, games, with_model, seed)?
        }
        Command::Features => {
            let road = VillageFeatures::COUNT + RoadFeatures::COUNT;
            let (pair, context) = (PairFeatures::COUNT, ContextFeatures::COUNT);
            println!(
                "{} {} {pair} {context} {road}",
                u64::from_le_bytes(Model::HEADER),
                TableFeatures::COUNT
            )
        }
    }
    Ok(())
}
