//! Parses boards and params as people write them, and writes a position as its code or its JSON.
//!
//! Each folder imports only from those before it:
//!
//! 1. `text`: invisible characters, and limits of size.
//! 2. `vocabulary`: the words that we know, in five languages. New spellings go here.
//! 3. `loose`: unchecked data, from JSON or from short phrases.
//! 4. `convert`: loose data to a board, rules and params.
//! 5. `words`: a board typed as plain words.
//! 6. `code`: the board code, and links.
//!
//! `encoding` turns a file's bytes into text. `detect` tells the formats apart, and is the place to
//! start reading.

pub mod code;
pub mod convert;
pub mod detect;
pub mod encoding;
pub mod loose;
#[cfg(feature = "wasm")]
pub mod refused_hexes;
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only JavaScript is given JSON"))]
pub mod saved;
pub mod text;
pub mod vocabulary;
mod words;

use std::str::FromStr;

use crate::game::{Input, Params};
use crate::problem::Problem;

/// Reads JSON, a board code, a link that carries one, or rows of plain words.
impl FromStr for Input {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        detect::read_text(text)
    }
}

/// Reads the bytes of a file, in UTF-8, UTF-16 or a Windows code page, as text is read.
impl TryFrom<&[u8]> for Input {
    type Error = Problem;

    fn try_from(bytes: &[u8]) -> Result<Self, Problem> {
        detect::read_bytes(bytes)
    }
}

/// Reads a JSON object. Blank text gives the defaults.
impl FromStr for Params {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        convert::params::parse(text, None)
    }
}
