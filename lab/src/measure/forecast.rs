//! How near the forecast of an empty board comes to the chances once every seat has followed `best`.

use osadnici::Rules;
use osadnici::internal::{BoardFacts, Draft, Judge, Rng, forecast, rough_forecast};

use super::{Mean, best_move};
use crate::jobs;
use crate::opening::{deal, with_village};

pub fn report(players: u8, boards: usize, seed: u64) {
    let misses = jobs::run(seed, boards, |rng| misses(players, rng));
    println!("| guess | mean miss for a seat |\n| --- | --- |");
    for (index, name) in ["`forecast`", "the rough forecast", "equal chances"].iter().enumerate() {
        println!("| {name} | {} |", misses.iter().map(|it| it[index]).collect::<Mean>());
    }
}

fn misses(players: u8, rng: &mut Rng) -> [f64; 3] {
    let ((_, map), seats) = (deal(players, rng), usize::from(players));
    let judge = Judge::new(BoardFacts::new(&map.board, &map.production), seats, Rules::default());
    let empty = Draft::new(map.board.geometry(), players, &[]).expect("the players fit the board");
    let end = (0..empty.length()).fold(empty, |draft, _| {
        let (village, road, _) = best_move(&judge, &draft);
        with_village(&draft, village, road)
    });
    let (chances, equal) = (judge.win_chances(&end), 1.0 / f32::from(players));
    [forecast(&judge, &empty), rough_forecast(&judge, &empty), [equal; 6]].map(|guess| {
        let miss = |seat: usize| f64::from((guess[seat] - chances[seat]).abs());
        (0..seats).map(miss).sum::<f64>() / f64::from(players)
    })
}
