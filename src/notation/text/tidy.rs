//! Undoes what editors, chats and operating systems do to text.

use super::limits::check_size;
use crate::problem::{Cause, Problem};

/// The text in a file: UTF-8, UTF-16 of either byte order, or a Windows code page.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    check_size(bytes.len())?;
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1) > bytes.len() / 4 => u16::from_le_bytes,
        _ if zeros(0) > bytes.len() / 4 => u16::from_be_bytes,
        _ => {
            let legacy = |_| bytes.iter().copied().map(code_page_letter).collect();
            return Ok(str::from_utf8(bytes).map_or_else(legacy, String::from));
        }
    };
    // An odd last byte is a line end that a shell added.
    let (pairs, [] | [b'\n']) = bytes.as_chunks() else {
        return Err(bad_encoding());
    };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|letter| letter.map_err(|_| bad_encoding()))
        .collect()
}

/// Windows' Western and Central European code pages agree on every letter of our words but the
/// Czech ones, so there is no need to know which of them a file is in.
fn code_page_letter(byte: u8) -> char {
    match byte {
        0xf8 | 0xd8 => 'ř',
        0x9a | 0x8a => 'š',
        0x9d | 0x8d => 'ť',
        _ => byte.into(),
    }
}

fn bad_encoding() -> Problem {
    let message = "this is not text, or it was opened in the wrong encoding; save it as UTF-8";
    Cause::BadEncoding {}.at("", message)
}

/// `text` with plain line ends, spaces, hyphens and quotes, and without what cannot be seen.
/// Lines keep their numbers.
pub fn tidy(text: &str) -> Result<String, Problem> {
    if text.contains('\0') {
        return Err(bad_encoding());
    }
    // Beside straight quotes, curly ones are somebody's prose inside a JSON string.
    let straighten = !text.contains('"');
    let mut tidied = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(letter) = rest.next() {
        tidied.push(match letter {
            '\r' if rest.as_str().starts_with('\n') => continue,
            '\r' | '\n' => '\n',
            // Markdown's marks for code.
            '`' => {
                rest =
                    rest.as_str().strip_prefix("``").map_or(rest, |it| past_language(it).chars());
                ' '
            }
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '“' | '”' | '„' if straighten => '"',
            _ if is_invisible(letter) => continue,
            _ if letter.is_whitespace() => ' ',
            _ => letter,
        });
    }
    Ok(tidied)
}

/// What follows a code fence, without the name of a language such as `text` or `JSON`.
fn past_language(text: &str) -> &str {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    if rest.starts_with(['\r', '\n', '{']) {
        rest
    } else {
        text.strip_prefix("json").unwrap_or(text)
    }
}

/// Whether `letter` is a space of any kind, or cannot be seen at all.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// Byte-order marks, soft hyphens, and marks of zero width or of writing direction.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
    )
}

/// A code or a link without the quotes, brackets and full stop of the sentence around it.
pub fn unwrapped(text: &str) -> &str {
    text.trim_start_matches([' ', '\n', '"', '\'', '<', '(', '*'])
        .trim_end_matches([' ', '\n', '"', '\'', '>', ')', '*', '.', ',', ';', '!', '?'])
}
