//! The hexes of a board that may have been refused, so that the page can mark the mistake on them.

use serde::Serialize;
use tsify::Tsify;

use super::convert::board;
use super::detect;
use super::loose::json;
use super::text::tidy::tidy;
use super::vocabulary::board_words;
use super::words::labelled;
use super::words::position;
use crate::game::Resource;

/// As much of a hex as could be read.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HexAsRead {
    resource: Option<Resource>,
    number: Option<u8>,
}

/// Every hex in `text`, if they fill the rows of a board.
pub fn hexes(text: &str) -> Option<Vec<HexAsRead>> {
    let mut hexes = Vec::new();
    if let Ok(input) = detect::read_text(text) {
        for tile in input.setup.hexes {
            hexes.push(HexAsRead { resource: Some(tile.resource), number: tile.number });
        }
        return Some(hexes);
    }
    let text = tidy(text).ok().filter(|text| text.len() < 4 * super::text::limits::MAX_TYPED)?;
    let (object, typed);
    let list = if text.contains('{') {
        object = json::parse(&text).ok()?;
        object.get("hexes tiles").unwrap_or(&object).items()
    } else {
        typed = position::hexes(&labelled::split(&text).1).ok()?.0;
        &typed[..]
    };
    for hex in board::in_reading_order(list).ok()?.0 {
        let resource =
            hex.get("resource").and_then(|it| board_words::known_resource(it.word("").ok()?));
        let number = hex.get("number").and_then(|it| it.byte("").ok()?);
        hexes.push(HexAsRead { resource, number });
    }
    Some(hexes)
}
