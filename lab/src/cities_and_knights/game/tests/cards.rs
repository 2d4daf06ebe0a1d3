//! Each progress card.

use super::Track::{Politics, Science, Trade};
use super::*;

#[test]
fn a_played_card_goes_under_its_deck_and_any_number_may_be_played_after_the_roll() {
    let mut game = game();
    game.deal_and_play(Play::Warlord);
    game.deal_and_play(Play::Wedding);
    assert!(
        game.deck(Politics).cards().eq(game
            .deck(Politics)
            .cards()
            .take(17)
            .chain([Progress::Wedding]))
    );
    assert_eq!((game.held(A), game.public.deck_sizes), (vec![], [18; 3]));
    game.refuses(Move::Play(Play::Warlord));
    game.begin_turn(A);
    game.refuses_play(Play::Warlord);
}

#[test]
fn the_printer_and_the_constitution_are_laid_out_when_drawn() {
    let mut game = game();
    game.deal(B, Progress::Printer);
    game.deal(B, Progress::Constitution);
    assert_eq!((game.points(), game.public.estates[B].progress_cards()), ([3, 5, 3], 0));
}

#[test]
fn the_alchemist_sets_the_production_dice_but_not_the_event_die() {
    let mut game = game();
    let play = Play::Alchemist { red: 2, white: 6 };
    game.refuses_play(play);
    game.begin_turn(A);
    game.refuses_play(Play::Alchemist { red: 0, white: 8 });
    game.set_level(C, Trade, 1);
    while (game.next_dice().event, game.next_dice().red) != (Some(Trade), 6) {
        game.dice.bits();
    }
    game.deal_and_play(play);
    game.has_hands(["oC", "", "wP"]);
    assert_eq!((game.held(C).len(), game.public.phase), (1, Phase::Main));
}

#[test]
fn the_crane_takes_one_commodity_off_one_improvement() {
    let mut game = game();
    game.deal_and_play(Play::Crane(Trade));
    game.refuses_play(Play::Crane(Trade));
    game.set_level(A, Science, 3);
    game.set_hand(A, "PPPP");
    game.deal_and_play(Play::Crane(Science));
    game.awaits(A, Duty::PlaceMetropolis(Science));
    assert_eq!(game.public.estates[A].levels, [4, 1, 0]);
    game.has_hands(["P", "", ""]);
}

#[test]
fn the_engineer_builds_a_wall() {
    let mut game = game();
    game.refuses_play(Play::Engineer(game.at(18)));
    game.deal_and_play(Play::Engineer(game.at(31)));
    assert_eq!(game.public.hand_limit(A), 9);
}

#[test]
fn the_inventor_swaps_two_tokens_but_no_2_6_8_or_12_and_leaves_the_robber() {
    let mut game = game();
    for fixed in [1, 4, 11, 3, 9, 10] {
        game.refuses_play(Play::Inventor(game.hex(10), game.hex(fixed)));
    }
    game.robber_on(7);
    game.deal_and_play(Play::Inventor(game.hex(10), game.hex(7)));
    assert_eq!(game.public.income(A), Cards::with_commodities([4, 5, 7, 0, 5, 4, 4, 5]));
    game.throw(4, 5, None);
    game.has_hands(["wP", "", "w"]);
    game.throw(1, 2, None);
    game.has_hands(["wP", "o", "w"]);
}

#[test]
fn irrigation_and_mining_bring_two_cards_for_each_hex_that_is_touched() {
    let mut game = game();
    game.turn(B);
    game.village_on(B, 45);
    game.deal_and_play(Play::Irrigation);
    game.has_hands(["", "gggggg", ""]);
    game.village_on(B, 29);
    game.deal_and_play(Play::Mining);
    game.has_hands(["", "ggggggoo", ""]);
    game.set_hand(A, &"o".repeat(16));
    game.deal_and_play(Play::Mining);
    assert_eq!(game.secrets(B).hand, cards("ggggggooo"), "the bank had one left");
}

#[test]
fn medicine_builds_a_city_for_two_ore_and_a_wheat() {
    let mut game = game();
    game.set_hand(A, "go");
    game.refuses_play(Play::Medicine(game.at(18)));
    game.set_hand(A, "ggooo");
    game.deal_and_play(Play::Medicine(game.at(18)));
    assert_eq!(game.points()[A], 4);
    game.has_hands(["go", "", ""]);
}

#[test]
fn road_building_lays_two_roads() {
    let mut game = game();
    game.deal_and_play(Play::RoadBuilding);
    game.make(Move::Road(game.edge(24, 30)));
    game.make(Move::Road(game.edge(30, 35)));
    game.refuses(Move::Road(game.edge(35, 29)));
    assert_eq!(game.public.holdings[A].roads.len(), 4);
}

