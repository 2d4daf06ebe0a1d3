//! Tells the formats apart.

use super::code::link;
use super::code::read as code;
use super::convert::board;
use super::convert::catanatron;
use super::convert::unsupported::check_not_picture;
use super::encoding::decode;
use super::loose::json;
use super::loose::value::Value;
use super::text::limits::{MAX_TYPED, check_size, too_much_typed};
use super::text::tidy::{tidy, unwrapped};
use super::words::position;
use super::words::skipped;
use crate::game::Input;
use crate::problem::Problem;

/// The position in the bytes of a file.
pub fn read_bytes(bytes: &[u8]) -> Result<Input, Problem> {
    check_not_picture(bytes)?;
    read_any_text(&decode(bytes)?)
}

/// The position in a text.
pub fn read_text(text: &str) -> Result<Input, Problem> {
    check_not_picture(text.as_bytes())?;
    check_size(text.len())?;
    read_any_text(text)
}

fn read_any_text(text: &str) -> Result<Input, Problem> {
    let text = tidy(text)?;
    let (start, bare) = (text.trim_start(), unwrapped(&text));
    let is_short = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() <= MAX_TYPED;
    let is_list =
        start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', ']', '{']));
    if is_short && !start.starts_with('{') {
        match link::read(&text) {
            Some(Ok(input)) => return Ok(input),
            // The search for links misses a code that is wrapped within its first letters, and gives
            // a less exact error for one with parts after its players.
            _ if code::is_code(bare) => return code::read(bare),
            Some(error) => return error,
            None => {}
        }
    }
    // With something before the JSON, the error will say so.
    let is_json =
        text.contains('{') && ["hexes", "tiles", "\":"].iter().any(|it| text.contains(it));
    if is_list || is_json || start.starts_with('{') {
        read_json(&text, is_short)
    } else if is_short {
        position::read(&text)
    } else {
        Err(too_much_typed())
    }
}

/// JSON, or failing that an object that stands on lines of its own within a message.
fn read_json(text: &str, is_short: bool) -> Result<Input, Problem> {
    let error = match json::parse(text) {
        Ok(value) => return read_value(&value),
        Err(error) => error,
    };
    let (before, after) = (text.split('{').next(), text.rsplit('}').next());
    let (before, after) = (before.unwrap_or_default(), after.unwrap_or_default());
    let is_apart = before.trim().is_empty() || before.trim_end_matches(' ').ends_with(['\n', ':']);
    let object = text.get(before.len()..text.len() - after.len()).filter(|_| is_short && is_apart);
    let mut input = read_value(&object.and_then(|it| json::parse(it).ok()).ok_or(error)?)?;
    let lines: Vec<_> = before.split('\n').chain(after.split('\n')).collect();
    skipped::note(&lines, &mut input);
    Ok(input)
}

/// The position in a board, in its hexes alone, in an object that has it as its `board`, or in
/// Catanatron's state.
pub fn read_value(value: &Value) -> Result<Input, Problem> {
    if let Some(input) = catanatron::read(value) {
        return input;
    }
    let inner = match value.get("board").filter(|_| value.get("hexes tiles").is_none()) {
        Some(Value::Text(text)) => Some(read_text(text)?),
        Some(inner) => Some(read_value(inner)?),
        None => None,
    };
    board::read(value, inner)
}
