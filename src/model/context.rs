//! What the model sees of a player among the others, once the draft is over: roads and room to
//! grow, who else has each resource, who shares the robber's attention, and turn order.

use std::array::from_fn;

use super::board_facts::{BoardFacts, ProducingHex};
use super::features::{features, flag};
use super::robber::{PerHex, danger};
use super::room::{Claims, Racer};
use super::sites::Sites;
use crate::game::{Draft, Seat};
use crate::grid::{Corner, CornerSet};

features! {
    /// A player among the others. An array of five is by resource. A site is a free corner within
    /// three roads, and what it offers counts by its distance and by the chance to win the race.
    pub struct ContextFeatures {
        /// The three best sites that could all be built on, and their pips.
        best_sites: [f32; 3] => Room, Flat;
        pips_to_come: [f32; 5] => Room, Flat;
        /// The chance to win the race to the best site, and how soon we can pay our way there.
        first_site_chance: f32 => Room, Flat;
        first_site_pace: f32 => StartingCards, Root;
        /// The best site that needs only one more road.
        best_next_site: f32 => Room, Flat;
        /// The best site on the side of each starting road, the poorer first.
        best_ahead: [f32; 2] => Room, Flat;
        /// The most that any one site offers.
        pips_in_reach: [f32; 5] => Room, Flat;
        general_harbor_in_reach: f32 => Harbor, Flat;
        pips_for_harbor_in_reach: f32 => Harbor, Linear;
        new_resources_in_reach: f32 => Mix, Flat;
        /// How many sites we can expect to win the race to, and to lose it.
        sites_won: f32 => Room, Flat;
        sites_lost: f32 => Room, Flat;
        free_four_edges_away: f32 => Room, Flat;
        /// Over the roads that are known: the ways on from their ends, and the free corners there.
        ways_on: f32 => Room, Flat;
        free_beyond_roads: f32 => Room, Flat;
        /// How near the two roads come to joining: 4 when one more would do.
        roads_meet: f32 => Room, Flat;
        roads_unknown: f32 => Room, Flat;
        city_pace: f32 => StartingCards, Root;
        card_pace: f32 => StartingCards, Root;
        /// The mean opponent's.
        their_pips: [f32; 5] => Competition, Flat;
        /// The most pips that an opponent has for roads, and for development cards.
        their_roads: f32 => Competition, Flat;
        their_army: f32 => Competition, Flat;
        turn_order: f32 => Competition, Flat;
        /// Pips times the cards that their number brings the mean player.
        shared_luck: f32 => Numbers, Linear;
        pips_on_hexes_alone: f32 => Robber, Linear;
        /// Pips times the other villages on their hex.
        pips_in_company: f32 => Robber, Linear;
        /// The most that the robber blocks, of everybody, on one of our hexes.
        lure: f32 => Robber, Linear;
        pips_blocked: [f32; 5] => Robber, Linear;
        share_blocked: f32 => Robber, Flat;
    }
}

/// Two villages, with what is known of them whatever the others do.
pub struct PairFacts {
    pips: [u8; 5],
    /// Their producing hexes, filled up with barren ones that lie off the board.
    hexes: [ProducingHex; 6],
    /// The pips that the robber blocks on each hex.
    exposed: PerHex,
    sites: Sites,
}

impl PairFacts {
    pub fn new(facts: &BoardFacts, pair @ [first, second]: [Corner; 2]) -> Self {
        let (mut hexes, mut exposed) =
            ([ProducingHex { index: 31, ..ProducingHex::default() }; 6], [[0.0; 16]; 2]);
        let own = facts.around(first).hexes.iter().chain(&facts.around(second).hexes);
        for (slot, &hex) in hexes.iter_mut().zip(own) {
            *slot = hex;
            exposed.as_flattened_mut()[usize::from(hex.index)] += f32::from(hex.pips);
        }
        let (pips, sites) =
            (facts.production.with(first, Some(second)).pips, Sites::new(facts, pair));
        Self { pips, hexes, exposed: PerHex::new(exposed), sites }
    }
}

