//! A rehearsal of the race: a small event simulation without dice, in which every player builds roads
//! and villages at the pace that their production allows.
//!
//! Unlike the claims, it shows what follows from the first villages: the sites that come within reach
//! next, who is shut in, and whose roads join into a long one.

use wide::f32x8;

use super::{Bitboard, Player, RaceStart};
use crate::model::features::{features, flag};

/// Each player stops after this many new villages. Arrays of three are for those in turn.
const VILLAGES: usize = 3;
/// The wait for a village, as a share of what it would be with the starting villages alone.
const SPEED_UP: [f32; VILLAGES] = [1.0, 0.75, 0.64];
/// How much a village's yield counts. A later one yields for a shorter time.
const TIME_LEFT: [f32; VILLAGES] = [1.0, 0.75, 0.45];
/// How much a site appeals, by the roads that it takes. Nobody builds more for one village.
const APPEAL: [u32; 5] = [24, 20, 8, 6, 4];
/// A player who is beaten to a site loses this share of the time that they saved for it.
const SETBACK: f32 = 0.3;
/// The time of a player who has nothing left to build.
const NEVER: f32 = f32::MAX;

features! {
    /// How a player fared in the rehearsal. An array of three is for their new villages in order.
    #[derive(Default)]
    pub struct RehearsalFeatures {
        built: f32;
        worths: [f32; 3];
        /// How soon each is built: 1 at once, a half after 40 rolls, and 0 if never.
        paces: [f32; 3];
        roads: f32;
        /// What the villages bring, in the order of `PairFacts::gains`.
        gained: [f32; 8];
        /// How often somebody else took their site or cut their way to it.
        setbacks: f32;
        /// The villages that still fit within three roads.
        sites_left: f32;
        /// Their longest road: as it is, and with a gap of up to three roads closed.
        longest_road: [f32; 2];
        /// Whether their two villages are then joined.
        joined: f32;
        /// The ends of their roads that could go on for one more road, and for three.
        open_ends: [f32; 2];
        /// Their lead in the race for the longest road, by its length and by wood and brick: -1 to 1.
        road_lead: f32;
    }
}

/// One player in the rehearsal.
#[derive(Clone, Copy, Default)]
struct Settler {
    /// The corners on the roads from each starting village.
    networks: [Bitboard; 2],
    /// The corners that their roads may still lead to.
    open: Bitboard,
    built: usize,
    /// The roll since which they have been saving for the next village.
    since: f32,
    /// The cell of that village, the corners on the way there, and the roads that it takes.
    target: usize,
    path: Bitboard,
    roads: usize,
}

impl Settler {
    /// Chooses the next village among the nearest `free` sites and those one road further, and gives
    /// the roll by which it is paid for.
    fn plan(&mut self, player: &Player, free: Bitboard) -> f32 {
        if self.built == VILLAGES {
            return NEVER;
        }
        // A breadth-first search: ring number n has the corners that take n new roads.
        let mut reached = self.networks[0] | self.networks[1];
        let (mut rings, mut best, mut furthest) = ([reached; APPEAL.len()], 0, APPEAL.len() - 1);
        for roads in 0.. {
            if rings[roads].meets(free) {
                let site = player.pair.best_site(rings[roads] & free);
                if site.worth() * APPEAL[roads] > best {
                    (best, self.target, self.roads) =
                        (site.worth() * APPEAL[roads], site.cell(), roads);
                }
                furthest = furthest.min(roads + 1);
            }
            if roads == furthest {
                break;
            }
            rings[roads + 1] = (rings[roads].neighbors() & self.open) - reached;
            reached |= rings[roads + 1];
        }
        if best == 0 {
            return NEVER;
        }
        let mut step = Bitboard::of(self.target);
        self.path = step;
        for &ring in rings[..self.roads].iter().rev() {
            step = step.neighbors() & ring;
            self.path |= step;
        }
        // The first village takes at least one road, since a starting road ends beside its village.
        let rolls = match self.built {
            0 => player.pair.rolls_to_first_village[self.roads - 1],
            _ => player.pair.rolls_to_later_village[self.roads.min(3)],
        };
        self.since + rolls * SPEED_UP[self.built]
    }

    /// Whether the planned village can still be built.
    #[inline(always)]
    fn is_on_course(&self, free: Bitboard) -> bool {
        let taken = self.path - self.networks[0] - self.networks[1] - self.open;
        free.meets(Bitboard::of(self.target)) && taken.is_empty()
    }
}

