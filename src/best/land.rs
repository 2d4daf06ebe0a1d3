//! A board, measured once for the many drafts that the search plays on it.

use crate::board::Board;
use crate::corner::{Corner, CornerSet, PerCorner};
use crate::production::Production;

/// A producing hex, as seen from one of its corners.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field {
    pub hex: u8,
    pub resource: u8,
    pub number: u8,
    pub pips: u8,
}

/// What lies around a corner.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub fields: Vec<Field>,
    /// The corners that are one, two, three and four edges away.
    pub rings: [CornerSet; 4],
    /// A bit for each kind of harbour two edges away.
    pub harbors_near: u8,
}

/// A board and what is known of it before anybody builds.
pub struct Land<'a> {
    /// The board itself.
    pub board: &'a Board,
    /// What its corners yield.
    pub production: &'a Production,
    around: PerCorner<Surroundings>,
}

impl<'a> Land<'a> {
    /// Measures `board`, whose corners yield `production`.
    pub fn new(board: &'a Board, production: &'a Production) -> Self {
        let geometry = board.geometry();
        let mut around = PerCorner::<Surroundings>::default();
        for corner in geometry.corners() {
            let here = &mut around[corner];
            for &hex in geometry.hexes_at(corner).iter().filter(|&&hex| board.pips(hex) > 0) {
                let (resource, number, pips) =
                    (board.resource(hex) as u8, board.number(hex), board.pips(hex));
                here.fields.push(Field { hex: hex.index() as u8, resource, number, pips });
            }
            let mut within = CornerSet::of(corner);
            for ring in &mut here.rings {
                *ring = within.fold(CornerSet::EMPTY, |all, inner| all | geometry.neighbors(inner))
                    - within;
                within |= *ring;
            }
            here.harbors_near =
                here.rings[1].fold(0, |kinds, site| kinds | production.at(site).harbors);
        }
        Self { board, production, around }
    }

    #[inline]
    pub(super) fn around(&self, corner: Corner) -> &Surroundings {
        &self.around[corner]
    }
}
