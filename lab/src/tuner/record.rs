//! The moments of one game, and what they teach.

use crate::game::{Game, Move, Phase};
use crate::players::expert::features::{ROWS, Row};
use crate::players::expert::network::{Network, Units, WIDTH, differences};
use crate::players::expert::prospect::{CARD_ROWS, HAND_ROWS, Moment, Prospect};
use crate::players::expert::survey::{STANDING_ROWS, Survey};
use crate::table::{Luck, Table};

/// Each moment's target is this share of the next one's, and for the rest the next one's chances,
/// less the luck between them.
const TRACE: f32 = 0.93;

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

/// One player at one moment.
struct Entry {
    /// Where their changes since the moment before lie among all of them.
    changes: std::ops::Range<usize>,
    /// Their luck until the next moment.
    luck: f32,
}

/// Every player at two moments of every turn: after the roll, and at the end.
pub struct Record {
    players: usize,
    entries: Vec<Entry>,
    /// A row that went, and the one that came for it.
    changes: Vec<[Row; 2]>,
    winner: Option<usize>,
}

impl Record {
    /// Plays the game at `table`.
    pub fn play(table: &mut Table) -> Self {
        let players = table.players.len();
        let mut record = Self { players, entries: Vec::new(), changes: Vec::new(), winner: None };
        let (survey, mut turn, mut rows) = (table.survey.clone(), 0, [[0; SLOTS]; 6]);
        let outcome = table.play_watched(|game, step| {
            let survey = &mut survey.borrow_mut();
            if game.public.phase == Phase::Main {
                if std::mem::replace(&mut turn, game.public.turns) != game.public.turns {
                    record.add(game, survey, Moment::Acting, &mut rows);
                }
                if step == Move::Pass {
                    record.add(game, survey, Moment::Waiting, &mut rows);
                }
            }
            let mut luck = Luck::default();
            luck.watch(game, step, survey);
            let latest = record.entries.rchunks_mut(players).next().unwrap_or_default();
            latest.iter_mut().zip(luck.0).for_each(|(entry, luck)| entry.luck += luck);
        });
        Self { winner: outcome.winner, ..record }
    }

    /// Adds a moment. `latest` are each player's rows at the one before.
    fn add(
        &mut self,
        game: &Game,
        survey: &mut Survey,
        moment: Moment,
        latest: &mut [[Row; SLOTS]],
    ) {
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
            let (old, first) = (std::mem::replace(&mut latest[seat], rows), self.changes.len());
            self.changes.extend(differences(&old, &rows).map(|slot| [old[slot], rows[slot]]));
            self.entries.push(Entry { changes: first..self.changes.len(), luck: 0.0 });
        }
    }

    /// The hidden layer of every entry.
    fn sums(&self, network: &Network) -> Vec<Units> {
        let mut all: Vec<Units> = Vec::with_capacity(self.entries.len());
        for entry in &self.entries {
            let mut sums = all.len().checked_sub(self.players).map_or(Units::ZERO, |it| all[it]);
            for &[old, new] in &self.changes[entry.changes.clone()] {
                network.swap(&mut sums, old, new);
            }
            all.push(sums);
        }
        all
    }

    /// Adds the gradient of the cross-entropy between each moment's chances and its target.
    pub fn teach(&self, network: &Network, gradient: &mut Gradient) {
        let mut targets: [f32; 6] = std::array::from_fn(|seat| {
            self.winner.map_or(1.0 / self.players as f32, |it| f32::from(it == seat))
        });
        // Going backwards, a row is owed all that was gathered while it stayed.
        let (mut gathered, sums) = ([Units::ZERO; 6], self.sums(network));
        for (entries, sums) in
            self.entries.chunks(self.players).zip(sums.chunks(self.players)).rev()
        {
            let mut odds = [0.0; 6];
            odds.iter_mut().zip(sums).for_each(|(odds, sums)| *odds = network.strength(sums).exp());
            let all: f32 = odds.iter().sum();
            for (seat, (entry, sums)) in entries.iter().zip(sums).enumerate() {
                let (chance, mut owed) = (odds[seat] / all, gathered[seat]);
                let error = chance - (targets[seat] - entry.luck);
                targets[seat] = chance - TRACE * error;
                for unit in 0..WIDTH {
                    let above = if sums.0[unit] > 0.0 { sums.0[unit] } else { 0.0 };
                    gradient.output.0[unit] += error * above * above;
                    owed.0[unit] += 2.0 * error * above * network.output.0[unit];
                }
                owed.0[0] += error;
                for &[old, new] in &self.changes[entry.changes.clone()] {
                    gradient.rows[usize::from(new)].add(&owed, 1.0);
                    gradient.rows[usize::from(old)].add(&owed, -1.0);
                }
                gathered[seat] = owed;
            }
        }
    }
}
