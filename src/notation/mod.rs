//! The one reader: boards and params as people write them, and boards to their code.

// A module imports only from the groups above its own.
pub mod limits;

mod text;

pub mod words;

pub mod keys;
pub mod value;

pub mod fields;
mod json;
pub mod single;
mod tokens;

mod phrases;

pub mod rules;

pub mod board;
pub mod params;

mod code;
mod labelled;

mod link;
pub mod partial;
mod plain;
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only JavaScript is given JSON"))]
pub mod saved;
mod write_code;

use std::str::FromStr;

use crate::game::{Input, Params};
use crate::problem::Problem;

/// Reads JSON, a board code, a link that carries one, or rows of plain words.
impl FromStr for Input {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        limits::check_size(text.len())?;
        read_text(text)
    }
}

/// Reads the bytes of a file, in UTF-8, UTF-16 or a Windows code page, as text is read.
impl TryFrom<&[u8]> for Input {
    type Error = Problem;

    fn try_from(bytes: &[u8]) -> Result<Self, Problem> {
        read_text(&text::decode(bytes)?)
    }
}

/// Reads a JSON object. Blank text gives the defaults.
impl FromStr for Params {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        params::parse(text, None)
    }
}

fn read_text(text: &str) -> Result<Input, Problem> {
    let text = text::tidy(text)?;
    let (start, bare) = (text.trim_start(), text::unwrapped(&text));
    let is_short =
        text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() <= limits::MAX_TYPED;
    if is_short && !start.starts_with('{') {
        if code::is_code(bare) {
            return code::read(bare);
        }
        if let Some(input) = link::read(bare) {
            return input;
        }
    }
    // With something before the JSON, or with a list, the error will say which.
    let is_list =
        start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', ']']));
    if is_list || text.contains('{') {
        board::read(&json::parse(&text)?)
    } else if is_short {
        plain::read(&text)
    } else {
        Err(plain::not_a_board(&text))
    }
}