#[test]
fn the_smith_promotes_two_knights_under_the_usual_limits() {
    let mut game = game();
    game.roads_along(A, &[24, 30]);
    [(24, 1), (25, 2), (30, 1)].into_iter().for_each(|it| game.knight_on(A, it.0, it.1, false));
    let mut without_politics = game.clone();
    without_politics.deal_and_play(Play::Smith);
    without_politics.refuses(Move::Promote(game.at(25)));
    game.set_level(A, Politics, 3);
    game.deal_and_play(Play::Smith);
    game.make(Move::Promote(game.at(24)));
    game.refuses(Move::Promote(game.at(24)));
    game.make(Move::Promote(game.at(25)));
    game.refuses(Move::Promote(game.at(30)));
    assert_eq!(game.knights(A), [(24, 2, false), (25, 3, false), (30, 1, false)]);
}

#[test]
fn the_commercial_harbor_swaps_a_resource_for_a_commodity_once_with_each_opponent_who_has_one() {
    let mut game = game();
    game.set_hands(["wwwP", "gLC", "s"]);
    let exchange = |with, resource| Move::Exchange { with, resource };
    game.refuses(exchange(B, 0));
    game.deal_and_play(Play::CommercialHarbor);
    game.refuses(exchange(B, 5));
    game.make(exchange(B, 0));
    game.refuses(Move::Give(cards("g")));
    game.make(Move::Give(cards("C")));
    game.refuses(exchange(B, 0));
    game.make(exchange(C, 0));
    game.has_hands(["wwPC", "wgL", "s"]);
}

#[test]
fn the_master_merchant_sees_the_hand_of_a_player_with_more_points_and_takes_two_cards() {
    let mut game = game();
    game.set_hands(["", "wgPP", "ss"]);
    game.city_on(B, 44);
    game.refuses_play(Play::MasterMerchant(C));
    game.deal_and_play(Play::MasterMerchant(B));
    assert_eq!([A, C].map(|it| game.view(it).shown.hand), [cards("wgPP"), Cards::NONE]);
    game.refuses(Move::Take(cards("gPP")));
    game.make(Move::Take(cards("gP")));
    game.has_hands(["gP", "wP", "ss"]);
}

#[test]
fn the_merchant_gives_a_point_and_two_to_one_until_another_takes_it() {
    let mut game = game();
    game.refuses_play(Play::Merchant(game.hex(17)));
    game.refuses_play(Play::Merchant(game.hex(9)));
    game.deal_and_play(Play::Merchant(game.hex(15)));
    assert_eq!((game.points(), game.rates()), ([4, 3, 3], [4, 4, 2, 4, 4, 4, 4, 4]));
    game.turn(B);
    game.deal_and_play(Play::Merchant(game.hex(17)));
    game.turn(A);
    assert_eq!((game.points(), game.rates()), ([3, 4, 3], [4; 8]));
}

#[test]
fn the_merchant_fleet_trades_one_kind_at_two_to_one_for_the_turn() {
    let mut game = game();
    game.set_hand(A, "LLLLLL");
    game.deal_and_play(Play::MerchantFleet(6));
    game.make(Move::Bank { give: 6, get: 0 });
    game.make(Move::Bank { give: 6, get: 5 });
    game.has_hands(["wPLL", "", ""]);
    game.turn(A);
    game.refuses(Move::Bank { give: 6, get: 0 });
}

#[test]
fn the_monopolies_take_two_of_a_resource_or_one_of_a_commodity_from_each_opponent() {
    let mut game = game();
    game.set_hands(["", "oooCC", "oC"]);
    game.refuses_play(Play::ResourceMonopoly(7));
    game.deal_and_play(Play::ResourceMonopoly(4));
    game.deal_and_play(Play::TradeMonopoly(Politics));
    game.has_hands(["oooCC", "oC", ""]);
}

#[test]
fn the_bishop_moves_the_robber_and_steals_one_card_from_each_player_there() {
    let mut game = game();
    game.robber_on(9);
    game.set_hands(["", "gg", "PP"]);
    game.refuses_play(Play::Bishop(game.hex(9)));
    game.deal_and_play(Play::Bishop(game.hex(8)));
    assert_eq!(game.public.robber, Some(game.hex(8)));
    game.has_hands(["gP", "g", "P"]);
}

