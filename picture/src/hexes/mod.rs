//! The hexes: what they look like, weighed against the box's counts and the spiral.

pub mod evidence;

use osadnici::internal::{Geometry, Hex, Kit, RESOURCES, spiral};
use osadnici::{Resource, Tile};

use self::evidence::{Evidence, NUMBERS};
use crate::assign::{Choice, assign};
use crate::nets::{chance, cheapest};

const WOOD: usize = Resource::Wood as usize;
const SHEEP: usize = Resource::Sheep as usize;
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
/// So is a choice that the look of its own hex speaks against by this much.
const OVERRULED: f32 = 1.0;

/// A hex as read.
pub struct SeenHex {
    pub tile: Tile,
    pub doubts_resource: bool,
    pub doubts_number: bool,
}

pub fn weigh(geometry: &Geometry, evidence: &[Evidence]) -> Vec<SeenHex> {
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
    let greens = unclear_greens(&terrains, &terrain_costs);
    let seen_hex = |hex: usize| {
        let token = land.iter().position(|&it| it == hex);
        let number = token.map(|token| NUMBERS[numbers[token].kind]);
        let unseen = evidence[hex].terrain == Evidence::NONE.terrain;
        SeenHex {
            tile: Tile { resource: RESOURCES[terrains[hex].kind], number },
            doubts_resource: unseen || odd_terrains[hex] || greens.contains(&hex),
            doubts_number: token.is_some_and(|token| odd_numbers[token]),
        }
    };
    (0..evidence.len()).map(seen_hex).collect()
}

impl SeenHex {
    pub fn is_in_doubt(&self) -> bool {
        self.doubts_resource || self.doubts_number
    }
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

/// Forest and pasture differ mostly in brightness, so in odd light they can change places and still
/// fit the box. Gives the least clear of each if either is a toss-up by its own look, and all of both
/// if several went against their look.
fn unclear_greens(choices: &[Choice], seen: &[Vec<f32>]) -> Vec<usize> {
    // The hexes of one green, by how much more they look like it than like the other.
    let by_lead = |own: usize, other: usize| {
        let hexes = (0..seen.len()).filter(|&hex| choices[hex].kind == own);
        let mut leads: Vec<_> = hexes.map(|hex| (hex, seen[hex][other] - seen[hex][own])).collect();
        leads.sort_by(|a, b| a.1.total_cmp(&b.1));
        leads
    };
    let greens = [by_lead(WOOD, SHEEP), by_lead(SHEEP, WOOD)];
    let count_below = |limit: f32| greens.iter().flatten().filter(|it| it.1 < limit).count();
    let each =
        if count_below(-OVERRULED) >= 2 { seen.len() } else { count_below(OVERRULED).min(1) };
    greens.iter().flat_map(|leads| leads.iter().take(each)).map(|it| it.0).collect()
}

/// In doubt are close calls, choices against what was `seen`, and the least clear of a kind in surplus.
fn doubts(choices: &[Choice], seen: &[Vec<f32>], counts: &[u8]) -> Vec<bool> {
    let doubt = |(choice, row): (&Choice, &Vec<f32>)| {
        let alike = || choices.iter().filter(|it| it.kind == choice.kind);
        let clearer = alike().filter(|it| it.margin > choice.margin).count();
        let overruled = row[choice.kind] - row[cheapest(row)] > OVERRULED;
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

    /// A board on which these numbers are seen, 0 for none.
    fn evidence(seen: [u8; 19]) -> Vec<Evidence> {
        let hex = |(number, terrain): (u8, usize)| Evidence {
            terrain: clear(terrain, 6.0),
            token: clear(NUMBERS.iter().position(|&it| it == number).unwrap_or(10), 8.5),
        };
        seen.into_iter().zip(TERRAINS).map(hex).collect()
    }

    /// The numbers as read, and the hexes in doubt.
    fn weighed(seen: [u8; 19]) -> (Vec<u8>, Vec<usize>) {
        let hexes = weigh(Geometry::of(Size::Base), &evidence(seen));
        let doubted = |&hex: &usize| hexes[hex].is_in_doubt();
        let numbers = hexes.iter().map(|it| it.tile.number.unwrap_or(0)).collect();
        (numbers, (0..19).filter(doubted).collect())
    }

    /// The hexes whose terrain is in doubt, once some look like other terrains at these costs.
    fn doubted_terrains(looks: &[(usize, usize, f32)]) -> Vec<usize> {
        let mut evidence = evidence(SPIRAL);
        looks.iter().for_each(|&(hex, terrain, cost)| evidence[hex].terrain[terrain] = cost);
        let hexes = weigh(Geometry::of(Size::Base), &evidence);
        (0..19).filter(|&hex| hexes[hex].doubts_resource).collect()
    }

    #[test]
    fn a_hex_between_wood_and_sheep_is_in_doubt_with_the_one_it_may_have_changed_places_with() {
        assert_eq!(doubted_terrains(&[(7, 0, 0.5), (1, 2, 4.0)]), [1, 7]);
        assert_eq!(doubted_terrains(&[(7, 0, 2.0), (1, 2, 4.0)]), [0; 0]);
    }

    #[test]
    fn if_most_pastures_look_like_forest_all_of_both_are_in_doubt() {
        let doubted = doubted_terrains(&[7, 8, 10].map(|hex| (hex, 0, -2.0)));
        assert_eq!(doubted, [0, 1, 2, 3, 7, 8, 10, 11]);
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
