//! How the winners of each kind of table got their points.

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use crate::game::{Map, Move};
use crate::measure::Mean;
use crate::players::expert::tuned_network;
use crate::table::{Skill, Table};
use crate::{jobs, tuner};

/// Drafts on each board.
const DRAFTS: usize = 8;
const HABITS: [&str; 7] =
    ["rounds", "roads", "villages", "cities", "cards", "longest road, %", "largest army, %"];

pub fn report(players: u8, games: usize, seed: u64) {
    println!("| table | {} |\n|{}", HABITS.join(" | "), " --- |".repeat(1 + HABITS.len()));
    for skill in [Skill::Expert, Skill::Yardstick, Skill::Beginner, Skill::Builder] {
        let boards = jobs::run(seed, games.div_ceil(DRAFTS), |rng| {
            let (map, drafts) = tuner::drafts(players, DRAFTS, rng);
            drafts.iter().filter_map(|it| winner(&map, it, skill, rng)).collect::<Vec<_>>()
        });
        print!("| {} |", format!("{skill:?}").to_lowercase());
        for habit in 0..HABITS.len() {
            let mean: Mean = boards.iter().flatten().map(|it| it[habit]).collect();
            print!(" {:.1} ± {:.1} |", mean.value(), mean.margin());
        }
        println!();
    }
}

/// What the winner of one game added to their opening.
fn winner(map: &Map, draft: &Draft, skill: Skill, rng: &mut Rng) -> Option<[f64; HABITS.len()]> {
    let mut table =
        Table::new(map, draft, Rules::default(), tuned_network(), rng).seat([skill; 6], rng);
    let mut bought = [[0.0; 4]; 6];
    let outcome = table.play_watched(|game, step| {
        let kind = match step {
            Move::Road(_) => 0,
            Move::Village(_) => 1,
            Move::City(_) => 2,
            Move::BuyCard => 3,
            _ => return,
        };
        bought[game.public.mover()][kind] += 1.0;
    });
    let ([roads, villages, cities, cards], end) = (bought[outcome.winner?], &table.game.public);
    let [road, army] =
        [end.longest_road, end.largest_army].map(|it| 100.0 * f64::from(it == outcome.winner));
    let rounds = f64::from(outcome.turns) / draft.players() as f64;
    Some([rounds, roads, villages, cities, cards, road, army])
}
