//! What the model sees of the table, which is the same for every seat and every draft.

use super::{features, flag};
use crate::game::{Opponents, Rules};
use crate::model::board_facts::BoardFacts;

/// The corners of the usual board.
const USUAL_CORNERS: usize = 54;

features! {
    /// The board, who plays on it, and by what rules.
    pub struct TableFeatures {
        /// By resource.
        pips_per_hex: [f32; 5];
        /// A flag for each number of players, from two up.
        players: [f32; 5];
        is_large: f32;
        has_harbors: f32;
        /// Neither flag is set when we do not know.
        trades: f32;
        never_trades: f32;
        /// Likewise.
        strong_opponents: f32;
        casual_opponents: f32;
        extra_points: f32;
        friendly_robber: f32;
        extra_safe_cards: f32;
    }
}

impl TableFeatures {
    pub fn new(facts: &BoardFacts, players: usize, rules: Rules) -> Self {
        let (geometry, usual) = (facts.board.geometry(), Rules::usual(rules.expansion));
        let hexes = geometry.hexes().len() as f32;
        Self {
            pips_per_hex: facts.production.board.map(|pips| f32::from(pips) / hexes),
            players: std::array::from_fn(|more| flag(players == 2 + more)),
            is_large: flag(geometry.corners().len() > USUAL_CORNERS),
            has_harbors: flag(facts.board.harbors().next().is_some()),
            trades: flag(rules.trading == Some(true)),
            never_trades: flag(rules.trading == Some(false)),
            strong_opponents: flag(rules.opponents == Some(Opponents::Strong)),
            casual_opponents: flag(rules.opponents == Some(Opponents::Casual)),
            extra_points: f32::from(rules.points) - f32::from(usual.points),
            friendly_robber: flag(rules.friendly_robber),
            extra_safe_cards: (rules.discard_over - usual.discard_over).into(),
        }
    }
}
