//! Hexes that say where they lie. Their coordinates are followed, or else must agree with their order.

use crate::grid::{Geometry, Size};
use crate::notation::loose::value::Value;
use crate::notation::vocabulary::lookup::{self, Vocabulary};
use crate::problem::{Cause, Problem};

const DOWN: &str = "r row";
const ACROSS: &str = "q col column";
const INDEX: &str = "index hex";
/// Programs differ in which way these axes run, so they are checked but never followed.
const OTHER_AXES: Vocabulary = &["x y z coordinate coordinates coord coords position pos"];

/// Puts `hexes` in reading order, and gives the keys of theirs that this has used.
pub fn arrange(hexes: &mut Vec<&Value>, size: Size) -> Result<Vocabulary<'static>, Problem> {
    if hexes.iter().all(|hex| hex.entries().len() <= 2) {
        return Ok(&[]);
    }
    let all = |key| hexes.iter().map(|hex| hex.get(key)?.integer()).collect::<Option<Vec<_>>>();
    let across = all(ACROSS);
    // A lone `r` or `row` that does not divide the hexes into the board's rows is something else,
    // such as a rotation or a spreadsheet's line.
    let are_rows = |rows: &Vec<i32>| {
        let mut sorted = rows.clone();
        sorted.sort_unstable();
        let fits = is_in_rows(size, &|at| sorted[at] == sorted[at - 1]);
        fits || (across.is_some() && count_of(rows[0], rows) < rows.len())
    };
    if let Some(rows) = all(DOWN).filter(are_rows) {
        let (mut places, mut sorted) = (Vec::new(), Vec::new());
        for (at, &hex) in hexes.iter().enumerate() {
            let place = (rows[at], across.as_ref().map_or(at as i32, |across| across[at]));
            let Err(at) = places.binary_search(&place) else {
                return Err(out_of_order());
            };
            places.insert(at, place);
            sorted.insert(at, hex);
        }
        *hexes = sorted;
        let fits = is_in_rows(size, &|at| places[at].0 == places[at - 1].0);
        return if fits { Ok(&[DOWN, ACROSS, INDEX, "s"]) } else { Err(out_of_order()) };
    }
    let others: Vec<_> = hexes.iter().map(|hex| other_coordinates(hex)).collect();
    // Numbers that are the same for every hex say nothing of places.
    let differ = others.iter().any(|numbers| *numbers != others[0]);
    let axes = others.iter().map(Vec::len).min().filter(|_| differ).unwrap_or(0);
    let names_rows = |axis: usize| is_in_rows(size, &|at| others[at][axis] == others[at - 1][axis]);
    let index = all(INDEX).filter(|index| index.iter().all(|&it| count_of(it, index) == 1));
    if (axes >= 2 && !(0..axes).any(names_rows)) || index.as_ref().is_some_and(|it| !it.is_sorted())
    {
        return Err(out_of_order());
    }
    Ok(if index.is_some() { &[INDEX] } else { &[] })
}

fn count_of(number: i32, numbers: &[i32]) -> usize {
    numbers.iter().filter(|&&it| it == number).count()
}

/// Whether `level(i)`, which says that hex `i` has the same coordinate as hex `i - 1`, holds exactly
/// where the two share a row of the board.
fn is_in_rows(size: Size, level: &dyn Fn(usize) -> bool) -> bool {
    let geometry = Geometry::of(size);
    let mut pairs = geometry.hexes().zip(geometry.hexes().skip(1));
    pairs.all(|(a, b)| level(b.index()) == (geometry.hex_point(a).1 == geometry.hex_point(b).1))
}

fn other_coordinates(hex: &Value) -> Vec<f64> {
    let mut numbers = Vec::new();
    for (_, value) in
        hex.entries().iter().filter(|(key, _)| lookup::find(key, OTHER_AXES).is_some())
    {
        let mut add = |part: &Value| match *part {
            Value::Number(number) => numbers.push(number),
            _ => numbers.extend(part.integer().map(f64::from)),
        };
        add(value);
        value.items().iter().for_each(&mut add);
        value.entries().iter().for_each(|(_, part)| add(part));
    }
    numbers
}

/// The error for hexes whose places we cannot follow.
pub fn out_of_order() -> Problem {
    let message = "the hexes' coordinates or index contradict their order; list them row by row from the top left, or give each its row and column, or q and r";
    Cause::BadCoordinates {}.at("hexes", message)
}
