//! Players. Each picks a move from what a person in their seat would see.

// These serve the players of Cities & Knights too.
pub mod features;
pub mod hands;
pub mod network;
pub mod roads;
pub mod sites;
pub mod trade;

pub mod expert;
pub mod greedy;
#[cfg(test)]
mod tests;

use osadnici::internal::Rng;

use crate::game::{Move, View};

pub trait Player {
    /// One of the moves that `view` allows.
    fn choose(&mut self, view: &View) -> Move;
}

/// Makes any legal move.
pub struct Random(pub Rng);

impl Player for Random {
    fn choose(&mut self, view: &View) -> Move {
        let moves = view.moves();
        moves[self.0.below(moves.len())]
    }
}

/// The one of `options` with the highest `value`, and that value.
#[inline(always)]
pub fn best_of<T: Copy>(
    options: impl IntoIterator<Item = T>,
    mut value: impl FnMut(T) -> f32,
) -> Option<(T, f32)> {
    let valued = options.into_iter().map(|option| (option, value(option)));
    valued.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// By how much a player misjudges one choice: evenly spread between `-most` and `most`.
pub fn error(most: f32, rng: &mut Rng) -> f32 {
    if most == 0.0 { 0.0 } else { most * (rng.below(2001) as f32 / 1000.0 - 1.0) }
}
