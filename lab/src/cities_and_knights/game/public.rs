//! What everybody at the table can see or count. In this game that includes every point.

use std::ops::{Deref, DerefMut};

use osadnici::internal::{Corner, CornerSet, Hex};
use osadnici::{Rules, Size};

use super::knights::Knight;
use super::moves::{Duty, Phase};
use super::progress::Track;
use crate::game::cards::{Cards, KINDS};
use crate::game::{Map, Tabletop};

/// The barbarians attack when the event die has shown their ship this often.
pub const SHIP_STEPS: u8 = 7;
/// How many more cards a seven spares for each wall.
const CARDS_PER_WALL: u8 = 2;

/// What one player owns besides the pieces of the base game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estate {
    /// The knights on the board, in no order.
    pub knights: [Option<Knight>; 6],
    /// The level of each track.
    pub levels: [u8; 3],
    /// The cities that have a wall.
    pub walls: CornerSet,
    /// The cities that have a metropolis.
    pub metropolises: CornerSet,
    /// The villages that are cities lying on their side, for want of a village piece.
    pub toppled: CornerSet,
    /// How many of the player's cities touch each hex.
    pub cities_at: [u8; 30],
    /// How many progress cards of each track the player holds. Their backs show that.
    pub progress: [u8; 3],
    pub defender_points: u8,
    /// How many of the Printer and the Constitution the player has laid out.
    pub point_cards: u8,
}

impl Estate {
    pub fn level(&self, track: Track) -> u8 {
        self.levels[track as usize]
    }

    pub fn has_power(&self, track: Track) -> bool {
        self.level(track) >= Track::POWER_LEVEL
    }

    pub fn progress_cards(&self) -> u8 {
        self.progress.iter().sum()
    }

    /// Whether the player draws a card when the event die shows `track` and the red die `red`.
    pub fn draws(&self, track: Track, red: u8) -> bool {
        self.level(track) > 0 && red <= self.level(track) + 1
    }
}

/// The game without its secrets.
#[derive(Clone, Copy, Debug)]
pub struct Public<'a> {
    pub tabletop: Tabletop<'a>,
    pub estates: [Estate; 6],
    /// The owner and the city of each track's metropolis.
    pub metropolises: [Option<(usize, Corner)>; 3],
    /// The merchant's owner and hex.
    pub merchant: Option<(usize, Hex)>,
    /// How many steps the barbarians' ship has come.
    pub ship: u8,
    /// How often the barbarians have attacked. Until they have, the robber is off the board.
    pub attacks: u8,
    pub defender_points_left: u8,
    pub deck_sizes: [u8; 3],
    pub phase: Phase,
    /// What the production dice show on this turn, once they have been rolled.
    pub roll: Option<u8>,
    /// Who is in their special building phase.
    pub builder: Option<usize>,
    /// The players who have yet to meet the same duty as the one who moves now.
    pub queue: [bool; 6],
    /// The kinds of card that a Merchant Fleet trades at 2:1 on this turn.
    pub fleets: [bool; KINDS],
    /// How many more exchanges the Commercial Harbors of this turn allow with each player.
    pub exchanges: [u8; 6],
}

impl<'a> Deref for Public<'a> {
    type Target = Tabletop<'a>;

    fn deref(&self) -> &Self::Target {
        &self.tabletop
    }
}

impl DerefMut for Public<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.tabletop
    }
}

/// The result of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// The barbarians win, and these players lose a city each.
    Pillage([bool; 6]),
    /// The barbarians lose, and this player alone is the strongest defender.
    Defender(usize),
    /// The barbarians lose, and these players tie as the strongest defenders.
    Tie([bool; 6]),
}

impl<'a> Public<'a> {
    /// The board before any piece.
    pub fn new(map: &'a Map, players: usize, rules: Rules) -> Self {
        let (commodities, defender_points) = match map.geometry.size() {
            Size::Base => (12, 6),
            Size::Extended => (18, 8),
        };
        let mut tabletop = Tabletop::new(map, players, rules);
        tabletop.bank += Cards::with_commodities([0, 0, 0, 0, 0, 1, 1, 1]) * commodities;
        tabletop.robber = None;
        Self {
            tabletop,
            estates: Default::default(),
            metropolises: [None; 3],
            merchant: None,
            ship: 0,
            attacks: 0,
            defender_points_left: defender_points,
            deck_sizes: [0; 3],
            phase: Phase::Roll,
            roll: None,
            builder: None,
            queue: [false; 6],
            fleets: [false; KINDS],
            exchanges: [0; 6],
        }
    }

    /// Who must move now.
    pub fn mover(&self) -> usize {
        match self.phase {
            Phase::Owes(player, _) | Phase::Answer(player, _) | Phase::SpecialBuilding(player) => {
                player
            }
            _ => self.active,
        }
    }

