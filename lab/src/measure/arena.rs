//! How often each criterion wins in our own simulator, seat by seat.

use osadnici::internal::Rng;
use osadnici::{Criterion, Seat};

use super::{Mean, follow_advice};
use crate::jobs;
use crate::opening::{Drafters, Opening, deal};

/// Games played from each draft.
const GAMES: usize = 4;

pub fn report(boards: usize, seed: u64) {
    let names: Vec<_> = Criterion::ALL.iter().map(|criterion| criterion.name()).collect();
    println!("| players | seat | {} | lead over the next |", names.join(" | "));
    println!("|{}", " --- |".repeat(3 + names.len()));
    let best = Criterion::ALL
        .iter()
        .position(|&criterion| criterion == Criterion::Best)
        .expect("best is a criterion");
    for players in 2..=6 {
        for &seat in &Seat::ALL[..players.into()] {
            let shares = jobs::run(seed, boards, |rng| win_shares(players, seat, rng));
            let wins: Vec<Mean> = (0..names.len())
                .map(|it| shares.iter().map(|shares| shares[it]).collect())
                .collect();
            let fixed = (0..names.len()).filter(|&it| it != best);
            let next =
                fixed.max_by(|&a, &b| wins[a].value().total_cmp(&wins[b].value())).unwrap_or(best);
            let lead: Mean = shares.iter().map(|shares| shares[best] - shares[next]).collect();
            let wins: Vec<_> =
                wins.iter().map(|wins| format!("{:.1}", 100.0 * wins.value())).collect();
            println!("| {players} | {} | {} | {lead} |", seat.name(), wins.join(" | "));
        }
    }
}

/// The wins of `seat` by each criterion, on one board, against the same opponents and dice.
fn win_shares(players: u8, seat: Seat, rng: &mut Rng) -> Vec<f64> {
    let (setup, map) = deal(players, rng);
    Drafters::with(&map, players, true, |drafters| {
        let share = |&criterion| {
            let (mut opening, rng) = (Opening::new(&map, players), &mut rng.clone());
            follow_advice(drafters, &setup, &mut opening, seat, criterion, rng);
            opening.win_shares(&map, GAMES, rng)[seat.index()]
        };
        Criterion::ALL.iter().map(share).collect()
    })
}
