//! The lines of a typed board that give its players, villages or harbours.

use super::board::BoardKey;
use super::keys::Key;
use super::limits::excerpt;
use super::tokens::{Token, tokens};
use super::value::Value;
use super::words;
use crate::grid::MAX_CORNERS;
use crate::problem::{Cause, Problem};

/// Which key of a board `token` is, if it is one.
fn key(token: Token) -> Option<BoardKey> {
    BoardKey::find(token.text())
        .filter(|key| matches!(key, BoardKey::Harbors | BoardKey::Villages | BoardKey::Players))
}

/// The entry in a line such as `players: 3`, `3 players` or `harbors: any 0 3, ore 10 15`.
pub fn entry(line: &str) -> Option<(String, Value)> {
    let all = tokens(line);
    let (label, items) = match all[..] {
        [Token::Number(_), label] if key(label) == Some(BoardKey::Players) => (label, &all[..1]),
        [label, ref items @ ..] => (label, items),
        [] => return None,
    };
    // Without a number, "Ports of call" is a title, and a bare "villages:" is an empty list.
    let key =
        key(label).filter(|_| items.is_empty() || items.iter().any(|item| item.is_number()))?;
    let value = match (key, items) {
        (BoardKey::Harbors, _) => Value::List(harbors(items)),
        (BoardKey::Villages, _) => Value::List(villages(line, items)),
        _ => Value::Text(items.iter().flat_map(|item| [item.text(), " "]).collect()),
    };
    Some((label.text().into(), value))
}

/// A numbered list such as `1. 28, 2. 13` is handed on whole, to be refused: its own numbers are no corners.
fn villages(line: &str, items: &[Token]) -> Vec<Value> {
    let list = line.trim_matches(|letter: char| !letter.is_ascii_digit());
    if list.contains(['.', ')', ':', '=']) {
        return vec![Value::Text(list.into())];
    }
    items.iter().map(|item| item.value()).collect()
}

/// Each harbour is its kind followed by its corners.
fn harbors(tokens: &[Token]) -> Vec<Value> {
    let is_corner = |token: &Token| token.is_number() && !token.text().contains(':');
    let harbor = |tokens: &[Token]| {
        let kind = tokens.iter().filter(|token| !is_corner(token)).map(|token| token.text());
        let corners = tokens.iter().filter(|token| is_corner(token)).map(|token| token.value());
        Value::Object(vec![
            ("kind".into(), Value::Text(kind.collect())),
            ("corners".into(), Value::List(corners.collect())),
        ])
    };
    tokens.chunk_by(|before, after| !is_corner(before) || is_corner(after)).map(harbor).collect()
}

/// Whether `line` gives corners, a count or a seat under a label that we do not know: `taken: 45, 9`.
fn is_unknown_entry(line: &str) -> bool {
    let is_fact = |token: &Token| match token {
        Token::Number(_) => token.value().whole().is_some_and(|it| it < MAX_CORNERS as u64),
        Token::Word(word) => word.len() == 1,
    };
    line.split_once([':', '=']).is_some_and(|(label, items)| {
        let items = tokens(items);
        !label.ends_with(|letter: char| letter.is_ascii_digit())
            && !items.is_empty()
            && items.iter().all(is_fact)
    })
}

/// A warning if the title's `lines` may say something that would change the advice, as "Friday, three
/// players" does. If they come `after_entry`, their numbers may be the rest of that entry.
pub fn ignored_facts(lines: &[&str], after_entry: bool) -> Option<Problem> {
    let title = lines.join(" ");
    let tokens = tokens(&title);
    let has_number = tokens.iter().any(|token| token.is_number());
    // Villages and harbours cannot be given without corner numbers.
    let keys = [BoardKey::Harbors, BoardKey::Villages, BoardKey::Players].map(Key::spellings);
    let keys = if has_number { &keys[..] } else { &[BoardKey::Players.spellings()] };
    let has_key = tokens.iter().any(|token| words::nearest(token.text(), keys).1 <= 1);
    (has_key || (has_number && after_entry) || lines.iter().copied().any(is_unknown_entry)).then(|| {
        let found = excerpt(title.trim());
        let message = format!(
            "\"{found}\" was taken for a title; give its facts a line each, as in \"players: 3\""
        );
        Cause::IgnoredTitle { found }.at("", &message)
    })
}
