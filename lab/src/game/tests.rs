use osadnici::internal::{Board, Corner, Draft, Edge, EdgeSet, Hex, Rng};
use osadnici::{Rules, Setup};

use super::apply::Illegal;
use super::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};
use super::*;

const A: usize = 0;
const B: usize = 1;
const WOOD: usize = 0;
const BRICK: usize = 1;
const WHEAT: usize = 3;
const ORE: usize = 4;

/// The beginners' board with A to move after the roll. Each of `villages` comes with its road.
pub fn game_with(villages: &[(u8, u8)]) -> Game<'static> {
    let setup = Setup::beginners();
    let map = Box::leak(Box::new(Map::new(Board::new(&setup.hexes, &setup.harbors).unwrap())));
    let (corners, roads): (Vec<_>, Vec<_>) = villages.iter().map(|it| (it.0, Some(it.1))).unzip();
    let draft = Draft::new(map.geometry, corners.len() as u8 / 2, &corners).unwrap();
    let draft = draft.with_roads(&roads).unwrap();
    let mut game = Game::new(map, &draft, Rules::default(), Rng::new(0), |_, _, _| unreachable!());
    game.turn(A);
    game
}

/// A on 18 and then 8, B on 44 and then 31.
pub fn game() -> Game<'static> {
    game_with(&[(18, 24), (44, 40), (31, 37), (8, 4)])
}

/// A and B as in [`game`], and C on 41 and 10.
pub fn game_of_three() -> Game<'static> {
    game_with(&[(18, 24), (44, 40), (41, 45), (10, 14), (31, 37), (8, 4)])
}

impl Game<'_> {
    pub fn at(&self, number: u8) -> Corner {
        self.public.map.geometry.corner(number).unwrap()
    }

    pub fn hex(&self, index: usize) -> Hex {
        self.public.map.geometry.hexes().nth(index).unwrap()
    }

    fn edge(&self, a: u8, b: u8) -> Edge {
        self.public.map.geometry.edge_between(self.at(a), self.at(b)).unwrap()
    }

    pub fn hand(&self, player: usize) -> Cards {
        self.secrets[player].hand
    }

    pub fn set_hand(&mut self, player: usize, hand: [u8; 5]) {
        self.pay(player, self.hand(player));
        self.draw(player, Cards::new(hand));
    }

    /// Skips to just after a roll of `player` that brought nothing.
    pub fn turn(&mut self, player: usize) {
        self.begin_turn(player);
        (self.public.phase, self.public.roll) = (Phase::Main, Some(12));
    }

    pub fn make(&mut self, step: Move) {
        self.apply(step).unwrap();
    }

    fn buy(&mut self, player: usize, price: Cards, step: Move) {
        self.turn(player);
        self.draw(player, price);
        self.make(step);
    }

    pub fn roads_along(&mut self, player: usize, corners: &[u8]) {
        for ends in corners.windows(2) {
            self.buy(player, ROAD, Move::Road(self.edge(ends[0], ends[1])));
        }
    }

    pub fn village_on(&mut self, player: usize, corner: u8) {
        self.buy(player, VILLAGE, Move::Village(self.at(corner)));
    }

    pub fn city_on(&mut self, player: usize, corner: u8) {
        self.buy(player, CITY, Move::City(self.at(corner)));
    }

    pub fn card_for(&mut self, player: usize, card: Development) {
        *self.deck.last_mut().unwrap() = card;
        self.buy(player, CARD, Move::BuyCard);
    }

    fn gains(&mut self, step: Move) -> [Cards; 2] {
        let before = [A, B].map(|player| self.hand(player));
        self.make(step);
        [A, B].map(|player| self.hand(player).beyond(before[player]))
    }

    /// `player` starts a turn by rolling `number`.
    fn throw(&mut self, player: usize, number: u8) -> [Cards; 2] {
        self.load_dice(player, number);
        self.gains(Move::Roll)
    }

    /// `player` is about to roll `number`.
    pub fn load_dice(&mut self, player: usize, number: u8) {
        self.begin_turn(player);
        while self.next_roll() != number {
            self.dice.bits();
        }
    }

    fn knight(&mut self, player: usize) {
        self.card_for(player, Development::Knight);
        self.turn(player);
        self.make(Move::Knight);
        self.make(Move::Rob(
            self.hex(if self.public.robber == Some(self.hex(3)) { 7 } else { 3 }),
            None,
        ));
    }

    /// Checks that `step` is refused, and is not listed.
    #[track_caller]
    fn refuses(&mut self, step: Move) {
        assert!(!self.view(self.public.mover()).moves().contains(&step));
        assert_eq!(self.apply(step), Err(Illegal(step, self.public.phase)));
    }

    fn trail(&self, player: usize) -> (u8, Option<usize>) {
        (self.public.holdings[player].trail.length, self.public.longest_road)
    }
}

