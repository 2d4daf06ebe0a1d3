//! Villages named as players name them, by the tokens around their corner: `8-5-10`.

use crate::game::Input;
use crate::grid::{Geometry, Size};
use crate::notation::convert::board::item;
use crate::notation::loose::terms::terms;
use crate::notation::text::limits::excerpt;
use crate::problem::{Cause, Problem};

/// Replaces each group of villages in `input` that was `written` like `8-5-10` with the one corner
/// that has these tokens. Until now, each number has been taken for a village of its own.
pub fn resolve(input: &mut Input, written: &str, size: Size) -> Result<(), Problem> {
    let read = std::mem::take(&mut input.setup.villages);
    let mut rest = &read[..];
    for group in written.replace(" - ", "-").replace(" / ", "/").split([' ', ',', ';', '|']) {
        let count = terms(group).iter().filter(|term| term.is_number()).count();
        let numbers;
        (numbers, rest) = rest.split_at(count.min(rest.len()));
        let are_tokens =
            matches!(count, 2 | 3) && numbers.iter().all(|it| matches!(it, 2..=6 | 8..=12));
        let corners = if are_tokens { corners_between(numbers, input, size) } else { Vec::new() };
        if !are_tokens || (count == 2 && corners.is_empty()) {
            input.setup.villages.extend_from_slice(numbers);
            continue;
        }
        let (found, path) = (excerpt(group), item("villages", input.setup.villages.len()));
        let ending = "for several villages, put commas between their corners' numbers";
        let [corner] = corners[..] else {
            let how_many = if corners.is_empty() { "no corner" } else { "more than one corner" };
            let message =
                format!("{how_many} has the tokens \"{found}\"; give its number, and {ending}");
            return Err(Cause::UnclearCorner { found, corners }.at(&path, &message));
        };
        let message = format!("\"{found}\" was read as the tokens at corner {corner}; {ending}");
        input.warnings.push(Cause::CornerByTokens { found, corner }.at(&path, &message));
        input.setup.villages.push(corner);
    }
    input.setup.villages.extend_from_slice(rest);
    Ok(())
}

/// The corners that have exactly these tokens.
fn corners_between(numbers: &[u8], input: &Input, size: Size) -> Vec<u8> {
    // A sum of these counts each token in two bits of its own, so equal sums mean equal tokens.
    let tally = |number: u8| if matches!(number, 2..=6 | 8..=12) { 1 << (2 * number) } else { 0 };
    let (geometry, wanted) = (Geometry::of(size), numbers.iter().map(|&it| tally(it)).sum::<u32>());
    let mut corners = Vec::new();
    for corner in geometry.corners() {
        let hexes = geometry.hexes_at(corner).iter();
        let around = hexes.filter_map(|hex| input.setup.hexes[hex.index()].number);
        if around.map(tally).sum::<u32>() == wanted {
            corners.push(corner.number());
        }
    }
    corners
}
