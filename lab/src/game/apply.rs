//! What each move does, and whose move comes next.

use super::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};
use super::moves::{Move, Phase};
use super::{Dealer, Game, throw};

/// A move that the rules do not allow now. It has changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Illegal(pub Move, pub Phase);

impl Game<'_> {
    /// Makes `step` for whoever must move.
    pub fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        let (player, phase) = (self.public.mover(), self.public.phase);
        if !self.view(player).allows(step) {
            return Err(Illegal(step, phase));
        }
        match step {
            Move::Roll => self.roll(),
            Move::Discard(cards) => {
                self.pay(player, cards);
                self.public.phase = self.next_discard(player + 1);
            }
            Move::Rob(hex, victim) => {
                self.public.put_robber(hex);
                victim.into_iter().for_each(|victim| self.steal(victim));
                self.resume();
            }
            Move::Road(edge) => {
                match phase {
                    Phase::FreeRoads(1) => self.resume(),
                    Phase::FreeRoads(left) => self.public.phase = Phase::FreeRoads(left - 1),
                    _ => self.pay(player, ROAD),
                }
                self.public.put_road(player, edge);
            }
            Move::Village(corner) => {
                self.pay(player, VILLAGE);
                self.public.put_village(player, corner);
            }
            Move::City(corner) => {
                self.pay(player, CITY);
                self.public.put_city(player, corner);
            }
            Move::BuyCard => {
                self.pay(player, CARD);
                self.public.draw_card(player);
                let card = self.deck.pop().expect("the deck has a card");
                self.secrets[player].developments[card as usize] += 1;
            }
            Move::Knight => self.play(Development::Knight, Phase::Robber),
            Move::RoadBuilding => self.play(Development::RoadBuilding, Phase::FreeRoads(2)),
            Move::YearOfPlenty(cards) => {
                self.play(Development::YearOfPlenty, phase);
                self.draw(player, cards);
            }
            Move::Monopoly(resource) => {
                self.play(Development::Monopoly, phase);
                for other in self.public.others(player) {
                    let held = self.secrets[other].hand.count(resource);
                    self.hand_over(other, player, Cards::of(resource, held));
                }
            }
            Move::Bank { give, get } => {
                self.pay(player, Cards::of(give, self.public.holdings[player].rates[give]));
                self.draw(player, Cards::one(get));
            }
            Move::Ask(request) => {
                self.public.offers = [None; 6];
                self.public.phase = Phase::Answer(self.public.after(player), request);
            }
            Move::Offer(offer) => {
                self.public.offers[player] = Some(offer);
                self.pass();
            }
            Move::Accept(partner) => {
                self.accept_offer(partner);
                self.resume();
            }
            Move::Pass => self.pass(),
        }
        // A player wins only on their own turn.
        let is_between_turns = matches!(self.public.phase, Phase::SpecialBuilding(_));
        if !is_between_turns && self.points(self.public.active) >= self.public.rules.points {
            self.public.phase = Phase::Over;
        }
        Ok(())
    }

    fn roll(&mut self) {
        let number = throw(&mut self.dice);
        self.public.roll = Some(number);
        self.public.phase = if number == 7 { self.next_discard(0) } else { Phase::Main };
        let payout = self.public.payout(number);
        (0..self.public.players).for_each(|player| self.draw(player, payout[player]));
    }

    fn next_discard(&self, from: usize) -> Phase {
        let next = (from..self.public.players).find(|&player| self.public.discards(player) > 0);
        next.map_or(Phase::Robber, Phase::Discard)
    }

    fn steal(&mut self, victim: usize) {
        let card = Cards::one(self.secrets[victim].hand.any(&mut self.thefts));
        self.hand_over_face_down(victim, self.public.active, card);
    }

    fn play(&mut self, card: Development, then: Phase) {
        let own = &mut self.secrets[self.public.active];
        own.developments[card as usize] -= 1;
        own.playable = [0; 5];
        self.public.reveal(card);
        self.public.phase = then;
    }

    /// The active player goes on with their turn.
    fn resume(&mut self) {
        self.public.phase = if self.public.roll.is_some() { Phase::Main } else { Phase::Roll };
    }

    fn pass(&mut self) {
        let (active, next) = (self.public.active, self.public.after(self.public.mover()));
        match self.public.phase {
            Phase::Answer(_, request) if next != active => {
                self.public.phase = Phase::Answer(next, request)
            }
            Phase::Answer(..) => self.public.phase = Phase::Choose,
            Phase::Main | Phase::SpecialBuilding(_) => {
                match self.public.special_builder_after(self.public.mover()) {
                    Some(builder) => self.public.phase = Phase::SpecialBuilding(builder),
                    None => self.begin_turn(self.public.after(active)),
                }
            }
            _ => self.resume(),
        }
    }

    pub(super) fn begin_turn(&mut self, player: usize) {
        self.secrets[player].playable = self.secrets[player].developments;
        self.public.active = player;
        self.public.phase = Phase::Roll;
        self.public.roll = None;
        self.public.turns += 1;
    }
}
