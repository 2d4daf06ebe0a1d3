//! Cuts a typed line into words and numbers.

use super::value::Value;
use crate::game::Resource;
use crate::notation::vocabulary::board_words::known_resource;

/// A word or a number of a typed line.
#[derive(Clone, Copy)]
pub enum Term<'a> {
    Word(&'a str),
    /// Digits, with any sign, point or colon that they were typed with: `8`, `-8.5`, `3:1`.
    Number(&'a str),
}

impl<'a> Term<'a> {
    pub fn text(self) -> &'a str {
        let (Self::Word(text) | Self::Number(text)) = self;
        text
    }

    pub fn value(self) -> Value {
        Value::Text(self.text().into())
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Whether this is a 0 or a 7, which people write for the desert's lack of a token.
    pub fn is_no_token(self) -> bool {
        matches!(self.value().whole(), Some(0 | 7))
    }

    pub fn resource(self) -> Option<Resource> {
        known_resource(self.text())
    }
}

/// The pieces of `line` between its commas, or the other marks that people put between hexes.
pub fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '|', '/'])
}

/// The words and numbers of `text`, without the punctuation around them.
pub fn terms(text: &str) -> Vec<Term<'_>> {
    let bytes = text.as_bytes();
    let digit_at = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let (mut terms, mut start) = (Vec::new(), 0);
    while let Some(letter) = text[start..].chars().next() {
        // In `ore-10` the dash joins, and in `ore -10` it is a sign.
        let is_sign = matches!(letter, '-' | '.')
            && digit_at(start + 1)
            && (start == 0 || bytes[start - 1] == b' ');
        let mut end = start + letter.len_utf8();
        if is_sign || digit_at(start) {
            while digit_at(end)
                || (matches!(bytes.get(end), Some(b'.' | b':')) && digit_at(end + 1))
            {
                end += 1;
            }
            terms.push(Term::Number(&text[start..end]));
        } else if !is_punctuation(letter) {
            let length = text[start..]
                .find(|letter: char| is_punctuation(letter) || letter.is_ascii_digit());
            end = length.map_or(text.len(), |length| start + length);
            terms.push(Term::Word(&text[start..end]));
        }
        start = end;
    }
    terms
}

/// Bullets, arrows and emoji count as such.
fn is_punctuation(letter: char) -> bool {
    letter.is_ascii_punctuation()
        || matches!(letter, ' ' | '·' | '×' | '¿' | '¡' | '«' | '»')
        || matches!(letter, '\u{2000}'..'\u{2c00}' | '\u{fe0f}' | '\u{1f000}'..)
}
