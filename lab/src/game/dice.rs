//! What a roll brings: cards, or discards and the robber.

use osadnici::internal::Hex;

use super::cards::Cards;
use super::{Game, SAFE_HAND, letter};

impl Game<'_> {
    /// Rolls the dice and hands out the cards.
    pub fn roll(&mut self) -> u8 {
        let number = (2 + self.dice.below(6) + self.dice.below(6)) as u8;
        self.produce(number);
        self.note(self.active, format_args!("rolls {number}"));
        number
    }

    /// When the bank cannot pay everybody a resource, nobody gets it, unless only one player is owed.
    pub(super) fn produce(&mut self, number: u8) {
        let mut owed = [[0; 6]; 5];
        for &hex in self.map.numbered(number).iter().filter(|&&hex| Some(hex) != self.robber) {
            let resource = self.map.board.resource(hex) as usize;
            for (sum, claim) in owed[resource].iter_mut().zip(self.claims[hex.index()]) {
                *sum += claim;
            }
        }
        for (resource, owed) in owed.iter().enumerate() {
            let (total, stock) = (owed.iter().sum::<u8>(), self.bank[resource]);
            if total > 0 && (total <= stock || owed.contains(&total)) {
                for (own, &count) in self.players.iter_mut().zip(owed) {
                    own.hand.0[resource] += count.min(stock);
                }
                self.bank.0[resource] -= total.min(stock);
            }
        }
    }

    /// How many cards a seven takes from `player`.
    pub fn discards(&self, player: usize) -> u8 {
        let held = self.players[player].hand.total();
        if held > SAFE_HAND { held / 2 } else { 0 }
    }

    pub fn discard(&mut self, player: usize, cards: Cards) {
        assert_eq!(cards.total(), self.discards(player));
        self.pay(player, cards);
        self.note(player, format_args!("discards {cards}"));
    }

    /// The players from whom the active one could steal at `hex`.
    pub fn victims(&self, hex: Hex) -> impl Iterator<Item = usize> {
        let has_cards = |player: usize| self.players[player].hand.total() > 0;
        self.others(self.active)
            .filter(move |&player| self.claims[hex.index()][player] > 0 && has_cards(player))
    }

    /// The active player moves the robber, and takes a random card from `victim`.
    pub fn rob(&mut self, hex: Hex, victim: Option<usize>) {
        assert!(self.robber != Some(hex));
        assert!(victim.map_or(self.victims(hex).count() == 0, |victim| {
            self.victims(hex).any(|it| it == victim)
        }));
        self.robber = Some(hex);
        if let Some(victim) = victim {
            let hand = self.players[victim].hand;
            let stolen = hand.nth(self.rng.below(hand.total().into()) as u8);
            self.hand_over(victim, self.active, Cards::of(stolen, 1));
        }
        self.note(
            self.active,
            format_args!("robs {} on hex {}", victim.map_or("nobody", letter), hex.index()),
        );
    }
}
