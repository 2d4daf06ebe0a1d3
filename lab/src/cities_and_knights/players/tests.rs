use super::*;
use crate::cities_and_knights::game::tests::{A, B, C, game};
use crate::cities_and_knights::game::{Game, Play, Track};

/// The moves of the rest of A's turn, by a player who judges by `network`.
fn finish_turn(game: &mut Game, network: &Network) -> Vec<Move> {
    let mut player =
        Player::new(Rc::new(RefCell::new(Evaluation::new(network))), 0.0, true, Rng::new(0));
    let mut moves = Vec::new();
    while game.public.active == A && game.public.phase != Phase::Over {
        let view = game.view(game.public.mover());
        let step = if view.seat == A { player.choose(&view) } else { quick::reply(&view) };
        game.apply(step).unwrap();
        moves.push(step);
    }
    moves
}

#[test]
fn all_players_trade_for_an_active_knight_when_their_only_city_is_about_to_fall() {
    for network in [tuned_network(), casual_network()] {
        let mut game = game();
        game.public.ship = 5;
        game.knight_on(B, 40, 1, true);
        game.set_hand(A, "sobbbb");
        finish_turn(&mut game, network);
        assert_eq!(game.public.estates[A].active_strength(), 1);
    }
}

#[test]
fn all_players_take_a_metropolis_that_a_crane_and_the_bank_bring_within_reach() {
    for network in [tuned_network(), casual_network()] {
        let mut game = game();
        game.set_level(A, Track::Science, 3);
        game.set_level(B, Track::Science, 3);
        game.deal(A, Progress::Crane);
        game.set_hand(A, "PPbbbb");
        let moves = finish_turn(&mut game, network);
        assert_eq!(game.public.metropolis_owner(Track::Science), Some(A), "{moves:?}");
    }
}

#[test]
fn the_keen_player_chases_the_robber_off_its_best_hex_and_onto_the_leader() {
    let mut game = game();
    game.robber_on(11);
    game.knight_on(A, 25, 1, true);
    game.city_on(B, 44);
    game.set_hands(["", "gg", "ww"]);
    let moves = finish_turn(&mut game, tuned_network());
    assert_eq!(moves[..2], [Move::Chase(game.at(25)), Move::Rob(game.hex(17), Some(B))]);
}

#[test]
fn the_keen_player_cuts_the_longest_road_of_a_leader_with_a_knight() {
    let mut game = game();
    game.public.holdings[B].other_points = 6;
    game.public.holdings[A].other_points = 6;
    game.roads_along(B, &[40, 35, 30, 36, 41]);
    game.roads_along(A, &[24, 30]);
    game.set_hand(A, "so");
    assert_eq!(game.public.longest_road, Some(B));
    finish_turn(&mut game, tuned_network());
    assert_eq!(game.public.longest_road, None);
}

#[test]
fn the_keen_player_wins_by_a_monopoly_medicine_and_the_merchant() {
    let mut game = game();
    game.public.holdings[A].other_points = 8;
    game.set_hands(["g", "o", "ow"]);
    for card in [Progress::ResourceMonopoly, Progress::Medicine, Progress::Merchant] {
        game.deal(A, card);
    }
    finish_turn(&mut game, tuned_network());
    assert_eq!(game.winner(), Some(A));
}

#[test]
fn no_player_spends_a_card_that_would_do_nothing() {
    for network in [tuned_network(), casual_network()] {
        let mut game = game();
        for card in [Progress::Irrigation, Progress::Warlord, Progress::Wedding, Progress::Spy] {
            game.deal(A, card);
        }
        game.set_hand(C, "ww");
        let moves = finish_turn(&mut game, network);
        assert!(!moves.iter().any(|it| matches!(it, Move::Play(_))), "{moves:?}");
    }
}

#[test]
fn the_inventor_brings_a_better_token_to_ones_own_city() {
    let mut game = game();
    let before = game.public.income(A).total();
    game.deal(A, Progress::Inventor);
    let moves = finish_turn(&mut game, tuned_network());
    assert!(matches!(moves[0], Move::Play(Play::Inventor(..))), "{moves:?}");
    assert_eq!(game.public.income(A).total(), before + 4);
}
