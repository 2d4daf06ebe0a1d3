//! A position to test on, and ways to set up others from it.

mod barbarians;
mod cards;
mod knights;
mod turn;

use osadnici::internal::{Board, Corner, Draft, Edge, Hex, Rng};
use osadnici::{Expansion, Rules, Setup, Size};

use super::apply::Illegal;
use super::*;
use crate::game::Map;
use crate::game::cards::KINDS;

pub const A: usize = 0;
pub const B: usize = 1;
pub const C: usize = 2;

/// Cards by the letters that they are printed with: w, b, s, g, o, and P, L, C for the commodities.
pub fn cards(letters: &str) -> Cards {
    let kind = |letter| "wbsgoPLC".find(letter).expect("a card's letter");
    letters.chars().fold(Cards::NONE, |all, letter| all + Cards::one(kind(letter)))
}

fn start(setup: &Setup, pieces: &[(u8, u8)]) -> Game<'static> {
    let map = Box::leak(Box::new(Map::new(Board::new(&setup.hexes, &setup.harbors).unwrap())));
    let (corners, roads): (Vec<_>, Vec<_>) = pieces.iter().map(|it| (it.0, Some(it.1))).unzip();
    let draft = Draft::new(map.geometry, corners.len() as u8 / 2, &corners).unwrap();
    let rules = Rules::usual(Some(Expansion::CitiesAndKnights));
    Game::new(map, &draft.with_roads(&roads).unwrap(), rules, Rng::new(0), |_, _, _| unreachable!())
}

/// The beginners' board just after the draft.
///
/// | | village | road to | city | road to |
/// | --- | --- | --- | --- | --- |
/// | A | 18: brick 6, sheep 4 | 24 | 31: wood 3, ore 8, sheep 5 | 25 |
/// | B | 44: ore 3, brick 5, wheat 6 | 40 | 17: wheat 12, brick 6, wood 11 | 23 |
/// | C | 10: wood 9, brick 10, the ore harbour | 14 | 28: wheat 9, wood 11, wood 8 | 34 |
fn drafted() -> Game<'static> {
    start(&Setup::beginners(), &[(18, 24), (44, 40), (10, 14), (28, 34), (17, 23), (31, 25)])
}

/// That position with empty hands, and A to move after the roll.
pub fn game() -> Game<'static> {
    let mut game = drafted();
    game.set_hands(["", "", ""]);
    game.turn(A);
    game
}

