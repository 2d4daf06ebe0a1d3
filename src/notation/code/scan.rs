//! Picks board codes and `key=value` pairs out of any text: a link, a chat message, a piece of HTML.

use percent_encoding::percent_decode_str;

use super::read as code;
use crate::notation::convert::params;
use crate::notation::text::tidy::{tidy, unwrapped};

/// How many links may be wrapped in one another.
const MAX_NESTED: usize = 3;

/// What a text holds.
#[derive(Default)]
pub struct Scan {
    /// The keys and values of its links and attributes, each once.
    pub pairs: Vec<(String, String)>,
    /// The codes that stand alone.
    pub codes: Vec<String>,
    /// All the rest.
    pub prose: String,
}

impl Scan {
    pub fn of(text: &str) -> Self {
        let mut scan = Self::default();
        scan.add(text, 0);
        scan
    }

    fn add(&mut self, mut text: &str, depth: usize) {
        while let Some(letter) = text.chars().next() {
            let starts_word = !self.prose.ends_with(|it: char| it.is_ascii_alphanumeric());
            if let Some(length) = code::length(text).filter(|_| starts_word) {
                self.codes.push(unescaped(&text[..length]));
                text = &text[length..];
            } else if let Some(rest) =
                text.strip_prefix('=').and_then(|rest| self.add_pair(rest, depth))
            {
                text = rest;
            } else {
                self.prose.push(letter);
                text = &text[letter.len_utf8()..];
            }
        }
    }

    /// Reads the pair around an `=`: its key is the end of the prose so far, and its value is the
    /// start of `text`. Gives the text after the value, or `None` if this is no pair. Outside a link
    /// or an HTML attribute, only a key of ours makes one.
    fn add_pair<'a>(&mut self, text: &'a str, depth: usize) -> Option<&'a str> {
        let is_of_key =
            |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-' | '%');
        let before = self.prose.trim_end_matches(' ');
        let (lead, key) = before.split_at(before.trim_end_matches(is_of_key).len());
        let text = text.trim_start_matches(' ');
        let quote = text.chars().next().filter(|letter| matches!(letter, '"' | '\''));
        // A link copied from HTML has `&amp;` for `&`.
        let is_in_link = lead.trim_end_matches("amp;").ends_with(['#', '?', '&', '[']);
        let key = unescaped(key);
        let is_ours = params::is_key(&key) || key.eq_ignore_ascii_case("board");
        if !(is_in_link || quote.is_some() || is_ours) {
            return None;
        }
        let (value, rest) = match quote {
            Some(quote) => text[1..].split_once(quote)?,
            None => {
                let end = text.find([' ', '\n', '&', '#', '?', '"', '<', '>', ']', ')']);
                let (value, rest) = text.split_at(code::length(text).or(end).unwrap_or(text.len()));
                (unwrapped(value), rest)
            }
        };
        let pair = (key, unescaped(value));
        // The address before a link's first pair is no prose either.
        let kept =
            if is_in_link { lead.rfind([' ', '\n']).map_or(0, |at| at + 1) } else { lead.len() };
        self.prose.truncate(kept);
        self.prose.push(' ');
        if depth < MAX_NESTED && pair.1.to_ascii_lowercase().contains("board=") {
            self.add(&pair.1, depth + 1);
        } else if !self.pairs.contains(&pair) {
            self.pairs.push(pair);
        }
        Some(rest)
    }
}

/// `text` without its percent escapes.
pub fn unescaped(text: &str) -> String {
    tidy(&percent_decode_str(text).decode_utf8_lossy()).unwrap_or_default()
}