#[test]
fn the_deserter_takes_a_knight_of_the_victims_choice_and_places_one_no_stronger_in_its_state() {
    let mut game = game();
    game.knight_on(B, 40, 3, true);
    game.knight_on(B, 23, 2, false);
    game.refuses_play(Play::Deserter(C));
    game.deal_and_play(Play::Deserter(B));
    game.awaits(B, Duty::Desert);
    game.make(Move::Pick(game.at(40)));
    game.make(Move::PlaceKnight(game.at(24), 3));
    game.deal_and_play(Play::Deserter(B));
    game.make(Move::Pick(game.at(23)));
    game.refuses(Move::PlaceKnight(game.at(25), 3));
    game.refuses(Move::PlaceKnight(game.at(23), 2));
    game.make(Move::PlaceKnight(game.at(25), 1));
    assert_eq!((game.knights(A), game.knights(B)), (vec![(24, 3, true), (25, 1, false)], vec![]));
}

#[test]
fn the_diplomat_removes_a_road_with_a_loose_end_and_with_it_the_longest_road() {
    let mut game = game();
    game.roads_along(B, &[40, 45, 41, 46, 42]);
    game.knight_on(C, 14, 1, false);
    game.refuses_play(Play::Diplomat(game.edge(41, 46)));
    game.refuses_play(Play::Diplomat(game.edge(44, 40)));
    game.refuses_play(Play::Diplomat(game.edge(10, 14)));
    assert_eq!(game.points(), [3, 5, 3]);
    game.deal_and_play(Play::Diplomat(game.edge(46, 42)));
    assert_eq!((game.points(), game.public.phase), ([3; 3], Phase::Main));
    game.deal_and_play(Play::Diplomat(game.edge(17, 23)));
    assert!(
        game.public.admits_road(B, game.edge(17, 12)),
        "a city without a road may get a new one"
    );
}

#[test]
fn the_diplomat_lays_ones_own_road_again_and_the_longest_road_stays_in_a_tie() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29, 34]);
    game.roads_along(B, &[40, 45, 41, 46, 42]);
    game.deal_and_play(Play::Diplomat(game.edge(29, 34)));
    game.make(Move::Road(game.edge(18, 13)));
    assert_eq!((game.points(), game.public.phase), ([5, 3, 3], Phase::Main));
}

#[test]
fn intrigue_displaces_any_knight_on_ones_own_road() {
    let mut game = game();
    game.roads_along(A, &[18, 23]);
    game.roads_along(B, &[17, 12]);
    game.knight_on(B, 23, 3, true);
    game.knight_on(B, 40, 1, false);
    game.refuses_play(Play::Intrigue(game.at(40)));
    game.deal_and_play(Play::Intrigue(game.at(23)));
    game.refuses(Move::Pick(game.at(23)));
    game.make(Move::Pick(game.at(12)));
    assert_eq!(game.knights(B), [(12, 3, true), (40, 1, false)]);
}

#[test]
fn the_saboteur_halves_the_hands_of_those_with_at_least_as_many_points() {
    let mut game = game();
    game.public.pillage(C, game.at(28));
    game.set_hands(["ssss", "wwggP", "oooo"]);
    game.deal_and_play(Play::Saboteur);
    game.awaits(B, Duty::Sabotage);
    game.make(Move::Give(cards("ww")));
    assert_eq!(game.public.phase, Phase::Main);
    game.has_hands(["ssss", "ggP", "oooo"]);
}

#[test]
fn the_spy_sees_the_progress_cards_of_one_player_and_takes_one() {
    let mut game = game();
    game.set_hand(B, "w");
    game.deal(B, Progress::Crane);
    game.deal(B, Progress::Spy);
    game.deal_and_play(Play::Spy(B));
    assert_eq!(game.view(A).shown, Secrets { hand: Cards::NONE, ..game.secrets(B) });
    game.refuses(Move::TakeProgress(Progress::Mining));
    game.make(Move::TakeProgress(Progress::Crane));
    assert_eq!((game.held(A), game.held(B)), (vec![Progress::Crane], vec![Progress::Spy]));
}

#[test]
fn the_warlord_activates_all_ones_knights_but_they_cannot_act_yet() {
    let mut game = game();
    game.robber_on(10);
    game.knight_on(A, 24, 1, false);
    game.knight_on(A, 25, 2, false);
    game.knight_on(B, 40, 1, false);
    game.deal_and_play(Play::Warlord);
    game.refuses(Move::Chase(game.at(24)));
    assert_eq!([A, B].map(|it| game.public.estates[it].active_strength()), [3, 0]);
}

#[test]
fn the_wedding_brings_two_cards_from_each_player_with_more_points() {
    let mut game = game();
    game.city_on(C, 10);
    game.set_hands(["", "www", "ggL"]);
    game.deal_and_play(Play::Wedding);
    game.awaits(C, Duty::Wedding);
    game.refuses(Move::Give(cards("g")));
    game.make(Move::Give(cards("gg")));
    game.deal_and_play(Play::Wedding);
    game.make(Move::Give(cards("L")));
    game.has_hands(["ggL", "www", ""]);
}
