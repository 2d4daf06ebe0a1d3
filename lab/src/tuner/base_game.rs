//! The games from which the expert of the base game learns.

use osadnici::internal::{Draft, Rng};

use super::adam::random_weights;
use super::record::Record;
use super::{Learner, any_rules, exploration};
use crate::game::{Map, Move, Phase};
use crate::players::expert::Expert;
use crate::players::expert::evaluation::SEAT_ROWS;
use crate::players::expert::features::FEATURES;
use crate::players::expert::hand::{CARD_ROWS, HAND_ROWS, HandEvaluator};
use crate::players::features::joined;
use crate::players::hands::Moment;
use crate::players::network::{Network, Weights};
use crate::table::{Luck, Skill, Table};

/// From nothing, it first learns from this many of the yardstick's games, since its own would never end.
const YARDSTICK_GAMES: usize = 4_096;
const SLOTS: usize = SEAT_ROWS + CARD_ROWS + HAND_ROWS;

#[derive(Default)]
pub struct BaseGame {
    /// How many of the yardstick's games are still to be watched.
    yardstick_games: usize,
}

impl Learner for BaseGame {
    fn first_weights(&mut self, rng: &mut Rng) -> Weights {
        self.yardstick_games = YARDSTICK_GAMES;
        random_weights(&FEATURES, rng)
    }

    fn play(&mut self, map: &Map, draft: &Draft, network: &Network, rng: &mut Rng) -> Record {
        let mut table = Table::new(map, draft, any_rules(rng), network, rng);
        if self.yardstick_games > 0 {
            self.yardstick_games -= 1;
            table = table.seat([Skill::Yardstick; 6], rng);
        }
        while table.players.len() < draft.players() {
            let (max_error, rng) = (exploration(rng), Rng::new(rng.bits()));
            table.players.push(Box::new(Expert::new(table.evaluation.clone(), max_error, rng)));
        }
        record(&mut table)
    }
}

fn record(table: &mut Table) -> Record {
    let mut record = Record::new(table.players.len());
    let (evaluation, mut turn, mut latest) = (table.evaluation.clone(), 0, [[0; SLOTS]; 6]);
    let outcome = table.play_watched(|game, step| {
        let (evaluation, public) = (&mut evaluation.borrow_mut(), &game.public);
        let has_rolled = public.phase == Phase::Main
            && std::mem::replace(&mut turn, public.turns) != public.turns;
        let ends_turn = public.phase == Phase::Main && step == Move::Pass;
        let moments = [has_rolled.then_some(Moment::Acting), ends_turn.then_some(Moment::Waiting)];
        for moment in moments.into_iter().flatten() {
            evaluation.update(public);
            for seat in 0..public.players {
                let own = game.view(seat).own;
                let moment = if seat == public.active { moment } else { Moment::Waiting };
                let evaluator = HandEvaluator::new(public, evaluation, seat, own.developments);
                let standing = evaluation.seats[seat].rows();
                let hand = evaluator.hand_rows(own.hand, moment);
                record.add(joined(&[&standing, &evaluator.card_rows, &hand]), &mut latest[seat]);
            }
        }
        let mut luck = Luck::default();
        luck.watch(game, step, evaluation);
        record.add_luck(luck);
    });
    record.winner = outcome.winner;
    record
}
