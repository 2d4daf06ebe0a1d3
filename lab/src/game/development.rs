//! Development cards and the largest army.

use osadnici::internal::Hex;

use super::Game;
use super::cards::{CARD, Cards, Development};
use super::map::Way;

/// The largest army takes at least this many knights.
const SMALLEST_ARMY: u8 = 3;

impl Game<'_> {
    pub fn buy_card(&mut self, player: usize) {
        self.pay(player, CARD);
        let card = self.deck.pop().expect("the deck has a card");
        self.players[player].developments[card as usize] += 1;
        self.note(player, format_args!("buys {card:?}"));
    }

    /// The active player plays one card a turn, and never one that they bought in it.
    pub fn can_play(&self, card: Development) -> bool {
        self.playable[card as usize] > 0
    }

    fn play(&mut self, card: Development) {
        assert!(self.can_play(card));
        self.playable = [0; 5];
        self.players[self.active].developments[card as usize] -= 1;
        self.note(self.active, format_args!("plays {card:?}"));
    }

    /// How many knights it takes to get the largest army from whoever has it.
    pub fn army_to_beat(&self) -> u8 {
        self.largest_army.map_or(SMALLEST_ARMY, |holder| self.players[holder].knights + 1)
    }

    pub fn play_knight(&mut self, hex: Hex, victim: Option<usize>) {
        self.play(Development::Knight);
        let needed = self.army_to_beat();
        self.players[self.active].knights += 1;
        if self.players[self.active].knights >= needed {
            self.largest_army = Some(self.active);
        }
        self.rob(hex, victim);
    }

    /// Lays up to two free roads, asking `choose` for each in turn.
    pub fn play_road_building(&mut self, mut choose: impl FnMut(&Self) -> Option<Way>) {
        self.play(Development::RoadBuilding);
        for _ in 0..self.roads_left(self.active).min(2) {
            if let Some(way) = choose(self) {
                self.lay_road(self.active, way);
            }
        }
    }

    pub fn play_year_of_plenty(&mut self, cards: Cards) {
        assert_eq!(cards.total(), 2);
        self.play(Development::YearOfPlenty);
        self.draw(self.active, cards);
    }

    pub fn play_monopoly(&mut self, resource: usize) {
        self.play(Development::Monopoly);
        for other in self.others(self.active) {
            self.hand_over(
                other,
                self.active,
                Cards::of(resource, self.players[other].hand[resource]),
            );
        }
    }
}
