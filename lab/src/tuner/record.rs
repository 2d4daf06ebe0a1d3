//! The moments of one game, and the gradient that they give.

use crate::players::features::{FeatureSet, Row};
use crate::players::network::{Network, Units, WIDTH, differences};
use crate::table::Luck;

/// The λ of TD(λ). A moment's target is λ times the next moment's target, plus 1 - λ times the next
/// moment's chances, less the luck between the two.
const LAMBDA: f32 = 0.93;

/// How the loss grows with each row, and with the output's weights.
pub struct Gradient {
    pub rows: Vec<Units>,
    pub output: Units,
}

impl Gradient {
    pub fn zero(features: &FeatureSet) -> Self {
        Self { rows: vec![Units::ZERO; features.rows], output: Units::ZERO }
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
    pub winner: Option<usize>,
}

impl Record {
    pub fn new(players: usize) -> Self {
        Self { players, entries: Vec::new(), changes: Vec::new(), winner: None }
    }

    /// Adds the `rows` of the next player. `latest` are that player's rows at the moment before, which
    /// the new ones replace. Each moment has every player once, in order.
    pub fn add<const N: usize>(&mut self, rows: [Row; N], latest: &mut [Row; N]) {
        let (old, first) = (std::mem::replace(latest, rows), self.changes.len());
        self.changes.extend(differences(&old, &rows).map(|slot| [old[slot], rows[slot]]));
        self.entries.push(Entry { changes: first..self.changes.len(), luck: 0.0 });
    }

    /// Adds luck that the players had after the latest moment.
    pub fn add_luck(&mut self, luck: Luck) {
        let latest = self.entries.rchunks_mut(self.players).next().unwrap_or_default();
        latest.iter_mut().zip(luck.so_far).for_each(|(entry, luck)| entry.luck += luck);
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
    pub fn add_gradient(&self, network: &Network, gradient: &mut Gradient) {
        let mut targets: [f32; 6] = std::array::from_fn(|seat| {
            self.winner.map_or(1.0 / self.players as f32, |it| f32::from(it == seat))
        });
        // A row's gradient is the sum over the moments at which it was in use. Going backwards, that is
        // the running sum where the row came, less the running sum where it went.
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
                targets[seat] = chance - LAMBDA * error;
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
