//! What one corner of a list has over another, counted on the board as it stands.

use super::explainer::Explainer;
use super::income::{USEFUL_PIPS, paying_rolls, resources_where};
use super::list::Entry;
use super::reason::ReasonKind;
use crate::game::{Board, Resource};
use crate::grid::Corner;

/// An opening with this many pips of a resource is not short of it.
const PLENTY: u8 = 6;

/// The most telling count in which `one` is ahead of `other`, if there is any.
pub fn advantage(explainer: &Explainer, one: &Entry, other: &Entry) -> Option<ReasonKind> {
    let than = other.corner;
    if one.first.is_some() {
        let resources =
            resources_where(&|it| one.own.pips[it] >= USEFUL_PIPS && other.income.pips[it] == 0);
        if !resources.is_empty() {
            return Some(ReasonKind::Covers { than, resources });
        }
    }
    if one.own.total > other.own.total {
        return Some(ReasonKind::Outproduces {
            than,
            pips: one.own.total,
            theirs: other.own.total,
        });
    }
    if let Some(resource) = needed_lead(one, other) {
        let [pips, theirs] = [one, other].map(|it| it.own.pips[resource as usize]);
        return Some(ReasonKind::StrongerIn { than, resource, pips, theirs });
    }
    let first = one.first?;
    let [rolls, theirs] = [one, other].map(|it| paying_rolls(it.income));
    let [numbers, their_numbers] = [one, other].map(|it| it.income.numbers.count_ones());
    if rolls >= theirs + 2 && numbers >= their_numbers {
        return Some(ReasonKind::WiderNumbers { than, rolls, theirs });
    }
    // In Cities & Knights the robber does not move until the first attack.
    let [pips, theirs] = [one, other].map(|it| most_blocked(explainer.board, [first, it.corner]));
    (pips + 3 <= theirs && !explainer.is_cities_and_knights()).then_some(ReasonKind::Safer {
        than,
        pips,
        theirs,
    })
}

/// Where `entry` plainly falls short of the `leader` of its list, unless that is among the things
/// `said` already.
pub fn shortfall(entry: &Entry, leader: &Entry, said: &[ReasonKind]) -> Option<ReasonKind> {
    let (pips, behind) = (entry.own.total, leader.own.total.saturating_sub(entry.own.total));
    if behind >= 2 {
        return Some(ReasonKind::FewerPips { pips, behind });
    }
    // A likely second village may well make up for a resource, and a lack is worse than a shortage.
    let is_about_mix = |it: &ReasonKind| {
        matches!(it, ReasonKind::Without { .. } | ReasonKind::LikelySecond { .. })
    };
    let resource = needed_lead(leader, entry).filter(|_| !said.iter().any(is_about_mix))?;
    let behind = leader.own.pips[resource as usize] - entry.own.pips[resource as usize];
    Some(ReasonKind::LessResource { resource, behind })
}

/// The resource in which `one` leads by the most, relative to how little of it `other` would have.
fn needed_lead(one: &Entry, other: &Entry) -> Option<Resource> {
    /// Wheat and ore decide more games than wood, brick and sheep.
    const WEIGHT: [u16; 5] = [10, 10, 8, 15, 15];
    let leads = |&it: &usize| {
        one.own.pips[it] >= 3.max(other.own.pips[it] + USEFUL_PIPS)
            && other.income.pips[it] < PLENTY
    };
    let ratio = |&it: &usize| {
        WEIGHT[it] * u16::from(1 + one.income.pips[it]) / u16::from(2 + other.income.pips[it])
    };
    (0..5).filter(leads).max_by_key(ratio).map(|it| Resource::ALL[it])
}

/// The most pips that the robber can block on one hex of two settlements.
fn most_blocked(board: &Board, villages: [Corner; 2]) -> u8 {
    let [first, second] = villages.map(|it| board.geometry().hexes_at(it));
    let is_shared = |hex| first.contains(&hex) && second.contains(&hex);
    let blocked = |&hex| board.pips(hex) * (1 + u8::from(is_shared(hex)));
    first.iter().chain(second).map(blocked).max().unwrap_or(0)
}
