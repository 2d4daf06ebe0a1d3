//! The one-line board code: `os1.ROW-ROW-….hHARBOURS.vVILLAGES.rROADS.tRULES.pPLAYERS`.
//!
//! The players come last and are required, so a code that is cut off never reads as a whole one.

use crate::game::{
    Expansion, Harbor, HarborKind, Input, Opponents, Resource, Setup, Tile, check_hex_count,
};
use crate::grid::{Geometry, Size};
use crate::notation::convert::board::{check_rows, item, roads};
use crate::notation::convert::rules;
use crate::notation::convert::scalars::{corner, players, token};
use crate::notation::loose::fields::twice;
use crate::notation::loose::value::Value;
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::board_words::{HARBOR_LETTERS, TILE_LETTERS};
use crate::problem::{Cause, Problem};

/// More bytes than any code takes, however it is wrapped.
const MAX_CODE_BYTES: usize = 2000;

fn without_spaces(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_lowercase())
}

/// Whether `text` starts like a code of any format.
pub fn is_code(text: &str) -> bool {
    let start: String = without_spaces(text).take(8).collect();
    let format = start.split('.').next().and_then(|head| head.strip_prefix("os"));
    format.is_some_and(|digits| digits.parse::<u32>().is_ok())
}

/// The length in bytes of the code that `text` starts with, if any. Spaces and line ends do not end
/// a code before its players do.
pub fn length(text: &str) -> Option<usize> {
    let format =
        text.get(..2).filter(|start| start.eq_ignore_ascii_case("os")).map(|_| &text[2..])?;
    let rows = format.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rows.len() == format.len() || !rows.starts_with('.') {
        return None;
    }
    let text = &text[..text.floor_char_boundary(MAX_CODE_BYTES)];
    let within = text.find(['&', '#', '"', '<', '>', ']']).unwrap_or(text.len());
    let bytes = &text.as_bytes()[..within];
    let mut last = [0; 2];
    for (at, byte) in bytes.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace()) {
        if last == *b".p" && byte.is_ascii_digit() {
            // Parts that follow the players are handed on too, to be refused.
            let is_more = |at: usize| match bytes[at..] {
                [b'.', part, next, ..] => part.is_ascii_alphabetic() && next.is_ascii_digit(),
                [next, ..] => next.is_ascii_alphanumeric(),
                [] => false,
            };
            return (at..).find(|&at| !is_more(at));
        }
        last = [last[1], byte.to_ascii_lowercase()];
    }
    // There are no players, so the code is cut off, and ends at the next gap. Under 12 bytes, it is
    // more likely something else, such as "os10.15".
    Some(text[..within].find([' ', '\n']).unwrap_or(within)).filter(|&length| length >= 12)
}

/// The position in a code, which may be wrapped over lines.
pub fn read(text: &str) -> Result<Input, Problem> {
    let code: String = without_spaces(text).collect();
    let parts: Vec<_> = code.split('.').collect();
    check_format(parts[0])?;
    let is_players = |part: &&str| part.starts_with('p') && part.len() > 1;
    let (rows, sections, last) = match parts[1..] {
        [rows, ref sections @ .., last] if is_players(&last) => (rows, sections, last),
        [.., last] if parts[1..].iter().any(is_players) => {
            return Err(bad_code("", last, "the players come last, as in .p4"));
        }
        _ => {
            let message = "the board code is cut off; a whole one ends with its players, as in .p4";
            return Err(Cause::CutOff {}.at("", message));
        }
    };

    let mut input = Input::from(Setup { hexes: tiles(rows)?, ..Setup::default() });
    let (size, mut ends) = (check_hex_count(input.setup.hexes.len())?, Vec::new());
    for (index, &section) in sections.iter().enumerate() {
        let (name, items) = section.split_at_checked(1).unwrap_or_default();
        let path = match name {
            "h" => "harbors",
            "v" => "villages",
            "r" => "roads",
            "t" => "rules",
            "p" => return Err(twice("players", section, last)),
            _ => {
                return Err(bad_code(
                    "",
                    section,
                    "this release knows the parts .h, .v, .r, .t and .p",
                ));
            }
        };
        if let Some(earlier) = sections[..index].iter().find(|earlier| earlier.starts_with(name)) {
            return Err(twice(path, earlier, section));
        }
        match name {
            "h" => input.setup.harbors = harbors(items, size)?,
            "v" => input.setup.villages = villages(items, size)?,
            "r" => {
                ends =
                    items.split('-').map(|end| number(if end == "x" { "" } else { end })).collect()
            }
            _ => rules::apply(&rule_entries(items)?, &mut input)?,
        }
    }
    input.roads = roads(&ends, &input.setup.villages, size)?;
    input.setup.players = Some(players(&number(&last[1..]), size)?);
    input.warnings.extend(split_village(text));
    Ok(input)
}

