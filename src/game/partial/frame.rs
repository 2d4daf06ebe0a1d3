//! The frame of harbours around a board half known.

use super::{HarborSlot, PartialBoard};
use crate::game::Kit;

/// The ways that a frame can lie.
const TURNS: usize = 6;

impl PartialBoard {
    /// The same hexes in the usual frame, turned clockwise by `turn` sixths.
    pub fn framed(&self, turn: usize) -> Self {
        let mut board = Self { slots: Vec::new(), ..self.clone() };
        let edges = self.geometry().coast().len();
        for &(kind, edge) in Kit::of(self.size).harbors {
            let edge = (usize::from(edge) + turn * edges / TURNS) % edges;
            board.set_harbor(HarborSlot { edge, kind: Some(kind) });
        }
        board
    }

    /// The same hexes, with the harbours a sixth of the way further round the coast.
    pub fn turned(&self) -> Self {
        // Sixths of the large coast are not whole edges, and the usual frame must not drift.
        if let Some(turn) = (0..TURNS).find(|&turn| self.framed(turn).slots == self.slots) {
            return self.framed(turn + 1);
        }
        let mut board = Self { slots: Vec::new(), ..self.clone() };
        let edges = self.geometry().coast().len();
        for &slot in &self.slots {
            board.set_harbor(HarborSlot { edge: (slot.edge + edges / TURNS) % edges, ..slot });
        }
        board
    }
}
