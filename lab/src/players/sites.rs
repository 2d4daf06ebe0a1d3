//! Where one player could grow to, and which opponents are near those corners.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use crate::game::Tabletop;
use crate::game::cards::Cards;

/// Nobody plans further ahead than this many roads.
const FURTHEST: usize = 3;
/// What a village is worth apart from what it yields, in tenths of a pip.
const POINT_WORTH: u16 = 30;
/// How much of a site's worth is left, in percent: by the roads that it takes, and by its contest.
const APPEAL_PERCENT: [[u16; 3]; FURTHEST + 1] =
    [[100, 105, 110], [76, 72, 48], [54, 40, 26], [36, 24, 15]];

/// A corner for a village.
#[derive(Clone, Copy)]
pub struct Site {
    pub corner: Corner,
    /// How many roads it takes.
    pub roads: u8,
    /// 1 if an opponent is a road away from it, and 2 if one is there.
    pub contest: u8,
    /// In tenths of a pip.
    pub worth: u16,
    /// Its worth with the point of the village, discounted for distance and contest.
    pub appeal: u16,
}

/// The corners that one player can reach with a few roads, and the best of them for a village.
#[derive(Clone, Copy, Default)]
pub struct ReachableSites {
    /// The corners that take no road, one road, and so on.
    pub rings: [CornerSet; FURTHEST + 1],
    /// The best sites that leave each other free.
    pub best: [Option<Site>; 3],
    /// The roads to the best site.
    pub way: EdgeSet,
    /// The best sites, and the corners on the ways to them.
    pub corners_needed: CornerSet,
}

/// The corners that each player can build roads from, and those within a road of them.
pub type Frontiers = [[CornerSet; 2]; 6];

pub fn frontier(tabletop: &Tabletop, seat: usize) -> [CornerSet; 2] {
    let heads = tabletop.road_heads(seat);
    [heads, heads | onward(tabletop, seat, heads)]
}

/// The corners that a new road of `seat` could reach from `corners`.
fn onward(tabletop: &Tabletop, seat: usize, corners: CornerSet) -> CornerSet {
    let others = tabletop.others(seat);
    let theirs = others.fold(CornerSet::EMPTY, |all, other| all | tabletop.holdings[other].network);
    let mut reached = tabletop.map.geometry.neighbors_of_any(corners - theirs);
    for corner in corners & theirs {
        let open = tabletop.map.ways(corner).iter().filter(|way| !tabletop.roads.has(way.edge));
        reached |= open.map(|way| way.to).collect();
    }
    reached - tabletop.buildings - (tabletop.knights - tabletop.holdings[seat].knights)
}

/// The corners that `roads` touch.
pub fn ends(tabletop: &Tabletop, roads: EdgeSet) -> CornerSet {
    let ends = roads.map(|edge| tabletop.map.geometry.ends(edge).map(CornerSet::of));
    ends.fold(CornerSet::EMPTY, |all, [a, b]| all | a | b)
}

impl ReachableSites {
    /// `pip_worth` says what a pip of each resource is worth to `seat`, in tenths.
    pub fn new(tabletop: &Tabletop, seat: usize, pip_worth: Cards, frontiers: &Frontiers) -> Self {
        let (mut sites, [heads, mut seen]) = (Self::default(), frontiers[seat]);
        let furthest = FURTHEST.min(tabletop.roads_left(seat).into());
        sites.rings[0] = heads;
        for roads in 1..=furthest {
            sites.rings[roads] = match roads {
                1 => seen - heads,
                _ => onward(tabletop, seat, sites.rings[roads - 1]) - seen,
            };
            seen |= sites.rings[roads];
        }
        let [there, near] = tabletop.others(seat).fold([CornerSet::EMPTY; 2], |all, other| {
            [all[0] | frontiers[other][0], all[1] | frontiers[other][1]]
        });
        // Each free corner as one number, which is larger for a better site.
        let (mut keys, mut count) = ([0u64; 32], 0);
        for (roads, &ring) in sites.rings.iter().enumerate() {
            for corner in (ring & tabletop.open_sites()).take(8) {
                let contest = u8::from(near.has(corner)) + u8::from(there.has(corner));
                let worth = u16::from(tabletop.pips_at(corner).weighted(pip_worth))
                    + harbor_worth(tabletop, seat, corner);
                let appeal = (POINT_WORTH + worth) * APPEAL_PERCENT[roads][usize::from(contest)];
                let rest = u32::from_le_bytes([corner.number(), roads as u8, contest, 0]);
                keys[count] = u64::from(appeal) << 48 | u64::from(worth) << 32 | u64::from(rest);
                count += 1;
            }
        }
        let corner_of = |key: u64| tabletop.map.geometry.corner(key as u8).unwrap_or_default();
        let (mut free, mut last) = (tabletop.free, u64::MAX);
        for best in &mut sites.best {
            let mut ranked = std::iter::from_fn(|| {
                let top = keys[..count].iter().map(|&key| key * u64::from(key < last)).max()?;
                last = top;
                (top > 0).then_some(top)
            });
            let Some(key) = ranked.find(|&key| free.has(corner_of(key))) else { break };
            let ([_, roads, contest, ..], corner) = (key.to_le_bytes(), corner_of(key));
            *best = Some(Site {
                corner,
                roads,
                contest,
                worth: (key >> 32) as u16,
                appeal: (key >> 48) as u16,
            });
            free = free - tabletop.map.geometry.with_neighbors(corner);
        }
        for site in sites.best.into_iter().rev().flatten() {
            [sites.way, _] = sites.route(tabletop, seat, site.corner, site.roads);
            sites.corners_needed |= CornerSet::of(site.corner) | ends(tabletop, sites.way);
        }
        sites
    }

