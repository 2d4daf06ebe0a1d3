//! What the model sees of the table, which is the same for every seat and every draft.

use super::board_facts::BoardFacts;
use super::features::{features, flag};

/// The corners of the usual board.
const USUAL_CORNERS: usize = 54;

features! {
    /// The board, and who plays on it.
    pub struct TableFeatures {
        /// By resource.
        pips_per_hex: [f32; 5];
        /// A flag for each number of players, from two up.
        players: [f32; 5];
        is_large: f32;
        has_harbors: f32;
    }
}

impl TableFeatures {
    pub fn new(facts: &BoardFacts, players: usize) -> Self {
        let geometry = facts.board.geometry();
        let hexes = geometry.hexes().len() as f32;
        Self {
            pips_per_hex: facts.production.board.map(|pips| f32::from(pips) / hexes),
            players: std::array::from_fn(|more| flag(players == 2 + more)),
            is_large: flag(geometry.corners().len() > USUAL_CORNERS),
            has_harbors: flag(facts.board.harbors().next().is_some()),
        }
    }
}
