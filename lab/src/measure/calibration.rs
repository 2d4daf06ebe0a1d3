//! Whether things happen as often as we say that they will.

use osadnici::internal::{BoardFacts, Judge, Model, Rng};
use osadnici::{Criterion, Expansion, Seat};

use super::{Mean, best_move, follow_advice, next_list, win_shares};
use crate::jobs;
use crate::opening::{Drafters, any_rules, deal};

/// Chances that we gave, each with how often the thing then happened.
type Forecasts = Vec<(f64, f64)>;

/// Finished drafts on each board.
const DRAFTS: usize = 8;

pub fn report(expansion: Option<Expansion>, boards: usize, seed: u64) {
    let mut columns = vec![
        ("`winChances`", jobs::run(seed, boards, |rng| finished_drafts(expansion, rng))),
        ("`score`", jobs::run(seed + 1, boards / 2, |rng| advised_scores(expansion, false, rng))),
        (
            "`score`, own tastes",
            jobs::run(seed + 1, boards / 2, |rng| advised_scores(expansion, true, rng)),
        ),
    ];
    if expansion.is_none() {
        columns.push(("`stillFree`, own tastes", jobs::run(seed + 2, boards / 8, still_free)));
    }
    println!(
        "| chance given |{}",
        columns.iter().map(|column| format!(" {} |", column.0)).collect::<String>()
    );
    println!("|{}", " --- |".repeat(1 + columns.len()));
    for tenth in 0..10 {
        print!("| {}–{}% |", 10 * tenth, 10 * tenth + 10);
        for (_, boards) in &columns {
            print!(" {} |", excess(boards, tenth).unwrap_or("too few".into()));
        }
        println!();
    }
}

/// By how much the outcomes in one tenth exceed the chances given. Forecasts on one board are not
/// independent, so the interval comes from the boards' totals.
fn excess(boards: &[Forecasts], tenth: usize) -> Option<String> {
    let totals = boards.iter().map(|forecasts| {
        let inside =
            forecasts.iter().filter(|(chance, _)| ((chance * 10.0) as usize).min(9) == tenth);
        inside.fold((0.0, 0.0), |(count, sum), (chance, outcome)| {
            (count + 1.0, sum + outcome - chance)
        })
    });
    let (count, sum) =
        totals.clone().fold((0.0, 0.0), |all, board| (all.0 + board.0, all.1 + board.1));
    let spread: Mean = totals.map(|board| board.1 - board.0 * sum / count).collect();
    let margin = spread.margin() * boards.len() as f64 / count;
    (count >= 100.0).then(|| format!("{:+.1} ± {:.1}", 100.0 * sum / count, 100.0 * margin))
}

fn any_players(rng: &mut Rng) -> u8 {
    2 + rng.below(5) as u8
}

fn finished_drafts(expansion: Option<Expansion>, rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let ((_, map), rules) = (deal(players, rng), any_rules(players, expansion, rng));
    let judge = Judge::new(BoardFacts::new(&map.board, &map.production), players.into(), rules);
    let mut forecasts = Vec::new();
    Drafters::by(Some(Model::shipped(expansion)), &map, players, rules, |drafters| {
        for _ in 0..DRAFTS {
            let end = drafters.whole_draft(rng);
            let chances = judge.win_chances(&end).map(f64::from).into_iter();
            forecasts
                .extend(chances.zip(win_shares(&map, &end, rules, 1, rng)).take(end.players()));
        }
    });
    forecasts
}

/// The score of the advised corner on a random turn, for a player who goes on following the advice.
/// Unless the others have their `own_tastes`, they go on as the look-ahead expects.
fn advised_scores(expansion: Option<Expansion>, own_tastes: bool, rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let ((_, map), rules) = (deal(players, rng), any_rules(players, expansion, rng));
    let judge = Judge::new(BoardFacts::new(&map.board, &map.production), players.into(), rules);
    Drafters::by(Some(Model::shipped(expansion)), &map, players, rules, |drafters| {
        let start = drafters.draft(rng.below(2 * usize::from(players)), rng);
        let seat = start.next().unwrap_or(Seat::A);
        let mut others = drafters.clone();
        others.has_own_tastes = own_tastes;
        let (end, score) = follow_advice(&others, start, seat, &|it| best_move(&judge, it), rng);
        let won = win_shares(&map, &end, rules, 8, rng)[seat.index()];
        score.map(|score| (score, won)).into_iter().collect()
    })
}

fn still_free(rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let (setup, map) = deal(players, rng);
    Drafters::with(&map, players, true, |drafters| {
        let (start, seat, wait) = loop {
            let start = drafters.draft(rng.below(2 * usize::from(players)), rng);
            let seat = Seat::ALL[rng.below(players.into())];
            if let Some(wait @ 1..) = start.villages_before_next(seat) {
                break (start, seat, wait);
            }
        };
        let list = next_list(&setup, &start, seat, Criterion::Best);
        let mut forecasts = Vec::new();
        for _ in 0..DRAFTS {
            let free = (0..wait).fold(start, |draft, _| drafters.place_next(&draft, rng)).free();
            forecasts.extend(
                list.iter().filter_map(|it| Some((it.still_free?, f64::from(free.has(it.corner))))),
            );
        }
        forecasts
    })
}
