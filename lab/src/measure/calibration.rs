//! Whether things happen as often as we say that they will.

use osadnici::internal::{BoardFacts, Judge, Rng};
use osadnici::{Criterion, Rules, Seat};

use super::{Mean, follow_advice, next_list};
use crate::jobs;
use crate::opening::{Drafters, deal};

/// Chances that we gave, each with how often the thing then happened.
type Forecasts = Vec<(f64, f64)>;

/// Finished drafts on each board.
const DRAFTS: usize = 16;

pub fn report(boards: usize, seed: u64) {
    let columns = [
        ("`winChances`", jobs::run(seed, boards, finished_drafts)),
        ("`score`", jobs::run(seed + 1, boards, |rng| advised_scores(false, rng))),
        ("`score`, whims", jobs::run(seed + 1, boards / 2, |rng| advised_scores(true, rng))),
        ("`stillFree`, whims", jobs::run(seed + 2, boards / 8, still_free)),
    ];
    println!(
        "| chance given |{}",
        columns.each_ref().map(|column| format!(" {} |", column.0)).concat()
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

fn finished_drafts(rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let (_, map) = deal(players, rng);
    let judge =
        Judge::new(BoardFacts::new(&map.board, &map.production), players.into(), Rules::default());
    let mut forecasts = Vec::new();
    Drafters::with(&map, players, true, |drafters| {
        for _ in 0..DRAFTS {
            let opening = drafters.whole_draft(rng);
            let chances = judge.win_chances(&opening.draft).map(f64::from);
            forecasts.extend(
                chances.into_iter().zip(opening.win_shares(&map, 2, rng)).take(players.into()),
            );
        }
    });
    forecasts
}

/// The score of the advised corner on a random turn, for a player who goes on following the advice.
/// Unless the others are `whimsical`, they go on as the look-ahead expects.
fn advised_scores(whimsical: bool, rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let (setup, map) = deal(players, rng);
    Drafters::with(&map, players, true, |drafters| {
        let mut opening = drafters.draft(rng.below(2 * usize::from(players)), rng);
        let seat = opening.draft.next().unwrap_or(Seat::A);
        let mut others = drafters.clone();
        others.whimsical = whimsical;
        follow_advice(&others, &setup, &mut opening, seat, Criterion::Best, rng)
            .map(|score| (score, opening.win_shares(&map, 16, rng)[seat.index()]))
            .into_iter()
            .collect()
    })
}

fn still_free(rng: &mut Rng) -> Forecasts {
    let players = any_players(rng);
    let (setup, map) = deal(players, rng);
    Drafters::with(&map, players, true, |drafters| {
        let (start, seat, wait) = loop {
            let start = drafters.draft(rng.below(2 * usize::from(players)), rng);
            let seat = Seat::ALL[rng.below(players.into())];
            if let Some(wait @ 1..) = start.draft.wait(seat) {
                break (start, seat, wait);
            }
        };
        let list = next_list(&setup, &start.draft, seat, Criterion::Best);
        let mut forecasts = Vec::new();
        for _ in 0..DRAFTS {
            let mut opening = start.clone();
            (0..wait).for_each(|_| drafters.place_next(&mut opening, rng));
            let free = opening.draft.free();
            forecasts.extend(
                list.iter().filter_map(|it| Some((it.still_free?, f64::from(free.has(it.corner))))),
            );
        }
        forecasts
    })
}
