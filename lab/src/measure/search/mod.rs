//! The commands that check the search: its scores, its settings for the opponents, and its grades.

mod follow;
mod grades;
mod opponents;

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
    /// Plays each setting of `rules.opponents` against the other two, at each kind of table.
    Opponents(Sample),
    /// Compares the grades of plausible picks with whole games.
    Grades {
        #[command(flatten)]
        sample: Sample,
        /// From each corner.
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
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
    fn rules(&self, opponents: Option<Opponents>) -> Rules {
        let mut rules =
            Rules::usual(self.cities_and_knights.then_some(Expansion::CitiesAndKnights));
        rules.opponents = opponents;
        if self.online {
            (rules.trading, rules.points) = (Some(false), 15);
            (rules.friendly_robber, rules.discard_over) = (true, 9);
        }
        rules
    }
}

pub fn run(command: Command, players: u8, seed: u64) {
    let strong = Some(Opponents::Strong);
    match command {
        Command::Follow(it) => follow::report_chances(it.rules(strong), players, it.boards, seed),
        Command::Pairs(it) => follow::report_pairs(it.rules(None), players, it.boards, seed),
        Command::Regret(it) => follow::report_duel(it.rules(strong), it.boards, seed),
        Command::Opponents(it) => opponents::report(it.rules(None), players, it.boards, seed),
        Command::Grades { sample, games } => {
            grades::report(sample.rules(None), players, sample.boards, games, seed);
        }
    }
}