fn check_format(head: &str) -> Result<(), Problem> {
    match head.strip_prefix("os").and_then(|digits| digits.parse::<u32>().ok()) {
        _ if "os1".starts_with(head) => Ok(()),
        Some(2..) => {
            let found = excerpt(head);
            let message =
                format!("this code is in the newer format {found}; update osadnici to read it");
            Err(Cause::NewerCode { found }.at("", &message))
        }
        _ => Err(bad_code("", head, "it starts with os1.")),
    }
}

fn bad_code(path: &str, piece: &str, rule: &str) -> Problem {
    let found = excerpt(piece);
    let message = format!("\"{found}\" does not belong here in a board code; {rule}");
    Cause::BadCode { found }.at(path, &message)
}

fn number(digits: &str) -> Value {
    digits
        .parse::<u32>()
        .map_or_else(|_| Value::Text(digits.into()), |number| Value::Number(number.into()))
}

/// Takes the next letter and its digits off `rest`. The letter is given as its place in `letters`.
fn take<'a>(rest: &mut &'a str, letters: &str, path: &str) -> Result<(usize, &'a str), Problem> {
    let Some(index) = rest.chars().next().and_then(|letter| letters.find(letter)) else {
        return Err(bad_code(path, rest, &format!("use one of the letters {letters}")));
    };
    let digits;
    (digits, *rest) = rest[1..].split_at(rest[1..].bytes().take_while(u8::is_ascii_digit).count());
    Ok((index, digits))
}

fn tiles(rows: &str) -> Result<Vec<Tile>, Problem> {
    let (mut tiles, mut lengths) = (Vec::new(), Vec::new());
    for mut row in rows.split('-') {
        let before = tiles.len();
        while !row.is_empty() {
            let hex = item("hexes", tiles.len());
            let (index, digits) = take(&mut row, TILE_LETTERS, &format!("{hex}.resource"))?;
            let token =
                (!digits.is_empty()).then(|| token(&number(digits), &format!("{hex}.number")));
            tiles.push(Tile { resource: Resource::ALL[index], number: token.transpose()? });
        }
        lengths.push(tiles.len() - before);
    }
    check_rows(&lengths)?;
    Ok(tiles)
}

fn harbors(mut rest: &str, size: Size) -> Result<Vec<Harbor>, Problem> {
    let mut harbors = Vec::new();
    while !rest.is_empty() {
        let harbor = item("harbors", harbors.len());
        let (index, digits) = take(&mut rest, HARBOR_LETTERS, &format!("{harbor}.kind"))?;
        let (start, path) = (number(digits), format!("{harbor}.corners"));
        let from = corner(&start, &path, size)?;
        let edge = Geometry::of(size).coast().iter().find(|edge| edge[0].number() == from);
        let what = "a corner on the coast; give the one from which the harbour runs clockwise";
        let &edge = edge
            .ok_or_else(|| start.is_not(what, Cause::NotOnCoast { found: start.found() }, &path))?;
        harbors.push(Harbor::on(HarborKind::ALL[index], edge));
    }
    Ok(harbors)
}

fn villages(list: &str, size: Size) -> Result<Vec<u8>, Problem> {
    let mut villages = Vec::new();
    for digits in list.split('-').filter(|_| !list.is_empty()) {
        villages.push(corner(&number(digits), &item("villages", villages.len()), size)?);
    }
    Ok(villages)
}

/// Rules such as `t0p15fd9sk`, as an object. Trading and the friendly robber are on unless a 0
/// follows their letter.
fn rule_entries(mut rest: &str) -> Result<Value, Problem> {
    const KEYS: [&str; 7] = [
        "trading",
        "points",
        "friendlyRobber",
        "discardOver",
        "opponents",
        "opponents",
        "expansion",
    ];
    let mut entries = Vec::new();
    while !rest.is_empty() {
        let piece = rest;
        let (index, digits) = take(&mut rest, "tpfdcsk", "rules")?;
        let word = |word: &str| Value::Text(word.into());
        let value = match (&piece[..1], digits) {
            ("c", "") => word(Opponents::Casual.name()),
            ("s", "") => word(Opponents::Strong.name()),
            ("k", "") => word(Expansion::CitiesAndKnights.name()),
            ("c" | "s" | "k", _) => {
                return Err(bad_code("rules", piece, "c, s and k take no number"));
            }
            (_, "" | "1") => word("true"),
            (_, "0") => word("false"),
            _ => number(digits),
        };
        entries.push((KEYS[index].into(), value));
    }
    Ok(Value::Object(entries))
}

/// In `.v3 8` the space may be a stray one, or stand for the dash between two villages.
fn split_village(text: &str) -> Option<Problem> {
    let (_, list) = text.split_once(['v', 'V'])?;
    let mut villages = list.split('.').next()?.split('-').map(str::trim).enumerate();
    let (index, village) =
        villages.find(|(_, village)| village.contains(' ') && !village.contains('\n'))?;
    let (found, joined) = (excerpt(village), excerpt(&without_spaces(village).collect::<String>()));
    let message =
        format!("\"{found}\" was read as corner {joined}; put a dash between two villages");
    Some(Cause::JoinedDigits { found }.at(&item("villages", index), &message))
}
