//! The simulator that trains and measures the `best` criterion. It never ships.

// A module imports only from the lines above its own.
mod game;
mod jobs;

mod players;

mod cities_and_knights;

mod table;

mod opening;

mod tuner;

mod measure;

mod training;

mod commands;

use clap::{Parser, Subcommand, value_parser};

/// Simulates whole games, to train and to measure osadnici's advice.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The same seed gives the same output, on any number of cores.
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// For the commands that play at one size of table.
    #[arg(long, global = true, default_value_t = 4, value_parser = value_parser!(u8).range(2..=6))]
    players: u8,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Players(measure::players::Command),
    #[command(flatten)]
    Search(measure::search::Command),
    #[command(flatten)]
    Model(commands::Command),
    #[command(flatten)]
    Training(training::Command),
}

fn main() -> std::io::Result<()> {
    let Arguments { command, seed, players } = Arguments::parse();
    match command {
        Command::Players(command) => measure::players::run(command, players, seed),
        Command::Search(command) => {
            measure::search::run(command, players, seed);
            Ok(())
        }
        Command::Training(command) => training::run(command, players, seed),
        Command::Model(command) => commands::run(command, players, seed),
    }
}
