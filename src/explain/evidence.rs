//! What can be seen on the board when the model puts one corner ahead of another.

use super::prospect::{Prospect, SUPPLY, commonest, resources_where};
use super::reason::{Aspect, Fact};
use crate::game::{Resource, Seat, Yield};
use crate::grid::{Corner, CornerSet, highest};
use crate::search::Search;

/// What shows that `one` is ahead of `other` in `aspect`. Where nothing plain does, that is all it says.
pub fn evidence(search: &Search, aspect: Aspect, one: &Prospect, other: &Prospect) -> Fact {
    let than = other.corner;
    let shown = match aspect {
        Aspect::Production => {
            let (pips, theirs) = (one.own.total, other.own.total);
            (pips > theirs).then_some(Fact::Outproduces { than, pips, theirs })
        }
        Aspect::Mix => covers(one, other).or_else(|| stronger_in(one, other)),
        Aspect::Numbers => {
            let [rolls, theirs] = [one, other].map(|it| it.paying_rolls());
            (rolls > theirs).then_some(Fact::WiderNumbers { than, rolls, theirs })
        }
        Aspect::Second => {
            let [pips, theirs] = [one, other].map(|it| it.pair.total - it.own.total);
            (pips > theirs).then_some(Fact::BetterSecond {
                than,
                corner: one.partner,
                pips,
                theirs,
            })
        }
        Aspect::Harbor => on_harbor(one).or_else(|| harbor_near(one, other)),
        Aspect::Room => more_room(one, other),
        Aspect::Robber => {
            let (pips, theirs) = (one.exposure(), other.exposure());
            (pips < theirs).then_some(Fact::Safer { than, pips, theirs })
        }
        Aspect::StartingCards => {
            let second =
                |it: &Prospect| if it.is_second { it.own } else { it.yield_at(it.partner) };
            let [cards, theirs] = [one, other].map(|it| cards(second(it)));
            (cards != theirs).then_some(Fact::BetterStart { than, cards })
        }
        Aspect::Denies => {
            most_denied(search, one, other).map(|player| Fact::Denies { than, player })
        }
    };
    shown.unwrap_or(Fact::AheadIn { than, topic: aspect })
}

/// The harbour that `prospect` stands on, if the opening has enough to trade there.
pub fn on_harbor(prospect: &Prospect) -> Option<Fact> {
    let (kind, pips) = prospect.harbor_at(prospect.corner)?;
    let alone = prospect.own.pips.get(kind as usize) == Some(&pips);
    Some(if prospect.is_second || alone {
        Fact::Harbor { kind, pips }
    } else {
        Fact::HarborPair { kind, pips, corner: prospect.partner }
    })
}

/// Whether the opening of `prospect` goes without this resource, whichever second village it gets.
pub fn mostly_lacks(prospect: &Prospect, resource: usize) -> bool {
    let lacks =
        |pair: [Corner; 2]| pair.iter().all(|&it| prospect.yield_at(it).pips[resource] == 0);
    prospect.pair.pips[resource] == 0 && prospect.percent(&|end| lacks(prospect.pair_in(end))) >= 60
}

fn covers(one: &Prospect, other: &Prospect) -> Option<Fact> {
    let resources = resources_where(&|it| one.sure().pips[it] >= SUPPLY && mostly_lacks(other, it));
    (!resources.is_empty()).then_some(Fact::Covers { than: other.corner, resources })
}

/// The resource in which `one` leads by the most, for how short of it `other` would be.
pub fn needed_lead(one: &Prospect, other: &Prospect) -> Option<Resource> {
    let leads = |&it: &usize| {
        one.own.pips[it] >= other.own.pips[it] + SUPPLY
            && one.pair.pips[it] > other.pair.pips[it]
            && other.pair.pips[it] < 6
    };
    let gain =
        |&it: &usize| 16 * u16::from(1 + one.pair.pips[it]) / u16::from(2 + other.pair.pips[it]);
    (0..5).filter(leads).max_by_key(gain).map(|it| Resource::ALL[it])
}

fn stronger_in(one: &Prospect, other: &Prospect) -> Option<Fact> {
    let resource = needed_lead(one, other)?;
    let [pips, theirs] = [one, other].map(|it| it.own.pips[resource as usize]);
    (pips > SUPPLY).then_some(Fact::StrongerIn { than: other.corner, resource, pips, theirs })
}

/// A harbour that is worth having, and that `one` mostly has or can reach where `other` cannot.
fn harbor_near(one: &Prospect, other: &Prospect) -> Option<Fact> {
    let reached = |prospect: &Prospect| {
        let sites = prospect.sites();
        let is_usual =
            |&site: &Corner| 2 * sites.iter().filter(|it| it.has(site)).count() > sites.len();
        let all = sites.iter().fold(CornerSet::EMPTY, |all, &sites| all | sites);
        all.filter(is_usual).chain([prospect.partner]).collect::<CornerSet>()
    };
    let theirs = reached(other).filter_map(|site| other.harbor_at(site)).collect::<Vec<_>>();
    let is_better = |(kind, pips)| theirs.iter().all(|&it| it.0 != kind || it.1 + SUPPLY <= pips);
    let better = reached(one).filter(|&site| one.harbor_at(site).is_some_and(is_better));
    let corner = highest(better, |site| one.yield_at(site).total.into())?;
    one.harbor_at(corner).map(|(kind, pips)| Fact::HarborNear { kind, pips, corner })
}

fn more_room(one: &Prospect, other: &Prospect) -> Option<Fact> {
    let pips = |site| f32::from(one.yield_at(site).total);
    let room = |sites: &[CornerSet]| {
        sites.iter().flat_map(|&sites| sites).map(|it| pips(it) * pips(it)).sum::<f32>()
            / sites.len() as f32
    };
    let (ours, theirs) = (one.sites(), other.sites());
    let corner = commonest(ours.iter().filter_map(|&sites| highest(sites, pips)))?;
    (room(&ours) > room(&theirs)).then_some(Fact::MoreRoom { than: other.corner, corner })
}

fn cards(village: Yield) -> Vec<Resource> {
    let of = |it: usize| std::iter::repeat_n(Resource::ALL[it], village.cards[it].into());
    (0..5).flat_map(of).collect()
}

/// The opponent whose villages yield at least half a pip less, on average, when we take `one`.
fn most_denied(search: &Search, one: &Prospect, other: &Prospect) -> Option<Seat> {
    let drafts = || one.line.ends.iter().zip(&other.line.ends);
    let pips =
        |pair: [Corner; 2]| pair.iter().map(|&it| i32::from(one.yield_at(it).total)).sum::<i32>();
    let lost = |seat| {
        drafts().map(|(ours, theirs)| pips(theirs.pair(seat)) - pips(ours.pair(seat))).sum::<i32>()
    };
    let opponents = search.draft.seats().iter().copied().filter(|&seat| seat != search.seat);
    opponents
        .max_by_key(|&seat| lost(seat))
        .filter(|&seat| 2 * lost(seat) >= drafts().count() as i32)
}
