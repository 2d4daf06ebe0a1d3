//! The one-line board code.

use crate::geometry::{Geometry, Size};
use crate::position::{Input, Position};
use crate::problem::Problem;
use crate::resource::{HarborKind, Resource};
use crate::setup::{Harbor, Setup, Tile};

const TILE_LETTERS: &str = "wbsgod";
const HARBOR_LETTERS: &str = "wbsgoa";

impl Input {
    /// The board code: hexes, harbours, villages and players on one line.
    ///
    /// # Errors
    ///
    /// When the board or its villages are impossible.
    pub fn code(&self) -> Result<String, Problem> {
        let Position { board, draft, .. } = Position::new(self, None)?;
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
        Ok(format!("{code}.p{}", draft.players()))
    }
}

pub fn read(code: &str) -> Result<Setup, Problem> {
    parse(code).ok_or_else(|| Problem::new("bad-code", "", "this is not a board code"))
}

fn items(text: &str, letters: &str) -> Option<Vec<(usize, Option<u8>)>> {
    let kinds = text.chars().filter(char::is_ascii_alphabetic);
    let numbers = text.split(|letter: char| letter.is_ascii_alphabetic()).skip(1);
    kinds
        .zip(numbers)
        .map(|(kind, number)| Some((letters.find(kind)?, number.trim_matches('-').parse().ok())))
        .collect()
}

fn parse(code: &str) -> Option<Setup> {
    let mut parts = code.strip_prefix("os1.")?.split('.');
    let mut setup = Setup::default();
    for (kind, number) in items(parts.next()?, TILE_LETTERS)? {
        setup.hexes.push(Tile { resource: Resource::ALL[kind], number });
    }
    let coast = Geometry::of(Size::of(setup.hexes.len())?).coast();
    for part in parts {
        match part.split_at_checked(1)? {
            ("h", harbors) => {
                for (kind, from) in items(harbors, HARBOR_LETTERS)? {
                    let edge = coast.iter().find(|edge| Some(edge[0].number()) == from)?;
                    setup.harbors.push(Harbor::on(HarborKind::ALL[kind], *edge));
                }
            }
            ("v", villages) => {
                setup.villages =
                    villages.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
            }
            ("p", players) => setup.players = players.parse().ok(),
            _ => return None,
        }
    }
    setup.players.is_some().then_some(setup)
}
