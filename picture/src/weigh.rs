//! Weighs what the hexes look like against the box's counts and the spiral.
//!
//! Every cost and margin is the log of a ratio of chances.

use osadnici::internal::{Geometry, Hex, Kit, RESOURCES, spiral};
use osadnici::{Resource, Tile};

use crate::assign::{Choice, assign};
use crate::evidence::{Evidence, NUMBERS};
use crate::nets::{chance, cheapest};

const DESERT: usize = Resource::Desert as usize;

/// The cost of each hex, and of each token, that the box does not hold.
const SURPLUS_HEX: f32 = 3.5;
const SURPLUS_TOKEN: f32 = 4.0;
/// The cost of leaving a spiral that nearly all the other tokens follow.
const OFF_SPIRAL: f32 = 2.5;
/// How much a desert with a token, or other land without one, counts. The terrain network saw it too.
const ODD_TOKEN: f32 = 0.3;
/// A smaller margin is a doubt.
const SURE: f32 = 2.5;

/// A hex as read.
pub struct Verdict {
    pub tile: Tile,
    pub doubts_resource: bool,
    pub doubts_number: bool,
}

pub fn weigh(geometry: &Geometry, evidence: &[Evidence]) -> Vec<Verdict> {
    let kit = Kit::of(geometry.size());
    let terrain_costs: Vec<_> = evidence.iter().map(terrain_costs).collect();
    let terrains = assign(&terrain_costs, &kit.tiles, SURPLUS_HEX);
    let is_desert = |hex: Hex| terrains[hex.index()].kind == DESERT;

    let land: Vec<usize> =
        geometry.hexes().filter(|&hex| !is_desert(hex)).map(Hex::index).collect();
    let seen: Vec<_> = land.iter().map(|&hex| number_costs(&evidence[hex])).collect();
    let spirals = spiral::paths(geometry)
        .into_iter()
        .filter_map(|path| spiral::lay(&path, kit.tokens, &is_desert));
    let spirals = spirals.map(|numbers| land.iter().map(|&hex| numbers[hex]).collect());
    let counts = NUMBERS.map(|number| kit.tokens.iter().filter(|&&it| it == number).count() as u8);
    let numbers = assign(&with_spiral(seen.clone(), spirals.collect()), &counts, SURPLUS_TOKEN);

    let (odd_terrains, odd_numbers) =
        (doubts(&terrains, &terrain_costs, &kit.tiles), doubts(&numbers, &seen, &counts));
    let verdict = |hex: usize| {
        let token = land.iter().position(|&it| it == hex);
        let number = token.map(|token| NUMBERS[numbers[token].kind]);
        let unseen = evidence[hex].terrain == Evidence::NONE.terrain;
        Verdict {
            tile: Tile { resource: RESOURCES[terrains[hex].kind], number },
            doubts_resource: unseen || odd_terrains[hex],
            doubts_number: token.is_some_and(|token| odd_numbers[token]),
        }
    };
    (0..evidence.len()).map(verdict).collect()
}

fn terrain_costs(hex: &Evidence) -> Vec<f32> {
    let fits = |kind| if kind == DESERT { hex.blank() } else { 1.0 - hex.blank() };
    (0..6).map(|kind| hex.terrain[kind] - (fits(kind) + ODD_TOKEN).ln()).collect()
}

/// A hidden token may be any number.
fn number_costs(hex: &Evidence) -> Vec<f32> {
    hex.token[..NUMBERS.len()]
        .iter()
        .map(|&cost| -(chance(cost) + hex.blank() / 3.0 + 1e-5).ln())
        .collect()
}

/// Favours the spiral that most tokens follow, if three in four are seen to.
fn with_spiral(mut costs: Vec<Vec<f32>>, spirals: Vec<Vec<u8>>) -> Vec<Vec<f32>> {
    let kind = |number: &u8| NUMBERS.iter().position(|it| it == number).unwrap_or_default();
    let misfit = |spiral: &Vec<u8>| -> f32 {
        let total = |row: &[f32]| row.iter().map(|&cost| chance(cost)).sum::<f32>();
        let rows = costs.iter().zip(spiral);
        rows.map(|(row, number)| 1.0 - chance(row[kind(number)]) / total(row)).sum()
    };
    let misfits: Vec<f32> = spirals.iter().map(misfit).collect();
    let best = cheapest(&misfits);
    if misfits.get(best).is_some_and(|&misfit| misfit < costs.len() as f32 / 4.0) {
        for (row, number) in costs.iter_mut().zip(&spirals[best]) {
            row[kind(number)] -= OFF_SPIRAL;
        }
    }
    costs
}

/// In doubt are close calls, choices against what was `seen`, and the least clear of a kind in surplus.
fn doubts(choices: &[Choice], seen: &[Vec<f32>], counts: &[u8]) -> Vec<bool> {
    let doubt = |(choice, row): (&Choice, &Vec<f32>)| {
        let alike = || choices.iter().filter(|it| it.kind == choice.kind);
        let clearer = alike().filter(|it| it.margin > choice.margin).count();
        let overruled = row[choice.kind] - row[cheapest(row)] > 1.0;
        choice.margin < SURE || overruled || clearer >= counts[choice.kind].into()
    };
    choices.iter().zip(seen).map(doubt).collect()
}

#[cfg(test)]
mod tests {
    use osadnici::Size;

    use super::*;

    /// A spiral from the top left, counter-clockwise, around a desert in the middle.
    const SPIRAL: [u8; 19] = [5, 10, 8, 2, 9, 11, 4, 6, 4, 0, 3, 11, 3, 5, 6, 12, 8, 10, 9];
    const TERRAINS: [usize; 19] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 5, 2, 2, 3, 3, 3, 3, 4, 4, 4];

    fn clear<const N: usize>(kind: usize, others: f32) -> [f32; N] {
        std::array::from_fn(|it| if it == kind { 0.0 } else { others })
    }

    /// The numbers and the doubted hexes of a board on which these are seen, 0 for none.
    fn weighed(seen: [u8; 19]) -> (Vec<u8>, Vec<usize>) {
        let hex = |(number, terrain): (u8, usize)| Evidence {
            terrain: clear(terrain, 6.0),
            token: clear(NUMBERS.iter().position(|&it| it == number).unwrap_or(10), 8.5),
        };
        let evidence: Vec<_> = seen.into_iter().zip(TERRAINS).map(hex).collect();
        let verdicts = weigh(Geometry::of(Size::Base), &evidence);
        let doubted = |&hex: &usize| verdicts[hex].doubts_number || verdicts[hex].doubts_resource;
        let numbers = verdicts.iter().map(|it| it.tile.number.unwrap_or(0)).collect();
        (numbers, (0..19).filter(doubted).collect())
    }

    #[test]
    fn the_spiral_settles_two_hidden_tokens() {
        let mut seen = SPIRAL;
        (seen[0], seen[7]) = (0, 0);
        assert_eq!(weighed(seen), (SPIRAL.to_vec(), vec![]));
    }

    #[test]
    fn without_a_spiral_two_hidden_tokens_are_in_doubt() {
        let mut seen = SPIRAL;
        seen[..9].reverse();
        (seen[0], seen[7]) = (0, 0);
        assert_eq!(weighed(seen).1, [0, 7]);
    }

    #[test]
    fn clear_tokens_win_over_the_spiral_and_the_counts() {
        let mut seen = SPIRAL;
        seen.swap(0, 1);
        assert_eq!(weighed(seen), (seen.to_vec(), vec![]));

        let mut seen = SPIRAL;
        seen[3] = 12;
        assert_eq!(weighed(seen), (seen.to_vec(), vec![3]));
    }
}