    /// Every player, starting with the active one.
    pub fn in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.active).chain(self.others(self.active))
    }

    /// The most cards that a seven spares `player`.
    pub fn hand_limit(&self, player: usize) -> u8 {
        self.rules.discard_over + CARDS_PER_WALL * self.estates[player].walls.len() as u8
    }

    /// How many cards `duty` has `player` give or take.
    pub fn cards_due(&self, player: usize, duty: Duty) -> u8 {
        let held = self.hand_size(player);
        match duty {
            Duty::Seven if held > self.hand_limit(player) => held / 2,
            Duty::Sabotage => held / 2,
            Duty::Wedding => held.min(2),
            Duty::TakeCards(victim) => self.hand_size(victim).min(2),
            Duty::PayCommodity(_) | Duty::Aqueduct => 1,
            _ => 0,
        }
    }

    /// How many cards of each kind the bank asks of `player` for one, leaving Merchant Fleets aside.
    pub fn lasting_rates(&self, player: usize) -> Cards {
        let own = &self.holdings[player];
        let mut rates = [4 - u8::from(own.has_generic_harbor); KINDS];
        rates[..5].copy_from_slice(&own.rates);
        if self.estates[player].has_power(Track::Trade) {
            rates[5..].fill(2);
        }
        if let Some((_, hex)) = self.merchant.filter(|it| it.0 == player) {
            rates[self.map.board.resource(hex) as usize] = 2;
        }
        Cards::with_commodities(rates)
    }

    /// How many cards of each kind the bank asks of the active player for one, on this turn.
    pub fn rates(&self) -> Cards {
        let rates = self.lasting_rates(self.active);
        let rate = |kind| if self.fleets[kind] { 2 } else { rates.count(kind) };
        Cards::with_commodities(std::array::from_fn(rate))
    }

    /// What `player` draws from `hex` when its number is rolled.
    #[inline]
    pub fn harvest(&self, hex: Hex, player: usize) -> Cards {
        let resource = self.map.board.resource(hex) as usize;
        let claims = self.claims[hex.index()][player];
        // Forests, pastures and mountains give a city a commodity in place of its second card.
        let commodities = match Track::ALL.get(resource / 2).filter(|it| it.resource() == resource)
        {
            Some(track) => {
                Cards::of(track.commodity(), self.estates[player].cities_at[hex.index()])
            }
            None => Cards::NONE,
        };
        Cards::of(resource, claims - commodities.total()) + commodities
    }

    /// What `number` brings each player.
    pub fn payout(&self, number: u8) -> [Cards; 6] {
        let (mut owed, mut all) = ([Cards::NONE; 6], Cards::NONE);
        let mut add = |hex| {
            for (player, owed) in owed[..self.players].iter_mut().enumerate() {
                let cards = self.harvest(hex, player);
                (*owed, all) = (*owed + cards, all + cards);
            }
        };
        let pays = |&hex: &Hex| self.tokens[hex.index()] == number && self.robber != Some(hex);
        if self.renumbered.is_empty() {
            self.map.numbered(number).iter().copied().filter(pays).for_each(&mut add);
        } else {
            self.map.geometry.hexes().filter(pays).for_each(&mut add);
        }
        self.limit_to_bank(owed, all)
    }

    /// The cards of each kind that `player` draws in 36 rolls, without a robber.
    pub fn income(&self, player: usize) -> Cards {
        let own = &self.holdings[player];
        let at_cities = own.cities.fold(Cards::NONE, |all, city| all + self.pips_at(city));
        Track::ALL.into_iter().fold(own.pips, |income, track| {
            let pips = at_cities.count(track.resource());
            income - Cards::of(track.resource(), pips) + Cards::of(track.commodity(), pips)
        })
    }

    /// The barbarians' strength.
    pub fn city_count(&self) -> u8 {
        self.holdings[..self.players].iter().map(|own| own.cities.len() as u8).sum()
    }

    /// The barbarians attack. This does all of that for which no player has a choice to make.
    pub fn land_barbarians(&mut self) -> Attack {
        let attack = self.attack();
        if let Attack::Defender(player) = attack
            && self.defender_points_left > 0
        {
            self.defender_points_left -= 1;
            self.estates[player].defender_points += 1;
            self.holdings[player].other_points += 1;
        }
        if self.attacks == 0 {
            self.robber = self.map.numbered(0).first().copied();
        }
        (self.ship, self.attacks) = (0, self.attacks + 1);
        self.estates.iter_mut().flat_map(Estate::knights_mut).for_each(Knight::deactivate);
        attack
    }

    /// What would come of an attack now.
    fn attack(&self) -> Attack {
        let defence = self.estates.each_ref().map(Estate::active_strength);
        if defence.iter().sum::<u8>() >= self.city_count() {
            let most = defence.into_iter().fold(1, u8::max);
            let mut strongest = (0..self.players).filter(|&it| defence[it] == most);
            return match (strongest.next(), strongest.next()) {
                (Some(player), None) => Attack::Defender(player),
                _ => Attack::Tie(defence.map(|it| it == most)),
            };
        }
        let is_exposed = |&player: &usize| !self.plain_cities(player).is_empty();
        let least = (0..self.players).filter(is_exposed).map(|it| defence[it]).min();
        Attack::Pillage(std::array::from_fn(|it| is_exposed(&it) && Some(defence[it]) == least))
    }
}
