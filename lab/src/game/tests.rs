use osadnici::Setup;
use osadnici::internal::{Board, Corner, Draft, Hex, Rng};

use super::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};
use super::map::Map;
use super::*;

const A: usize = 0;
const B: usize = 1;
const WOOD: usize = 0;
const BRICK: usize = 1;
const WHEAT: usize = 3;

/// Two players on the beginners' board: A on 18 and then 8, B on 44 and then 31.
fn game() -> Game<'static> {
    let setup = Setup::beginners();
    let map = Box::leak(Box::new(Map::new(Board::new(&setup.hexes, &setup.harbors).unwrap())));
    let draft = Draft::new(map.geometry, 2, &[18, 44, 31, 8]).unwrap();
    let roads = [24, 40, 37, 4].map(|number| map.geometry.corner(number).unwrap());
    Game::new(map, &draft, &roads, Rng::new(0))
}

impl Game<'_> {
    fn at(&self, number: u8) -> Corner {
        self.map.geometry.corner(number).unwrap()
    }

    fn hex(&self, index: usize) -> Hex {
        self.map.geometry.hexes().nth(index).unwrap()
    }

    fn roads_along(&mut self, player: usize, corners: &[u8]) {
        for ends in corners.windows(2) {
            self.draw(player, ROAD);
            self.build_road(player, self.map.way(self.at(ends[0]), self.at(ends[1])));
        }
    }

    fn village_on(&mut self, player: usize, corner: u8) {
        self.draw(player, VILLAGE);
        self.build_village(player, self.at(corner));
    }

    fn city_on(&mut self, player: usize, corner: u8) {
        self.draw(player, CITY);
        self.build_city(player, self.at(corner));
    }

    fn buy(&mut self, player: usize, card: Development) {
        self.deck.push(card);
        self.draw(player, CARD);
        self.buy_card(player);
    }

    fn gains(&mut self, change: impl FnOnce(&mut Self)) -> [Cards; 2] {
        let before = [A, B].map(|player| self.players[player].hand);
        change(self);
        [A, B].map(|player| self.players[player].hand.beyond(before[player]))
    }

    fn knight(&mut self, player: usize) {
        self.buy(player, Development::Knight);
        self.begin_turn(player);
        let empty_hex = self.hex(if self.robber == Some(self.hex(3)) { 7 } else { 3 });
        self.play_knight(empty_hex, None);
    }
}

#[test]
fn starting_cards_come_from_the_second_village() {
    let game = game();
    assert_eq!(
        [game.players[A].hand, game.players[B].hand],
        [Cards([0, 1, 1, 0, 1]), Cards([1, 0, 1, 0, 1])]
    );
    assert_eq!(game.robber, Some(game.hex(9)));
}

#[test]
fn villages_draw_one_card_cities_two_and_the_robber_none() {
    let mut game = game();
    assert_eq!(game.gains(|game| game.produce(6)), [Cards::of(BRICK, 2), Cards::of(WHEAT, 1)]);
    game.city_on(A, 18);
    assert_eq!(game.gains(|game| game.produce(6))[A], Cards::of(BRICK, 3));
    game.robber = Some(game.hex(4));
    assert_eq!(game.gains(|game| game.produce(6)), [Cards::default(), Cards::of(WHEAT, 1)]);
}

#[test]
fn a_short_bank_pays_a_lone_claimant_but_not_two() {
    let mut game = game();
    game.bank.0[BRICK] = 1;
    assert_eq!(game.gains(|game| game.produce(6))[A], Cards::of(BRICK, 1));
    game.bank.0[BRICK] = 2;
    game.claims[4][B] = 1;
    assert_eq!(game.gains(|game| game.produce(6)), [Cards::default(), Cards::of(WHEAT, 1)]);
}

#[test]
fn a_seven_takes_half_of_eight_cards_or_more() {
    let mut game = game();
    let discards = [7, 8, 9].map(|held| {
        game.players[A].hand = Cards::of(WOOD, held);
        game.discards(A)
    });
    assert_eq!(discards, [0, 4, 4]);
}

#[test]
fn the_robber_steals_one_card_from_somebody_on_its_hex() {
    let mut game = game();
    assert_eq!(game.victims(game.hex(4)).count(), 0);
    assert_eq!(game.gains(|game| game.rob(game.hex(11), Some(B)))[A].total(), 1);
    assert_eq!(game.players[B].hand.total(), 2);
}

