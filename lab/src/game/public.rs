//! What everybody can see or count in the base game.

use std::ops::{Deref, DerefMut};

use osadnici::Rules;
use osadnici::internal::Kit;

use super::cards::{Cards, Development};
use super::map::Map;
use super::moves::Phase;
use super::tabletop::Tabletop;

/// The largest army takes at least this many knights.
const SMALLEST_ARMY: u8 = 3;

/// The game without its secrets. A player may copy it, to try pieces on the copy.
#[derive(Clone, Copy, Debug)]
pub struct Public<'a> {
    pub tabletop: Tabletop<'a>,
    /// How many development cards are left to buy.
    pub deck: u8,
    /// The development cards that have been played, by kind.
    pub played: [u8; 5],
    /// How many development cards each player holds face down.
    pub face_down: [u8; 6],
    pub knights_played: [u8; 6],
    pub largest_army: Option<usize>,
    pub phase: Phase,
    /// What was rolled on this turn, once it has been.
    pub roll: Option<u8>,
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

impl<'a> Public<'a> {
    /// The board before any village.
    pub fn new(map: &'a Map, players: usize, rules: Rules) -> Self {
        Self {
            tabletop: Tabletop::new(map, players, rules),
            deck: Kit::of(map.geometry.size()).deck.iter().sum(),
            played: [0; 5],
            face_down: [0; 6],
            knights_played: [0; 6],
            largest_army: None,
            phase: Phase::Roll,
            roll: None,
        }
    }

    /// Who must move now.
    pub fn mover(&self) -> usize {
        match self.phase {
            Phase::Discard(player) | Phase::Answer(player, _) | Phase::SpecialBuilding(player) => {
                player
            }
            _ => self.active,
        }
    }

    /// How many cards a seven takes from `player`.
    pub fn discards(&self, player: usize) -> u8 {
        let held = self.hand_size(player);
        if held > self.rules.discard_over { held / 2 } else { 0 }
    }

    /// What `number` brings each player.
    pub fn payout(&self, number: u8) -> [Cards; 6] {
        let (mut owed, mut all) = ([Cards::NONE; 6], Cards::NONE);
        for &hex in self.map.numbered(number).iter().filter(|&&hex| Some(hex) != self.robber) {
            let card = Cards::one(self.map.board.resource(hex) as usize);
            for (owed, claim) in owed.iter_mut().zip(self.claims[hex.index()]) {
                *owed += card * claim;
                all += card * claim;
            }
        }
        self.limit_to_bank(owed, all)
    }

    /// How many knights it takes to get the largest army from whoever has it.
    pub fn army_to_beat(&self) -> u8 {
        self.largest_army.map_or(SMALLEST_ARMY, |holder| self.knights_played[holder] + 1)
    }

    /// `player` takes the top card of the deck, face down.
    pub fn draw_card(&mut self, player: usize) {
        self.changes += 1;
        self.deck -= 1;
        self.face_down[player] += 1;
    }

    /// The active player turns `card` face up.
    pub fn reveal(&mut self, card: Development) {
        let (player, needed) = (self.active, self.army_to_beat());
        self.changes += 1;
        self.played[card as usize] += 1;
        self.face_down[player] -= 1;
        self.knights_played[player] += u8::from(card == Development::Knight);
        if self.knights_played[player] >= needed {
            if let Some(holder) = self.largest_army.replace(player) {
                self.holdings[holder].other_points -= 2;
            }
            self.holdings[player].other_points += 2;
        }
    }
}
