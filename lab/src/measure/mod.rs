//! Reports on the simulator and on the advice. Each prints a Markdown table.

pub mod arena;
pub mod calibration;
pub mod players;
pub mod roads;
pub mod symmetry;

use std::fmt;

use osadnici::internal::{Draft, Rng};
use osadnici::{Choice, Criterion, Params, Seat, Setup, advise};

use crate::opening::{Drafters, Opening};

/// The mean of independent values, with its 95% interval.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count
    }

    pub fn margin(&self) -> f64 {
        1.96 * ((self.squares / self.count - self.value().powi(2)).max(0.0) / self.count).sqrt()
    }
}

impl FromIterator<f64> for Mean {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut mean = Self::default();
        values.into_iter().for_each(|value| mean.add(value));
        mean
    }
}

impl fmt::Display for Mean {
    /// In percentage points.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} ± {:.1}", 100.0 * self.value(), 100.0 * self.margin())
    }
}

/// The list for the next village of `seat`, as a user of the library gets it.
fn next_list(setup: &Setup, draft: &Draft, seat: Seat, criterion: Criterion) -> Vec<Choice> {
    let villages = draft.villages().iter().map(|corner| corner.number()).collect();
    let params = Params { player: Some(seat), criterion: Some(criterion), ..Params::default() };
    let advice = advise(&Setup { villages, ..setup.clone() }.into(), &params)
        .expect("a dealt position is possible");
    if advice.placed == 0 { advice.options.first } else { advice.options.second }
}

/// Finishes `opening` with `seat` building as advised, and gives the score of its first such village.
fn follow_advice(
    drafters: &Drafters,
    setup: &Setup,
    opening: &mut Opening,
    seat: Seat,
    criterion: Criterion,
    rng: &mut Rng,
) -> Option<f64> {
    let mut score = None;
    while let Some(next) = opening.draft.next() {
        if next == seat {
            let advised = &next_list(setup, &opening.draft, seat, criterion)[0];
            score.get_or_insert(advised.score);
            opening.place(advised.corner, advised.road);
        } else {
            drafters.place_next(opening, rng);
        }
    }
    score
}
