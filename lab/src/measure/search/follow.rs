//! Whether the scores hold when the players follow the advice. No game is played: the scores are
//! held against the model's own chances later in the draft.

use osadnici::Rules;
use osadnici::internal::{Corner, Draft, Judge, Rng, Search, forecast};

use crate::jobs;
use crate::measure::{Mean, TABLES, best_move, empty_draft, judge_of};
use crate::opening::{Drafters, deal, with_village};

/// So many corners at the top of the list are played, for the seat that places twice.
const TOP_CORNERS: usize = 8;

/// Reports the chance that each seat is told for its first village, less its chance at the end.
pub fn report_chances(rules: Rules, players: u8, boards: usize, seed: u64) {
    let errors = jobs::run(seed, boards, |rng| {
        let (_, map) = deal(players, rng);
        let judge = judge_of(&map, players, rules);
        let (mut draft, mut told) = (empty_draft(&map, players), Vec::new());
        while draft.next().is_some() {
            let (village, road, score) = best_move(&judge, &draft);
            told.push(score);
            draft = with_village(&draft, village, road);
        }
        let at_end = forecast(&judge, &draft).map(f64::from);
        (0..players.into()).map(|seat: usize| told[seat] - at_end[seat]).collect::<Vec<_>>()
    });
    println!("| seat | told less final chance | mean size of that |\n| --- | --- | --- |");
    let row = |name: &str, seats: std::ops::Range<usize>| {
        let mean = |of: fn(f64) -> f64| -> Mean {
            let board = |all: &Vec<f64>| all[seats.clone()].iter().map(|&it| of(it)).sum::<f64>();
            errors.iter().map(|all| board(all) / seats.len() as f64).collect()
        };
        println!("| {name} | {} | {} |", mean(|error| error), mean(f64::abs));
    };
    for (seat, name) in ["A", "B", "C", "D", "E", "F"].iter().take(players.into()).enumerate() {
        row(name, seat..seat + 1);
    }
    row("all", 0..players.into());
}

/// Reports how far a leading corner's score moves once the seat that places twice has built on it.
pub fn report_pairs(rules: Rules, players: u8, boards: usize, seed: u64) {
    println!("| opponents | corners | largest move, in points |\n| --- | --- | --- |");
    for (name, opponents) in TABLES {
        let mut rules = rules;
        rules.opponents = opponents;
        let moves = jobs::run(seed, boards, |rng| score_moves(rules, players, rng)).concat();
        let largest = moves.iter().copied().fold(0.0, f64::max);
        println!("| {name} | {} | {:.2} |", moves.len(), 100.0 * largest);
    }
}

/// For each leading corner, the larger move of its score: with its road entered, or without.
fn score_moves(rules: Rules, players: u8, rng: &mut Rng) -> Vec<f64> {
    let (_, map) = deal(players, rng);
    let judge = judge_of(&map, players, rules);
    let turn = usize::from(players) - 1;
    let draft = Drafters::with(&map, players, true, |drafters| drafters.draft(turn, rng));
    let ranked = Search::new(&judge, draft, draft.owner(turn)).ranked(None);
    let moves = ranked.iter().take(TOP_CORNERS).map(|first| {
        let after = [draft.place(first.corner), with_village(&draft, first.corner, first.road)];
        let moved = after.map(|it| (best_move(&judge, &it).2 - f64::from(first.chance)).abs());
        moved[0].max(moved[1])
    });
    moves.collect()
}

/// Reports what B's advised pair gives up to its best pair, one against one at a strong table.
pub fn report_duel(rules: Rules, boards: usize, seed: u64) {
    let regrets = jobs::run(seed, boards, |rng| {
        let (_, map) = deal(2, rng);
        let start = Drafters::with(&map, 2, true, |drafters| drafters.draft(1, rng));
        regret(&judge_of(&map, 2, rules), &start)
    });
    let largest = regrets.iter().copied().fold(0.0, f64::max);
    println!("| boards | mean loss | largest loss |\n| --- | --- | --- |");
    println!("| {boards} | {} | {:.2} |", regrets.into_iter().collect::<Mean>(), 100.0 * largest);
}

/// Tries every pair of B with every road. A replies by `best` to each that could beat the advised one.
fn regret(judge: &Judge, start: &Draft) -> f64 {
    let advised = |draft: &Draft| {
        let (village, road, _) = best_move(judge, draft);
        with_village(draft, village, road)
    };
    let chance_of_b = |end: &Draft| f64::from(judge.win_chances(end)[1]);
    let advised_chance = chance_of_b(&advised(&advised(&advised(start))));
    let (mut best, mut replies) = (advised_chance, Vec::<(Corner, Corner)>::new());
    for pair in continuations(start).flat_map(|first| continuations(&first)) {
        let mut legal = replies.iter().filter(|reply| pair.free().has(reply.0));
        if !legal.any(|&(village, road)| chance_of_b(&with_village(&pair, village, road)) <= best) {
            let (village, road, _) = best_move(judge, &pair);
            replies.push((village, road));
            best = best.max(chance_of_b(&with_village(&pair, village, road)));
        }
    }
    best - advised_chance
}

/// `draft` with each possible next village and road.
fn continuations(&draft: &Draft) -> impl Iterator<Item = Draft> + use<> {
    draft.free().flat_map(move |village| {
        draft.geometry().neighbors(village).map(move |road| with_village(&draft, village, road))
    })
}
