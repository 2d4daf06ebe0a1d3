//! Finds the rows of hexes among typed lines, with their numbers beside them or apart.

use std::ops::Range;

use super::hex_line::{HexLine, TypedHex, resource};
use crate::game::Resource;
use crate::grid::Size;
use crate::notation::loose::terms::Term;
use crate::notation::vocabulary::board_words::is_main_name;
use crate::notation::vocabulary::lookup;

/// The rows in `lines`, and the text of the lines that are none. A mistyped row counts as a row, so
/// that its own mistake is the one reported.
pub fn find<'a>(lines: &[HexLine<'a>]) -> (Vec<Vec<TypedHex<'a>>>, Vec<&'a str>) {
    let count = |is_kind: fn(&HexLine) -> bool| -> usize {
        lines.iter().filter(|line| is_kind(line)).map(|line| line.hexes.len()).sum()
    };
    let numbers_apart = count(is_resources) > count(is_hexes);
    let span = span(lines, numbers_apart);
    let (mut rows, mut numbers, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        if numbers_apart && is_numbers(line) {
            numbers.push(line.hexes.iter().filter_map(|hex| hex[1]).collect());
        } else if span.contains(&at) && is_inside(line, numbers_apart) {
            rows.push(line.hexes.clone());
        } else {
            skipped.push(line.text);
            continue;
        }
        skipped.push(line.label);
    }
    if numbers_apart {
        lay_numbers(&mut rows, numbers);
    }
    (rows, skipped)
}

/// Whether `hex` has its resource and its number. With a year, as in "Hory 2024", it is a title.
fn is_whole(hex: &TypedHex) -> bool {
    let has_token = hex[1].is_some_and(|number| number.value().whole().is_none_or(|it| it < 100));
    resource(hex).is_some_and(|resource| has_token || resource == Resource::Desert)
}

fn is_hexes(line: &HexLine) -> bool {
    line.hexes.iter().all(is_whole)
}

fn is_resources(line: &HexLine) -> bool {
    line.hexes.iter().all(|hex| resource(hex).is_some() && hex[1].is_none())
}

/// Small numbers alone, but for what stands in for the desert's.
fn is_numbers(line: &HexLine) -> bool {
    let is_small = |number: Term| number.value().whole().is_some_and(|it| it < 100);
    let is_gap = |word: Term| lookup::find(word.text(), &["x none null desert d"]).is_some();
    line.hexes.iter().any(|hex| hex[1].is_some())
        && line
            .hexes
            .iter()
            .all(|[word, number]| word.is_none_or(is_gap) && number.is_none_or(is_small))
}

/// Whether a line that stands between two rows is a row too.
fn is_inside(line: &HexLine, numbers_apart: bool) -> bool {
    !(numbers_apart && is_numbers(line))
        && line.hexes.iter().any(|hex| resource(hex).is_some() || hex[1].is_some())
}

/// Whether a line next to the rows could be a mistyped one.
fn resembles_row(line: &HexLine, shortest: usize) -> bool {
    let known = line.hexes.iter().filter(|hex| resource(hex).is_some()).count();
    let is_typed = |hex: &TypedHex| hex.iter().all(Option::is_some);
    2 * known > line.hexes.len()
        || (line.hexes.len() <= 6 && line.hexes.iter().any(is_whole))
        || (line.hexes.len() >= shortest && line.hexes.iter().all(is_typed))
}

/// Which of `lines` hold the rows.
fn span(lines: &[HexLine], numbers_apart: bool) -> Range<usize> {
    let is_clean = if numbers_apart { is_resources } else { is_hexes };
    let (span, is_whole) = span_around(lines, numbers_apart, &is_clean);
    if is_whole {
        return span;
    }
    // Earlier releases knew fewer words, and so took a line such as "Campo 7" for a title.
    let has_main_names = |line: &HexLine| {
        line.hexes.iter().all(|[word, _]| word.is_some_and(|it| is_main_name(it.text())))
    };
    match span_around(lines, numbers_apart, &|line| is_clean(line) && has_main_names(line)) {
        (narrower, true) => narrower,
        _ => span,
    }
}

/// The lines from the first that `is_clean` to the last, and beyond them only while the count of
/// hexes is not that of a board. Also gives whether it is in the end.
fn span_around(
    lines: &[HexLine],
    numbers_apart: bool,
    is_clean: &dyn Fn(&HexLine) -> bool,
) -> (Range<usize>, bool) {
    let Some(first) =
        lines.iter().position(is_clean).or(lines.iter().position(|it| resembles_row(it, 3)))
    else {
        return (0..0, false);
    };
    let mut span = first..lines.iter().rposition(is_clean).unwrap_or(first) + 1;
    let hexes_of =
        |line: &HexLine| if is_inside(line, numbers_apart) { line.hexes.len() } else { 0 };
    let mut count: usize = lines[span.clone()].iter().map(hexes_of).sum();
    let is_next = |at: usize| {
        lines.get(at).is_some_and(|it| resembles_row(it, lines[first].hexes.len().min(3)))
    };
    while Size::of(count).is_none() {
        let at = if is_next(span.end) { span.end } else { span.start.wrapping_sub(1) };
        if !is_next(at) {
            return (span, false);
        }
        count += hexes_of(&lines[at]);
        span = span.start.min(at)..span.end.max(at + 1);
    }
    (span, true)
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
        for hex in row.iter_mut() {
            let is_desert = resource(hex) == Some(Resource::Desert);
            if let Some((&number, later)) = rest.split_first()
                && (!is_desert || number.is_no_token())
            {
                (hex[1], rest) = (Some(number), later);
            }
        }
        if is_by_row || at == last {
            row.extend(rest.iter().map(|&number| [None, Some(number)]));
        }
    }
}
