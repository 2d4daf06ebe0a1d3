//! The simulator that trains and measures the `best` criterion. It never ships.

// A module imports only from the lines above its own.
mod game;
mod jobs;

mod player;

mod opening;

mod measure;
mod samples;

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use osadnici::internal::{CONTEXT, FORK, ROAD, Rng, features};

use opening::{Drafters, deal};

/// Simulates whole games, to train and to measure osadnici's advice.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The same seed gives the same output, on any number of cores.
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// For `show`, `play`, `roads` and `samples`.
    #[arg(long, global = true, default_value_t = 4, value_parser = value_parser!(u8).range(2..=6))]
    players: u8,
}

#[derive(Subcommand)]
enum Command {
    /// Prints one game, move by move.
    Show {
        /// Let the players trade with each other.
        #[arg(long)]
        trades: bool,
    },
    /// Plays games, each on a board of its own, and counts the wins of each seat.
    Play {
        #[arg(long, default_value_t = 20_000)]
        games: usize,
    },
    /// Reports game length and wins by style.
    Styles {
        /// For each kind of table.
        #[arg(long, default_value_t = 10_000)]
        games: usize,
    },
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
        lesson: samples::Lesson,
        #[arg(long)]
        games: usize,
        /// Let the current model choose most villages and roads.
        #[arg(long)]
        with_model: bool,
    },
    /// Prints how many features a board, a pair of villages, its context and a road have.
    Features,
}

fn main() -> std::io::Result<()> {
    let Arguments { command, seed, players } = Arguments::parse();
    match command {
        Command::Show { trades } => show(players, trades, &mut Rng::new(seed)),
        Command::Play { games } => play(players, games, seed),
        Command::Styles { games } => measure::styles::report(games, seed),
        Command::Arena { boards } => measure::arena::report(boards, seed),
        Command::Roads { boards } => measure::roads::report(players, boards, seed),
        Command::Calibration { boards } => measure::calibration::report(boards, seed),
        Command::Symmetry { boards } => measure::symmetry::report(boards, seed),
        Command::Samples { file, lesson, games, with_model } => {
            samples::write(&file, lesson, players, games, with_model, seed)?
        }
        Command::Features => {
            println!("{} {} {CONTEXT} {}", features::BOARD, features::PAIR, FORK + ROAD)
        }
    }
    Ok(())
}

fn show(players: u8, trades: bool, rng: &mut Rng) {
    let (mut setup, map) = deal(players, rng);
    let opening = Drafters::with(&map, players, true, |drafters| drafters.whole_draft(rng));
    setup.villages = opening.draft.villages().iter().map(|village| village.number()).collect();
    println!("{}", osadnici::Input::from(setup).code().expect("a dealt position is possible"));
    let mut table = opening.table(&map, trades, rng);
    for (seat, style) in opening.draft.seats().iter().zip(&table.styles) {
        println!("{}: {}", seat.name(), style.name);
    }
    table.game.log = Some(Vec::new());
    table.play();
    println!("{}", table.game.log.unwrap_or_default().join("\n"));
}

fn play(players: u8, games: usize, seed: u64) {
    let winners = jobs::run(seed, games, |rng| {
        let (_, map) = deal(players, rng);
        let opening = Drafters::with(&map, players, false, |drafters| drafters.whole_draft(rng));
        opening.table(&map, rng.below(2) == 0, rng).play()
    });
    for seat in &osadnici::Seat::ALL[..players.into()] {
        println!(
            "{}: {}",
            seat.name(),
            winners.iter().filter(|&&winner| winner == Some(seat.index())).count()
        );
    }
}
