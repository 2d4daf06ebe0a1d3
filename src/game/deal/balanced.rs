//! Boards that look fair to a player, whatever the model makes of them.
//!
//! - No equal numbers touch, nor two red ones, nor a 2 and a 12.
//! - No three hexes of a resource hang together.
//! - No resource has a number twice, or far more or fewer pips a hex than the others.
//! - No resource has two red numbers while another has none.
//! - No 2:1 harbour touches a red number of its own resource.

use super::Arrangement;
use crate::game::{Harbor, Numbers, Resource, Setup, Tile, pips};
use crate::grid::{Geometry, Size};
use crate::rng::Rng;

/// After so many swaps without success, the hexes are dealt afresh.
const MAX_SWAPS_PER_DEAL: usize = 400;
/// A variation tries so many swaps of hexes or tokens before it swaps two harbours instead.
const MAX_SWAPS_PER_VARIATION: usize = 24;
/// How far a resource's pips a hex may lie from the board's mean, in tenths of a pip.
const MAX_PIPS_OFF_MEAN: i32 = 6;

/// A board that keeps all the rules of this module.
#[derive(Clone)]
pub struct BalancedBoard {
    geometry: &'static Geometry,
    arrangement: Arrangement,
    harbors: Vec<Harbor>,
    /// The hexes around each hex.
    neighbors: Vec<Vec<usize>>,
}

impl BalancedBoard {
    /// One found by hill climbing on the count of faults, with random restarts.
    pub fn random(size: Size, numbers: Numbers, rng: &mut Rng) -> Self {
        let geometry = Geometry::of(size);
        let around = |hex| geometry.around(hex).map(|other| other.index()).collect();
        let mut board = Self {
            geometry,
            arrangement: Arrangement::new(size, numbers),
            harbors: Vec::new(),
            neighbors: geometry.hexes().map(around).collect(),
        };
        while !board.deal_hexes(rng) {}
        loop {
            let Setup { hexes, harbors, .. } = board.arrangement.framed(rng);
            if !board.has_harbor_on_own_red(&hexes, &harbors) {
                return Self { harbors, ..board };
            }
        }
    }

    /// Deals the hexes afresh and swaps some, and says whether they ended without a fault.
    fn deal_hexes(&mut self, rng: &mut Rng) -> bool {
        self.arrangement.shuffle(rng);
        let mut fewest = self.faults(&self.arrangement.hexes());
        for _ in 0..MAX_SWAPS_PER_DEAL {
            if fewest == 0 {
                break;
            }
            let changed = self.arrangement.with_a_swap(rng);
            let faults = self.faults(&changed.hexes());
            if faults <= fewest {
                (self.arrangement, fewest) = (changed, faults);
            }
        }
        fewest == 0
    }

    /// Another that is much like this one: two hexes, tokens or harbours have changed places.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let hexes = self.arrangement.hexes();
        for _ in 0..MAX_SWAPS_PER_VARIATION {
            let arrangement = self.arrangement.with_a_swap(rng);
            let changed = arrangement.hexes();
            if changed != hexes
                && self.faults(&changed) == 0
                && !self.has_harbor_on_own_red(&changed, &self.harbors)
            {
                return Self { arrangement, ..self.clone() };
            }
        }
        // This ends: a resource has at most two reds, so most 3:1 harbours can swap with its 2:1.
        loop {
            let mut harbors = self.harbors.clone();
            let (a, b) = (rng.below(harbors.len()), rng.below(harbors.len()));
            (harbors[a].kind, harbors[b].kind) = (harbors[b].kind, harbors[a].kind);
            if harbors != self.harbors && !self.has_harbor_on_own_red(&hexes, &harbors) {
                return Self { harbors, ..self.clone() };
            }
        }
    }

    /// Its hexes and harbours.
    pub fn setup(&self) -> Setup {
        Setup { hexes: self.arrangement.hexes(), harbors: self.harbors.clone(), ..Setup::default() }
    }

    /// How many things make `hexes` look unfair.
    fn faults(&self, hexes: &[Tile]) -> usize {
        let among_neighbors = hexes.iter().zip(&self.neighbors).map(|(&hex, neighbors)| {
            faults_among_neighbors(hex, neighbors.iter().map(|&other| hexes[other]))
        });
        among_neighbors.sum::<usize>() + faults_within_resources(hexes)
    }

    fn has_harbor_on_own_red(&self, hexes: &[Tile], harbors: &[Harbor]) -> bool {
        harbors.iter().any(|harbor| {
            let corners = harbor.corners.iter().filter_map(|&number| self.geometry.corner(number));
            let mut touched = corners.flat_map(|corner| self.geometry.hexes_at(corner));
            touched.any(|hex| {
                let Tile { resource, number } = hexes[hex.index()];
                resource as usize == harbor.kind as usize && matches!(number, Some(6 | 8))
            })
        })
    }
}