#[test]
fn harbors_lower_the_rates() {
    let mut game = game();
    game.roads_along(A, &[4, 1]);
    assert_eq!(game.players[A].rates, [4; 5]);
    game.village_on(A, 1);
    assert_eq!(game.players[A].rates, [4, 4, 4, 2, 4]);
    game.roads_along(A, &[4, 0]);
    game.village_on(A, 0);
    assert_eq!(game.players[A].rates, [3, 3, 3, 2, 3]);
    game.players[A].hand = Cards::of(WHEAT, 3);
    game.trade_with_bank(WHEAT, WOOD);
    assert_eq!(game.players[A].hand, Cards([1, 0, 0, 1, 0]));
}

#[test]
fn the_longest_road_takes_five_and_stops_at_a_rivals_village() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29]);
    assert_eq!((game.players[A].trail.length, game.longest_road), (4, None));
    game.roads_along(A, &[29, 23]);
    assert_eq!((game.longest_road, game.points(A)), (Some(A), 4));
    game.roads_along(B, &[40, 35]);
    game.village_on(B, 35);
    assert_eq!((game.players[A].trail.length, game.longest_road), (3, None));
}

#[test]
fn a_loop_counts_each_road_once_and_a_tie_keeps_the_title() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29, 23, 18]);
    game.roads_along(B, &[37, 42, 46, 50, 53, 49]);
    assert_eq!(
        ([A, B].map(|it| game.players[it].trail.length), game.longest_road),
        ([6, 6], Some(A))
    );
    game.roads_along(B, &[49, 52]);
    assert_eq!(game.longest_road, Some(B));
}

#[test]
fn the_largest_army_takes_three_knights_and_then_more_than_its_holder() {
    let mut game = game();
    let holders = [A, A, A, B, B, B, B].map(|player| {
        game.knight(player);
        game.largest_army
    });
    assert_eq!(holders, [None, None, Some(A), Some(A), Some(A), Some(A), Some(B)]);
}

#[test]
fn one_card_is_played_a_turn_and_never_on_the_turn_it_was_bought() {
    let mut game = game();
    game.begin_turn(A);
    game.buy(A, Development::YearOfPlenty);
    game.buy(A, Development::Monopoly);
    assert!(!game.can_play(Development::YearOfPlenty));
    game.begin_turn(A);
    assert_eq!(game.gains(|game| game.play_year_of_plenty(ROAD))[A], ROAD);
    assert!(!game.can_play(Development::Monopoly));
    game.begin_turn(A);
    game.draw(B, Cards::of(WOOD, 2));
    assert_eq!(game.gains(|game| game.play_monopoly(WOOD))[A], Cards::of(WOOD, 3));
    assert_eq!(game.players[B].hand[WOOD], 0);
}

#[test]
fn road_building_lays_two_roads_for_nothing() {
    let mut game = game();
    game.buy(A, Development::RoadBuilding);
    game.begin_turn(A);
    let (hand, mut ways) = (game.players[A].hand, [(24, 30), (30, 35), (35, 29)].into_iter());
    game.play_road_building(|game| {
        ways.next().map(|(from, to)| game.map.way(game.at(from), game.at(to)))
    });
    assert_eq!((game.players[A].trail.length, game.players[A].hand), (3, hand));
}

#[test]
fn hidden_points_win_only_on_the_players_own_turn() {
    let mut game = game();
    (0..8).for_each(|_| game.buy(B, Development::Point));
    assert_eq!((game.shown_points(B), game.points(B), game.is_won()), (2, 10, false));
    game.begin_turn(B);
    assert!(game.is_won());
}

#[test]
fn illegal_moves_are_refused() {
    type Move = fn(&mut Game);
    let moves: [(&str, Move); 9] = [
        ("a village beside another", |game| game.village_on(A, 24)),
        ("a village with no road", |game| game.village_on(A, 2)),
        ("a road that joins nothing", |game| game.roads_along(A, &[2, 5])),
        ("a road on another", |game| game.roads_along(A, &[18, 24])),
        ("a road through a rival's village", |game| game.roads_along(A, &[24, 30, 36, 31, 25])),
        ("a sixteenth road", |game| {
            game.roads_along(A, &[4, 0, 3, 7, 11, 16, 21, 27, 33, 38, 43, 47, 51, 48, 52])
        }),
        ("a rival's village as a city", |game| game.city_on(A, 44)),
        ("a city that is not paid for", |game| game.build_city(A, game.at(18))),
        ("a robber that stays", |game| game.rob(game.hex(9), None)),
    ];
    for (name, illegal) in moves {
        assert!(std::panic::catch_unwind(|| illegal(&mut game())).is_err(), "{name} was allowed");
    }
}
