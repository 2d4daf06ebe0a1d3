//! The set-up, production, trade, building, improvements and winning.

use osadnici::internal::CornerSet;

use super::Track::{Politics, Science, Trade};
use super::*;
use crate::game::{Offer, Request};

#[test]
fn the_second_piece_is_a_city_that_starts_with_one_resource_for_each_hex() {
    let game = drafted();
    assert_eq!(game.public.holdings[A].cities, CornerSet::of(game.at(31)));
    assert_eq!(game.points(), [3; 3]);
    game.has_hands(["wso", "wbg", "wwg"]);
    assert_eq!(game.public.bank.commodities(), cards("PLC") * 12);
    assert_eq!((game.public.deck_sizes, game.public.defender_points_left), ([18; 3], 6));
    assert_eq!((game.public.robber, game.public.rules.points), (None, 13));
}

#[test]
fn a_city_draws_a_commodity_from_forests_pastures_and_mountains_and_two_cards_from_the_rest() {
    for ((red, white), hands) in [
        ((1, 2), ["wP", "o", ""]),
        ((2, 3), ["sL", "b", ""]),
        ((4, 4), ["oC", "", "wP"]),
        ((3, 3), ["b", "bbg", ""]),
        ((4, 5), ["", "", "wgg"]),
    ] {
        let mut game = game();
        game.throw(red, white, None);
        game.has_hands(hands);
    }
    assert_eq!(game().public.income(A), Cards::with_commodities([2, 5, 7, 0, 5, 2, 4, 5]));
}

#[test]
fn a_commodity_that_the_bank_cannot_pay_to_all_goes_to_nobody() {
    let mut game = game();
    game.set_hand(A, &"P".repeat(11));
    game.throw(5, 6, None);
    game.has_hands([&"P".repeat(11), "w", "w"]);
}

#[test]
fn the_robber_blocks_commodities_too() {
    let mut game = game();
    game.robber_on(11);
    game.throw(4, 4, None);
    game.has_hands(["", "", "wP"]);
}

#[test]
fn a_seven_counts_commodities_and_spares_two_more_cards_for_each_wall() {
    let mut game = game();
    game.set_hand(A, "bb");
    game.make(Move::Wall(game.at(31)));
    game.set_hands(["wwwwwPPPP", "ggggLLLL", "sssssss"]);
    game.throw(3, 4, None);
    game.awaits(B, Duty::Seven);
    game.refuses(Move::Give(cards("ggg")));
    game.make(Move::Give(cards("gLLL")));
    game.has_hands(["wwwwwPPPP", "gggL", "sssssss"]);
}

#[test]
fn a_city_takes_one_wall_and_a_player_has_three() {
    let mut game = game();
    game.set_hand(A, "bbbbbbbb");
    game.refuses(Move::Wall(game.at(18)));
    game.make(Move::Wall(game.at(31)));
    game.refuses(Move::Wall(game.at(31)));
    [8, 41].into_iter().for_each(|corner| game.village_on(A, corner));
    [8, 18, 41].into_iter().for_each(|corner| game.city_on(A, corner));
    [8, 18].into_iter().for_each(|corner| game.make(Move::Wall(game.at(corner))));
    game.refuses(Move::Wall(game.at(41)));
    assert_eq!(game.public.hand_limit(A), 13);
    game.has_hands(["bb", "", ""]);
}

#[test]
fn only_a_generic_harbor_or_the_power_of_trade_makes_commodities_cheaper() {
    let mut game = game();
    game.turn(C);
    assert_eq!(game.rates(), [4, 4, 4, 4, 2, 4, 4, 4]);
    game.village_on(C, 0);
    assert_eq!(game.rates(), [3, 3, 3, 3, 2, 3, 3, 3]);
    game.set_level(C, Trade, 3);
    assert_eq!(game.rates(), [3, 3, 3, 3, 2, 2, 2, 2]);
    game.set_hand(C, "ooCCP");
    game.make(Move::Bank { give: 4, get: 6 });
    game.make(Move::Bank { give: 7, get: 0 });
    game.refuses(Move::Bank { give: 5, get: 0 });
    game.has_hands(["", "", "wPL"]);
}

#[test]
fn players_trade_commodities_at_tables_that_trade() {
    let mut game = game();
    game.set_hands(["w", "P", ""]);
    let ask = Move::Ask(Request { wanted: cards("P"), spare: cards("w") });
    game.refuses(ask);
    game.public.rules.trading = Some(true);
    let offer = Move::Offer(Offer { cards: cards("P"), price: cards("w") });
    [ask, offer, Move::Pass, Move::Accept(B)].into_iter().for_each(|step| game.make(step));
    game.has_hands(["P", "w", ""]);
}

#[test]
fn each_level_costs_one_commodity_more_and_takes_a_city() {
    let mut game = game();
    game.set_hand(A, "PPPPPLC");
    [Science, Science, Trade].into_iter().for_each(|track| game.make(Move::Improve(track)));
    game.refuses(Move::Improve(Science));
    game.has_hands(["PPC", "", ""]);
    assert_eq!(game.public.estates[A].levels, [2, 1, 0]);
    game.public.pillage(A, game.at(31));
    game.refuses(Move::Improve(Politics));
}

#[test]
fn a_colour_draws_for_those_whose_level_is_at_most_one_below_the_red_die() {
    for (red, counts) in
        [(1, [1, 1, 0]), (2, [1, 1, 0]), (3, [0, 1, 0]), (4, [0, 1, 0]), (5, [0; 3])]
    {
        let mut game = game();
        game.set_level(A, Trade, 1);
        game.set_level(B, Trade, 3);
        game.set_level(C, Science, 2);
        let top = game.deck(Trade).cards().next().unwrap();
        game.throw(red, 1, Some(Trade));
        assert_eq!([A, B, C].map(|it| game.held(it).len()), counts, "red {red}");
        assert_eq!(game.held(A) == [top], counts[A] == 1, "the roller draws first");
    }
}

