//! What one corner of a list has over another, counted on the board as it stands.

use super::income::{USEFUL_PIPS, resources_where};
use super::list::Entry;
use super::reason::ReasonKind;
use crate::game::Resource;

/// An opening with this many pips of a resource is not short of it.
const PLENTY: u8 = 6;

/// The most telling count in which `one` is ahead of `other`, if there is any.
pub fn advantage(one: &Entry, other: &Entry) -> Option<ReasonKind> {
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
    let resource = needed_lead(one, other)?;
    let [pips, theirs] = [one, other].map(|it| it.own.pips[resource as usize]);
    Some(ReasonKind::StrongerIn { than, resource, pips, theirs })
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
