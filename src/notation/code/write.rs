//! A position to its board code.

use crate::game::{Input, Opponents, Position, Rules};
use crate::notation::vocabulary::board_words::{HARBOR_LETTERS, TILE_LETTERS};
use crate::problem::Problem;

impl Input {
    /// The board code: the whole position on one line.
    ///
    /// # Errors
    ///
    /// When the position is impossible.
    pub fn code(&self) -> Result<String, Problem> {
        let position = Position::new(self, None)?;
        let Position { board, draft, rules, .. } = &position;
        let mut code = String::from("os1");
        let mut tiles = board.tiles().iter();
        for (row, &length) in board.geometry().size().rows().iter().enumerate() {
            code.push(if row == 0 { '.' } else { '-' });
            for tile in tiles.by_ref().take(length.into()) {
                code.push(TILE_LETTERS.as_bytes()[tile.resource as usize].into());
                code += &tile.number.map_or(String::new(), |number| number.to_string());
            }
        }
        for (index, (kind, [from, _])) in board.harbors().enumerate() {
            code += if index == 0 { ".h" } else { "" };
            code.push(HARBOR_LETTERS.as_bytes()[kind as usize].into());
            code += &from.number().to_string();
        }
        for (index, village) in draft.villages().iter().enumerate() {
            code += if index == 0 { ".v" } else { "-" };
            code += &village.number().to_string();
        }
        for (index, road) in position.roads().into_iter().enumerate() {
            code += if index == 0 { ".r" } else { "-" };
            code += &road.map_or("x".into(), |corner| corner.to_string());
        }
        Ok(format!("{code}{}.p{}", rules_part(*rules), draft.players()))
    }
}

/// The part for the rules that differ from the usual game, if any do.
fn rules_part(rules: Rules) -> String {
    let usual = Rules::usual(rules.expansion);
    let mut part = String::from(if rules == Rules::default() { "" } else { ".t" });
    if let Some(trading) = rules.trading {
        part += if trading { "t1" } else { "t0" };
    }
    if rules.points != usual.points {
        part += &format!("p{}", rules.points);
    }
    if rules.friendly_robber {
        part += "f";
    }
    if rules.discard_over != usual.discard_over {
        part += &format!("d{}", rules.discard_over);
    }
    part += match rules.opponents {
        Some(Opponents::Casual) => "c",
        Some(Opponents::Strong) => "s",
        None => "",
    };
    if rules.expansion.is_some() {
        part += "k";
    }
    part
}
