//! The moments of one game, and what they teach.

use crate::game::{Game, Move, Phase};
use crate::players::expert::features::{ROWS, Row};
use crate::players::expert::network::{Network, Units, WIDTH};
use crate::players::expert::prospect::{CARD_ROWS, HAND_ROWS, Moment, Prospect};
use crate::players::expert::survey::{STANDING_ROWS, Survey};
use crate::table::Table;

/// Each moment's target is this share of the next one's, and for the rest the next one's chances.
const TRACE: f32 = 0.9;

const SLOTS: usize = STANDING_ROWS + CARD_ROWS + HAND_ROWS;

/// How the loss grows with each row, and with the output's weights.
pub struct Gradient {
    pub rows: Vec<Units>,
    pub output: Units,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { rows: vec![Units::ZERO; ROWS], output: Units::ZERO }
    }
}

/// Every player at two moments of every turn: after the roll, and at the end.
#[derive(Default)]
pub struct Record {
    players: usize,
    rows: Vec<[Row; SLOTS]>,
    sums: Vec<Units>,
    winner: usize,
}

impl Record {
    /// Records the game at `table`. One that is stuck goes to whoever has most points.
    pub fn play(&mut self, table: &mut Table) {
        self.players = table.players.len();
        self.rows.clear();
        self.sums.clear();
        let (survey, mut turn) = (table.survey.clone(), 0);
        let outcome = table.play_watched(|game, step| {
            if game.public.phase == Phase::Main {
                if std::mem::replace(&mut turn, game.public.turns) != game.public.turns {
                    self.add(game, &mut survey.borrow_mut(), Moment::Acting);
                }
                if step == Move::Pass {
                    self.add(game, &mut survey.borrow_mut(), Moment::Waiting);
                }
            }
        });
        let leader = (0..self.players).max_by_key(|&seat| outcome.points[seat]);
        self.winner = outcome.winner.or(leader).unwrap_or(0);
    }

    fn add(&mut self, game: &Game, survey: &mut Survey, moment: Moment) {
        survey.update(&game.public);
        for seat in 0..self.players {
            let own = game.view(seat).own;
            let moment = if seat == game.public.active { moment } else { Moment::Waiting };
            let prospect = Prospect::new(&game.public, survey, seat, own.developments);
            let mut rows = [0; SLOTS];
            let (standing, rest) = rows.split_at_mut(STANDING_ROWS);
            standing.copy_from_slice(&survey.standings[seat].rows());
            rest[..CARD_ROWS].copy_from_slice(&prospect.card_rows);
            rest[CARD_ROWS..].copy_from_slice(&prospect.hand_rows(own.hand, moment));
            self.rows.push(rows);
            self.sums.push(prospect.sums(own.hand, moment));
        }
    }

    /// Adds the gradient of the cross-entropy between each moment's chances and its target.
    pub fn teach(&self, network: &Network, gradient: &mut Gradient) {
        let players = self.players;
        let mut targets: [f32; 6] = std::array::from_fn(|seat| f32::from(seat == self.winner));
        // Going backwards, a row is owed all that was gathered while it stayed in its slot.
        let mut gathered = [Units::ZERO; 6];
        for first in (0..self.sums.len()).step_by(players).rev() {
            let mut odds = [0.0; 6];
            for seat in 0..players {
                odds[seat] = network.strength(&self.sums[first + seat]).exp();
            }
            let all: f32 = odds.iter().sum();
            for seat in 0..players {
                let (chance, sums) = (odds[seat] / all, &self.sums[first + seat]);
                let error = chance - targets[seat];
                targets[seat] = chance - TRACE * error;
                for unit in 0..WIDTH {
                    let above = if sums.0[unit] > 0.0 { sums.0[unit] } else { 0.0 };
                    gradient.output.0[unit] += error * above * above;
                    gathered[seat].0[unit] += 2.0 * error * above * network.output.0[unit];
                }
                gathered[seat].0[0] += error;
                let earlier =
                    (first + seat).checked_sub(players).map_or(&[0; SLOTS], |it| &self.rows[it]);
                let rows = &self.rows[first + seat];
                for slot in crate::players::expert::network::differences(rows, earlier) {
                    gradient.rows[usize::from(rows[slot])].add(&gathered[seat], 1.0);
                    gradient.rows[usize::from(earlier[slot])].add(&gathered[seat], -1.0);
                }
            }
        }
    }
}
