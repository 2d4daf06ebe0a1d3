//! The rules of the base game. Every move checks itself, and panics when it is illegal.

pub mod building;
pub mod cards;
mod development;
mod dice;
pub mod map;
#[cfg(test)]
mod tests;
pub mod trail;

use std::fmt::Arguments;

use osadnici::Size;
use osadnici::internal::{Corner, CornerSet, Draft, EdgeSet, Hex, Rng};

use cards::{Cards, Development};
pub use map::Map;
use trail::Trail;

pub const WINNING_POINTS: u8 = 10;
pub const MAX_ROADS: usize = 15;
pub const MAX_VILLAGES: usize = 5;
pub const MAX_CITIES: usize = 4;
/// A larger hand loses half its cards to a seven.
pub const SAFE_HAND: u8 = 7;

/// All that one player owns.
#[derive(Clone, Debug, Default)]
pub struct Holdings {
    pub hand: Cards,
    pub villages: CornerSet,
    pub cities: CornerSet,
    pub roads: EdgeSet,
    /// The corners that the roads touch.
    pub network: CornerSet,
    pub trail: Trail,
    /// Development cards in hand, by kind.
    pub developments: [u8; 5],
    pub knights: u8,
    /// Pips by resource, those of cities twice.
    pub pips: [u8; 5],
    /// How many cards of each resource the bank asks for one.
    pub rates: [u8; 5],
}

/// A game after its draft. Players are numbered from 0 in the order of their turns.
pub struct Game<'a> {
    pub map: &'a Map,
    pub players: Vec<Holdings>,
    pub bank: Cards,
    pub deck: Vec<Development>,
    pub robber: Option<Hex>,
    pub longest_road: Option<usize>,
    pub largest_army: Option<usize>,
    /// The corners where the distance rule allows a village.
    pub free: CornerSet,
    pub buildings: CornerSet,
    pub roads: EdgeSet,
    /// How many cards each player draws from each hex.
    pub claims: [[u8; 6]; 30],
    /// Whose turn it is.
    pub active: usize,
    /// What the active player may still play this turn.
    playable: [u8; 5],
    /// What happened, when somebody wants to read it.
    pub log: Option<Vec<String>>,
    /// Apart from all other luck, so that games with one seed roll alike whatever is played.
    dice: Rng,
    rng: Rng,
}

impl<'a> Game<'a> {
    /// Sets up the finished `draft`, where `roads` says which way each village's road points.
    pub fn new(map: &'a Map, draft: &Draft, roads: &[Corner], mut rng: Rng) -> Self {
        let (bank, counts) = match map.geometry.size() {
            Size::Base => (19, [14, 5, 2, 2, 2]),
            Size::Extended => (24, [20, 5, 3, 3, 3]),
        };
        let mut deck: Vec<_> = Development::ALL
            .into_iter()
            .zip(counts)
            .flat_map(|(card, count)| std::iter::repeat_n(card, count))
            .collect();
        rng.shuffle(&mut deck);
        let mut game = Self {
            map,
            players: vec![Holdings { rates: [4; 5], ..Holdings::default() }; draft.players()],
            bank: Cards([bank; 5]),
            deck,
            robber: map.numbered(0).first().copied(),
            longest_road: None,
            largest_army: None,
            free: map.geometry.corners(),
            buildings: CornerSet::EMPTY,
            roads: EdgeSet::EMPTY,
            claims: [[0; 6]; 30],
            active: 0,
            playable: [0; 5],
            log: None,
            dice: Rng::new(rng.bits()),
            rng,
        };
        for (turn, (&village, &toward)) in draft.villages().iter().zip(roads).enumerate() {
            let player = draft.owner(turn).index();
            game.put_village(player, village);
            game.put_road(player, map.way(village, toward));
            if turn >= draft.players() {
                game.draw(player, Cards(map.production.at(village).cards));
            }
        }
        game
    }

    /// Gives the turn to `player`, who may play one of the development cards that they now hold.
    pub fn begin_turn(&mut self, player: usize) {
        self.active = player;
        self.playable = self.players[player].developments;
    }

    /// Everybody but `player`, in the order of their turns after that player's.
    pub fn others(&self, player: usize) -> impl Iterator<Item = usize> + use<> {
        (player + 1..self.players.len()).chain(0..player)
    }

    /// The points that the whole table can see.
    pub fn shown_points(&self, player: usize) -> u8 {
        let own = &self.players[player];
        let titles = u8::from(self.longest_road == Some(player))
            + u8::from(self.largest_army == Some(player));
        own.villages.len() as u8 + 2 * (own.cities.len() as u8 + titles)
    }

    pub fn points(&self, player: usize) -> u8 {
        self.shown_points(player) + self.players[player].developments[Development::Point as usize]
    }

    /// A player wins only on their own turn.
    pub fn is_won(&self) -> bool {
        self.points(self.active) >= WINNING_POINTS
    }

    /// The active player trades `give` for one `get`, at their best rate.
    pub fn trade_with_bank(&mut self, give: usize, get: usize) {
        let (player, price) = (self.active, Cards::of(give, self.players[self.active].rates[give]));
        assert!(give != get);
        self.pay(player, price);
        self.draw(player, Cards::of(get, 1));
        self.note(player, format_args!("trades {price} for {} with the bank", Cards::of(get, 1)));
    }

    /// The active player trades with `partner`. Gifts are not allowed.
    pub fn trade(&mut self, partner: usize, give: Cards, get: Cards) {
        assert!(partner != self.active && give.total() > 0 && get.total() > 0);
        self.hand_over(self.active, partner, give);
        self.hand_over(partner, self.active, get);
        self.note(self.active, format_args!("trades {give} for {get} with {}", letter(partner)));
    }

    fn pay(&mut self, player: usize, cards: Cards) {
        self.players[player].hand -= cards;
        self.bank += cards;
    }

    fn draw(&mut self, player: usize, cards: Cards) {
        self.bank -= cards;
        self.players[player].hand += cards;
    }

    fn hand_over(&mut self, from: usize, to: usize, cards: Cards) {
        self.players[from].hand -= cards;
        self.players[to].hand += cards;
    }

    fn note(&mut self, player: usize, what: Arguments) {
        if self.log.is_some() {
            let line = format!(
                "{} ({} points; {}) {what}",
                letter(player),
                self.points(player),
                self.players[player].hand
            );
            self.log.get_or_insert_default().push(line);
        }
    }
}

fn letter(player: usize) -> &'static str {
    osadnici::Seat::ALL[player].name()
}
