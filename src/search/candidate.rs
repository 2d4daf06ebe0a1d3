//! What the search finds out about a corner.

use super::sampling::Samples;
use crate::game::{Draft, Seat};
use crate::grid::Corner;
use crate::model::Judge;

/// A finished draft, with each seat's chance to win it.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub end: Draft,
    pub chances: [f32; 6],
}

impl Outcome {
    pub fn chance(&self, seat: Seat) -> f32 {
        self.chances[seat.index()]
    }

    /// This outcome for an `end` with other roads. Each chance changes as the model's does.
    pub fn moved_to(&self, judge: &Judge, end: Draft) -> Self {
        let [before, after] = [self.end, end].map(|it| judge.win_chances(&it));
        let mut chances = self.chances;
        (0..end.players()).for_each(|seat| chances[seat] *= after[seat] / before[seat]);
        let sum: f32 = chances.iter().sum();
        Self { end, chances: chances.map(|chance| chance / sum) }
    }
}

/// A corner with its road, and how the draft goes on if we take it.
#[derive(Clone)]
pub struct Candidate {
    pub corner: Corner,
    /// The neighbouring corner that its road leads to.
    pub road: Corner,
    /// Our chance to win.
    pub chance: f32,
    /// Each seat's chance to win, ours among them.
    pub chances: [f32; 6],
    /// The likeliest finished draft, with every road that was still to come.
    pub line: Draft,
    /// The finished drafts that were sampled. Against strong opponents, the line alone.
    pub ends: Vec<Draft>,
    /// What sampling has found so far, for a later stage to add to.
    pub(super) samples: Samples,
}

impl Candidate {
    /// A free `corner` of `draft` that has not been searched yet.
    pub(super) fn new(draft: &Draft, corner: Corner) -> Self {
        Self {
            corner,
            road: corner,
            chance: 0.0,
            chances: [0.0; 6],
            line: *draft,
            ends: Vec::new(),
            samples: Samples::default(),
        }
    }

    /// Sets the chance of our `seat`. The other seats share the rest as they did before.
    pub(super) fn set_chance(&mut self, seat: Seat, chance: f32) {
        let scale = (1.0 - chance) / (1.0 - self.chance);
        self.chances = self.chances.map(|theirs| theirs * scale);
        (self.chance, self.chances[seat.index()]) = (chance, chance);
    }
}
