//! The race to the free corners: how many roads each player needs to get there.

use super::{Draft, Seat};
use crate::grid::{Corner, CornerSet};

/// Nobody plans further ahead than this many roads.
const FURTHEST: usize = 3;

/// How far each seat is from each corner, as the villages and roads of a draft stand.
pub struct Race {
    /// By seat, the corners that 0, 1, 2 and 3 more roads bring within reach.
    within: Vec<[CornerSet; FURTHEST + 1]>,
}

impl Race {
    /// Measures from the villages of `draft` on the corners `counted`, by breadth-first search. A
    /// road that is not known counts as leading every way.
    pub fn new(draft: &Draft, counted: CornerSet) -> Self {
        let geometry = draft.geometry();
        let within = |&seat: &Seat| {
            let (mut reached, mut blocked) = (CornerSet::EMPTY, CornerSet::EMPTY);
            for (turn, &village) in draft.villages().iter().enumerate() {
                if !counted.has(village) {
                    continue;
                }
                if draft.owner(turn) == seat {
                    reached |= CornerSet::of(village);
                    reached |= draft.road(turn).map_or(geometry.neighbors(village), CornerSet::of);
                } else {
                    // No road passes through an opponent's village. Their road needs no check of its
                    // own, since it leads only to that village.
                    blocked |= CornerSet::of(village);
                }
            }
            std::array::from_fn(|_| {
                let now = reached;
                reached |= geometry.neighbors_of_any(reached) - blocked;
                now
            })
        };
        Self { within: draft.seats().iter().map(within).collect() }
    }

    /// How many roads `seat` needs to `corner` besides the starting ones, unless it is too far.
    pub fn roads(&self, seat: Seat, corner: Corner) -> Option<u8> {
        self.within[seat.index()].iter().position(|set| set.has(corner)).map(|roads| roads as u8)
    }

    /// Those who need at most `roads` to `corner`, other than `seat`, each with how many.
    pub fn others(
        &self,
        seat: Seat,
        corner: Corner,
        roads: u8,
    ) -> impl Iterator<Item = (Seat, u8)> {
        let others = Seat::ALL[..self.within.len()].iter().filter(move |&&other| other != seat);
        others
            .filter_map(move |&other| Some((other, self.roads(other, corner)?)))
            .filter(move |&(_, theirs)| theirs <= roads)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Geometry, Size};

    #[test]
    fn a_road_brings_its_side_nearer_and_a_village_shuts_the_way() {
        let geometry = Geometry::of(Size::Base);
        let draft = Draft::new(geometry, 2, &[18, 35]).unwrap().with_roads(&[Some(23)]).unwrap();
        let race = Race::new(&draft, geometry.corners());
        let roads = |seat, corner| race.roads(seat, Corner(corner));
        assert_eq!(
            [17, 19, 34, 40].map(|it| roads(Seat::A, it)),
            [Some(1), Some(2), Some(2), None]
        );
        assert_eq!([34, 36].map(|it| roads(Seat::B, it)), [Some(1), Some(1)], "either way");
        assert_eq!(race.others(Seat::A, Corner(34), 3).collect::<Vec<_>>(), [(Seat::B, 1)]);
    }
}