#[test]
fn cards_count_like_five_separate_numbers() {
    let rng = &mut Rng::new(1);
    for _ in 0..2_000 {
        let [a, b] = [(); 2].map(|()| [(); 5].map(|()| (rng.below(24) * rng.below(2)) as u8));
        let rates = [(); 5].map(|()| 2 + rng.below(3) as u8);
        let (ours, theirs) = (Cards::new(a), Cards::new(b));
        assert_eq!(ours.total(), a.iter().sum::<u8>());
        assert_eq!(
            ours.beyond(theirs).counts(),
            [0, 1, 2, 3, 4].map(|it| a[it].saturating_sub(b[it]))
        );
        assert_eq!(ours.covers(theirs), (0..5).all(|it| a[it] >= b[it]));
        assert!(ours.kinds().eq((0..5).filter(|&it| a[it] > 0)));
        assert_eq!(ours.cards_bought(rates), (0..5).map(|it| a[it] / rates[it]).sum::<u8>());
        assert_eq!(CITY.weighted(theirs), 2 * b[WHEAT] + 3 * b[ORE]);
    }
}

#[test]
fn starting_cards_come_from_the_second_village() {
    let game = game();
    assert_eq!([A, B].map(|it| game.hand(it).counts()), [[0, 1, 1, 0, 1], [1, 0, 1, 0, 1]]);
    assert_eq!(game.public.robber, Some(game.hex(9)));
}

#[test]
fn villages_draw_one_card_cities_two_and_the_robber_none() {
    let mut game = game();
    assert_eq!(game.throw(A, 6), [Cards::of(BRICK, 2), Cards::one(WHEAT)]);
    game.city_on(A, 18);
    assert_eq!(game.throw(A, 6)[A], Cards::of(BRICK, 3));
    let hex = game.hex(4);
    game.public.put_robber(hex);
    assert_eq!(game.throw(A, 6), [Cards::NONE, Cards::one(WHEAT)]);
}

#[test]
fn a_short_bank_pays_a_lone_claimant_but_not_two() {
    let mut game = game();
    game.public.bank = Cards::new([9, 1, 9, 9, 9]);
    assert_eq!(game.throw(A, 6)[A], Cards::one(BRICK));
    game.public.bank = Cards::new([9, 2, 9, 9, 9]);
    game.public.claims[4][B] = 1;
    assert_eq!(game.throw(A, 6), [Cards::NONE, Cards::one(WHEAT)]);
}

#[test]
fn a_seven_takes_half_of_a_hand_over_the_limit() {
    for (limit, held, lost) in [(7, 7, 0), (7, 8, 4), (7, 9, 4), (9, 9, 0), (9, 10, 5)] {
        let mut game = game();
        game.public.rules.discard_over = limit;
        game.set_hand(B, [held, 0, 0, 0, 0]);
        game.throw(A, 7);
        if lost > 0 {
            assert_eq!(game.view(B).moves(), [Move::Discard(Cards::of(WOOD, lost))]);
            game.make(Move::Discard(Cards::of(WOOD, lost)));
        }
        assert_eq!((game.public.phase, game.hand(B).total()), (Phase::Robber, held - lost));
    }
}

#[test]
fn the_robber_moves_and_steals_one_card_from_somebody_on_its_hex() {
    let mut game = game();
    game.throw(A, 7);
    game.refuses(Move::Rob(game.hex(9), None));
    game.refuses(Move::Rob(game.hex(4), Some(B)));
    game.refuses(Move::Rob(game.hex(11), None));
    game.refuses(Move::Pass);
    assert_eq!(game.gains(Move::Rob(game.hex(11), Some(B)))[A].total(), 1);
    assert_eq!(game.hand(B).total(), 2);
}

