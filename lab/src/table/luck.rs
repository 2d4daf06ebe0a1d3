//! How much of a result was luck. It serves as a control variate, as in AIVAT for poker.
//!
//! Every roll, card drawn and theft moves the chances to win, as the expert judges them. Its luck is
//! that move, less the mean over all that could have happened. So luck averages zero however well or
//! badly the expert judges, and a result less its luck is as true as the result, but steadier.

use std::array::from_fn;

use osadnici::internal::pips;

use crate::game::cards::{CARD, Cards, Development};
use crate::game::{Game, Move};
use crate::players::expert::evaluation::Evaluation;
use crate::players::expert::hand::HandEvaluator;
use crate::players::hands::{HandStrength, Moment};

/// About what moving the robber adds to a player's strength.
pub const ROBBERY: f32 = 0.2;

/// After so many turns, the standing of each seat is noted.
pub const CHECKPOINTS: [u16; 4] = [12, 24, 40, 56];

#[derive(Default)]
pub struct Luck {
    /// Each seat's luck so far, as a share of a win.
    pub so_far: [f32; 6],
    /// At each of the [`CHECKPOINTS`] that has passed: each seat's chance as the expert judged it, less
    /// its luck until then. These have the expert's bias, but far less noise than the game's result.
    pub standings: [Option<[f32; 6]>; CHECKPOINTS.len()],
}

impl Luck {
    /// Counts the luck of `step`, which is about to be made.
    pub fn watch(&mut self, game: &Game, step: Move, evaluation: &mut Evaluation) {
        if !matches!(step, Move::Roll | Move::BuyCard | Move::Rob(_, Some(_))) {
            return;
        }
        evaluation.update(&game.public);
        let (public, mover) = (&game.public, game.public.mover());
        let hands: [Cards; 6] = from_fn(|seat| game.view(seat).own.hand);
        let evaluators: [Option<HandEvaluator>; 6] = from_fn(|seat| {
            let held = game.view(seat).own.developments;
            (seat < public.players).then(|| HandEvaluator::new(public, evaluation, seat, held))
        });
        let moment = |seat| if seat == public.active { Moment::Acting } else { Moment::Waiting };
        let odds = |seat: usize, hand| {
            evaluators[seat].as_ref().map_or(0.0, |it| it.strength(hand, moment(seat)).exp())
        };
        let before: [f32; 6] = from_fn(|seat| odds(seat, hands[seat]));
        match step {
            Move::Rob(_, Some(victim)) => {
                let stolen = game.next_theft(victim);
                for it in hands[victim].kinds() {
                    let mut after = before;
                    after[mover] = odds(mover, hands[mover] + Cards::one(it));
                    after[victim] = odds(victim, hands[victim] - Cards::one(it));
                    self.add(after, it == stolen, hands[victim].count(it), hands[victim].total());
                }
            }
            Move::BuyCard => {
                for card in Development::ALL {
                    let (mut after, mut held) = (before, game.view(mover).own.developments);
                    held[card as usize] += 1;
                    let own = HandEvaluator::new(public, evaluation, mover, held);
                    after[mover] = own.strength(hands[mover] - CARD, moment(mover)).exp();
                    let count = game.deck().iter().filter(|&&it| it == card).count() as u8;
                    self.add(after, game.deck().last() == Some(&card), count, public.deck);
                }
            }
            _ => {
                self.note_standings(public.turns, before);
                let rolled = game.next_roll();
                for number in 2..=12 {
                    let (mut after, payout) = (before, public.payout(number));
                    for seat in 0..public.players {
                        if number == 7 && public.discards(seat) > 0 {
                            let halves = hands[seat].counts().map(|count| count.div_ceil(2));
                            after[seat] = odds(seat, Cards::new(halves));
                        } else if !payout[seat].is_empty() {
                            after[seat] = odds(seat, hands[seat] + payout[seat]);
                        }
                    }
                    after[mover] *= if number == 7 { 1.0 + ROBBERY } else { 1.0 };
                    self.add(after, number == rolled, pips(number), 36);
                }
            }
        }
    }

    /// Notes the seats' `odds` before the roll of turn number `turn`, if that is a checkpoint.
    pub fn note_standings(&mut self, turn: u16, odds: [f32; 6]) {
        if let Some(checkpoint) = CHECKPOINTS.iter().position(|&it| it == turn) {
            let sum: f32 = odds.iter().sum();
            self.standings[checkpoint] = Some(from_fn(|seat| odds[seat] / sum - self.so_far[seat]));
        }
    }

    /// Counts a result that gives these `odds`, and happens in `ways` ways out of `all`.
    pub fn add(&mut self, odds: [f32; 6], happens: bool, ways: u8, all: u8) {
        let surprise = f32::from(happens) - f32::from(ways) / f32::from(all);
        let scale = surprise / odds.iter().sum::<f32>();
        self.so_far.iter_mut().zip(odds).for_each(|(luck, odds)| *luck += scale * odds);
    }

    /// Counts small `gains` in strength, each of which averages zero, for players with these `odds`.
    pub fn add_small(&mut self, odds: [f32; 6], gains: [f32; 6]) {
        let all: f32 = odds.iter().sum();
        let mean_gain: f32 = (0..6).map(|seat| odds[seat] / all * gains[seat]).sum();
        (0..6).for_each(|seat| self.so_far[seat] += odds[seat] / all * (gains[seat] - mean_gain));
    }
}
