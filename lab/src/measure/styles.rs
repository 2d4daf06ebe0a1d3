//! How long the simulated games last, and which styles win them.

use super::Mean;
use crate::jobs;
use crate::opening::{Drafters, deal};
use crate::players::style::STYLES;

pub fn report(games: usize, seed: u64) {
    let names = STYLES.map(|style| style.name);
    println!("| players | trades | turns | unfinished | {} |", names.join(" | "));
    println!("|{}", " --- |".repeat(4 + names.len()));
    for players in 2..=6 {
        for trades in [false, true] {
            let results = jobs::run(seed, games, |rng| {
                let (_, map) = deal(players, rng);
                let opening =
                    Drafters::with(&map, players, true, |drafters| drafters.whole_draft(rng));
                let mut table = opening.table(&map, trades, rng);
                (
                    table.play(),
                    table.turns,
                    table.styles.iter().map(|style| style.name).collect::<Vec<_>>(),
                )
            });
            let turns: Mean = results
                .iter()
                .filter(|result| result.0.is_some())
                .map(|result| result.1 as f64)
                .collect();
            let unfinished = results.iter().filter(|result| result.0.is_none()).count();
            print!(
                "| {players} | {} | {:.0} | {unfinished} |",
                if trades { "yes" } else { "no" },
                turns.value()
            );
            for name in names {
                let mut wins = Mean::default();
                // At a table of one style, it wins its share whatever it does.
                for (winner, _, seated) in
                    results.iter().filter(|it| it.2.iter().any(|&other| other != name))
                {
                    for player in (0..seated.len()).filter(|&player| seated[player] == name) {
                        wins.add(f64::from(*winner == Some(player)));
                    }
                }
                print!(" {wins} |");
            }
            println!();
        }
    }
}