/// How each seat fares.
pub fn rehearse(start: &RaceStart) -> [RehearsalFeatures; 6] {
    let (players, mut free) = (start.players(), start.free);
    let (mut settlers, mut due) = ([Settler::default(); 6], [NEVER; 6]);
    let mut results = <[RehearsalFeatures; 6]>::default();
    for (seat, player) in players.iter().enumerate() {
        let since = 0.5 * seat as f32;
        settlers[seat] =
            Settler { networks: player.networks, open: player.open, since, ..settlers[seat] };
        due[seat] = settlers[seat].plan(player, free);
    }
    loop {
        let seat =
            (1..players.len()).fold(0, |first, it| if due[it] < due[first] { it } else { first });
        let (settler, now) = (&mut settlers[seat], due[seat]);
        if now == NEVER {
            break;
        }
        if settler.is_on_course(free) {
            results[seat].add_village(start, &players[seat], settler, now);
            let Settler { path, open, target, .. } = *settler;
            for network in &mut settler.networks {
                *network |= if network.meets(path) { path } else { Bitboard::EMPTY };
            }
            (settler.built, settler.since) = (settler.built + 1, now);
            free = free - Bitboard::of(target).with_neighbors();
            // No other player's road can pass a village, or a corner that has two roads already.
            settlers.iter_mut().for_each(|other| other.open = other.open - path);
            settlers[seat].open = open;
        } else {
            results[seat].setbacks += 1.0;
            settler.since += SETBACK * (now - settler.since);
        }
        due[seat] = settlers[seat].plan(&players[seat], free);
    }

    let mut prospects = [0.0; 6];
    for (seat, player) in players.iter().enumerate() {
        results[seat].add_ending(&settlers[seat], free);
        let ([wood, brick, ..], [as_is, joined]) =
            (player.pair.income.both.pips, results[seat].longest_road);
        prospects[seat] = (as_is + joined) / 2.0
            + 0.8 * f32::from(wood.min(brick))
            + 0.25 * f32::from(wood + brick);
    }
    for seat in 0..players.len() {
        let mut others = prospects;
        others[seat] = 0.0;
        let lead = prospects[seat]
            - others.iter().fold(0.0, |best, &it| if it > best { it } else { best });
        results[seat].road_lead = lead / (2.0 + lead.abs());
    }
    results
}

impl RehearsalFeatures {
    /// Counts the village that `settler` builds at roll `now`.
    #[inline(always)]
    fn add_village(&mut self, start: &RaceStart, player: &Player, settler: &Settler, now: f32) {
        let gains = player.pair.gains(&start.facts.sites[settler.target]);
        self.gained =
            (f32x8::from_array(self.gained) + gains * TIME_LEFT[settler.built]).to_array();
        self.built += 1.0;
        self.worths[settler.built] = player.pair.sites[settler.target].worth() as f32;
        self.paces[settler.built] = 40.0 / (40.0 + now);
        self.roads += settler.roads as f32;
    }

    /// Counts where `settler` stands at the end.
    fn add_ending(&mut self, settler: &Settler, free: Bitboard) {
        let Settler { networks: [first, second], open, .. } = *settler;
        let network = first | second;
        let onward = |corners: Bitboard| (corners.neighbors() & open) - network;
        let (from_first, from_second) = (onward(first), onward(second));
        let one_road = from_first | from_second;
        let two_roads = onward(one_road) - one_road;
        let three_roads = onward(two_roads) - one_road;
        self.sites_left =
            ((network | one_road | two_roads | three_roads) & free).villages_that_fit() as f32;

        // The corners that would join the two networks with the fewest roads, if three will do.
        let are_touching = first.with_neighbors().meets(second);
        let bridge = match from_first & from_second {
            _ if are_touching => Bitboard::EMPTY,
            Bitboard::EMPTY => {
                (from_first & from_second.neighbors()) | (from_second & from_first.neighbors())
            }
            between => between,
        };
        let length = network.longest_path();
        let bridged = if bridge.is_empty() { length } else { (network | bridge).longest_path() };
        self.longest_road = [length as f32, bridged as f32];
        self.joined = flag(are_touching || !bridge.is_empty());

        let ends = network - network.inner();
        let leading_far = (three_roads.neighbors() & two_roads).neighbors() & one_road;
        self.open_ends = [one_road, leading_far].map(|next| (ends & next.neighbors()).len() as f32);
    }
}
