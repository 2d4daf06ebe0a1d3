//! Turn order, villages, their roads, and legal corners.

use super::board::check_corner;
use super::{Expansion, Rules, Seat};
use crate::details::Detail;
use crate::grid::{Corner, CornerSet, Geometry};
use crate::problem::{Cause, Problem};

/// The opening so far. Placing a village gives a new draft, so there is no undo.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    geometry: &'static Geometry,
    free: CornerSet,
    villages: [Corner; 12],
    /// Where the road of each village leads: to the village itself while that is not known.
    roads: [Corner; 12],
    placed: u8,
    players: u8,
}

impl Draft {
    /// Checks that `players` fit the board and could have placed `villages` in this order.
    pub fn new(geometry: &'static Geometry, players: u8, villages: &[u8]) -> Result<Self, Problem> {
        let max = geometry.size().max_players();
        if !(2..=max).contains(&players) {
            let hexes = geometry.hexes().len();
            let message =
                format!("a board of {hexes} hexes takes 2 to {max} players, not {players}");
            return Err(Cause::BadPlayers { found: players.into(), max }.at("players", &message));
        }
        let (found, max) = (villages.len(), 2 * players);
        if found > max.into() {
            let message = format!(
                "{players} players place {max} villages, not {found}; remove some, or raise players"
            );
            return Err(Cause::TooManyVillages { found, max, players }.at("villages", &message));
        }
        let mut draft = Self {
            geometry,
            free: geometry.corners(),
            villages: Default::default(),
            roads: Default::default(),
            placed: 0,
            players,
        };
        for (index, &number) in villages.iter().enumerate() {
            let path = format!("villages[{index}]");
            let corner = check_corner(geometry, number, &path)?;
            if let Some(Corner(village)) = draft.blocker(corner) {
                return Err(blocked(number, village, &path));
            }
            draft = draft.place(corner);
        }
        Ok(draft)
    }

    /// Checks that each of `roads` that is known leads from its village to a neighbouring corner.
    pub fn with_roads(mut self, roads: &[Option<u8>]) -> Result<Self, Problem> {
        for (turn, found) in roads.iter().enumerate().filter_map(|(turn, it)| Some((turn, (*it)?)))
        {
            let village = self.villages().get(turn).copied();
            let ends = village.map_or(CornerSet::EMPTY, |it| self.geometry.neighbors(it));
            let toward = self.geometry.corner(found).filter(|&it| ends.has(it));
            let toward =
                toward.ok_or_else(|| Self::bad_road(self.geometry, turn, village, found.into()))?;
            self = self.with_road(turn, toward);
        }
        Ok(self)
    }

    /// The error for road number `turn`, which cannot lead from its `village`, if any, to `found`.
    pub fn bad_road(
        geometry: &Geometry,
        turn: usize,
        village: Option<Corner>,
        found: Detail,
    ) -> Problem {
        let ends = village.map_or(CornerSet::EMPTY, |village| geometry.neighbors(village));
        let corners: Vec<_> = ends.map(Corner::number).collect();
        let mut message = match village {
            Some(Corner(village)) => {
                format!("the road from corner {village} must lead to a neighbour")
            }
            None => "this road has no village; add the village, or remove the road".into(),
        };
        for (index, corner) in corners.iter().enumerate() {
            message += &format!("{} {corner}", if index == 0 { "; use" } else { " or" });
        }
        Cause::BadRoad { found, corners }.at(&format!("roads[{turn}]"), &message)
    }

    /// The draft with the road of village number `turn` leading to its neighbour `toward`.
    #[inline]
    #[must_use]
    pub fn with_road(mut self, turn: usize, toward: Corner) -> Self {
        debug_assert!(self.geometry.neighbors(self.villages()[turn]).has(toward));
        self.roads[turn] = toward;
        self
    }

    /// Where the road of village number `turn` leads, if that is known.
    #[inline]
    pub fn road(&self, turn: usize) -> Option<Corner> {
        (self.roads[turn] != self.villages[turn]).then_some(self.roads[turn])
    }

    /// How many villages the finished draft has.
    #[inline]
    pub fn length(&self) -> usize {
        2 * self.players()
    }

    /// The draft after the next player builds on `corner`, which must be free. By the distance rule,
    /// the neighbouring corners are then no longer free either.
    #[inline]
    #[must_use]
    pub fn place(mut self, corner: Corner) -> Self {
        debug_assert!(self.free.has(corner));
        self.villages[usize::from(self.placed)] = corner;
        self.roads[usize::from(self.placed)] = corner;
        self.placed += 1;
        self.free = self.free - self.geometry.with_neighbors(corner);
        self
    }

    /// The draft as it stood before village number `turn`, counting from 0.
    #[must_use]
    pub fn before(mut self, turn: usize) -> Self {
        self.placed = turn as u8;
        let blocked = self.villages().iter().map(|&it| self.geometry.with_neighbors(it));
        self.free = blocked.fold(self.geometry.corners(), |free, blocked| free - blocked);
        self
    }

