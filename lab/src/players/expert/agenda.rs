//! What a player has decided to do on this turn.

use osadnici::internal::{CornerSet, EdgeSet};

use crate::game::cards::Cards;
use crate::game::{Move, Phase, View};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Agenda {
    /// The development card to play first.
    pub play: Option<Move>,
    /// How many trades at the bank each resource pays for.
    pub sold: Cards,
    /// What those trades buy.
    pub bought: Cards,
    pub roads: EdgeSet,
    pub villages: CornerSet,
    pub cities: CornerSet,
    pub buys_card: bool,
}

impl Agenda {
    /// Takes off the next move that the rules allow, so they put the pieces in order.
    pub fn next(&mut self, view: &View) -> Option<Move> {
        if let Some(step) = self.play.take() {
            // A monopoly may bring other cards than were counted, so the rest is thought over anew.
            if matches!(step, Move::Monopoly(_)) {
                *self = Self::default();
            }
            return Some(step);
        }
        if view.phase == Phase::Main
            && let Some((give, get)) = self.sold.kinds().zip(self.bought.kinds()).next()
        {
            self.sold -= Cards::one(give);
            self.bought -= Cards::one(get);
            return Some(Move::Bank { give, get });
        }
        if let Some(edge) = { self.roads }.find(|&it| view.allows(Move::Road(it))) {
            self.roads = self.roads - EdgeSet::of(edge);
            return Some(Move::Road(edge));
        }
        if let Some(corner) = { self.villages }.find(|&it| view.allows(Move::Village(it))) {
            self.villages = self.villages - CornerSet::of(corner);
            return Some(Move::Village(corner));
        }
        if let Some(corner) = { self.cities }.find(|&it| view.allows(Move::City(it))) {
            self.cities = self.cities - CornerSet::of(corner);
            return Some(Move::City(corner));
        }
        let buys = self.buys_card && view.allows(Move::BuyCard);
        if view.phase == Phase::Main || buys {
            *self = Self::default();
        }
        buys.then_some(Move::BuyCard)
    }
}
