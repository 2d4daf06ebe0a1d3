use std::cell::RefCell;
use std::rc::Rc;

use super::expert::evaluation::Evaluation;
use super::expert::{Expert, tuned_network};
use super::greedy::{Greedy, style};
use super::*;
use crate::game::cards::{Cards, Development};
use crate::game::tests::{game, game_of_three};
use crate::game::{Game, Phase, Request};

const A: usize = 0;
const B: usize = 1;

fn expert() -> Expert<'static> {
    Expert::new(Rc::new(RefCell::new(Evaluation::new(tuned_network()))), 0.0, Rng::new(0))
}

/// The expert plays the rest of A's turn.
fn finish_turn(game: &mut Game) {
    let mut expert = expert();
    while game.public.active == A && game.public.phase != Phase::Over {
        game.make(expert.choose(&game.view(A)));
    }
}

/// A has two cities and `hidden` points on cards.
fn with_points(hidden: usize) -> Game<'static> {
    let mut game = game();
    game.city_on(A, 18);
    game.city_on(A, 8);
    (0..hidden).for_each(|_| game.card_for(A, Development::Point));
    game
}

#[test]
fn the_expert_wins_by_trades_a_road_a_village_and_its_city() {
    let mut game = with_points(4);
    game.set_hand(A, [2, 6, 0, 3, 3]);
    finish_turn(&mut game);
    assert_eq!(game.winner(), Some(A));
}

#[test]
fn the_expert_wins_by_road_building_and_the_longest_road() {
    let mut game = with_points(4);
    game.card_for(A, Development::RoadBuilding);
    game.turn(A);
    game.set_hand(A, [1, 1, 0, 0, 0]);
    finish_turn(&mut game);
    assert_eq!((game.winner(), game.public.longest_road), (Some(A), Some(A)));
}

#[test]
fn the_expert_wins_by_a_monopoly_on_cards_that_it_counted() {
    let mut game = with_points(5);
    game.card_for(A, Development::Monopoly);
    game.roads_along(A, &[24, 30]);
    game.set_hand(A, [1, 1, 0, 1, 0]);
    game.set_hand(B, [3, 0, 1, 0, 2]);
    game.turn(A);
    finish_turn(&mut game);
    assert_eq!(game.winner(), Some(A));
}

#[test]
fn the_expert_cuts_the_longest_road() {
    let mut game = game();
    game.roads_along(B, &[40, 35, 30, 36, 31, 25]);
    game.roads_along(A, &[4, 1]);
    game.roads_along(A, &[18, 23, 29, 35]);
    game.city_on(B, 44);
    game.city_on(B, 31);
    game.set_hand(A, [1, 1, 1, 1, 0]);
    game.turn(A);
    assert_eq!(game.public.holdings[B].trail.length, 6);
    finish_turn(&mut game);
    assert_eq!(game.public.longest_road, None);
}

#[test]
fn the_expert_robs_whoever_is_about_to_win() {
    for (leader, corners) in [(B, [44, 31]), (2, [41, 10])] {
        let mut game = game_of_three();
        corners.into_iter().for_each(|corner| game.city_on(leader, corner));
        (0..4).for_each(|_| game.card_for(leader, Development::Point));
        game.turn(A);
        game.public.phase = Phase::Robber;
        let step = expert().choose(&game.view(A));
        assert!(matches!(step, Move::Rob(_, Some(victim)) if victim == leader), "{step:?}");
    }
}

#[test]
fn the_expert_answers_with_the_price_that_it_needs() {
    let mut game = game_of_three();
    game.public.rules.trading = Some(true);
    game.set_hand(A, [0, 0, 1, 2, 0]);
    game.set_hand(B, [2, 0, 2, 1, 3]);
    game.make(Move::Ask(Request { wanted: Cards::one(0), spare: Cards::one(2) }));
    let step = expert().choose(&game.view(B));
    assert!(matches!(step, Move::Offer(offer) if offer.price == Cards::one(3)), "{step:?}");
}

#[test]
fn a_builder_keeps_for_a_city_what_a_beginner_spends_on_a_card() {
    let first_move = |style| {
        let mut game = game();
        game.set_hand(A, [0, 0, 1, 2, 2]);
        game.turn(A);
        Greedy::new(&game.view(A), style).choose(&game.view(A))
    };
    assert_eq!(first_move(&style::BEGINNER), Move::BuyCard);
    assert_eq!(first_move(&style::BUILDER), Move::Pass);
}
