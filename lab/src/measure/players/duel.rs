//! One player against a table of another kind, in paired games.

use osadnici::Rules;
use osadnici::internal::Rng;

use crate::measure::Mean;
use crate::players::network::Network;
use crate::table::{self, Skill};
use crate::{jobs, tuner};

/// Drafts on each board.
const DRAFTS: usize = 8;

pub struct Duel<'a> {
    pub challenger: Skill,
    pub field: Skill,
    pub players: u8,
    pub rules: Rules,
    pub network: &'a Network,
}

impl Duel<'_> {
    /// The challenger's share of the wins in about `games` games, and how many turns they last.
    /// Each draft is played once for each seat with the same dice, and the challenger takes the seats
    /// in turn, so that equal players get exactly their share. Boards are the independent samples.
    pub fn run(&self, games: usize, seed: u64) -> (Mean, f64) {
        let each = DRAFTS * usize::from(self.players);
        let boards = jobs::run(seed, games.div_ceil(each), |rng| {
            let (map, drafts) = tuner::drafts_under(self.rules, self.players, DRAFTS, rng);
            let (mut wins, mut turns) = (0.0, 0.0);
            for draft in &drafts {
                let luck = Rng::new(rng.bits());
                for seat in 0..draft.players() {
                    let (mut skills, rng) = ([self.field; 6], &mut luck.clone());
                    skills[seat] = self.challenger;
                    let outcome = table::play_among(
                        &map,
                        draft,
                        self.rules,
                        self.network,
                        |_, _| skills,
                        rng,
                    );
                    wins += outcome.earned(seat) / each as f64;
                    turns += f64::from(outcome.turns) / each as f64;
                }
            }
            (wins, turns)
        });
        let turns: Mean = boards.iter().map(|it| it.1).collect();
        (boards.iter().map(|it| it.0).collect(), turns.value())
    }

    /// Prints a row without trades and one with them.
    pub fn report(mut self, games: usize, seed: u64) {
        println!("| trades | wins | turns |\n| --- | --- | --- |");
        for (trading, word) in [(false, "no"), (true, "yes")] {
            self.rules.trading = Some(trading);
            let (wins, turns) = self.run(games, seed);
            println!("| {word} | {wins} | {turns:.0} |");
        }
    }
}
