//! How near the forecast of an empty board comes to the chances once every seat has followed `best`.

use osadnici::Rules;
use osadnici::internal::{BoardFacts, Draft, Judge, Rng, follow_best, forecast};

use super::Mean;
use crate::jobs;
use crate::opening::deal;

pub fn report(players: u8, boards: usize, seed: u64) {
    let misses = jobs::run(seed, boards, |rng| misses(players, rng));
    println!("| guess | mean miss for a seat |\n| --- | --- |");
    for (index, name) in ["`forecast`", "equal chances"].iter().enumerate() {
        println!("| {name} | {} |", misses.iter().map(|it| it[index]).collect::<Mean>());
    }
}

fn misses(players: u8, rng: &mut Rng) -> [f64; 2] {
    let ((_, map), seats) = (deal(players, rng), usize::from(players));
    let judge = Judge::new(BoardFacts::new(&map.board, &map.production), seats, Rules::default());
    let empty = Draft::new(map.board.geometry(), players, &[]).expect("the players fit the board");
    let end = follow_best(&judge, empty);
    let (chances, equal) = (judge.win_chances(&end), 1.0 / f32::from(players));
    [forecast(&judge, &empty), [equal; 6]].map(|guess| {
        let miss = |seat: usize| f64::from((guess[seat] - chances[seat]).abs());
        (0..seats).map(miss).sum::<f64>() / f64::from(players)
    })
}
