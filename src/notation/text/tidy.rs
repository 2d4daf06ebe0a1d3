//! Undoes what editors, chats and operating systems do to text.

use crate::problem::{Cause, Problem};

/// The error for bytes or characters that are no text.
pub fn bad_encoding() -> Problem {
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
