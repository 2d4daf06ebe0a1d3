//! How often each criterion wins in our own simulator.

use osadnici::internal::{Draft, Rng};
use osadnici::{Criterion, Rules, Seat};

use super::{Mean, follow_advice, next_list, win_shares};
use crate::jobs;
use crate::opening::{Drafters, deal};

/// Games played from each draft.
const GAMES: usize = 4;

pub fn report(boards: usize, seed: u64) {
    let names: Vec<_> = Criterion::ALL.iter().map(|criterion| criterion.name()).collect();
    println!("| players | {} | lead over the next |", names.join(" | "));
    println!("|{}", " --- |".repeat(2 + names.len()));
    let best = Criterion::ALL.iter().position(|&it| it == Criterion::Best).expect("it is listed");
    for players in 2..=6 {
        let shares = jobs::run(seed, boards, |rng| by_criterion(players, rng));
        let wins: Vec<Mean> =
            (0..names.len()).map(|it| shares.iter().map(|shares| shares[it]).collect()).collect();
        let fixed = (0..names.len()).filter(|&it| it != best);
        let next = fixed.max_by(|&a, &b| wins[a].value().total_cmp(&wins[b].value()));
        let lead: Mean = shares.iter().map(|it| it[best] - it[next.unwrap_or(best)]).collect();
        let wins: Vec<_> = wins.iter().map(Mean::to_string).collect();
        println!("| {players} | {} | {lead} |", wins.join(" | "));
    }
}

/// The wins of a random seat by each criterion, on one board, against the same opponents and dice.
fn by_criterion(players: u8, rng: &mut Rng) -> Vec<f64> {
    let ((setup, map), seat) = (deal(players, rng), Seat::ALL[rng.below(players.into())]);
    Drafters::with(&map, players, true, |drafters| {
        let share = |&criterion| {
            let rng = &mut rng.clone();
            let advice = |draft: &Draft| {
                let choice = &next_list(&setup, draft, seat, criterion)[0];
                (choice.corner, choice.road, choice.score)
            };
            let (end, _) = follow_advice(drafters, drafters.empty, seat, &advice, rng);
            win_shares(&map, &end, Rules::default(), GAMES, rng)[seat.index()]
        };
        Criterion::ALL.iter().map(share).collect()
    })
}