    /// Every corner within reach.
    pub fn reach(&self) -> CornerSet {
        self.rings.iter().fold(CornerSet::EMPTY, |all, &ring| all | ring)
    }

    /// How good the best sites are, taken together.
    pub fn appeal(&self) -> u32 {
        let ranked = self.best.iter().flatten().zip([4, 2, 1]);
        ranked.map(|(site, weight)| weight * u32::from(site.appeal)).sum()
    }

    /// The roads of a shortest way to `corner`, which takes `roads`, and the first of them alone.
    /// Of equal ways it takes one that lengthens the trail.
    pub fn route(
        &self,
        tabletop: &Tabletop,
        seat: usize,
        mut corner: Corner,
        roads: u8,
    ) -> [EdgeSet; 2] {
        let ends = tabletop.holdings[seat].trail.ends;
        let (mut all, mut first) = (EdgeSet::EMPTY, EdgeSet::EMPTY);
        for ring in self.rings[..roads.into()].iter().rev() {
            let ways = tabletop.map.ways(corner).iter();
            let way = (ways.filter(|way| ring.has(way.to) && !tabletop.roads.has(way.edge)))
                .max_by_key(|way| ends.contains(&way.to))
                .expect("each ring is reached from the one before");
            (corner, first) = (way.to, EdgeSet::of(way.edge));
            all |= first;
        }
        [all, first]
    }

    /// Likewise, if `corner` is within reach.
    pub fn route_to(
        &self,
        tabletop: &Tabletop,
        seat: usize,
        corner: Corner,
    ) -> Option<[EdgeSet; 2]> {
        let roads = self.rings.iter().position(|ring| ring.has(corner))?;
        Some(self.route(tabletop, seat, corner, roads as u8))
    }
}

/// The twelfths of a card that one card fetches, by its rate.
pub const TWELFTHS_PER_CARD: [u16; 5] = [0, 0, 6, 4, 3];

/// What the harbour at `corner`, if any, is worth to `seat`, in tenths of a pip.
#[inline]
pub fn harbor_worth(tabletop: &Tabletop, seat: usize, corner: Corner) -> u16 {
    let (own, harbors) = (&tabletop.holdings[seat], tabletop.map.production.at(corner).harbors);
    let pips = own.pips + tabletop.pips_at(corner);
    let twelfths = match harbors.trailing_zeros() as usize {
        it @ 0..5 => {
            u16::from(pips.count(it))
                * (TWELFTHS_PER_CARD[2] - TWELFTHS_PER_CARD[usize::from(own.rates[it])])
        }
        5 => pips.weighted(Cards::new(own.rates.map(|rate| rate / 4))).into(),
        _ => 0,
    };
    twelfths * 5 / 4
}

/// Where the road of the opening `village` should lead: toward the best sites.
pub fn opening_road(tabletop: &Tabletop, seat: usize, village: Corner, pip_worth: Cards) -> Corner {
    let appeal = |edge| {
        let mut tabletop = *tabletop;
        tabletop.put_road(seat, edge);
        let frontiers = std::array::from_fn(|seat| frontier(&tabletop, seat));
        ReachableSites::new(&tabletop, seat, pip_worth, &frontiers).appeal()
    };
    let ways = tabletop.map.ways(village).iter();
    ways.max_by_key(|way| appeal(way.edge)).expect("every corner has neighbours").to
}
