//! The commands that measure the advice.

use std::io;
use std::path::PathBuf;

use clap::Subcommand;

use crate::measure;
use crate::training::GameChoice;

#[derive(Subcommand)]
pub enum Command {
    /// Reports the wins of each criterion.
    Arena {
        /// For each number of players.
        #[arg(long, default_value_t = 600)]
        boards: usize,
    },
    /// Reports what the advice gains by roads and by knowing each rule, or by knowing the expansion.
    Gains {
        /// For each row.
        #[arg(long, default_value_t = 1_500)]
        boards: usize,
        #[command(flatten)]
        game: GameChoice,
    },
    /// Compares the chances that we give with what happens.
    Calibration {
        #[arg(long, default_value_t = 6_000)]
        boards: usize,
        #[command(flatten)]
        game: GameChoice,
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
        #[command(flatten)]
        game: GameChoice,
    },
}

pub fn run(command: Command, players: u8, seed: u64) -> io::Result<()> {
    match command {
        Command::Arena { boards } => measure::arena::report(boards, seed),
        Command::Gains { boards, game } => match game.expansion() {
            None => measure::gains::report(boards, seed),
            Some(expansion) => measure::gains::report_expansion(expansion, players, boards, seed),
        },
        Command::Calibration { boards, game } => {
            measure::calibration::report(game.expansion(), boards, seed)
        }
        Command::Forecast { boards } => measure::forecast::report(players, boards, seed),
        Command::Fair { boards, games } => measure::fair::report(players, boards, games, seed),
        Command::Symmetry { boards } => measure::symmetry::report(boards, seed),
        Command::Contest { challenger, holder, boards, game } => {
            let [challenger, holder] = [game.model(&challenger)?, game.model(&holder)?];
            let lead = measure::gains::contest(&challenger, &holder, boards, seed);
            println!("{:+.2} ± {:.2}", 100.0 * lead.value(), 100.0 * lead.margin());
        }
    }
    Ok(())
}