#[test]
fn a_friendly_robber_spares_a_player_who_shows_two_points() {
    let mut game = game();
    game.public.rules.friendly_robber = true;
    game.card_for(B, Development::Point);
    game.throw(A, 7);
    game.refuses(Move::Rob(game.hex(11), Some(B)));
    game.refuses(Move::Rob(game.hex(11), None));
    game.city_on(B, 44);
    game.throw(A, 7);
    game.make(Move::Rob(game.hex(11), Some(B)));
}

#[test]
fn harbors_lower_the_rates() {
    let mut game = game();
    game.roads_along(A, &[4, 1]);
    assert_eq!(game.public.holdings[A].rates, [4; 5]);
    game.village_on(A, 1);
    assert_eq!(game.public.holdings[A].rates, [4, 4, 4, 2, 4]);
    game.roads_along(A, &[4, 0]);
    game.village_on(A, 0);
    assert_eq!(game.public.holdings[A].rates, [3, 3, 3, 2, 3]);
    game.set_hand(A, [0, 0, 0, 3, 0]);
    game.make(Move::Bank { give: WHEAT, get: WOOD });
    assert_eq!(game.hand(A).counts(), [1, 0, 0, 1, 0]);
    game.refuses(Move::Bank { give: WHEAT, get: WOOD });
}

#[test]
fn a_deal_is_a_request_an_offer_and_its_acceptance() {
    let mut game = game_of_three();
    let ask = Move::Ask(Request { wanted: Cards::one(WOOD), spare: Cards::one(BRICK) });
    let offer = |price| Move::Offer(Offer { cards: Cards::one(WOOD), price });
    game.refuses(ask);
    game.public.rules.trading = Some(true);
    game.make(ask);
    game.refuses(offer(Cards::NONE));
    game.make(offer(Cards::one(BRICK) + Cards::one(ORE)));
    game.make(Move::Pass);
    assert_eq!(game.view(A).moves(), [Move::Pass, Move::Accept(B)]);
    game.make(Move::Accept(B));
    assert_eq!([A, B].map(|it| game.hand(it).counts()), [[1, 0, 1, 0, 0], [0, 1, 1, 0, 2]]);
}

#[test]
fn the_longest_road_takes_five_and_stops_at_an_opponents_village() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29]);
    assert_eq!(game.trail(A), (4, None));
    game.roads_along(A, &[29, 23]);
    assert_eq!((game.trail(A), game.points(A)), ((5, Some(A)), 4));
    game.roads_along(B, &[40, 35]);
    game.village_on(B, 35);
    assert_eq!(game.trail(A), (3, None));
}

#[test]
fn a_loop_counts_each_road_once_and_a_tie_keeps_the_title() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29, 23, 18]);
    game.roads_along(B, &[37, 42, 46, 50, 53, 49]);
    assert_eq!([A, B].map(|it| game.trail(it)), [(6, Some(A)); 2]);
    game.roads_along(B, &[49, 52]);
    assert_eq!(game.trail(B), (7, Some(B)));
}

#[test]
fn the_trail_that_is_kept_up_road_by_road_is_the_longest_walk() {
    fn longest(public: &Public, from: Corner, unused: EdgeSet) -> u8 {
        let ways = public.map.ways(from).iter().filter(|way| unused.has(way.edge));
        let onward = |way: &map::Way| match public.barriers(A).has(way.to) {
            true => 1,
            false => 1 + longest(public, way.to, unused - EdgeSet::of(way.edge)),
        };
        ways.map(onward).max().unwrap_or(0)
    }
    let start = game().public;
    for seed in 0..300 {
        let (mut public, rng) = (start, &mut Rng::new(seed));
        while public.roads_left(A) > 0 {
            // Roads that close loops are likelier, since those are the hard cases.
            let (places, network) = (public.road_places(A), public.holdings[A].network);
            let closes =
                |&it: &Edge| public.map.geometry.ends(it).iter().all(|&end| network.has(end));
            let edges: Vec<_> = places.chain(places.filter(closes).cycle().take(9)).collect();
            public.put_road(A, edges[rng.below(edges.len())]);
            if let Some(corner) = (network & public.free).nth(rng.below(30)) {
                public.put_village(B, corner);
            }
            let own = public.holdings[A];
            let walks = own.network.map(|corner| longest(&public, corner, own.roads));
            assert_eq!(Some(own.trail.length), walks.max(), "seed {seed}");
        }
    }
}