/// Hands the context of each seat of the finished draft `end` to `each`. `pairs` are by seat.
pub fn contexts(
    facts: &BoardFacts,
    end: &Draft,
    pairs: &[&PairFacts],
    each: &mut dyn FnMut(Seat, &ContextFeatures),
) {
    // How many villages stand on each hex, and how many cards each number brings the whole table.
    let (mut crowd, mut payout) = ([0u8; 32], [0u8; 16]);
    let (mut racers, mut claims) = ([Racer::default(); 6], Claims::new());
    let (mut exposed, mut villages) = ([&pairs[0].exposed; 6], CornerSet::EMPTY);
    for (&seat, pair) in end.seats().iter().zip(pairs) {
        for hex in &pair.hexes {
            crowd[usize::from(hex.index & 31)] += 1;
            payout[usize::from(hex.number & 15)] += 1;
        }
        exposed[seat.index()] = &pair.exposed;
        racers[seat.index()] = Racer::new(facts, end, seat, &pair.sites, &mut claims);
        end.pair(seat).into_iter().for_each(|village| villages |= facts.around(village).itself);
    }
    let (danger, others) = (danger(&exposed[..pairs.len()]), (pairs.len() - 1) as f32);

    for (&seat, own) in end.seats().iter().zip(pairs) {
        let (mut their_pips, mut their_roads, mut their_army) = ([0u8; 5], 0, 0);
        for (_, theirs) in pairs.iter().enumerate().filter(|it| it.0 != seat.index()) {
            let [wood, brick, sheep, wheat, ore] = theirs.pips;
            their_roads = their_roads.max(wood.min(brick));
            their_army = their_army.max(sheep.min(wheat).min(ore));
            their_pips = from_fn(|resource| their_pips[resource] + theirs.pips[resource]);
        }
        let (mut alone, mut company, mut lure, mut shared_luck) = (0, 0, 0, 0);
        let mut blocked = [0.0; 5];
        for hex in &own.hexes {
            let crowd = crowd[usize::from(hex.index & 31)];
            alone += u8::from(crowd == 1) * hex.pips;
            company += (crowd - 1) * hex.pips;
            lure = lure.max(crowd * hex.pips);
            blocked[usize::from(hex.resource)] += danger.at(hex.index) * f32::from(hex.pips);
            shared_luck += u16::from(payout[usize::from(hex.number & 15)] * hex.pips);
        }
        let (mut ways_on, mut free_beyond, mut unknown) = (0, 0, 0u8);
        let tips = end.turns(seat).map(|turn| {
            let Some(toward) = end.road(turn) else {
                unknown += 1;
                return end.villages()[turn];
            };
            let rings = &facts.around(toward).rings;
            ways_on += (rings[0] - villages).len();
            free_beyond += ((rings[1] | rings[2]) & end.free()).len();
            toward
        });
        let apart = facts.around(tips[0]).rings.iter().position(|ring| ring.has(tips[1]));
        let room = racers[seat.index()].room(facts, &own.sites, &claims);
        let [wood, brick, sheep, wheat, ore, general, special, new] = room.in_reach.to_array();
        let features = ContextFeatures {
            best_sites: room.best_sites,
            pips_to_come: from_fn(|resource| room.to_come.as_array()[resource]),
            first_site_chance: room.first_site_chance,
            first_site_pace: room.first_site_pace,
            best_next_site: room.best_next_site,
            best_ahead: room.best_ahead,
            pips_in_reach: [wood, brick, sheep, wheat, ore],
            general_harbor_in_reach: general,
            pips_for_harbor_in_reach: special,
            new_resources_in_reach: new,
            sites_won: room.sites_won,
            sites_lost: room.sites_lost,
            free_four_edges_away: (own.sites.beyond & end.free()).len() as f32,
            ways_on: ways_on as f32,
            free_beyond_roads: free_beyond as f32,
            roads_meet: apart.map_or(4.0 * flag(tips[0] == tips[1]), |ring| (4 - ring) as f32),
            roads_unknown: unknown.into(),
            city_pace: own.sites.pace[2],
            card_pace: own.sites.pace[3],
            their_pips: from_fn(|resource| f32::from(their_pips[resource]) / others),
            their_roads: their_roads.into(),
            their_army: their_army.into(),
            turn_order: seat.index() as f32 / others,
            shared_luck: f32::from(shared_luck) / pairs.len() as f32,
            pips_on_hexes_alone: alone.into(),
            pips_in_company: company.into(),
            lure: lure.into(),
            pips_blocked: blocked,
            // Losing a resource hurts the more, the less there is of it elsewhere.
            share_blocked: (0..5).map(|it| blocked[it] / f32::from(1 + own.pips[it])).sum(),
        };
        each(seat, &features);
    }
}
