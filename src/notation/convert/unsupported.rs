//! Input that is none of ours: pictures, other programs' formats, and expansions that we do not cover.

use crate::notation::loose::phrases;
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::board_words::SEAFARERS_HEXES;
use crate::notation::vocabulary::lookup;
use crate::notation::vocabulary::table_words::Meaning;
use crate::problem::{Cause, Problem};

/// What PNG, JPEG, GIF, WebP, HEIC, AVIF and a data URL have near their start.
const PICTURE_MARKS: [&[u8]; 8] = [
    b"PNG\r\n\x1a",
    b"\xff\xd8\xff",
    b"JFIF\0",
    b"Exif\0",
    b"GIF8",
    b"WEBPVP",
    b"ftyp",
    b"data:image/",
];

/// Refuses the bytes of a picture, whatever their size.
pub fn check_not_picture(bytes: &[u8]) -> Result<(), Problem> {
    let has = |mark| (0..bytes.len().min(12)).any(|at| bytes[at..].starts_with(mark));
    if !PICTURE_MARKS.into_iter().any(has) {
        return Ok(());
    }
    let message = "this is a picture, not text; read it with readPicture from osadnici/picture, or on the page";
    Err(Cause::Picture {}.at("", message))
}

/// Refuses a hex whose `word` belongs to Seafarers.
pub fn check_not_seafarers(word: &str, path: &str) -> Result<(), Problem> {
    lookup::find(word, SEAFARERS_HEXES).map_or(Ok(()), |_| Err(base_game_only(word, path)))
}

/// What a message says of the expansions.
pub const OTHER_EXPANSIONS: &str =
    "Seafarers and other expansions are not supported, only the base game and Cities & Knights";

/// The warning for `text` that names an expansion which we do not cover.
pub fn other_expansion(text: &str) -> Option<Problem> {
    let is_named =
        phrases::words(text).iter().any(|it| it.meaning == Some(Meaning::OtherExpansion));
    is_named.then(|| base_game_only(text, ""))
}

fn base_game_only(text: &str, path: &str) -> Problem {
    let found = excerpt(text.trim());
    let message = format!("\"{found}\": {OTHER_EXPANSIONS}");
    Cause::BaseGameOnly { found }.at(path, &message)
}

/// The error for text that is in none of our formats.
pub fn not_a_board(text: &str) -> Problem {
    let found = excerpt(text.trim());
    let fault = if found.is_empty() {
        "the input is empty".into()
    } else {
        format!("\"{found}\" is not a format of ours")
    };
    let message = format!(
        "{fault}; give our JSON, board code or link, rows such as \"ore 10, sheep 2, wood 9\", or Catanatron's game state"
    );
    Cause::NotABoard { found }.at("", &message)
}
