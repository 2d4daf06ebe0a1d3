//! The corners that are being scored for a seat. A score says how good a corner is if it is still
//! free, so the other players are kept off these corners and their neighbours.

use crate::game::{Draft, Seat};
use crate::grid::{Corner, CornerSet};

/// A village, and its road if that is settled.
#[derive(Clone, Copy)]
pub struct Placement {
    pub corner: Corner,
    pub road: Option<Corner>,
}

impl Placement {
    /// `draft` after the next player has built this.
    #[inline]
    pub fn built_on(self, draft: &Draft) -> Draft {
        let next = draft.place(self.corner);
        self.road.map_or(next, |road| next.with_road(draft.villages().len(), road))
    }
}

/// What one seat is taken to build on its turns.
#[derive(Clone, Copy, Default)]
pub struct Reserved {
    /// By turn.
    placements: [Option<Placement>; 12],
    /// The reserved corners and their neighbours.
    kept_free: CornerSet,
}

impl Reserved {
    /// These reservations, and `placement` on the next turn of `seat` that has none.
    #[must_use]
    pub fn and(mut self, draft: &Draft, seat: Seat, placement: Placement) -> Self {
        let is_open = |&turn: &usize| turn >= draft.villages().len() && self.on(turn).is_none();
        let turn = draft.turns(seat).into_iter().find(is_open).expect("the seat has a turn left");
        self.placements[turn] = Some(placement);
        self.kept_free |= draft.geometry().with_neighbors(placement.corner);
        self
    }

    /// What is reserved for `turn`.
    #[inline]
    pub fn on(&self, turn: usize) -> Option<Placement> {
        self.placements[turn]
    }

    /// The corners of `draft` that a player without a reservation may choose from.
    #[inline]
    pub fn others_may_take(&self, draft: &Draft) -> CornerSet {
        draft.free() - self.kept_free
    }

    /// `draft` once it has `length` villages. `pick` chooses those that are not reserved.
    #[inline]
    pub fn play_on(
        &self,
        mut draft: Draft,
        length: usize,
        mut pick: impl FnMut(&Draft, CornerSet) -> Corner,
    ) -> Draft {
        for turn in draft.villages().len()..length {
            draft = match self.on(turn) {
                Some(placement) => placement.built_on(&draft),
                None => draft.place(pick(&draft, self.others_may_take(&draft))),
            };
        }
        draft
    }
}

/// Where the search for one of a seat's villages starts.
#[derive(Clone, Copy)]
pub struct ListStart {
    pub draft: Draft,
    pub seat: Seat,
    /// Our first village, if the list is for the second and the first is not built yet.
    pub reserved: Reserved,
    /// The turn that the list is for.
    pub turn: usize,
}

impl ListStart {
    /// Whether other players place before that turn.
    pub fn is_waiting(&self) -> bool {
        self.draft.villages().len() < self.turn
    }
}

/// `draft` with the further villages of `line` and their roads, until it has `length` villages.
pub fn follow_line(draft: &Draft, line: &Draft, length: usize) -> Draft {
    (draft.villages().len()..length).fold(*draft, |draft, turn| {
        Placement { corner: line.villages()[turn], road: line.road(turn) }.built_on(&draft)
    })
}
