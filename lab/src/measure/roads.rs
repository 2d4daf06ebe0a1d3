//! What the advised roads are worth, against roads that point anywhere.

use osadnici::internal::Rng;
use osadnici::{Criterion, Seat};

use super::{Mean, follow_advice};
use crate::jobs;
use crate::opening::{Drafters, Opening, any_road, deal};

/// Games played from each draft, with each kind of road.
const GAMES: usize = 32;

pub fn report(players: u8, boards: usize, seed: u64) {
    let shares = jobs::run(seed, boards, |rng| win_shares(players, rng));
    let mean = |of: fn(&[f64; 2]) -> f64| shares.iter().map(of).collect::<Mean>();
    println!("| advised roads | random roads | gain |\n| --- | --- | --- |");
    println!("| {} | {} | {} |", mean(|it| it[0]), mean(|it| it[1]), mean(|it| it[0] - it[1]));
}

/// The wins of a random seat with the advised roads and with random ones, all else being equal.
fn win_shares(players: u8, rng: &mut Rng) -> [f64; 2] {
    let (setup, map) = deal(players, rng);
    let (mut advised, seat) = (Opening::new(&map, players), Seat::ALL[rng.below(players.into())]);
    Drafters::with(&map, players, true, |drafters| {
        follow_advice(drafters, &setup, &mut advised, seat, Criterion::Best, rng)
    });
    let (draft, mut random) = (advised.draft, advised.clone());
    for turn in draft.turns(seat) {
        random.roads[turn] = any_road(&draft, draft.villages()[turn], rng);
    }
    [advised, random].map(|opening| opening.win_shares(&map, GAMES, &mut rng.clone())[seat.index()])
}