/// Five players on the large board.
fn game_of_five() -> Game<'static> {
    let setup = Setup::random(Size::Extended, osadnici::Numbers::Spiral, 0);
    let geometry = osadnici::internal::Geometry::of(Size::Extended);
    let (mut free, mut pieces) = (geometry.corners(), Vec::new());
    while let Some(corner) = { free }.next().filter(|_| pieces.len() < 10) {
        free = free - geometry.with_neighbors(corner);
        pieces.push((corner.number(), geometry.neighbors(corner).next().unwrap().number()));
    }
    start(&setup, &pieces)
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

    pub fn set_hand(&mut self, player: usize, letters: &str) {
        self.pay(player, self.secrets[player].hand);
        self.draw(player, cards(letters));
    }

    pub fn set_hands(&mut self, hands: [&str; 3]) {
        (0..3).for_each(|player| self.set_hand(player, hands[player]));
    }

    #[track_caller]
    fn has_hands(&self, hands: [&str; 3]) {
        let held = [A, B, C].map(|player| self.secrets[player].hand.to_string());
        assert_eq!(held, hands.map(|it| cards(it).to_string()));
    }

    fn points(&self) -> [u8; 3] {
        [A, B, C].map(|player| self.public.shown_points(player))
    }

    /// Skips to just after a roll of `player` that brought nothing.
    pub fn turn(&mut self, player: usize) {
        self.public.estates[player].knights_mut().for_each(|it| it.was_promoted = false);
        self.begin_turn(player);
        (self.public.phase, self.public.roll) = (Phase::Main, Some(2));
        self.public.changes += 1;
    }

    /// Makes a move that must be both listed and allowed.
    #[track_caller]
    pub fn make(&mut self, step: Move) {
        assert!(self.view(self.public.mover()).moves().contains(&step), "{step:?} is not listed");
        self.apply(step).unwrap();
    }

    /// Checks that `step` is refused, and is not listed.
    #[track_caller]
    fn refuses(&mut self, step: Move) {
        assert!(!self.view(self.public.mover()).moves().contains(&step), "{step:?} is listed");
        assert_eq!(self.apply(step), Err(Illegal(step, self.public.phase)));
    }

    #[track_caller]
    fn awaits(&self, player: usize, duty: Duty) {
        assert_eq!(self.public.phase, Phase::Owes(player, duty));
    }

    /// A starts a turn by throwing these dice.
    fn throw(&mut self, red: u8, white: u8, event: Option<Track>) {
        self.load_dice(Dice { red, white, event });
        self.make(Move::Roll);
    }

    /// A is about to throw `dice`.
    pub fn load_dice(&mut self, dice: Dice) {
        self.begin_turn(A);
        while self.next_dice() != dice {
            self.dice.bits();
        }
    }

    /// A throws a 2, which pays nobody, and the barbarians land.
    fn attack(&mut self) {
        self.public.ship = SHIP_STEPS - 1;
        self.throw(1, 1, None);
    }

    /// As after the first attack, with the robber on hex number `index`.
    pub fn robber_on(&mut self, index: usize) {
        (self.public.attacks, self.public.robber) = (1, Some(self.hex(index)));
    }

    pub fn roads_along(&mut self, player: usize, corners: &[u8]) {
        for ends in corners.windows(2) {
            let edge = self.edge(ends[0], ends[1]);
            self.public.put_road(player, edge);
        }
    }

    fn village_on(&mut self, player: usize, corner: u8) {
        let corner = self.at(corner);
        self.public.put_village(player, corner);
    }

    pub fn city_on(&mut self, player: usize, corner: u8) {
        self.public.put_city(player, self.at(corner));
    }

    /// An active knight may act at once.
    pub fn knight_on(&mut self, player: usize, corner: u8, level: u8, is_active: bool) {
        let knight =
            Knight { level, is_active, can_act: is_active, ..Knight::recruit(self.at(corner)) };
        self.public.put_knight(player, knight);
    }

    /// The corner, the level and the state of each knight of `player`.
    pub fn knights(&self, player: usize) -> Vec<(u8, u8, bool)> {
        let knights = self.public.estates[player].knights();
        let mut all: Vec<_> =
            knights.map(|it| (it.corner.number(), it.level, it.is_active)).collect();
        all.sort();
        all
    }

    pub fn set_level(&mut self, player: usize, track: Track, level: u8) {
        self.public.estates[player].levels[track as usize] = level;
    }

    /// Cuts the deck of `card` so that one of them is on top.
    fn stack(&mut self, card: Progress) {
        let deck = &mut self.decks[card.track() as usize];
        while deck.cards().next() != Some(card) {
            let top = deck.draw().unwrap();
            deck.put_under(top);
        }
    }

    pub fn deal(&mut self, player: usize, card: Progress) {
        self.stack(card);
        self.draw_progress(player, card.track());
    }

    fn held(&self, player: usize) -> Vec<Progress> {
        self.secrets[player].progress.cards().collect()
    }

    /// The active player gets the card of `play`, and plays it.
    #[track_caller]
    fn deal_and_play(&mut self, play: Play) {
        self.deal(self.public.active, play.card());
        self.make(Move::Play(play));
    }

    /// The active player cannot make `play`, though they hold its card.
    #[track_caller]
    fn refuses_play(&mut self, play: Play) {
        let mut game = self.clone();
        game.deal(self.public.active, play.card());
        game.refuses(Move::Play(play));
    }

    fn rates(&self) -> [u8; KINDS] {
        std::array::from_fn(|kind| self.public.rates().count(kind))
    }
}
