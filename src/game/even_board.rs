//! Boards that look fair: no equal or red numbers touching, no clump of a resource, none starved.

use super::deal::Arrangement;
use super::{Harbor, Numbers, Setup, Tile, pips};
use crate::grid::{Geometry, Size};
use crate::rng::Rng;

/// After so many swaps without success, the hexes are dealt afresh.
const PATIENCE: usize = 400;
/// A board is varied in its harbours when so many swaps of hexes or tokens all spoil its looks.
const SWAPS: usize = 8;
/// A resource is starved, or in flood, when its pips a hex are this many tenths off the board's mean.
const TOLERANCE: i32 = 6;

/// A board that looks fair.
#[derive(Clone)]
pub struct EvenBoard {
    arrangement: Arrangement,
    harbors: Vec<Harbor>,
    /// The hexes around each hex.
    neighbors: Vec<Vec<usize>>,
}

impl EvenBoard {
    pub fn random(size: Size, numbers: Numbers, rng: &mut Rng) -> Self {
        let geometry = Geometry::of(size);
        let around = |hex| geometry.around(hex).map(|other| other.index()).collect();
        let neighbors: Vec<Vec<usize>> = geometry.hexes().map(around).collect();
        let mut arrangement = Arrangement::new(size, numbers);
        loop {
            arrangement.shuffle(rng);
            let mut least = faults(&arrangement.hexes(), &neighbors);
            for _ in 0..PATIENCE {
                let changed = arrangement.with_a_swap(rng);
                let faults = faults(&changed.hexes(), &neighbors);
                if faults <= least {
                    (arrangement, least) = (changed, faults);
                }
                if least == 0 {
                    let harbors = arrangement.framed(rng).harbors;
                    return Self { arrangement, harbors, neighbors };
                }
            }
        }
    }

    /// Another that is much like this one: two hexes, tokens or harbours have changed places.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let (mut varied, hexes) = (self.clone(), self.arrangement.hexes());
        for _ in 0..SWAPS {
            let changed = self.arrangement.with_a_swap(rng);
            if changed.hexes() != hexes && faults(&changed.hexes(), &self.neighbors) == 0 {
                return Self { arrangement: changed, ..varied };
            }
        }
        let a = rng.below(self.harbors.len());
        let others =
            (0..self.harbors.len()).filter(|&b| self.harbors[b].kind != self.harbors[a].kind);
        let b = others.cycle().nth(rng.below(self.harbors.len())).expect("harbours differ");
        (varied.harbors[a].kind, varied.harbors[b].kind) =
            (self.harbors[b].kind, self.harbors[a].kind);
        varied
    }

    pub fn setup(&self) -> Setup {
        Setup { hexes: self.arrangement.hexes(), harbors: self.harbors.clone(), ..Setup::default() }
    }
}

/// How many things make `hexes` look unfair.
fn faults(hexes: &[Tile], neighbors: &[Vec<usize>]) -> usize {
    let (mut faults, mut supply) = (0, [(0, 0); 5]);
    for (hex, neighbors) in hexes.iter().zip(neighbors) {
        let Some(number) = hex.number else { continue };
        let around = || neighbors.iter().map(|&other| hexes[other]);
        let clashes = |other: u8| other == number || pips(other) + pips(number) == 10;
        faults += around().filter(|other| other.number.is_some_and(clashes)).count();
        // Of any three that hang together, one touches the other two.
        faults += usize::from(around().filter(|other| other.resource == hex.resource).count() > 1);
        let (sum, count) = &mut supply[hex.resource as usize];
        (*sum, *count) = (*sum + 10 * i32::from(pips(number)), *count + 1);
    }
    let (all, land) = supply.iter().fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
    faults
        + supply.iter().filter(|(sum, count)| (sum / count - all / land).abs() > TOLERANCE).count()
}
