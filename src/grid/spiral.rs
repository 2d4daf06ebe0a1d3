//! The lettered spiral in which number tokens go down.

use super::{Geometry, Hex};

/// The twelve ways to lay a spiral: from each corner hex, counter-clockwise and clockwise.
pub fn paths(geometry: &Geometry) -> Vec<Vec<Hex>> {
    let mut paths = Vec::new();
    for start in geometry.hexes().filter(|&hex| geometry.around(hex).count() == 3) {
        paths.push(wind(geometry, start, 5));
        paths.push(wind(geometry, start, 1));
    }
    paths
}

/// The spiral from `start`. It goes straight on until it meets the sea or its own path, and then
/// turns by `turn` sixths clockwise.
fn wind(geometry: &Geometry, start: Hex, turn: usize) -> Vec<Hex> {
    let mut path = vec![start];
    let mut side = (0..6).find(|&side| geometry.beyond(start, side).is_none()).unwrap_or(0);
    while path.len() < geometry.hexes().len() {
        match geometry.beyond(path[path.len() - 1], side) {
            Some(hex) if !path.contains(&hex) => path.push(hex),
            _ => side += turn,
        }
    }
    path
}

/// The number on each hex when `tokens` go down along `path`, skipping deserts, which get 0.
/// `None` when the tokens do not match the hexes in number.
pub fn lay(path: &[Hex], tokens: &[u8], is_desert: &dyn Fn(Hex) -> bool) -> Option<Vec<u8>> {
    let mut numbers = vec![0; path.len()];
    let mut tokens = tokens.iter();
    for &hex in path.iter().filter(|&&hex| !is_desert(hex)) {
        numbers[hex.index()] = *tokens.next()?;
    }
    tokens.next().is_none().then_some(numbers)
}

/// Every different spiral of `tokens` that agrees with what is `known` of each hex: its number, or
/// 0 for a desert.
pub fn fitting(geometry: &Geometry, tokens: &[u8], known: &[Option<u8>]) -> Vec<Vec<u8>> {
    let mut fits = Vec::new();
    for path in paths(geometry) {
        if let Some(numbers) = lay(&path, tokens, &|hex| known[hex.index()] == Some(0))
            && known
                .iter()
                .zip(&numbers)
                .all(|(known, number)| known.is_none_or(|it| it == *number))
            && !fits.contains(&numbers)
        {
            fits.push(numbers);
        }
    }
    fits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    const TOKENS: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];

    fn indices(path: &[Hex]) -> Vec<usize> {
        path.iter().map(|hex| hex.index()).collect()
    }

    #[test]
    fn the_spiral_runs_in_the_rule_book_order() {
        let paths = paths(Geometry::of(Size::Base));
        assert_eq!(paths.len(), 12);
        assert_eq!(
            indices(&paths[0]),
            [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9]
        );
        assert_eq!(
            indices(&paths[1]),
            [0, 1, 2, 6, 11, 15, 18, 17, 16, 12, 7, 3, 4, 5, 10, 14, 13, 8, 9]
        );
    }

    #[test]
    fn the_large_spiral_goes_ring_by_ring() {
        let paths = paths(Geometry::of(Size::Extended));
        assert_eq!(paths.len(), 12);
        for path in paths {
            let mut middle = indices(&path[16..26]);
            let mut centre = indices(&path[26..]);
            middle.sort();
            centre.sort();
            assert_eq!(middle, [4, 5, 8, 10, 13, 16, 19, 21, 24, 25]);
            assert_eq!(centre, [9, 14, 15, 20]);
        }
    }

    #[test]
    fn the_spiral_skips_the_desert() {
        let path = &paths(Geometry::of(Size::Base))[0];
        let numbers = lay(path, &TOKENS, &|hex| hex.index() == 3).unwrap();
        assert_eq!([numbers[0], numbers[3], numbers[7], numbers[9]], [5, 0, 2, 11]);
    }

    #[test]
    fn two_numbers_can_tell_the_spiral() {
        let geometry = Geometry::of(Size::Base);
        let mut known = [None; 19];
        assert!(fitting(geometry, &TOKENS, &known).is_empty(), "no desert, so a token is missing");
        known[9] = Some(0);
        assert_eq!(fitting(geometry, &TOKENS, &known).len(), 12);
        known[0] = Some(5);
        known[1] = Some(10);
        let fits = fitting(geometry, &TOKENS, &known);
        assert_eq!(fits, [[5, 10, 8, 2, 9, 11, 4, 6, 4, 0, 3, 11, 3, 5, 6, 12, 8, 10, 9]]);
    }
}
