//! How far apart the best seat and the worst are, on fair boards and on random ones.

use osadnici::internal::{Board, BoardFacts, Draft, Judge, Rng, follow_best, forecast};
use osadnici::{Numbers, Rules, Setup, Size};

use super::win_shares;
use crate::game::Map;
use crate::jobs;

pub fn report(players: u8, boards: usize, games: usize, seed: u64) {
    let size = if players > Size::Base.max_players() { Size::Extended } else { Size::Base };
    let fair = |seed| {
        Setup::fair(size, Numbers::Spiral, players, Rules::default(), seed)
            .expect("the players fit")
    };
    let random = |seed| Setup::random(size, Numbers::Spiral, seed);
    println!("| boards | by `forecast` | after all follow `best` | in whole games from there |");
    println!("| --- | --- | --- | --- |");
    for (name, deal) in [("fair", &fair as &(dyn Fn(u64) -> Setup + Sync)), ("random", &random)] {
        let all = jobs::run(seed, boards, |rng| gaps(&deal(rng.bits()), players, games, rng));
        let cells = [0, 1, 2].map(|column| median(all.iter().map(|gaps| gaps[column]).collect()));
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn gaps(setup: &Setup, players: u8, games: usize, rng: &mut Rng) -> [f64; 3] {
    let map =
        Map::new(Board::new(&setup.hexes, &setup.harbors).expect("a dealt board is possible"));
    let (facts, rules) = (BoardFacts::new(&map.board, &map.production), Rules::default());
    let judge = Judge::new(facts, players.into(), rules);
    let empty = Draft::new(map.board.geometry(), players, &[]).expect("the players fit");
    let end = follow_best(&judge, empty);
    let chances = [forecast(&judge, &empty), judge.win_chances(&end)].map(|it| it.map(f64::from));
    [chances[0], chances[1], win_shares(&map, &end, rules, games, rng)].map(|shares| {
        let seats = shares.into_iter().take(players.into());
        seats.clone().fold(f64::MIN, f64::max) - seats.fold(f64::MAX, f64::min)
    })
}

/// In percentage points, with its 95% interval by ranks.
fn median(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let (middle, reach) = (values.len() / 2, (0.98 * (values.len() as f64).sqrt()).ceil() as usize);
    let at = |rank: usize| 100.0 * values[rank.min(values.len() - 1)];
    format!(
        "{:.1} ({:.1} to {:.1})",
        at(middle),
        at(middle.saturating_sub(reach)),
        at(middle + reach)
    )
}
