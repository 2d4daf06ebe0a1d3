//! Players. Each picks a move from what a person in their seat would see.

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
