//! Which hexes, corners and edges touch, derived from the lengths of the rows.

use std::sync::LazyLock;

use super::{Corner, CornerSet, Edge, EdgeSet, PerCorner};

/// The two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    /// 19 hexes, for up to four players.
    #[default]
    Base,
    /// 30 hexes, for up to six players.
    Extended,
}

impl Size {
    /// The board that has `count` hexes, if either does.
    pub const fn of(count: usize) -> Option<Self> {
        match count {
            19 => Some(Self::Base),
            30 => Some(Self::Extended),
            _ => None,
        }
    }

    /// The number of hexes in each row, from the top.
    pub const fn rows(self) -> &'static [u8] {
        match self {
            Self::Base => &[3, 4, 5, 4, 3],
            Self::Extended => &[3, 4, 5, 6, 5, 4, 3],
        }
    }

    /// The most players that fit.
    pub const fn max_players(self) -> u8 {
        match self {
            Self::Base => 4,
            Self::Extended => 6,
        }
    }
}

/// A hex, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex(u8);

impl Hex {
    /// Its number, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A point of the grid, from the board's centre: x counts half hex widths, y half edges downwards.
pub type Point = (i8, i8);

/// From a hex's centre to its corners, clockwise from the top.
const TO_CORNERS: [Point; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
/// From a hex's centre to the hexes around it, clockwise. Number `i` lies beyond corners `i` and `i + 1`.
const TO_HEXES: [Point; 6] = [(1, -3), (2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3)];

/// The hexes, corners and edges of a board, whatever lies on it.
#[derive(Debug)]
pub struct Geometry {
    size: Size,
    hex_points: Vec<Point>,
    corner_points: Vec<Point>,
    hex_corners: Vec<[Corner; 6]>,
    corner_hexes: PerCorner<Vec<Hex>>,
    neighbors: PerCorner<CornerSet>,
    with_neighbors: PerCorner<CornerSet>,
    edge_ends: Vec<[Corner; 2]>,
    corner_edges: PerCorner<EdgeSet>,
    coast: Vec<[Corner; 2]>,
}

impl Geometry {
    /// The geometry of one of the two boards.
    pub fn of(size: Size) -> &'static Self {
        static BOTH: LazyLock<[Geometry; 2]> =
            LazyLock::new(|| [Geometry::new(Size::Base), Geometry::new(Size::Extended)]);
        &BOTH[size as usize]
    }

    fn new(size: Size) -> Self {
        let rows = size.rows();
        let mut hex_points = Vec::new();
        for (row, &length) in (0..).zip(rows) {
            let (length, y) = (length as i8, 3 * (row - rows.len() as i8 / 2));
            hex_points.extend((0..length).map(|i| (2 * i + 1 - length, y)));
        }
        let reach = 2 * rows.len() as i8;
        let mut corner_points = Vec::new();
        for y in -reach..=reach {
            for x in -reach..=reach {
                if TO_CORNERS.iter().any(|(dx, dy)| hex_points.contains(&(x - dx, y - dy))) {
                    corner_points.push((x, y));
                }
            }
        }
        let mut geometry = Self {
            size,
            hex_points,
            corner_points,
            hex_corners: Vec::new(),
            corner_hexes: PerCorner::default(),
            neighbors: PerCorner::default(),
            with_neighbors: PerCorner::default(),
            edge_ends: Vec::new(),
            corner_edges: PerCorner::default(),
            coast: Vec::new(),
        };
        geometry.connect();
        geometry
    }

    fn connect(&mut self) {
        let mut along_coast = PerCorner::<Corner>::default();
        for hex in self.hexes() {
            let (x, y) = self.hex_point(hex);
            let corners = TO_CORNERS.map(|(dx, dy)| {
                let index = self.corner_points.iter().position(|&point| point == (x + dx, y + dy));
                Corner(index.expect("the corners were collected from the hexes") as u8)
            });
            for (side, &corner) in corners.iter().enumerate() {
                let next = corners[(side + 1) % 6];
                self.corner_hexes[corner].push(hex);
                self.neighbors[corner] |= CornerSet::of(next);
                self.neighbors[next] |= CornerSet::of(corner);
                if self.beyond(hex, side).is_none() {
                    along_coast[corner] = next;
                }
            }
            self.hex_corners.push(corners);
        }
        for corner in self.corners() {
            self.with_neighbors[corner] = self.neighbors[corner] | CornerSet::of(corner);
            for other in self.neighbors[corner].filter(|&other| other > corner) {
                let edge = EdgeSet::of(Edge(self.edge_ends.len() as u8));
                self.edge_ends.push([corner, other]);
                self.corner_edges[corner] |= edge;
                self.corner_edges[other] |= edge;
            }
        }
        let mut corner = Corner(0);
        while self.coast.is_empty() || corner != Corner(0) {
            self.coast.push([corner, along_coast[corner]]);
            corner = along_coast[corner];
        }
        self.coast.rotate_right(1);
    }

    /// Which board this is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every hex, in reading order.
    pub fn hexes(&self) -> impl ExactSizeIterator<Item = Hex> + use<> {
        (0..self.hex_points.len() as u8).map(Hex)
    }

    /// Every corner.
    pub fn corners(&self) -> CornerSet {
        CornerSet::up_to(self.corner_points.len())
    }

    /// The corner with this number, if the board has one.
    pub fn corner(&self, number: u8) -> Option<Corner> {
        (usize::from(number) < self.corner_points.len()).then_some(Corner(number))
    }

    /// Where the centre of `hex` lies.
    pub fn hex_point(&self, hex: Hex) -> Point {
        self.hex_points[hex.index()]
    }

    /// Where `corner` lies.
    pub fn corner_point(&self, corner: Corner) -> Point {
        self.corner_points[corner.index()]
    }

    /// The corners of `hex`, clockwise from the top.
    #[inline]
    pub fn corners_of(&self, hex: Hex) -> [Corner; 6] {
        self.hex_corners[hex.index()]
    }

    /// The one to three hexes that meet at `corner`.
    #[inline]
    pub fn hexes_at(&self, corner: Corner) -> &[Hex] {
        &self.corner_hexes[corner]
    }

    /// The corners one edge from `corner`.
    #[inline]
    pub fn neighbors(&self, corner: Corner) -> CornerSet {
        self.neighbors[corner]
    }

    /// The corners one edge from any of `corners`.
    #[inline]
    pub fn neighbors_of_any(&self, corners: CornerSet) -> CornerSet {
        corners.fold(CornerSet::EMPTY, |all, corner| all | self.neighbors(corner))
    }

    /// The corners that a village on `corner` rules out.
    #[inline]
    pub fn with_neighbors(&self, corner: Corner) -> CornerSet {
        self.with_neighbors[corner]
    }

    /// Every edge.
    pub fn edges(&self) -> EdgeSet {
        EdgeSet::up_to(self.edge_ends.len())
    }

    /// The two or three edges that meet at `corner`.
    #[inline]
    pub fn edges_at(&self, corner: Corner) -> EdgeSet {
        self.corner_edges[corner]
    }

    /// The edge that joins two different corners, if they are neighbours.
    #[inline]
    pub fn edge_between(&self, a: Corner, b: Corner) -> Option<Edge> {
        (self.edges_at(a) & self.edges_at(b)).next().filter(|_| a != b)
    }

    /// The corners that `edge` joins, the lower first.
    #[inline]
    pub fn ends(&self, edge: Edge) -> [Corner; 2] {
        self.edge_ends[edge.index()]
    }

    /// The coastal edges, clockwise from the top left. Each runs clockwise too.
    pub fn coast(&self) -> &[[Corner; 2]] {
        &self.coast
    }

    /// The hex across side `side` of `hex`, counting clockwise from the upper right.
    pub fn beyond(&self, hex: Hex, side: usize) -> Option<Hex> {
        let ((x, y), (dx, dy)) = (self.hex_point(hex), TO_HEXES[side % 6]);
        self.hexes().find(|&other| self.hex_point(other) == (x + dx, y + dy))
    }

    /// The hexes that share an edge with `hex`.
    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        (0..6).filter_map(move |side| self.beyond(hex, side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_boards_have_their_known_counts() {
        for (size, counts) in [(Size::Base, [19, 54, 72, 30]), (Size::Extended, [30, 80, 109, 38])]
        {
            let geometry = Geometry::of(size);
            let found = [
                geometry.hexes().len(),
                geometry.corners().len(),
                geometry.edges().len(),
                geometry.coast().len(),
            ];
            assert_eq!(found, counts);
        }
    }

    #[test]
    fn an_edge_joins_neighbours_and_no_others() {
        let geometry = Geometry::of(Size::Extended);
        for a in geometry.corners() {
            for b in geometry.corners() {
                let ends = geometry.edge_between(a, b).map(|edge| geometry.ends(edge));
                assert_eq!(ends, geometry.neighbors(a).has(b).then_some([a.min(b), a.max(b)]));
            }
        }
    }

    #[test]
    fn corners_are_numbered_in_reading_order() {
        let geometry = Geometry::of(Size::Base);
        assert_eq!(geometry.corners_of(Hex(0)), [0, 4, 8, 12, 7, 3].map(Corner));
        assert_eq!(geometry.corners_of(Hex(9)), [18, 24, 30, 35, 29, 23].map(Corner));
        let ruled_out: Vec<_> = geometry.with_neighbors(Corner(18)).collect();
        assert_eq!(ruled_out, [13, 18, 23, 24].map(Corner));
    }
}
