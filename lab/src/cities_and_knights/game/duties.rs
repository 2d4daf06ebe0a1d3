//! The choices that the dice, a card or a knight force on players, one player after another.

use super::{Duty, Game, Knight, Move, Phase, Public};
use crate::game::Dealer;
use crate::game::cards::Cards;

impl Game<'_> {
    /// Lays `duty` on every player who `owes` it, in order from the active one.
    pub(super) fn demand(&mut self, duty: Duty, owes: impl Fn(&Public, usize) -> bool) {
        self.public.queue =
            std::array::from_fn(|it| it < self.public.players && owes(&self.public, it));
        self.call_next(duty);
    }

    /// Turns to the next player in the queue, or else to what follows `duty`.
    fn call_next(&mut self, duty: Duty) {
        if let Some(player) = self.public.in_turn().find(|&it| self.public.queue[it]) {
            self.public.queue[player] = false;
            self.public.phase = Phase::Owes(player, duty);
            return;
        }
        match duty {
            Duty::DrawProgress => self.limit_progress_cards(),
            Duty::LoseCity | Duty::DiscardProgress => self.produce(),
            Duty::Seven if self.public.attacks > 0 => self.public.phase = Phase::Robber,
            _ => self.resume(),
        }
    }

    /// The owner of a displaced `knight` moves it, or loses it when it has nowhere to go.
    pub(super) fn displace(&mut self, owner: usize, knight: Knight) {
        if !self.public.retreats(owner, knight.corner).is_empty() {
            self.public.phase = Phase::Owes(owner, Duty::Retreat(knight));
        }
    }

    /// `player` meets `duty` with the legal move `step`.
    pub(super) fn meet(&mut self, player: usize, duty: Duty, step: Move) {
        let active = self.public.active;
        match (duty, step) {
            (Duty::LoseCity, Move::Pick(city)) => self.public.pillage(player, city),
            (Duty::DrawProgress, Move::Draw(track)) => self.draw_progress(player, track),
            (Duty::DiscardProgress, Move::DiscardProgress(card)) => {
                self.return_progress(player, card)
            }
            (Duty::Seven | Duty::Sabotage, Move::Give(cards)) => self.pay(player, cards),
            (Duty::Aqueduct, Move::Take(card)) => self.draw(player, card),
            (Duty::PlaceMetropolis(track), Move::Pick(city)) => {
                self.public.put_metropolis(player, track, city)
            }
            (Duty::Retreat(knight), Move::Pick(corner)) => {
                self.public.put_knight(player, Knight { corner, ..knight })
            }
            (Duty::Desert, Move::Pick(corner)) => {
                let knight = self.public.lift_knight(player, corner);
                self.public.phase = Phase::Owes(active, Duty::PlaceDeserter(knight));
                return;
            }
            (Duty::PlaceDeserter(Knight { is_active, .. }), Move::PlaceKnight(corner, level)) => {
                let knight =
                    Knight { level, is_active, can_act: is_active, ..Knight::recruit(corner) };
                self.public.put_knight(player, knight);
            }
            (Duty::Wedding, Move::Give(cards)) => self.hand_over_face_down(player, active, cards),
            (Duty::PayCommodity(resource), Move::Give(commodity)) => {
                self.hand_over_face_down(player, active, commodity);
                self.hand_over(active, player, Cards::one(resource));
            }
            (Duty::TakeCards(victim), Move::Take(cards)) => {
                self.hand_over_face_down(victim, player, cards)
            }
            (Duty::TakeProgress(victim), Move::TakeProgress(card)) => {
                self.remove_progress(victim, card);
                self.add_progress(player, card);
            }
            (_, Move::Pass) => {}
            _ => unreachable!("{step:?} does not meet {duty:?}"),
        }
        self.call_next(duty);
    }
}
