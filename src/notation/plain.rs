//! A board typed as plain words, a row to a line: `ore 10, sheep 2, wood 9`.

use super::limits::excerpt;
use super::tokens::{Token, cells, tokens};
use super::value::Value;
use super::words;
use super::{board, labelled};
use crate::game::{Input, Resource};
use crate::problem::{Cause, Problem};

/// A typed hex: its word and its number, either of which may have been forgotten.
type Pair<'a> = [Option<Token<'a>>; 2];

/// The position in `text`: any title lines, the rows, and lines such as `villages: 45, 9`.
pub fn read(text: &str) -> Result<Input, Problem> {
    let (mut lines, mut entries, mut before_entries) = (Vec::new(), Vec::new(), usize::MAX);
    for line in text.split('\n').filter(|line| !tokens(line).is_empty()) {
        match labelled::entry(line) {
            Some(entry) => {
                before_entries = before_entries.min(lines.len());
                entries.push(entry);
            }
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
    input.warnings.extend(labelled::ignored_facts(titles, before_entries < titles.len()));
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
    Cause::NotABoard { found }.at("", &message)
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
