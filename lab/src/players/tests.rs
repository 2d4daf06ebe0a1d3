use osadnici::internal::Rng;

use super::*;
use crate::game::{MAX_CITIES, MAX_ROADS, MAX_VILLAGES};
use crate::opening::{Drafters, deal};

/// Sets up game number `seed`, for 2 to 6 players by turns, and hands its table to `check`.
fn with_table<T>(seed: u64, trades: bool, check: impl FnOnce(Table) -> T) -> T {
    let (rng, players) = (&mut Rng::new(seed), 2 + (seed % 5) as u8);
    let (_, map) = deal(players, rng);
    let opening = Drafters::with(&map, players, false, |drafters| drafters.whole_draft(rng));
    check(opening.table(&map, trades, rng))
}

fn log(seed: u64, trades: bool) -> Vec<String> {
    with_table(seed, trades, |mut table| {
        table.game.log = Some(Vec::new());
        table.play();
        table.game.log.unwrap()
    })
}

#[test]
fn cards_are_conserved_and_pieces_limited_on_every_turn() {
    for seed in 0..500 {
        with_table(seed, seed % 2 == 0, |mut table| {
            let (each, deck) =
                if table.game.map.geometry.hexes().len() == 19 { (19, 25) } else { (24, 34) };
            let mut is_won = false;
            while !is_won {
                is_won = table.play_turn();
                let game = &table.game;
                assert_eq!(
                    game.players.iter().fold(game.bank, |all, own| all + own.hand),
                    Cards([each; 5]),
                    "seed {seed}"
                );
                let drawn: u8 = game
                    .players
                    .iter()
                    .map(|own| own.knights + own.developments.iter().sum::<u8>())
                    .sum();
                assert!(game.deck.len() + usize::from(drawn) <= deck, "seed {seed}");
                for own in &game.players {
                    let (villages, cities, roads) =
                        (own.villages.len(), own.cities.len(), own.roads.len());
                    assert!(
                        villages <= MAX_VILLAGES && cities <= MAX_CITIES && roads <= MAX_ROADS,
                        "seed {seed}"
                    );
                }
                assert!(table.turns < MAX_ROUNDS * game.players.len(), "seed {seed} is stuck");
            }
        });
    }
}

#[test]
fn a_seed_repeats_its_game() {
    assert_eq!(log(2, true), log(2, true));
    assert_ne!(log(2, true), log(7, true));
}

#[test]
fn a_seed_rolls_the_same_dice_however_the_game_is_played() {
    let rolls = |trades| -> Vec<String> {
        let lines = log(2, trades).into_iter();
        lines.filter_map(|line| Some(line.split_once("rolls ")?.1.into())).take(40).collect()
    };
    assert_ne!(log(2, true), log(2, false));
    assert_eq!((rolls(true).len(), rolls(true)), (40, rolls(false)));
}

#[test]
fn players_trade_with_each_other_only_at_tables_that_trade() {
    let deals = |trades| {
        let lines = (0..10).flat_map(|seed| log(seed, trades));
        lines.filter(|line| line.contains("trades") && !line.ends_with("bank")).count()
    };
    assert_eq!(deals(false), 0);
    assert!(deals(true) > 10);
}

#[test]
fn only_five_or_six_players_build_out_of_turn() {
    for seed in 0..10 {
        let (mut active, mut out_of_turn) = (None, 0);
        for line in log(seed, false) {
            if line.contains("rolls") {
                active = line.chars().next();
            } else if line.contains("builds") || line.contains("buys") {
                out_of_turn += usize::from(active != line.chars().next());
            }
        }
        assert_eq!(out_of_turn > 0, 2 + seed % 5 > 4, "seed {seed}");
    }
}
