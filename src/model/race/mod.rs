//! The race for the free corners after the draft: who is how many roads from each, and who is likely
//! to get it.
//!
//! This is the search's hottest code. Its estimates are rough: they only sum up the board for the
//! network, which learns what they are worth. A *site* is a free corner, where a village may be built.

mod bitboard;
mod claims;
mod rehearsal;
mod territory;

pub use bitboard::{Bitboard, CELLS, cells};
pub use claims::{ClaimFeatures, Claims};
pub use rehearsal::{RehearsalFeatures, rehearse};
pub use territory::{Territories, TerritoryFeatures};

use super::board_facts::BoardFacts;
use super::pair_facts::PairFacts;
use crate::game::Draft;

/// Corners further than this many new roads from a player count as out of reach.
const FURTHEST: usize = 4;

/// Where one player stands when the draft ends.
#[derive(Clone, Copy)]
struct Player<'a> {
    pair: &'a PairFacts,
    /// Each village with the far end of its road.
    networks: [Bitboard; 2],
    /// The corners that the player's roads may lead to: all but the other players' villages.
    open: Bitboard,
    /// The corners that 0, 1, 2 or more new roads bring within reach.
    within: [Bitboard; FURTHEST + 1],
}

impl Player<'_> {
    /// The corners that take exactly so many new `roads`, which must be at least one.
    #[inline(always)]
    fn ring(&self, roads: usize) -> Bitboard {
        self.within[roads] - self.within[roads - 1]
    }
}

/// The board and the players as the draft leaves them.
pub struct RaceStart<'a> {
    facts: &'a BoardFacts<'a>,
    free: Bitboard,
    /// By seat. Only the first `count` play.
    players: [Player<'a>; 6],
    count: usize,
}

impl<'a> RaceStart<'a> {
    /// For the finished draft `end`, whose `pairs` are by seat.
    pub fn new(facts: &'a BoardFacts<'a>, end: &Draft, pairs: &[&'a PairFacts]) -> Self {
        let none = Bitboard::EMPTY;
        let built = end.villages().iter().fold(none, |all, &it| all | facts.bit(it));
        let free = facts.land - built.with_neighbors();
        let nobody = Player {
            pair: pairs[0],
            networks: [none; 2],
            open: none,
            within: [none; FURTHEST + 1],
        };
        let mut players = [nobody; 6];
        for ((player, &seat), &pair) in players.iter_mut().zip(end.seats()).zip(pairs) {
            player.pair = pair;
            for (which, turn) in end.turns(seat).into_iter().enumerate() {
                let village = facts.bit(end.villages()[turn]);
                let road_end = match end.road(turn) {
                    Some(toward) => facts.bit(toward),
                    None => likely_road(facts, pair, village, free),
                };
                player.networks[which] = village | road_end;
            }
            let mut reached = player.networks[0] | player.networks[1];
            player.open = facts.land - (built - reached);
            for within in &mut player.within {
                *within = reached;
                reached = reached.with_neighbors() & player.open;
            }
        }
        Self { facts, free, players, count: pairs.len() }
    }

    #[inline(always)]
    fn players(&self) -> &[Player<'a>] {
        &self.players[..self.count]
    }
}

/// The end of a road from `village` that is not known: toward the best site two edges away, or else
/// three.
fn likely_road(
    facts: &BoardFacts,
    pair: &PairFacts,
    village: Bitboard,
    free: Bitboard,
) -> Bitboard {
    let (mut best, mut best_rank) = (0, (0, 0));
    (village.neighbors() & facts.land).each(|toward| {
        let next = Bitboard::of(toward).neighbors() & facts.land;
        let [near, far] = [next, next.neighbors()].map(|it| pair.best_site(it & free).worth());
        let rank = ((5 * near).max(3 * far), pair.sites[toward].tie_break());
        if rank >= best_rank {
            (best, best_rank) = (toward, rank);
        }
    });
    Bitboard::of(best)
}