    /// The draft once it has `length` villages. `seat` builds its next ones on the `reserved`
    /// corners, and `pick` chooses all the others, from corners that leave those free.
    #[inline]
    pub fn play_on(
        mut self,
        seat: Seat,
        mut reserved: &[Corner],
        length: usize,
        mut pick: impl FnMut(&Self, CornerSet) -> Corner,
    ) -> Self {
        let off_limits = reserved.iter().fold(CornerSet::EMPTY, |off_limits, &corner| {
            off_limits | self.geometry.with_neighbors(corner)
        });
        for turn in self.placed.into()..length {
            self = self.place(match reserved.split_first() {
                Some((&corner, rest)) if self.owner(turn) == seat => {
                    reserved = rest;
                    corner
                }
                _ => pick(&self, self.free - off_limits),
            });
        }
        self
    }

    /// The grid of hexes, corners and edges.
    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    /// The corners where a village may go.
    #[inline]
    pub fn free(&self) -> CornerSet {
        self.free
    }

    /// The corners that are free once `village`, if any, stands too.
    pub fn free_after(&self, village: Option<Corner>) -> CornerSet {
        village.map_or(self.free, |village| self.free - self.geometry.with_neighbors(village))
    }

    /// The corners that a player still has to build on, in order, to end with `first` and `corner`.
    /// `first` is left out if there is none or it stands already.
    pub fn corners_to_build(&self, first: Option<Corner>, corner: Corner) -> Vec<Corner> {
        match first {
            Some(first) if self.free.has(first) => vec![first, corner],
            _ => vec![corner],
        }
    }

    /// The village on `corner` or next to it, if there is one.
    pub fn blocker(&self, corner: Corner) -> Option<Corner> {
        let near = self.geometry.with_neighbors(corner);
        self.villages().iter().copied().find(|&village| near.has(village))
    }

    /// The villages in the order that they were placed.
    #[inline]
    pub fn villages(&self) -> &[Corner] {
        &self.villages[..self.placed.into()]
    }

    /// How many play.
    #[inline]
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// Who plays, A first.
    #[inline]
    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.players()]
    }

    /// Who places village number `turn`, counting from 0, in the snake order A, B, C, C, B, A.
    #[inline]
    pub fn owner(&self, turn: usize) -> Seat {
        Seat::ALL[turn.min(2 * self.players() - 1 - turn)]
    }

    /// Whether village number `turn` is a city, as each player's second is in Cities & Knights.
    #[inline]
    pub fn is_city(&self, turn: usize, rules: Rules) -> bool {
        rules.expansion == Some(Expansion::CitiesAndKnights) && turn >= self.players()
    }

    /// Who places next, until the draft is over.
    #[inline]
    pub fn next(&self) -> Option<Seat> {
        (self.placed < 2 * self.players).then(|| self.owner(self.placed.into()))
    }

    /// The two turns of `seat`, counting from 0.
    #[inline]
    pub fn turns(&self, seat: Seat) -> [usize; 2] {
        [seat.index(), 2 * self.players() - 1 - seat.index()]
    }

    /// The first and the second village of `seat`, as far as they stand.
    #[inline]
    pub fn villages_of(&self, seat: Seat) -> [Option<Corner>; 2] {
        let [first, second] = self.turns(seat);
        [self.villages().get(first).copied(), self.villages().get(second).copied()]
    }

    /// The two villages of `seat` in a finished draft.
    #[inline]
    pub fn pair(&self, seat: Seat) -> [Corner; 2] {
        debug_assert!(self.next().is_none());
        let [first, second] = self.turns(seat);
        [self.villages[first], self.villages[second]]
    }

    /// How many villages the others place before the next one of `seat`, if it has one to place.
    pub fn villages_before_next(&self, seat: Seat) -> Option<usize> {
        self.turns(seat).into_iter().find_map(|turn| turn.checked_sub(self.placed.into()))
    }
}

/// The error for building on `corner`, where `village` is in the way.
fn blocked(corner: u8, village: u8, path: &str) -> Problem {
    if corner == village {
        let message = format!("corner {corner} already has a village; choose a free one");
        return Cause::CornerTaken { corner, village }.at(path, &message);
    }
    let message =
        format!("corner {corner} is next to the village on {village}; keep two edges between them");
    Cause::TooClose { corner, village }.at(path, &message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn count(draft: Draft, depth: u32) -> usize {
        match depth {
            1 => draft.free().len(),
            _ => draft.free().map(|corner| count(draft.place(corner), depth - 1)).sum(),
        }
    }

    #[test]
    fn placements_from_the_empty_board_have_their_known_counts() {
        let empty = Draft::new(Geometry::of(Size::Base), 4, &[]).unwrap();
        assert_eq!([1, 2, 3, 4].map(|depth| count(empty, depth)), [54, 2_718, 127_116, 5_505_048]);
    }

    #[test]
    fn playing_on_keeps_the_reserved_corners_free() {
        let empty = Draft::new(Geometry::of(Size::Base), 3, &[]).unwrap();
        let reserved = [Corner(0), Corner(1)];
        let end = empty.play_on(Seat::B, &reserved, 6, |_, mut allowed| allowed.next().unwrap());
        assert_eq!(end.villages(), [2, 0, 7, 8, 1, 9].map(Corner));
    }
}
