//! The roll: first the event, which is the barbarians' ship or progress cards, and then production.

use osadnici::internal::Rng;

use super::progress::MOST_PROGRESS_CARDS;
use super::{Attack, Duty, Game, SHIP_STEPS, Track};
use crate::game::Dealer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub red: u8,
    pub white: u8,
    /// The colour on the event die. Its other three faces show the ship.
    pub event: Option<Track>,
}

impl Dice {
    pub(super) fn throw(rng: &mut Rng) -> Self {
        let [red, white] = [(); 2].map(|()| 1 + rng.below(6) as u8);
        Self { red, white, event: Track::ALL.get(rng.below(6)).copied() }
    }

    pub fn number(self) -> u8 {
        self.red + self.white
    }
}

impl Game<'_> {
    pub(super) fn roll(&mut self, dice: Dice) {
        self.public.roll = Some(dice.number());
        if let Some(track) = dice.event {
            for player in self.public.in_turn() {
                if self.public.estates[player].draws(track, dice.red) {
                    self.draw_progress(player, track);
                }
            }
            return self.limit_progress_cards();
        }
        self.public.ship += 1;
        if self.public.ship < SHIP_STEPS { self.produce() } else { self.land_barbarians() }
    }

    fn land_barbarians(&mut self) {
        match self.public.land_barbarians() {
            Attack::Pillage(losers) => self.demand(Duty::LoseCity, |_, player| losers[player]),
            Attack::Tie(strongest) => self.demand(Duty::DrawProgress, |_, it| strongest[it]),
            Attack::Defender(_) => self.produce(),
        }
    }

    /// The active player has until the end of the turn. The others discard at once.
    pub(super) fn limit_progress_cards(&mut self) {
        self.demand(Duty::DiscardProgress, |public, player| {
            player != public.active && public.estates[player].progress_cards() > MOST_PROGRESS_CARDS
        });
    }

    pub(super) fn produce(&mut self) {
        let number = self.public.roll.expect("the dice have been rolled");
        if number == 7 {
            return self.demand(Duty::Seven, |public, it| public.cards_due(it, Duty::Seven) > 0);
        }
        let payout = self.public.payout(number);
        (0..self.public.players).for_each(|player| self.draw(player, payout[player]));
        self.demand(Duty::Aqueduct, |public, player| {
            payout[player].is_empty() && public.estates[player].has_power(Track::Science)
        });
    }
}
