//! What a player may do, and when.

use osadnici::internal::{Corner, Edge, Hex};

use super::cards::Cards;

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The active player rolls, or first plays a card.
    Roll,
    /// This player loses half their hand to a seven.
    Discard(usize),
    /// The active player moves the robber.
    Robber,
    /// The active player trades, builds and plays a card.
    Main,
    /// The active player lays this many more roads for nothing.
    FreeRoads(u8),
    /// This player answers the active one's request.
    Answer(usize, Request),
    /// The active player takes one of the offers, or none.
    Choose,
    /// With five or six players, this one may build after another's turn.
    SpecialBuilding(usize),
    /// The active player has won.
    Over,
}

/// "Has anybody one of these? I can spare those."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub wanted: Cards,
    pub spare: Cards,
}

impl Request {
    /// Whether a player with `hand` may make it.
    pub fn is_valid_from(self, hand: Cards) -> bool {
        !self.wanted.is_empty() && hand.covers(self.spare)
    }
}

/// An answer to a request. It need not keep to the cards that were named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What the active player would get.
    pub cards: Cards,
    /// What they would pay.
    pub price: Cards,
}

impl Offer {
    /// Whether a player with `hand` may make it: no gifts, and no kind of card on both sides.
    pub fn is_valid_from(self, hand: Cards) -> bool {
        let Self { cards, price } = self;
        hand.covers(cards) && !cards.is_empty() && !price.is_empty() && cards.beyond(price) == cards
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    Discard(Cards),
    /// Moves the robber to a hex, and takes a random card from a player there.
    Rob(Hex, Option<usize>),
    Road(Edge),
    Village(Corner),
    City(Corner),
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty(Cards),
    Monopoly(usize),
    /// Trades one resource for a card of another, at the player's best rate.
    Bank {
        give: usize,
        get: usize,
    },
    Ask(Request),
    Offer(Offer),
    /// Takes this player's offer.
    Accept(usize),
    /// Ends the turn, or declines.
    Pass,
}