fn faults_among_neighbors(hex: Tile, around: impl Iterator<Item = Tile> + Clone) -> usize {
    let Some(number) = hex.number else { return 0 };
    let clashes = |other| other == number || matches!((number, other), (6, 8) | (2, 12));
    // Of any three that hang together, one touches the other two.
    let is_in_clump = around.clone().filter(|other| other.resource == hex.resource).count() > 1;
    around.filter(|other| other.number.is_some_and(clashes)).count() + usize::from(is_in_clump)
}

/// What the hexes of one resource have together.
#[derive(Clone, Copy, Default)]
struct Supply {
    hexes: i32,
    pips: i32,
    reds: usize,
    /// A bit for each number.
    numbers: u16,
}

fn faults_within_resources(hexes: &[Tile]) -> usize {
    let mut supplies = [Supply::default(); Resource::Desert as usize];
    for hex in hexes {
        let Some(number) = hex.number else { continue };
        let supply = &mut supplies[hex.resource as usize];
        supply.hexes += 1;
        supply.pips += i32::from(pips(number));
        supply.reds += usize::from(matches!(number, 6 | 8));
        supply.numbers |= 1 << number;
    }
    let total = |part: fn(&Supply) -> i32| supplies.iter().map(part).sum::<i32>();
    let mean = 10 * total(|it| it.pips) / total(|it| it.hexes);
    // The large box has six reds for five resources, so there one resource must have two.
    let most_reds = 1 + supplies.iter().map(|it| it.reds).min().unwrap_or(0);
    let faults = |supply: &Supply| {
        let repeats = supply.hexes as usize - supply.numbers.count_ones() as usize;
        let is_off_mean = (10 * supply.pips / supply.hexes - mean).abs() > MAX_PIPS_OFF_MEAN;
        repeats + supply.reds.saturating_sub(most_reds) + usize::from(is_off_mean)
    };
    supplies.iter().map(faults).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Board;

    /// Recounts each rule from the checked board, in another way than the search does.
    fn assert_looks_fair(setup: &Setup) {
        let board = Board::new(&setup.hexes, &setup.harbors).unwrap();
        let geometry = board.geometry();
        for hex in geometry.hexes().filter(|&hex| board.number(hex) > 0) {
            for other in geometry.around(hex) {
                assert_ne!(board.number(hex), board.number(other), "{setup:?}");
                let pips = [board.pips(hex), board.pips(other)];
                assert!(pips != [5, 5] && pips != [1, 1], "{setup:?}");
            }
            let alike =
                geometry.around(hex).filter(|&it| board.resource(it) == board.resource(hex));
            assert!(alike.count() < 2, "{setup:?}");
            for (kind, edge) in board.harbors().filter(|_| board.pips(hex) == 5) {
                let touches = edge.iter().any(|corner| geometry.corners_of(hex).contains(corner));
                assert!(!touches || kind.name() != board.resource(hex).name(), "{setup:?}");
            }
        }
        let mut reds = Vec::new();
        for &resource in &Resource::ALL[..5] {
            let own = setup.hexes.iter().filter(|hex| hex.resource == resource);
            let mut numbers: Vec<_> = own.flat_map(|hex| hex.number).collect();
            numbers.sort_unstable();
            assert!(numbers.windows(2).all(|pair| pair[0] < pair[1]), "{setup:?}");
            let sum: usize = numbers.iter().map(|&number| usize::from(pips(number))).sum();
            assert!((5 * numbers.len()..8 * numbers.len()).contains(&(2 * sum)), "{setup:?}");
            reds.push(numbers.iter().filter(|&&number| pips(number) == 5).count());
        }
        reds.sort_unstable();
        assert_eq!(reds, if setup.hexes.len() == 19 { [0, 1, 1, 1, 1] } else { [1, 1, 1, 1, 2] });
    }

    #[test]
    fn every_board_and_variation_looks_fair() {
        let rng = &mut Rng::new(1);
        for size in [Size::Base, Size::Extended] {
            for numbers in [Numbers::Spiral, Numbers::Shuffled].repeat(10) {
                let mut board = BalancedBoard::random(size, numbers, rng);
                for _ in 0..20 {
                    assert_looks_fair(&board.setup());
                    let varied = board.varied(rng);
                    assert_ne!(varied.setup(), board.setup());
                    board = varied;
                }
            }
        }
    }
}
