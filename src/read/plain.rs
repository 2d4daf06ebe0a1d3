//! A board typed as plain words, a row to a line: `ore 10, sheep 2, wood 9`.

use super::board::{self, KEYS};
use super::limits::excerpt;
use super::tokens::{Token, cells, tokens};
use super::value::Value;
use super::words;
use crate::position::Input;
use crate::problem::Problem;
use crate::resource::Resource;

/// A typed hex: its word and its number, either of which may have been forgotten.
type Pair<'a> = [Option<Token<'a>>; 2];

/// The position in `text`: any title lines, the rows, and lines such as `villages: 45, 9`.
pub fn read(text: &str) -> Result<Input, Problem> {
    let (mut lines, mut entries) = (Vec::new(), Vec::new());
    for line in text.split('\n').filter(|line| !tokens(line).is_empty()) {
        match labelled(line) {
            Some(entry) => entries.push(entry),
            None => lines.push(line),
        }
    }
    let (titles, lines) = lines.split_at(first_row(&lines).ok_or_else(|| not_a_board(text))?);
    let mut rows: Vec<Vec<Value>> =
        lines.iter().map(|line| row(line).into_iter().map(hex).collect()).collect();
    if rows.iter().all(|row| row.len() == 1) {
        rows = vec![rows.into_iter().flatten().collect()];
    }
    check_words(lines)?;
    entries.push(("hexes".into(), Value::List(rows.into_iter().map(Value::List).collect())));
    let mut input = board::read(&Value::Object(entries))?;
    input.warnings.extend(titles.iter().find_map(|title| ignored_facts(title)));
    Ok(input)
}

/// The error for text that is in none of our formats.
pub fn not_a_board(text: &str) -> Problem {
    let found = excerpt(text.trim());
    let fault = if found.is_empty() {
        "the input is empty".into()
    } else {
        format!("\"{found}\" is not a board")
    };
    let message = format!(
        "{fault}; give JSON, a board code, a link, or rows such as \"ore 10, sheep 2, wood 9\""
    );
    Problem::new("not-a-board", "", message).with("found", found.as_str())
}

/// Where the title ends. It may name resources and numbers if a whole board follows it; otherwise
/// such a line is taken for a mistyped row, so that its own mistake is the one reported.
fn first_row(lines: &[&str]) -> Option<usize> {
    let is_whole = |[word, number]: &Pair| match word.and_then(Token::resource) {
        resource @ Some(_) => number.is_some() || resource == Some(Resource::Desert),
        None => false,
    };
    let starts_board = |&at: &usize| row(lines[at]).len() == 3 && matches!(lines.len() - at, 5 | 7);
    let resembles_row = |line: &&str| {
        let pairs = row(line);
        let is_typed = |pair: &Pair| pair.iter().all(Option::is_some);
        pairs.iter().any(is_whole) || (pairs.len() == 3 && pairs.iter().all(is_typed))
    };
    let clean = lines.iter().position(|line| row(line).iter().all(is_whole));
    clean.filter(starts_board).or_else(|| lines.iter().position(resembles_row))
}

/// A stray word would otherwise be reported as a row of the wrong length.
fn check_words(lines: &[&str]) -> Result<(), Problem> {
    for (index, [word, _]) in lines.iter().flat_map(|line| row(line)).enumerate() {
        if let Some(word) = word {
            words::resource(word.text(), &format!("hexes[{index}].resource"))?;
        }
    }
    Ok(())
}

/// The hexes of a line. No hex reaches over a comma, and those between two commas all have their
/// number on the same side, so a forgotten number is never taken from a neighbour.
fn row(line: &str) -> Vec<Pair<'_>> {
    let is_desert = |token: Token| token.resource() == Some(Resource::Desert);
    let is_nothing = |token: Token| matches!(token.value().whole(), Some(0 | 7));
    let mut pairs = Vec::new();
    for cell in cells(line) {
        let tokens = tokens(cell);
        let telling = tokens.iter().find(|&&token| !is_desert(token) && !is_nothing(token));
        let numbers_lead = telling.is_some_and(|token| token.is_number());
        let mut rest = &tokens[..];
        while let [first, ..] = *rest {
            let second = rest.get(1).copied().filter(|&second| {
                let (word, number) =
                    if first.is_number() { (second, first) } else { (first, second) };
                let in_order = first.is_number() == numbers_lead;
                let belongs =
                    if is_desert(word) { is_nothing(number) || in_order } else { in_order };
                number.is_number() && !word.is_number() && (belongs || tokens.len() == 2)
            });
            pairs.push(if first.is_number() {
                [second, Some(first)]
            } else {
                [Some(first), second]
            });
            rest = &rest[1 + usize::from(second.is_some())..];
        }
    }
    pairs
}

fn hex([word, number]: Pair) -> Value {
    let entry =
        |key: &str, token: Option<Token>| (key.into(), token.map_or(Value::Null, Token::value));
    Value::Object(vec![entry("resource", word), entry("number", number)])
}

/// Which key of a board `token` is, if it is one.
fn key(token: Token) -> Option<usize> {
    words::find(token.text(), KEYS).filter(|&index| index > 0)
}

/// The entry in a line such as `players: 3`, `3 players` or `harbors: any 0 3, ore 10 15`.
fn labelled(line: &str) -> Option<(String, Value)> {
    let all = tokens(line);
    let (label, items) = match all[..] {
        [Token::Number(_), label] if key(label) == Some(3) => (label, &all[..1]),
        [label, ref items @ ..] => (label, items),
        [] => return None,
    };
    // Without a number, "Ports of call" is a title, and a bare "villages:" is an empty list.
    let index =
        key(label).filter(|_| items.is_empty() || items.iter().any(|item| item.is_number()))?;
    let value = match (index, items) {
        (1, _) => Value::List(harbors(items)),
        (2, _) => Value::List(items.iter().map(|item| item.value()).collect()),
        _ => Value::Text(items.iter().flat_map(|item| [item.text(), " "]).collect()),
    };
    Some((label.text().into(), value))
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

/// A title such as "Friday, three players" says something that would change the advice.
fn ignored_facts(title: &str) -> Option<Problem> {
    let tokens = tokens(title);
    // Villages and harbours cannot be given without corner numbers.
    let keys = if tokens.iter().any(|token| token.is_number()) { &KEYS[1..] } else { &KEYS[3..] };
    tokens.iter().any(|token| words::nearest(token.text(), keys).1 <= 1).then(|| {
        let found = excerpt(title.trim());
        let message = format!(
            "\"{found}\" was taken for a title; give its facts a line each, as in \"players: 3\""
        );
        Problem::new("ignored-title", "", message).with("found", found.as_str())
    })
}
