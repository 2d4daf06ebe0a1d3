//! How much we read, and how much of it we repeat.

use crate::problem::{Cause, Problem};

/// The most bytes in one input.
pub const MAX_BYTES: usize = 1 << 20;
/// The most lists and objects inside one another.
pub const MAX_DEPTH: usize = 32;
/// The most bytes, spaces aside, in a code, a link or a typed board. Longer text is not searched
/// for one, which could take seconds.
pub const MAX_TYPED: usize = 16_000;
/// The most characters of the input that a message repeats.
const MAX_QUOTED: usize = 24;

/// Refuses an input of `bytes` if that is over the limit.
pub fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message = "the input is over 1 MiB, and a board takes about 1 kB; is it the right file?";
    Err(Cause::TooLarge { max: MAX_BYTES }.at("", message))
}

/// The error for a code, a link or a typed board that is over [`MAX_TYPED`].
pub fn too_much_typed() -> Problem {
    let message = "the text is over 16 kB, which is the limit for all but JSON; give the board without what surrounds it";
    Cause::TooLarge { max: MAX_TYPED }.at("", message)
}

/// Refuses a list or an object that lies inside `depth` others if that is over the limit.
pub fn check_depth(depth: usize) -> Result<(), Problem> {
    if depth < MAX_DEPTH {
        return Ok(());
    }
    let message = "the input is nested deeper than 32, and a board needs 4; is it the right file?";
    Err(Cause::TooDeep { max: MAX_DEPTH }.at("", message))
}

/// The start of `text`, with nothing in it that could steer a terminal or reorder a line.
pub fn excerpt(text: &str) -> String {
    let mut short = String::new();
    for (index, letter) in text.chars().enumerate().take(MAX_QUOTED + 1) {
        short.push(match letter {
            _ if index == MAX_QUOTED => '…',
            '\t' | '\n' | '\r' => ' ',
            '\0'..' ' | '\x7f'..'\u{a0}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
            _ => letter,
        });
    }
    short
}
