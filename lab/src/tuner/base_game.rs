//! The games from which the expert of the base game learns.

use osadnici::internal::{Draft, Rng};

use super::adam::random_weights;
use super::record::Record;
use super::{Learner, any_rules, exploration};
use crate::game::{Map, Move, Phase};
use crate::players::expert::Expert;
use crate::players::expert::features::FEATURES;
use crate::players::expert::prospect::{CARD_ROWS, HAND_ROWS, Prospect};
use crate::players::expert::survey::STANDING_ROWS;
use crate::players::features::joined;
use crate::players::hands::Moment;
use crate::players::network::{Network, Weights};
use crate::table::{Luck, Skill, Table};

/// From nothing, it first learns from this many of the yardstick's games, since its own would never end.
const WATCHED: usize = 4_096;
const SLOTS: usize = STANDING_ROWS + CARD_ROWS + HAND_ROWS;

#[derive(Default)]
pub struct BaseGame {
    /// How many of the yardstick's games are still to be watched.
    games_to_watch: usize,
}

impl Learner for BaseGame {
    fn first_weights(&mut self, rng: &mut Rng) -> Weights {
        self.games_to_watch = WATCHED;
        random_weights(&FEATURES, rng)
    }

    fn play(&mut self, map: &Map, draft: &Draft, network: &Network, rng: &mut Rng) -> Record {
        let mut table = Table::new(map, draft, any_rules(rng), network, rng);
        if self.games_to_watch > 0 {
            self.games_to_watch -= 1;
            table = table.seat([Skill::Yardstick; 6], rng);
        }
        while table.players.len() < draft.players() {
            let (slip, rng) = (exploration(rng), Rng::new(rng.bits()));
            table.players.push(Box::new(Expert::new(table.survey.clone(), slip, rng)));
        }
        record(&mut table)
    }
}

fn record(table: &mut Table) -> Record {
    let mut record = Record::new(table.players.len());
    let (survey, mut turn, mut latest) = (table.survey.clone(), 0, [[0; SLOTS]; 6]);
    let outcome = table.play_watched(|game, step| {
        let (survey, public) = (&mut survey.borrow_mut(), &game.public);
        let has_rolled = public.phase == Phase::Main
            && std::mem::replace(&mut turn, public.turns) != public.turns;
        let ends_turn = public.phase == Phase::Main && step == Move::Pass;
        let moments = [has_rolled.then_some(Moment::Acting), ends_turn.then_some(Moment::Waiting)];
        for moment in moments.into_iter().flatten() {
            survey.update(public);
            for seat in 0..public.players {
                let own = game.view(seat).own;
                let moment = if seat == public.active { moment } else { Moment::Waiting };
                let prospect = Prospect::new(public, survey, seat, own.developments);
                let standing = survey.standings[seat].rows();
                let hand = prospect.hand_rows(own.hand, moment);
                record.add(joined(&[&standing, &prospect.card_rows, &hand]), &mut latest[seat]);
            }
        }
        let mut luck = Luck::default();
        luck.watch(game, step, survey);
        record.add_luck(luck);
    });
    record.winner = outcome.winner;
    record
}
