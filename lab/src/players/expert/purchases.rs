//! The purchases of one turn, and the trades at the bank that pay for them.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::agenda::Agenda;
use super::hand::HandEvaluator;
use crate::game::cards::{CARD, CITY, Cards, ROAD, VILLAGE};
use crate::game::{Move, Phase, View};
use crate::players::best_of;
use crate::players::hands::{HandStrength, Moment};

/// Pieces are chosen first and paid for together, so no trade spends a card that a later piece needs.
#[derive(Clone, Copy)]
pub struct Purchases {
    pub agenda: Agenda,
    /// The hand before anything is paid.
    pub hand: Cards,
    pub developments: [u8; 5],
    pub cost: Cards,
    /// From a year of plenty.
    pub free_cards: u8,
    /// From road building.
    pub free_roads: u8,
}

impl Purchases {
    /// Doing nothing.
    pub fn new(view: &View) -> Self {
        Self {
            agenda: Agenda::default(),
            hand: view.own.hand,
            developments: view.own.developments,
            cost: Cards::NONE,
            free_cards: 0,
            free_roads: 0,
        }
    }

    /// Whether it could pay for `roads` more roads and for `price`, with trades at the bank.
    pub fn affords(&self, view: &View, roads: u8, price: Cards) -> bool {
        let cost = self.cost + price + ROAD * roads.saturating_sub(self.free_roads);
        let missing = cost.beyond(self.hand);
        missing.is_empty()
            || view.phase == Phase::Main
                && view.bank.covers(missing)
                && self.hand.beyond(cost).cards_bought(view.holdings[view.seat].rates)
                    + self.free_cards
                    >= missing.total()
    }

    pub fn with_roads(mut self, roads: EdgeSet) -> Self {
        let free = self.free_roads.min(roads.len() as u8);
        self.agenda.roads |= roads;
        self.free_roads -= free;
        self.cost += ROAD * (roads.len() as u8 - free);
        self
    }

    pub fn with_village(mut self, corner: Corner) -> Self {
        self.agenda.villages |= CornerSet::of(corner);
        self.cost += VILLAGE;
        self
    }

    pub fn with_city(mut self, corner: Corner) -> Self {
        self.agenda.cities |= CornerSet::of(corner);
        self.cost += CITY;
        self
    }

    pub fn with_card(mut self) -> Self {
        self.agenda.buys_card = true;
        self.cost += CARD;
        self
    }

    /// The agenda with the trades that pay for it, and the hand that they leave: the best one that
    /// `own` finds card by card. A year of plenty fails when the bank is bare.
    pub fn settle(&self, view: &View, own: &HandEvaluator) -> Option<(Agenda, Cards)> {
        let (mut agenda, mut hand) = (self.agenda, self.hand.beyond(self.cost));
        let (missing, rates) = (self.cost.beyond(self.hand), view.holdings[view.seat].rates);
        agenda.bought = missing;
        let mut gifts = Cards::NONE;
        for _ in 0..self.free_cards {
            if let Some(resource) = agenda.bought.kinds().next() {
                agenda.bought -= Cards::one(resource);
                gifts += Cards::one(resource);
            } else {
                let stock = view.bank.beyond(gifts).kinds().map(Cards::one);
                let (card, _) = best_of(stock, |it| own.strength(hand + it, Moment::Waiting))?;
                (hand, gifts) = (hand + card, gifts + card);
            }
            agenda.play = Some(Move::YearOfPlenty(gifts));
        }
        for _ in 0..agenda.bought.total() {
            let mut lots = hand.kinds().filter(|&it| hand.count(it) >= rates[it]);
            let without = |it| hand - Cards::of(it, rates[it]);
            let give = match lots.clone().count() {
                1 => lots.next()?,
                _ => best_of(lots, |it| own.strength(without(it), Moment::Waiting))?.0,
            };
            hand = without(give);
            agenda.sold += Cards::one(give);
        }
        Some((agenda, hand))
    }
}
