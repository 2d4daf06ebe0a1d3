//! The commands that check the search: its scores, its settings for the opponents, and its grades.

mod follow;

use std::io;

use clap::{Args, Subcommand};
use osadnici::{Expansion, Opponents, Rules};

#[derive(Subcommand)]
pub enum Command {
    /// Compares each seat's score with its final chance, when strong players all follow `best`.
    Follow(Sample),
    /// Reports how far a score moves between the two turns of the seat that places twice.
    Pairs(Sample),
    /// Reports what B's advised pair gives up to its best pair, one against one.
    Regret(Sample),
}

#[derive(Args)]
pub struct Sample {
    #[arg(long, default_value_t = 100)]
    boards: usize,
    /// Plays to 15 with a friendly robber and discards over 9, as is usual online.
    #[arg(long)]
    online: bool,
    #[arg(long)]
    cities_and_knights: bool,
}

impl Sample {
    /// The rules of a strong table.
    fn rules(&self) -> Rules {
        let mut rules =
            Rules::usual(self.cities_and_knights.then_some(Expansion::CitiesAndKnights));
        rules.opponents = Some(Opponents::Strong);
        if self.online {
            (rules.trading, rules.points) = (Some(false), 15);
            (rules.friendly_robber, rules.discard_over) = (true, 9);
        }
        rules
    }
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Follow(it) => follow::report_chances(it.rules(), players, it.boards, seed),
        Command::Pairs(it) => follow::report_pairs(it.rules(), players, it.boards, seed),
        Command::Regret(it) => follow::report_duel(it.rules(), it.boards, seed),
    }
    Ok(())
}