#[test]
fn a_fifth_progress_card_is_discarded_at_once_or_by_the_end_of_ones_own_turn() {
    let mut game = game();
    for (player, card) in [(A, Progress::Merchant), (B, Progress::ResourceMonopoly)] {
        game.set_level(player, Trade, 1);
        (0..4).for_each(|_| game.deal(player, card));
    }
    game.refuses(Move::DiscardProgress(Progress::Merchant));
    game.throw(1, 1, Some(Trade));
    game.awaits(B, Duty::DiscardProgress);
    game.make(Move::DiscardProgress(Progress::ResourceMonopoly));
    assert_eq!(game.deck(Trade).cards().last(), Some(Progress::ResourceMonopoly));
    game.refuses(Move::Pass);
    game.make(Move::DiscardProgress(Progress::Merchant));
    game.make(Move::Pass);
}

#[test]
fn the_power_of_science_brings_a_resource_for_a_roll_that_brings_nothing_but_not_for_a_seven() {
    let mut game = game();
    game.set_level(A, Science, 3);
    game.set_level(B, Science, 3);
    game.set_level(C, Science, 2);
    game.throw(2, 2, None);
    game.awaits(B, Duty::Aqueduct);
    game.refuses(Move::Take(cards("P")));
    game.make(Move::Take(cards("o")));
    assert_eq!(game.public.phase, Phase::Main);
    game.throw(3, 4, None);
    assert_eq!(game.public.phase, Phase::Main);
    game.has_hands(["s", "o", ""]);
}

/// `player` buys `level` of science, and has had the one before.
fn buy_science(game: &mut Game, player: usize, level: u8) {
    game.turn(player);
    game.set_level(player, Science, level - 1);
    game.set_hand(player, &"P".repeat(level.into()));
    game.make(Move::Improve(Science));
}

#[test]
fn the_first_at_level_four_has_the_metropolis_until_another_is_first_at_five() {
    let mut game = game();
    buy_science(&mut game, A, 4);
    game.refuses(Move::Pick(game.at(18)));
    game.make(Move::Pick(game.at(31)));
    buy_science(&mut game, B, 4);
    assert_eq!((game.points(), game.public.phase), ([5, 3, 3], Phase::Main));
    buy_science(&mut game, B, 5);
    game.make(Move::Pick(game.at(17)));
    assert_eq!(game.points(), [3, 5, 3]);
    buy_science(&mut game, A, 5);
    assert_eq!((game.points(), game.public.phase), ([3, 5, 3], Phase::Main));
    game.set_hand(A, "PPPPPP");
    game.refuses(Move::Improve(Science));
}

#[test]
fn levels_four_and_five_take_a_city_that_can_hold_the_metropolis() {
    let mut game = game();
    buy_science(&mut game, A, 4);
    game.make(Move::Pick(game.at(31)));
    game.set_level(A, Trade, 2);
    game.set_hand(A, "PPPPPLLLLLLL");
    game.make(Move::Improve(Trade));
    game.refuses(Move::Improve(Trade));
    game.make(Move::Improve(Science));
    game.city_on(A, 18);
    game.make(Move::Improve(Trade));
    game.refuses(Move::Pick(game.at(31)));
    game.make(Move::Pick(game.at(18)));
    assert_eq!(game.points()[A], 8);
}

#[test]
fn thirteen_points_win_on_ones_own_turn_only() {
    let mut game = game();
    game.public.holdings[B].other_points = 10;
    game.public.holdings[A].other_points = 8;
    game.set_hand(A, "ggooo");
    game.make(Move::City(game.at(18)));
    assert_eq!((game.points(), game.winner()), ([12, 13, 3], None));
    game.make(Move::Pass);
    assert_eq!(game.winner(), Some(B));
}

#[test]
fn five_players_have_more_supplies_and_a_special_building_phase_without_trades_actions_or_cards() {
    let mut game = game_of_five();
    assert_eq!(game.public.bank.commodities(), cards("PLC") * 18);
    assert_eq!(game.public.defender_points_left, 8);
    let post = game.public.knight_places(B).next().unwrap();
    game.set_hand(B, "ssoogPwwww");
    game.deal(B, Progress::Warlord);
    game.turn(A);
    game.make(Move::Pass);
    assert_eq!(game.public.phase, Phase::SpecialBuilding(B));
    for step in
        [Move::Recruit(post), Move::Promote(post), Move::Activate(post), Move::Improve(Science)]
    {
        game.make(step);
    }
    game.public.estates[B].knight_mut(post).can_act = true;
    game.public.robber = Some(game.public.map.geometry.hexes_at(post)[0]);
    assert_eq!(game.view(B).moves(), [Move::Pass]);
    (0..4).for_each(|_| game.make(Move::Pass));
    assert_eq!((game.public.active, game.public.phase), (B, Phase::Roll));
}

#[test]
fn an_imagined_game_has_nothing_that_its_player_cannot_see() {
    let mut game = game();
    game.set_hands(["", "wwo", "s"]);
    game.deal(B, Progress::Spy);
    game.hand_over_face_down(B, C, cards("o"));
    let imagined = Game::imagined(&game.view(A));
    imagined.has_hands(["", "wo", "ws"]);
    assert_eq!((imagined.held(B), imagined.deck(Politics).size()), (vec![], 0));
    assert_eq!(game.view(A).shown, Secrets::default());
    assert_eq!(game.view(A).estates[B].progress, [0, 0, 1]);
}
