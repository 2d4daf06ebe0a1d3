//! Knights: where they may stand and go. Nothing here is paid for.

use osadnici::internal::{Corner, CornerSet};

use super::progress::Track;
use super::public::{Estate, Public};

/// Each player has this many knights of each level.
pub const KNIGHTS_PER_LEVEL: usize = 2;
/// This level takes the power of politics.
pub const TOP_KNIGHT_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knight {
    pub corner: Corner,
    pub level: u8,
    pub is_active: bool,
    /// Whether it is active, and was so before this turn.
    pub can_act: bool,
    /// Whether it has been promoted on this turn.
    pub was_promoted: bool,
}

impl Knight {
    pub fn recruit(corner: Corner) -> Self {
        Self { corner, level: 1, is_active: false, can_act: false, was_promoted: false }
    }

    pub fn deactivate(&mut self) {
        (self.is_active, self.can_act) = (false, false);
    }
}

impl Estate {
    pub fn knights(&self) -> impl Iterator<Item = Knight> {
        self.knights.iter().flatten().copied()
    }

    pub fn knights_mut(&mut self) -> impl Iterator<Item = &mut Knight> {
        self.knights.iter_mut().flatten()
    }

    pub fn knight_at(&self, corner: Corner) -> Option<Knight> {
        self.knights().find(|it| it.corner == corner)
    }

    pub fn knight_mut(&mut self, corner: Corner) -> &mut Knight {
        self.knights_mut().find(|it| it.corner == corner).expect("a knight stands there")
    }

    /// The sum of the levels of all knights.
    pub fn strength(&self) -> u8 {
        self.knights().map(|it| it.level).sum()
    }

    /// The sum of the levels of the active knights.
    pub fn active_strength(&self) -> u8 {
        self.knights().map(|it| it.level * u8::from(it.is_active)).sum()
    }

    /// Whether a knight of `level` is left in the stock.
    pub fn has_spare_knight(&self, level: u8) -> bool {
        self.knights().filter(|it| it.level == level).count() < KNIGHTS_PER_LEVEL
    }

    pub fn can_promote(&self, knight: Knight) -> bool {
        let highest = TOP_KNIGHT_LEVEL - u8::from(!self.has_power(Track::Politics));
        !knight.was_promoted && knight.level < highest && self.has_spare_knight(knight.level + 1)
    }
}

impl Public<'_> {
    /// The empty corners that the roads of `player` touch.
    pub fn knight_places(&self, player: usize) -> CornerSet {
        self.holdings[player].network - self.buildings - self.knights
    }

    pub fn recruit_places(&self, player: usize) -> CornerSet {
        let has_piece = self.estates[player].has_spare_knight(1);
        if has_piece { self.knight_places(player) } else { CornerSet::EMPTY }
    }

    /// The owner of the knight on `corner`, and that knight.
    pub fn knight_on(&self, corner: Corner) -> Option<(usize, Knight)> {
        let owner = (0..self.players).find(|&it| self.holdings[it].knights.has(corner))?;
        Some((owner, self.estates[owner].knight_at(corner)?))
    }

    /// The other corners to which the roads of `player` lead from `start`. A way may end at the piece
    /// of another player, but does not pass it.
    fn along_roads(&self, player: usize, start: Corner) -> CornerSet {
        let (roads, barriers) = (self.holdings[player].roads, self.barriers(player));
        let (mut reached, mut frontier) = (CornerSet::of(start), CornerSet::of(start));
        while let Some(corner) = frontier.next() {
            let ways = self.map.ways(corner).iter().filter(|way| roads.has(way.edge));
            let new = ways.map(|way| way.to).collect::<CornerSet>() - reached;
            reached |= new;
            frontier |= new - barriers;
        }
        reached - CornerSet::of(start)
    }

    /// The empty corners to which a knight of `player` can go from `start`.
    pub fn retreats(&self, player: usize, start: Corner) -> CornerSet {
        self.along_roads(player, start) - self.buildings - self.knights
    }

    /// Where `knight` of `player` can go: to empty corners, and onto the weaker knights of others.
    pub fn knight_moves(&self, player: usize, knight: Knight) -> CornerSet {
        let reached = self.along_roads(player, knight.corner) - self.buildings;
        let is_weaker =
            |&it: &Corner| self.knight_on(it).is_some_and(|it| it.1.level < knight.level);
        let rivals = (reached & self.knights) - self.holdings[player].knights;
        (reached - self.knights) | rivals.filter(is_weaker).collect()
    }

    pub fn touches_robber(&self, corner: Corner) -> bool {
        self.robber.is_some_and(|hex| self.map.geometry.hexes_at(corner).contains(&hex))
    }

    /// The longest road is not awarded yet, here or in [`Self::lift_knight`], since a knight may be on
    /// its way.
    pub fn put_knight(&mut self, player: usize, knight: Knight) {
        let slot = self.estates[player].knights.iter_mut().find(|it| it.is_none());
        *slot.expect("the piece was in the stock") = Some(knight);
        self.knights |= CornerSet::of(knight.corner);
        self.holdings[player].knights |= CornerSet::of(knight.corner);
        self.measure_trails_through(knight.corner, player);
    }

    /// Takes the knight of `player` off `corner`.
    pub fn lift_knight(&mut self, player: usize, corner: Corner) -> Knight {
        let mut slots = self.estates[player].knights.iter_mut();
        let knight = slots.find_map(|slot| slot.take_if(|it| it.corner == corner));
        self.knights = self.knights - CornerSet::of(corner);
        self.holdings[player].knights = self.holdings[player].knights - CornerSet::of(corner);
        self.measure_trails_through(corner, player);
        knight.expect("a knight stands there")
    }
}
