//! A board, measured once for the many drafts that the search plays on it.

use wide::f32x8;

use super::race::{Bitboard, CELLS, cells};
use crate::game::{Board, Production};
use crate::grid::{Corner, CornerSet, PerCorner, ranked};
use crate::rng::Rng;

/// One step of a tie-break. It is far less than any difference that matters, and more than any error
/// of rounding.
const TIE_BREAK: f32 = 2e-6;

/// A producing hex, as seen from one of its corners.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProducingHex {
    pub index: u8,
    pub resource: u8,
    pub number: u8,
    /// The cards that its number brings.
    pub cards: u8,
    /// The cards that it brings in 36 rolls.
    pub pips: u8,
}

impl ProducingHex {
    /// Fills up lists. No board has a hex with its index.
    pub const BARREN: Self = Self { index: 31, resource: 0, number: 0, cards: 0, pips: 0 };
}

/// A corner as a place for a later village.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// By resource, and then zeros.
    pub pips: f32x8,
    /// A bit for each resource that it touches.
    pub resources: u8,
    /// The kind of its harbour, or a number above all kinds.
    pub harbor: u8,
    /// Its cell and its neighbours', since a village on any of them takes it. Filled up with cell 0.
    pub blockers: [u8; 4],
}

/// What lies around a corner.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub hexes: Vec<ProducingHex>,
    /// The corner alone. Looking that up is faster in WebAssembly than shifting 128 bits.
    pub itself: CornerSet,
    /// The corners that are one, two, three and four edges away.
    pub rings: [CornerSet; 4],
    /// Its place in a [`Bitboard`].
    pub cell: u8,
    /// A bit for each kind of harbour two edges away.
    pub harbors_near: u8,
    /// Settles ties between corners. Unlike their numbers, it stays the same when the board is turned.
    pub tie_break: u8,
}

/// A board and what is known of it before anybody builds.
pub struct BoardFacts<'a> {
    /// The board itself.
    pub board: &'a Board,
    /// What its corners yield.
    pub production: &'a Production,
    around: PerCorner<Surroundings>,
    /// All its corners.
    pub(super) land: Bitboard,
    /// By cell.
    pub(super) sites: Box<[Site; CELLS]>,
}

impl<'a> BoardFacts<'a> {
    /// Measures `board`, whose corners yield `production`.
    pub fn new(board: &'a Board, production: &'a Production) -> Self {
        let geometry = board.geometry();
        let mut around = PerCorner::<Surroundings>::default();
        let (cells, mut land) = (cells(geometry), Bitboard::EMPTY);
        let mut sites = Box::new([Site::default(); CELLS]);
        for corner in geometry.corners() {
            let here = &mut around[corner];
            for &hex in geometry.hexes_at(corner).iter().filter(|&&hex| board.pips(hex) > 0) {
                let (resource, number, pips) =
                    (board.resource(hex) as u8, board.number(hex), board.pips(hex));
                here.hexes.push(ProducingHex {
                    index: hex.index() as u8,
                    resource,
                    number,
                    cards: 1,
                    pips,
                });
            }
            here.itself = CornerSet::of(corner);
            here.cell = cells[corner];
            land |= Bitboard::of(here.cell.into());
            let (site, there) = (&mut sites[usize::from(here.cell)], production.at(corner));
            site.pips.as_mut_array()[..5].copy_from_slice(&there.pips.map(f32::from));
            (site.resources, site.harbor) =
                (there.resources, there.harbors.trailing_zeros().min(7) as u8);
            for (slot, other) in site.blockers.iter_mut().zip(geometry.with_neighbors(corner)) {
                *slot = cells[other];
            }
            let mut within = here.itself;
            for ring in &mut here.rings {
                *ring = geometry.neighbors_of_any(within) - within;
                within |= *ring;
            }
            here.harbors_near =
                here.rings[1].fold(0, |kinds, site| kinds | production.at(site).harbors);
        }
        let order =
            ranked(geometry.corners(), &|corner| surroundings_hash(&around, production, corner));
        for (rank, corner) in order.into_iter().enumerate() {
            around[corner].tie_break = rank as u8;
        }
        Self { board, production, around, land, sites }
    }

    /// `value` plus a tiny amount that breaks ties between corners, and that stays the same for
    /// `corner` when the board is turned.
    #[inline]
    pub fn tie_broken(&self, corner: Corner, value: f32) -> f32 {
        value + TIE_BREAK * f32::from(self.around[corner].tie_break)
    }

    #[inline]
    pub fn around(&self, corner: Corner) -> &Surroundings {
        &self.around[corner]
    }

    #[inline(always)]
    pub(super) fn bit(&self, corner: Corner) -> Bitboard {
        Bitboard::of(self.around[corner].cell.into())
    }
}

/// An arbitrary number that depends only on what lies at each distance from `corner`.
fn surroundings_hash(
    around: &PerCorner<Surroundings>,
    production: &Production,
    corner: Corner,
) -> f32 {
    let mut hash = 0;
    for ring in [around[corner].itself].into_iter().chain(around[corner].rings) {
        let mark = |corner| {
            let site = production.at(corner);
            let harbors_and_numbers = u64::from(site.harbors) << 16 | u64::from(site.numbers);
            let all =
                site.pips.iter().fold(harbors_and_numbers, |all, &it| all << 8 | u64::from(it));
            Rng::new(all ^ hash).bits()
        };
        hash = ring.map(mark).fold(hash, u64::wrapping_add);
    }
    (hash >> 40) as f32
}
