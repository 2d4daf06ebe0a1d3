//! A board half known, as a link holds it: `w5-d-b-x-….a3-g1-x10`.
//!
//! The hexes come first, then the harbours, in the letters of the board code. `x` is not yet known.

use crate::game::{HarborKind, HarborSlot, PartialBoard, Resource};
use crate::grid::Size;
use crate::notation::vocabulary::board_words::{HARBOR_LETTERS, TILE_LETTERS};

/// The text that [`read`] takes.
pub fn write(board: &PartialBoard) -> String {
    let mut text = String::new();
    let mut add = |joint: &str, letters: &str, index: Option<usize>, number: Option<u8>| {
        text += joint;
        text += index.map_or("x", |index| &letters[index..=index]);
        text += &number.map_or(String::new(), |number| number.to_string());
    };
    for (hex, (tile, &number)) in board.tiles().iter().zip(board.numbers()).enumerate() {
        add(if hex == 0 { "" } else { "-" }, TILE_LETTERS, tile.map(|tile| tile as usize), number);
    }
    for (index, slot) in board.slots().iter().enumerate() {
        let (joint, [from, _]) =
            (if index == 0 { "." } else { "-" }, board.geometry().coast()[slot.edge]);
        add(joint, HARBOR_LETTERS, slot.kind.map(|kind| kind as usize), Some(from.number()));
    }
    if board.slots().is_empty() {
        text += ".";
    }
    text
}

/// The board in `text`, if it has the hexes of one. A damaged word counts as not known.
pub fn read(text: &str) -> Option<PartialBoard> {
    let (hexes, harbors) = text.split_once('.').unwrap_or((text, ""));
    let mut board = PartialBoard::blank(Size::of(hexes.split('-').count())?);
    for (hex, word) in hexes.split('-').enumerate() {
        let (index, number) = parts(word, TILE_LETTERS);
        board.set_hex(hex, index.map(|index| Resource::ALL[index]), number);
    }
    for word in harbors.split('-') {
        let (index, corner) = parts(word, HARBOR_LETTERS);
        let mut coast = board.geometry().coast().iter();
        if let Some(edge) = coast.position(|[from, _]| Some(from.number()) == corner) {
            board.set_harbor(HarborSlot { edge, kind: index.map(|index| HarborKind::ALL[index]) });
        }
    }
    Some(board)
}

/// The place of the first letter in `letters`, and the number after it.
fn parts(word: &str, letters: &str) -> (Option<usize>, Option<u8>) {
    let index = word.chars().next().and_then(|letter| letters.find(letter));
    let number = word.get(1..).and_then(|digits| digits.parse::<u32>().ok());
    (index, number.and_then(|number| number.try_into().ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const REST: &str = "x-x-x-x-x-x-x-x-x-x-x-x-x-x";

    #[test]
    fn the_text_comes_back_letter_for_letter() {
        for harbors in ["a3-g1-x10", ""] {
            let text = format!("w5-d-b10-s-x8-{REST}.{harbors}");
            let board = read(&text).unwrap();
            assert_eq!(board.tiles()[1..3], [Some(Resource::Desert), Some(Resource::Brick)]);
            assert_eq!(board.numbers()[..5], [Some(5), None, Some(10), None, Some(8)]);
            assert_eq!(write(&board), text);
        }
    }

    #[test]
    fn damage_costs_only_the_word_that_has_it() {
        let board = read(&format!("w7-d4-ž5--o261-{REST}.a18-q1-g-é")).unwrap();
        assert_eq!(write(&board), format!("w-d-x-x-o-{REST}.x1"));
        assert_eq!(read("w5-d.a3"), None);
    }
}
