//! The one reader: boards and params as people write them, and boards to their code.

// A module imports only from the groups above its own.
pub mod limits;

pub mod text;

pub mod words;

mod foreign;
pub mod keys;
pub mod value;

pub mod fields;
mod json;
mod places;
pub mod single;
mod tokens;

mod phrases;

mod lists;
pub mod rules;

pub mod board;
mod catanatron;
pub mod params;
mod passed;

mod by_tokens;
mod code;

mod line;
pub mod partial;
mod scan;
mod write_code;

mod link;
mod rows;
mod sheet;

mod plain;

pub mod any;

#[cfg(feature = "wasm")]
pub mod as_read;
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only JavaScript is given JSON"))]
pub mod saved;

use std::str::FromStr;

use crate::game::{Input, Params};
use crate::problem::Problem;

/// Reads JSON, a board code, a link that carries one, or rows of plain words.
impl FromStr for Input {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        any::read_text(text)
    }
}

/// Reads the bytes of a file, in UTF-8, UTF-16 or a Windows code page, as text is read.
impl TryFrom<&[u8]> for Input {
    type Error = Problem;

    fn try_from(bytes: &[u8]) -> Result<Self, Problem> {
        any::read_bytes(bytes)
    }
}

/// Reads a JSON object. Blank text gives the defaults.
impl FromStr for Params {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        params::parse(text, None)
    }
}
