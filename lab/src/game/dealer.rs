//! Cards on their way between the hands and the bank, and what onlookers make of it.

use super::cards::Cards;
use super::tabletop::Tabletop;

/// A game that moves cards, and keeps the onlookers' count of each hand up to date.
pub trait Dealer<'a> {
    fn hand_and_tabletop(&mut self, player: usize) -> (&mut Cards, &mut Tabletop<'a>);

    /// `player` takes `cards` in plain sight.
    fn take(&mut self, player: usize, cards: Cards) {
        let (hand, tabletop) = self.hand_and_tabletop(player);
        *hand += cards;
        tabletop.holdings[player].counted += cards;
    }

    /// `player` gives `cards` up in plain sight. Where that proves the count wrong, onlookers take
    /// the difference off the kind that they thought commonest.
    fn give(&mut self, player: usize, cards: Cards) {
        let (hand, tabletop) = self.hand_and_tabletop(player);
        *hand -= cards;
        let counted = &mut tabletop.holdings[player].counted;
        let surprises = cards.beyond(*counted).total();
        *counted = counted.beyond(cards);
        for _ in 0..surprises {
            *counted -= Cards::one(counted.commonest());
        }
    }

    /// `player` gives `cards` to the bank.
    fn pay(&mut self, player: usize, cards: Cards) {
        self.give(player, cards);
        self.hand_and_tabletop(player).1.bank += cards;
    }

    /// `player` takes `cards` from the bank.
    fn draw(&mut self, player: usize, cards: Cards) {
        self.hand_and_tabletop(player).1.bank -= cards;
        self.take(player, cards);
    }

    fn hand_over(&mut self, from: usize, to: usize, cards: Cards) {
        self.give(from, cards);
        self.take(to, cards);
    }

    /// Onlookers do not see these cards, and guess the giver's commonest. Two players have no onlookers.
    fn hand_over_face_down(&mut self, from: usize, to: usize, cards: Cards) {
        *self.hand_and_tabletop(from).0 -= cards;
        let (hand, Tabletop { holdings, players, .. }) = self.hand_and_tabletop(to);
        *hand += cards;
        for index in 0..cards.total() {
            let kind =
                if *players == 2 { cards.nth(index) } else { holdings[from].counted.commonest() };
            holdings[from].counted -= Cards::one(kind);
            holdings[to].counted += Cards::one(kind);
        }
    }

    /// The active player takes the offer of `partner`.
    fn accept_offer(&mut self, partner: usize) {
        let tabletop = self.hand_and_tabletop(partner).1;
        let (player, offer) = (tabletop.active, tabletop.offers[partner].expect("it was made"));
        self.hand_over(player, partner, offer.price);
        self.hand_over(partner, player, offer.cards);
    }
}
