//! The simulator that trains and measures the `best` criterion. It never ships.

// A module imports only from the lines above its own.
mod game;
mod jobs;

mod players;

mod table;

mod opening;

mod measure;
mod samples;

mod commands;

use clap::{Parser, Subcommand, value_parser};
use osadnici::internal::Rng;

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
    #[command(flatten)]
    Model(commands::Command),
}

fn main() -> std::io::Result<()> {
    let Arguments { command, seed, players } = Arguments::parse();
    match command {
        Command::Show { trades } => show(players, trades, &mut Rng::new(seed)),
        Command::Play { games } => play(players, games, seed),
        Command::Styles { games } => measure::styles::report(games, seed),
        Command::Model(command) => commands::run(command, players, seed)?,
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
        table::play(&map, &opening.with_roads(), osadnici::Rules::default(), rng).winner
    });
    for seat in &osadnici::Seat::ALL[..players.into()] {
        println!(
            "{}: {}",
            seat.name(),
            winners.iter().filter(|&&winner| winner == Some(seat.index())).count()
        );
    }
}
