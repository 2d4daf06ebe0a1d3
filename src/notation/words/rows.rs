//! Finds the rows of hexes among typed lines, with their numbers beside them or apart.

use std::ops::Range;

use super::hex_line::{HexLine, TypedHex, resource};
use crate::game::Resource;
use crate::grid::Size;
use crate::notation::loose::terms::Term;
use crate::notation::vocabulary::lookup;

/// The rows in `lines`, and the text of the lines that are none. A mistyped row counts as a row, so
/// that its own mistake is the one reported.
pub fn find<'a>(lines: &[HexLine<'a>]) -> (Vec<Vec<TypedHex<'a>>>, Vec<&'a str>) {
    let count = |is_kind: fn(&HexLine) -> bool| -> usize {
        lines.iter().filter(|line| is_kind(line)).map(|line| line.pairs.len()).sum()
    };
    let is_apart = count(is_resources) > count(is_hexes);
    let span = span(lines, is_apart);
    let (mut rows, mut numbers, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        if is_apart && is_numbers(line) {
            numbers.push(line.pairs.iter().filter_map(|pair| pair[1]).collect());
        } else if span.contains(&at) && is_inside(line, is_apart) {
            rows.push(line.pairs.clone());
        } else {
            skipped.push(line.text);
            continue;
        }
        skipped.push(line.label);
    }
    if is_apart {
        lay_numbers(&mut rows, numbers);
    }
    (rows, skipped)
}

fn is_whole(pair: &TypedHex) -> bool {
    resource(pair).is_some_and(|resource| pair[1].is_some() || resource == Resource::Desert)
}

fn is_hexes(line: &HexLine) -> bool {
    line.pairs.iter().all(is_whole)
}

fn is_resources(line: &HexLine) -> bool {
    line.pairs.iter().all(|pair| resource(pair).is_some() && pair[1].is_none())
}

/// Small numbers alone, but for what stands in for the desert's.
fn is_numbers(line: &HexLine) -> bool {
    let is_small = |number: Term| number.value().whole().is_some_and(|it| it < 100);
    let is_gap = |word: Term| lookup::find(word.text(), &["x none null desert d"]).is_some();
    line.pairs.iter().any(|pair| pair[1].is_some())
        && line
            .pairs
            .iter()
            .all(|[word, number]| word.is_none_or(is_gap) && number.is_none_or(is_small))
}

/// Whether a line between two rows is one too.
fn is_inside(line: &HexLine, is_apart: bool) -> bool {
    !(is_apart && is_numbers(line))
        && line.pairs.iter().any(|pair| resource(pair).is_some() || pair[1].is_some())
}

/// Whether a line next to the rows could be a mistyped one.
fn resembles_row(line: &HexLine, shortest: usize) -> bool {
    let known = line.pairs.iter().filter(|pair| resource(pair).is_some()).count();
    let is_typed = |pair: &TypedHex| pair.iter().all(Option::is_some);
    2 * known > line.pairs.len()
        || (line.pairs.len() <= 6 && line.pairs.iter().any(is_whole))
        || (line.pairs.len() >= shortest && line.pairs.iter().all(is_typed))
}

/// From the first clean row to the last, and further only while that makes no whole board.
fn span(lines: &[HexLine], is_apart: bool) -> Range<usize> {
    let is_clean = if is_apart { is_resources } else { is_hexes };
    let Some(first) =
        lines.iter().position(is_clean).or(lines.iter().position(|it| resembles_row(it, 3)))
    else {
        return 0..0;
    };
    let mut span = first..lines.iter().rposition(is_clean).unwrap_or(first) + 1;
    let hexes = |line: &HexLine| if is_inside(line, is_apart) { line.pairs.len() } else { 0 };
    let mut count: usize = lines[span.clone()].iter().map(hexes).sum();
    let is_next = |at: usize| {
        lines.get(at).is_some_and(|it| resembles_row(it, lines[first].pairs.len().min(3)))
    };
    while Size::of(count).is_none() {
        let at = if is_next(span.end) { span.end } else { span.start.wrapping_sub(1) };
        if !is_next(at) {
            break;
        }
        count += hexes(&lines[at]);
        span = span.start.min(at)..span.end.max(at + 1);
    }
    span
}

/// Gives each hex of `rows` its number: row by row if there are as many rows of numbers.
fn lay_numbers<'a>(rows: &mut [Vec<TypedHex<'a>>], numbers: Vec<Vec<Term<'a>>>) {
    let (is_by_row, last) = (rows.len() == numbers.len(), rows.len().saturating_sub(1));
    let all = numbers.concat();
    let mut rest = &all[..];
    for (at, row) in rows.iter_mut().enumerate() {
        if is_by_row {
            rest = &numbers[at];
        }
        for pair in row.iter_mut() {
            let is_desert = resource(pair) == Some(Resource::Desert);
            if let Some((&number, later)) = rest.split_first()
                && (!is_desert || number.is_no_token())
            {
                (pair[1], rest) = (Some(number), later);
            }
        }
        if is_by_row || at == last {
            row.extend(rest.iter().map(|&number| [None, Some(number)]));
        }
    }
}
