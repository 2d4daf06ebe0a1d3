//! How winners got a resource that their opening did not produce.

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use crate::game::cards::Cards;
use crate::game::{Map, Move};
use crate::measure::Mean;
use crate::players::expert::tuned_network;
use crate::table::{Skill, Table};
use crate::{jobs, tuner};

/// Drafts on each board.
const DRAFTS: usize = 8;
const SOURCES: [&str; 5] = ["new villages", "harbours", "the bank", "players", "robber and cards"];

/// A resource that a winner's opening lacked, and the cards of it that came from each source.
type Lack = (usize, [u8; SOURCES.len()]);

pub fn report(players: u8, games: usize, seed: u64) {
    println!("| lacking | trades | settled on it | {} |", SOURCES.join(" | "));
    println!("|{}", " --- |".repeat(3 + SOURCES.len()));
    for (trading, word) in [(false, "no"), (true, "yes")] {
        let boards = jobs::run(seed, games.div_ceil(DRAFTS), |rng| {
            let (map, drafts) = tuner::drafts(players, DRAFTS, rng);
            drafts.iter().flat_map(|draft| lacks(&map, draft, trading, rng)).collect::<Vec<_>>()
        });
        for (resource, name) in ["wood", "brick", "sheep", "wheat", "ore"].into_iter().enumerate() {
            let winners = boards.iter().flatten().filter(|it| it.0 == resource);
            let counts: Vec<_> = winners.map(|it| it.1.map(f64::from)).collect();
            let settled: Mean = counts.iter().map(|it| f64::from(it[0] > 0.0)).collect();
            print!("| {name} | {word} | {settled} |");
            for source in 0..SOURCES.len() {
                let cards: Mean = counts.iter().map(|it| it[source]).collect();
                print!(" {:.1} ± {:.1} |", cards.value(), cards.margin());
            }
            println!();
        }
    }
}

/// What the winner of one game between experts lacked.
fn lacks(map: &Map, draft: &Draft, trading: bool, rng: &mut Rng) -> Vec<Lack> {
    let mut rules = Rules::default();
    rules.trading = Some(trading);
    let mut table =
        Table::new(map, draft, rules, tuned_network(), rng).seat([Skill::Expert; 6], rng);
    let opening = table.game.public.holdings.map(|own| own.pips);
    let (mut got, mut last) = ([[Cards::NONE; SOURCES.len()]; 6], None::<(usize, [Cards; 6])>);
    let outcome = table.play_watched(|game, step| {
        let hands: [Cards; 6] = std::array::from_fn(|seat| game.view(seat).own.hand);
        if let Some((source, before)) = last {
            (0..6).for_each(|seat| got[seat][source] += hands[seat].beyond(before[seat]));
        }
        let source = match step {
            Move::Roll => 0,
            Move::Bank { give, .. } if game.public.holdings[game.public.active].rates[give] < 4 => {
                1
            }
            Move::Bank { .. } => 2,
            Move::Accept(_) => 3,
            _ => 4,
        };
        last = Some((source, hands));
    });
    let Some(winner) = outcome.winner else { return Vec::new() };
    let lacked = (0..5).filter(|&it| opening[winner].count(it) == 0);
    lacked.map(|it| (it, got[winner].map(|cards| cards.count(it)))).collect()
}
