//! Sets of corners, laid out so that a few shifts give all their neighbours at once.
//!
//! Every edge joins a corner at the top of a hex to one at the bottom of a hex. Each of the two kinds
//! gets a 64-bit word, in which it forms a slanted grid of eight columns. A corner's place in the
//! two words is its *cell*.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Geometry, PerCorner};

/// The number of cells. Cell 0 is never a corner.
pub const CELLS: usize = 128;

const COLUMNS: i8 = 8;
/// How far a neighbour lies that is in the next row.
const DIAGONAL: u32 = COLUMNS as u32 + 1;

/// The cell of each corner of `geometry`.
pub fn cells(geometry: &Geometry) -> PerCorner<u8> {
    let place = |corner| {
        let (x, y) = geometry.corner_point(corner);
        let (row, word) = (y.div_euclid(3), y.rem_euclid(3) - 1);
        (word, row, (x + row - word).div_euclid(2))
    };
    let first_row = geometry.corners().map(|it| place(it).1).min().unwrap_or_default();
    let first_column = geometry.corners().map(|it| place(it).2).min().unwrap_or_default();
    let mut cells = PerCorner::default();
    for corner in geometry.corners() {
        let (word, row, column) = place(corner);
        cells[corner] = (64 * word + COLUMNS * (row - first_row) + (column - first_column)) as u8;
    }
    cells
}

/// A set of cells. Iterating gives each as an index below [`CELLS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard {
    tops: u64,
    bottoms: u64,
}

impl Bitboard {
    pub const EMPTY: Self = Self { tops: 0, bottoms: 0 };

    #[inline(always)]
    pub fn of(cell: usize) -> Self {
        let (bit, is_bottom) = (1u64 << (cell & 63), (cell as u64 >> 6).wrapping_neg());
        Self { tops: bit & !is_bottom, bottoms: bit & is_bottom }
    }

    /// The cells one edge from any of these. Some may lie off the board.
    #[inline(always)]
    pub fn neighbors(self) -> Self {
        let Self { tops, bottoms } = self;
        Self {
            tops: bottoms | bottoms << 1 | bottoms << DIAGONAL,
            bottoms: tops | tops >> 1 | tops >> DIAGONAL,
        }
    }

    #[inline(always)]
    pub fn with_neighbors(self) -> Self {
        self | self.neighbors()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.tops | self.bottoms == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.tops.count_ones() + self.bottoms.count_ones()
    }

    /// About how many villages fit on these corners under the distance rule. Corners of one kind are
    /// never neighbours, so it takes all of one kind, and those of the other that are left.
    #[inline(always)]
    pub fn villages_that_fit(self) -> u32 {
        let apart = self - self.neighbors();
        let rest = self - apart;
        apart.len() + rest.tops.count_ones().max(rest.bottoms.count_ones())
    }

    /// The cells that have at least two neighbours in the set.
    #[inline(always)]
    pub fn inner(self) -> Self {
        let two_of = |a: u64, b: u64, c: u64| a & (b | c) | b & c;
        let Self { tops, bottoms } = self;
        Self {
            tops: tops & two_of(bottoms, bottoms << 1, bottoms << DIAGONAL),
            bottoms: bottoms & two_of(tops, tops >> 1, tops >> DIAGONAL),
        }
    }

    /// The edges of the longest path through these cells, up to ten. It trims the ends of all paths
    /// until nothing is left. A ring has no ends, and counts as ten.
    #[inline(always)]
    pub fn longest_path(mut self) -> u32 {
        let mut edges = 0;
        for _ in 0..5 {
            let inner = self.inner();
            edges += u32::from(self.meets(self.neighbors())) + u32::from(!inner.is_empty());
            self = inner;
        }
        edges
    }

    /// Calls `visit` with each cell.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        let Self { mut tops, mut bottoms } = self;
        while tops | bottoms != 0 {
            // One loop without a branch inside is mispredicted less often than a loop for each word.
            let is_bottom = tops == 0;
            let cell =
                if is_bottom { 64 + bottoms.trailing_zeros() } else { tops.trailing_zeros() };
            bottoms &= bottoms.wrapping_sub(is_bottom.into());
            tops &= tops.wrapping_sub(1);
            visit(cell as usize % CELLS);
        }
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { tops: self.tops | other.tops, bottoms: self.bottoms | other.bottoms }
    }
}

impl BitOrAssign for Bitboard {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { tops: self.tops & other.tops, bottoms: self.bottoms & other.bottoms }
    }
}

impl Sub for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { tops: self.tops & !other.tops, bottoms: self.bottoms & !other.bottoms }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Corner, CornerSet, Size};

    /// These corners of the usual board.
    fn corners(numbers: &[u8]) -> Bitboard {
        let cells = cells(Geometry::of(Size::Base));
        numbers
            .iter()
            .fold(Bitboard::EMPTY, |all, &it| all | Bitboard::of(cells[Corner(it)].into()))
    }

    #[test]
    fn the_longest_path_leaves_out_branches_and_separate_pieces() {
        let coast = [3, 0, 4, 1, 5, 2, 6];
        for length in 1..=coast.len() {
            assert_eq!(corners(&coast[..length]).longest_path() as usize, length - 1);
        }
        assert_eq!(corners(&[3, 0, 4, 1, 5, 8, 47, 51]).longest_path(), 4);
    }

    #[test]
    fn neighboring_sites_hold_one_village() {
        let fit = |numbers| corners(numbers).villages_that_fit();
        assert_eq!([fit(&[0, 4]), fit(&[0, 4, 1]), fit(&[0, 4, 51])], [1, 2, 2]);
    }

    #[test]
    fn shifts_find_the_neighbors_of_every_corner_of_both_boards() {
        for geometry in [Size::Base, Size::Extended].map(Geometry::of) {
            let cells = cells(geometry);
            let of = |corners: CornerSet| {
                corners.fold(Bitboard::EMPTY, |all, it| all | Bitboard::of(cells[it].into()))
            };
            let land = of(geometry.corners());
            assert_eq!(land.len() as usize, geometry.corners().len());
            assert!(!land.meets(Bitboard::of(0)));
            for corner in geometry.corners() {
                let (found, mut listed) =
                    (of(CornerSet::of(corner)).neighbors() & land, Vec::new());
                assert_eq!(found, of(geometry.neighbors(corner)), "corner {corner}");
                of(CornerSet::of(corner)).each(|cell| listed.push(cell as u8));
                assert_eq!(listed, [cells[corner]]);
            }
        }
    }
}
