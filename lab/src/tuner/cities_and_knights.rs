//! The games from which the keen player of Cities & Knights learns.

use osadnici::internal::{Draft, Rng};
use osadnici::{Expansion, Rules};

use super::adam::random_weights;
use super::record::Record;
use super::{Learner, exploration, varied};
use crate::cities_and_knights::game::{Move, Phase};
use crate::cities_and_knights::players::evaluation::SEAT_ROWS;
use crate::cities_and_knights::players::features::FEATURES;
use crate::cities_and_knights::players::hand::{CARD_ROWS, HAND_ROWS, HandEvaluator, card_rows};
use crate::cities_and_knights::players::{Player, rules_of_thumb};
use crate::game::Map;
use crate::players::features::joined;
use crate::players::hands::Moment;
use crate::players::network::{Network, Weights};
use crate::table::Luck;
use crate::table::cities_and_knights::{Table, count_luck};

const SLOTS: usize = SEAT_ROWS + CARD_ROWS + HAND_ROWS;

pub struct CitiesAndKnights;

impl Learner for CitiesAndKnights {
    /// The rules of thumb, with so little noise that the first games are sensible.
    fn first_weights(&mut self, rng: &mut Rng) -> Weights {
        let mut weights = random_weights(&FEATURES, rng);
        weights.units[2..].iter_mut().flat_map(|it| &mut it.0).for_each(|it| *it *= 0.4);
        rules_of_thumb::apply_to(&mut weights);
        weights
    }

    fn play(&mut self, map: &Map, draft: &Draft, network: &Network, rng: &mut Rng) -> Record {
        let rules = varied(Rules::usual(Some(Expansion::CitiesAndKnights)), rng);
        let mut table = Table::new(map, draft, rules, network, rng);
        while table.players.len() < draft.players() {
            let (max_error, rng) = (exploration(rng), Rng::new(rng.bits()));
            table.players.push(Some(Player::new(table.evaluation.clone(), max_error, true, rng)));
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
                let own = game.secrets(seat);
                let moment = if seat == public.active { moment } else { Moment::Waiting };
                let hand = HandEvaluator::new(public, evaluation, seat, own.progress)
                    .hand_rows(own.hand, moment);
                let rows =
                    joined(&[&evaluation.seats[seat].rows(), &card_rows(own.progress), &hand]);
                record.add(rows, &mut latest[seat]);
            }
        }
        let mut luck = Luck::default();
        count_luck(&mut luck, game, step, evaluation);
        record.add_luck(luck);
    });
    record.winner = outcome.winner;
    record
}
