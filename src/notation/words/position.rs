//! A board typed as plain words, a row to a line: `ore 10, sheep 2, wood 9`.

use super::by_tokens;
use super::hex_line::{self, TypedHex};
use super::labelled::{self, List};
use super::rows;
use super::skipped;
use super::spreadsheet;
use crate::game::{Board, Input, check_hex_count};
use crate::notation::convert::board;
use crate::notation::convert::unsupported::{check_not_seafarers, not_a_board};
use crate::notation::loose::terms::{Term, terms};
use crate::notation::loose::value::Value;
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup;
use crate::problem::{Cause, Problem};

/// The position in `text`: its hexes, lines such as `villages: 45, 9`, and any others.
pub fn read(text: &str) -> Result<Input, Problem> {
    let labelled::Labelled { mut entries, villages, rest } = labelled::take(text);
    let (rows, others) = hexes(&rest)?;
    let mut warnings = skipped::warnings(&others);
    if rows.is_empty() {
        return Err(not_a_board(text));
    }
    let count = rows.len();
    let input = check_words(&rows).and_then(|()| {
        entries.push(("hexes".into(), Value::List(rows)));
        let input = board::read(&Value::Object(entries), None)?;
        Board::new(&input.setup.hexes, &input.setup.harbors).map(|_| input)
    });
    let mut input = match input {
        Ok(input) => input,
        // The log of another program may have a line or two that look like ours.
        Err(_) if count < 5 && warnings.len() > 3 => return Err(not_a_board(text)),
        Err(problem) if matches!(problem.code, "hex-count" | "row-length") => {
            return Err(others.into_iter().find_map(skipped::expansion).unwrap_or(problem));
        }
        Err(problem) => return Err(problem),
    };
    check_labels(rest.last().filter(|line| others.contains(line)))?;
    let size = check_hex_count(input.setup.hexes.len())?;
    by_tokens::resolve(&mut input, &villages, size)?;
    input.warnings.append(&mut warnings);
    Ok(input)
}

/// The rows of hexes in `lines`, or one row of them all, and the lines that hold none.
pub fn hexes<'a>(lines: &[&'a str]) -> Result<(Vec<Value>, Vec<&'a str>), Problem> {
    if let Some((hexes, others)) = spreadsheet::read(lines) {
        return Ok((vec![Value::List(hexes)], others));
    }
    let (mut rows, others) = rows::find(&hex_line::lines(lines)?);
    if rows.len() > 1 && rows.iter().all(|row| row.len() == 1) {
        rows = vec![rows.concat()];
    }
    let row = |pairs: Vec<TypedHex>| Value::List(pairs.into_iter().map(hex).collect());
    Ok((rows.into_iter().map(row).collect(), others))
}

fn hex([word, number]: TypedHex) -> Value {
    let entry = |key: &str, term: Option<Term>| (key.into(), term.map_or(Value::Null, Term::value));
    Value::Object(vec![entry("resource", word), entry("number", number)])
}

/// A stray word would otherwise be reported as a row of the wrong length.
fn check_words(rows: &[Value]) -> Result<(), Problem> {
    for (index, hex) in rows.iter().flat_map(Value::items).enumerate() {
        if let Some(Value::Text(word)) = hex.get("resource") {
            let path = format!("hexes[{index}].resource");
            check_not_seafarers(word, &path)?;
            lookup::resource(word, &path)?;
        }
    }
    Ok(())
}

/// Refuses a last line that is a list under a mistyped label, as JSON's keys are refused.
fn check_labels(line: Option<&&str>) -> Result<(), Problem> {
    let [label, Term::Number(_), ..] = terms(line.unwrap_or(&""))[..] else {
        return Ok(());
    };
    let (nearest, ..=1) = lookup::nearest(label.text(), List::SPELLINGS) else {
        return Ok(());
    };
    let found = excerpt(label.text());
    let message = format!("\"{found}\" is not a known label; the nearest is \"{nearest}\"");
    Err(Cause::UnknownKey { found: found.clone(), nearest }.at(&found, &message))
}
