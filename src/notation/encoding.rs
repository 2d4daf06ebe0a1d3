//! The bytes of a file to text.

use yore::code_pages::{CP1250, CP1252};

use super::loose::terms::terms;
use super::text::limits::check_size;
use super::text::tidy::bad_encoding;
use super::vocabulary;
use crate::problem::Problem;

/// How many words with accents are looked up to tell the two code pages apart.
const WORDS_COMPARED: usize = 200;

/// The text in a file: UTF-8, UTF-16 of either byte order, or Windows-1250 or 1252.
///
/// Released versions accept UTF-16 without a byte-order mark, and both code pages, so the encoding
/// has to be chosen here. `TextDecoder` is of no use for that: Rust callers lack it, and Node 20
/// reads Windows-1252 as Latin-1.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    check_size(bytes.len())?;
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xff, 0xfe, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ if zeros(1) > bytes.len() / 4 => from_utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > bytes.len() / 4 => from_utf16(bytes, u16::from_be_bytes),
        _ => Ok(str::from_utf8(bytes).map_or_else(|_| from_code_page(bytes), String::from)),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    // An odd last byte is a line end that a shell added.
    let (pairs, [] | [b'\n']) = bytes.as_chunks() else {
        return Err(bad_encoding());
    };
    let units: Vec<_> = pairs.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).map_err(|_| bad_encoding())
}

/// Any bytes are valid in both code pages, so the one that gives more known words is taken.
fn from_code_page(bytes: &[u8]) -> String {
    let known_words = |text: &str| {
        let mut accented = terms(text);
        accented.retain(|term| !term.text().is_ascii());
        accented.iter().take(WORDS_COMPARED).filter(|it| vocabulary::is_known(it.text())).count()
    };
    let (western, central) = (CP1252.decode(bytes), CP1250.decode(bytes));
    if known_words(&central) > known_words(&western) { central } else { western }.into_owned()
}