#[test]
fn the_largest_army_takes_three_knights_and_then_more_than_its_holder() {
    let mut game = game();
    let holders = [A, A, A, B, B, B, B].map(|player| {
        game.knight(player);
        game.public.largest_army
    });
    assert_eq!(holders, [None, None, Some(A), Some(A), Some(A), Some(A), Some(B)]);
}

#[test]
fn one_card_is_played_a_turn_and_never_on_the_turn_it_was_bought() {
    let mut game = game();
    game.card_for(A, Development::Monopoly);
    game.card_for(A, Development::YearOfPlenty);
    game.refuses(Move::YearOfPlenty(ROAD));
    game.turn(A);
    assert_eq!(game.gains(Move::YearOfPlenty(ROAD))[A], ROAD);
    game.refuses(Move::Monopoly(WOOD));
    game.turn(A);
    game.draw(B, Cards::of(WOOD, 2));
    assert_eq!(game.gains(Move::Monopoly(WOOD))[A], Cards::of(WOOD, 3));
    assert_eq!(game.hand(B).count(WOOD), 0);
}

#[test]
fn road_building_lays_two_roads_for_nothing() {
    let mut game = game();
    game.card_for(A, Development::RoadBuilding);
    game.turn(A);
    let hand = game.hand(A);
    game.make(Move::RoadBuilding);
    game.make(Move::Road(game.edge(24, 30)));
    game.make(Move::Road(game.edge(30, 35)));
    game.refuses(Move::Road(game.edge(35, 29)));
    assert_eq!((game.trail(A).0, game.hand(A)), (3, hand));
}

#[test]
fn the_tables_points_win_and_only_on_the_players_own_turn() {
    let mut game = game();
    game.public.rules.points = 12;
    game.secrets[B].developments[Development::Point as usize] = 9;
    game.make(Move::Pass);
    assert_eq!((game.public.shown_points(B), game.points(B), game.winner()), (2, 11, None));
    game.turn(A);
    game.secrets[B].developments[Development::Point as usize] = 10;
    game.roads_along(A, &[24, 30]);
    assert_eq!(game.winner(), None);
    game.make(Move::Pass);
    assert_eq!(game.winner(), Some(B));
}

#[test]
fn pieces_go_only_where_the_rules_allow() {
    let mut game = game();
    game.refuses(Move::City(game.at(18)));
    game.roads_along(A, &[24, 30, 36, 31]);
    game.set_hand(A, [9; 5]);
    for corner in [24, 2, 18] {
        game.refuses(Move::Village(game.at(corner)));
    }
    for (a, b) in [(2, 5), (18, 24), (31, 25)] {
        game.refuses(Move::Road(game.edge(a, b)));
    }
    game.refuses(Move::City(game.at(44)));
    game.roads_along(A, &[4, 0, 3, 7, 11, 16, 21, 27, 33, 38, 43]);
    game.refuses(Move::Road(game.edge(43, 47)));
}

#[test]
fn an_onlooker_sees_the_same_whichever_card_is_stolen_or_drawn() {
    let seen = |seed| {
        let mut game = game_of_three();
        game.thefts = Rng::new(seed);
        Rng::new(seed).shuffle(&mut game.deck);
        game.buy(A, CARD, Move::BuyCard);
        game.throw(A, 7);
        game.make(Move::Rob(game.hex(11), Some(B)));
        let View { public, own, .. } = game.view(2);
        (format!("{public:?} {own:?}"), game.secrets[A])
    };
    let (views, secrets): (Vec<_>, Vec<_>) = (0..12).map(seen).unzip();
    assert!(secrets.iter().any(|it| it.hand != secrets[0].hand));
    assert!(secrets.iter().any(|it| it.developments != secrets[0].developments));
    assert!(views.iter().all(|view| *view == views[0]));
}
