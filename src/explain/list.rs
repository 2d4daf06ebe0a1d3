//! Chooses the reasons for each corner of a list that `best` has ranked.

use super::barbarians::hand_pays_for_knight;
use super::differences::{advantage, shortfall};
use super::explainer::Explainer;
use super::income::{Commodities, harbor_trade, is_worth_trading, lacking, starting_hand};
use super::reason::ReasonKind;
use super::strengths::{Strength, Strengths};
use crate::game::Resource::{self, Brick, Ore, Wheat, Wood};
use crate::game::{Draft, FixedCriterion, Race, Yield};
use crate::grid::Corner;

const MAX_REASONS: usize = 3;
/// So many corners at the top of a list are compared with a corner below them.
const TOP: usize = 3;
/// A strength is named only if at most one of so many other corners, from the top, matches it.
const RUNNERS_UP: usize = 4;
/// A corner to grow to is a reason from this many pips on.
const RICH_CORNER: u8 = 7;

/// One corner of a list.
pub struct Entry<'a> {
    pub corner: Corner,
    /// Our first village, if the list is for the second.
    pub first: Option<Corner>,
    /// What the corner yields alone.
    pub own: Yield,
    /// Our income with it, counting the first village but no village that is yet to be chosen.
    pub income: Yield,
    /// The finished draft that is expected if we take it, where the player can see that.
    line: Option<&'a Draft>,
}

/// A ranked list, for our first village or for our second.
pub struct List<'a> {
    explainer: &'a Explainer<'a>,
    entries: Vec<Entry<'a>>,
    /// The strengths of each entry.
    strengths: Vec<Vec<Strength>>,
}

impl<'a> List<'a> {
    pub fn new(
        explainer: &'a Explainer,
        first: Option<Corner>,
        ranked: &'a [(Corner, Option<Draft>)],
    ) -> Self {
        let entry = |&(corner, ref line): &'a (Corner, Option<Draft>)| {
            let own = explainer.production.at(corner);
            let income = first.map_or(own, |first| explainer.income([first, corner]));
            Entry { corner, first, own, income, line: line.as_ref() }
        };
        let entries: Vec<_> = ranked.iter().map(entry).collect();
        let finder = Strengths::new(explainer, first);
        let strengths = entries.iter().map(|entry| finder.of(entry)).collect();
        Self { explainer, entries, strengths }
    }

    /// Why the corner at `rank`, counting from 0, stands there.
    pub fn reasons(&self, rank: usize) -> Vec<ReasonKind> {
        let entry = &self.entries[rank];
        let mut closing = self.essentials(rank);
        let mut reasons = self.praise(rank);
        // A corner with nothing to praise gets a plain count, so that some reason is left to show when
        // the leader is gone and what falls short of it no longer matters.
        if reasons.is_empty() {
            let production = self.explainer.production.with(entry.corner, entry.first);
            let is_varied = entry.first.is_none() && FixedCriterion::Resources.of(production) == 3;
            let what = if is_varied { FixedCriterion::Resources } else { FixedCriterion::Pips };
            reasons.push(ReasonKind::count(what, production, entry.first.is_some()));
        }
        // Near the top a shortfall comes last, and must leave room for praise. Further down it is
        // the main thing to know.
        if let Some(shortfall) = shortfall(entry, &self.entries[0], &closing) {
            if rank >= TOP {
                reasons.insert(0, shortfall);
            } else if closing.len() + 1 < MAX_REASONS {
                closing.push(shortfall);
            }
        }
        reasons.truncate(MAX_REASONS - closing.len());
        reasons.extend(closing);
        reasons
    }

    /// What must be said of a corner, whether good or bad: three things at most.
    fn essentials(&self, rank: usize) -> Vec<ReasonKind> {
        let (explainer, entry, mut said) = (self.explainer, &self.entries[rank], Vec::new());
        if let Some(first) = entry.first {
            if explainer.is_cities_and_knights() {
                let Commodities { paper, cloth, coin } = Commodities::of(entry.own);
                said.push(ReasonKind::Commodities { paper, cloth, coin });
                if hand_pays_for_knight(entry.own) {
                    said.push(ReasonKind::KnightInHand {});
                } else if entry.line.is_some() {
                    let percent = explainer.knight_percent([first, entry.corner]);
                    said.push(ReasonKind::KnightInTime { percent });
                }
            }
            let resources = lacking(entry.income);
            said.extend((!resources.is_empty()).then_some(ReasonKind::Without { resources }));
        } else if let Some(villages @ [_, corner]) = self.expected_pair(entry) {
            let (both, second) = (explainer.income(villages), explainer.production.at(corner));
            said.push(ReasonKind::LikelySecond { corner, pips: both.total, lacks: lacking(both) });
            // When the same two corners are also advised in the other order, only the second
            // village's starting cards, or its being the city, tell the two apart.
            let is_reversed = |other| self.expected_pair(other) == Some([corner, entry.corner]);
            if explainer.is_cities_and_knights() {
                let Commodities { paper, cloth, coin } = Commodities::of(second);
                said.push(ReasonKind::SecondCommodities { corner, paper, cloth, coin });
            } else if second.total > 0 && self.entries.iter().take(TOP).any(is_reversed) {
                said.push(ReasonKind::SecondCards { corner, cards: starting_hand(second) });
            }
        }
        said
    }

    /// What speaks for a corner, the most telling first, with no subject twice.
    fn praise(&self, rank: usize) -> Vec<ReasonKind> {
        let (entry, below) = (&self.entries[rank], &self.entries[rank + 1..]);
        let mut praise = Praise::default();
        praise.add(self.on_harbor(entry));
        let second = self.expected_pair(entry).map(|[_, second]| second);
        let rivals = || below.iter().filter(|other| rank < TOP && Some(other.corner) != second);
        // A player who sees a richer corner further down will ask why that is not advised.
        if let Some(richer) = rivals().find(|other| other.own.total >= entry.own.total + 2) {
            praise.add(advantage(entry, richer));
        }
        for strength in self.strengths[rank].iter().filter(|it| self.stands_out(it, rank)) {
            praise.add(Some(strength.reason.clone()));
        }
        praise.add(self.along_road(entry));
        // What the runners-up have as well still tells the player what this corner is good for.
        for common in &self.strengths[rank] {
            if praise.reasons.len() < if rank < TOP { 2 } else { 1 } {
                praise.add(Some(common.reason.clone()));
            }
        }
        if let Some(next) = rivals().next().filter(|_| praise.reasons.is_empty()) {
            praise.add(advantage(entry, next));
        }
        praise.reasons
    }

    fn stands_out(&self, strength: &Strength, rank: usize) -> bool {
        let others = self.strengths.iter().enumerate().filter(|it| it.0 != rank).take(RUNNERS_UP);
        others.filter(|(_, theirs)| theirs.iter().any(|it| it.matches(strength))).count() <= 1
    }

    /// Our two villages in the line of `entry`.
    fn expected_pair(&self, entry: &Entry) -> Option<[Corner; 2]> {
        entry.line.map(|line| line.pair(self.explainer.seat))
    }

    /// The harbour that the corner or its likely second stands on, if there is enough to trade.
    fn on_harbor(&self, entry: &Entry) -> Option<ReasonKind> {
        let trade = |site, income| harbor_trade(site, income).filter(is_worth_trading);
        if let Some((kind, pips)) = trade(entry.own, entry.income) {
            return Some(ReasonKind::Harbor { kind, pips });
        }
        let villages @ [_, corner] = self.expected_pair(entry).filter(|_| entry.first.is_none())?;
        let both = self.explainer.income(villages);
        if let Some((kind, pips)) = trade(entry.own, both) {
            return Some(ReasonKind::HarborPair { kind, pips, corner });
        }
        let (kind, pips) = trade(self.explainer.production.at(corner), both)?;
        Some(ReasonKind::SecondHarbor { kind, pips, corner })
    }

    /// A useful harbour or a rich corner one road beyond the starting road, if the line leaves it
    /// free and brings no opponent as near.
    fn along_road(&self, entry: &Entry) -> Option<ReasonKind> {
        let (explainer, line) = (self.explainer, entry.line?);
        let corner = explainer.leads_to(line, entry.corner)?;
        let turn = line.turns(explainer.seat)[usize::from(entry.first.is_some())];
        let race = Race::new(line, line.geometry().corners());
        let is_next = line.geometry().neighbors(line.road(turn)?).has(corner);
        if !is_next
            || !line.free().has(corner)
            || race.others(explainer.seat, corner, 1).next().is_some()
        {
            return None;
        }
        let site = explainer.production.at(corner);
        let trade = harbor_trade(site, entry.income).filter(is_worth_trading);
        match trade.filter(|&(kind, _)| entry.first.is_some() && !entry.income.has_harbor(kind)) {
            Some((kind, pips)) => Some(ReasonKind::HarborNear { kind, pips, corner }),
            None => (site.total >= RICH_CORNER)
                .then_some(ReasonKind::NextCorner { corner, pips: site.total }),
        }
    }
}

/// Reasons that are each about something new.
#[derive(Default)]
struct Praise {
    reasons: Vec<ReasonKind>,
    /// The [`subjects`] of those reasons.
    subjects: u8,
}

impl Praise {
    fn add(&mut self, reason: Option<ReasonKind>) {
        let is_new =
            |it: &ReasonKind| subjects(it) & self.subjects == 0 && !self.reasons.contains(it);
        if let Some(reason) = reason.filter(is_new) {
            self.subjects |= subjects(&reason);
            self.reasons.push(reason);
        }
    }
}

/// What `reason` is about, as bits: one for each resource, one for variety and one for harbours.
fn subjects(reason: &ReasonKind) -> u8 {
    use ReasonKind::*;

    const VARIETY: u8 = 1 << 5;
    const HARBORS: u8 = 1 << 6;
    let bits = |resources: &[Resource]| resources.iter().fold(0, |bits, &it| bits | 1 << it as u8);
    match *reason {
        ScarceResource { resource, .. }
        | BestResource { resource, .. }
        | TakesFrom { resource, .. }
        | StrongerIn { resource, .. } => bits(&[resource]),
        CityPair { .. } => bits(&[Ore, Wheat]),
        RoadPair { .. } => bits(&[Wood, Brick]),
        Covers { ref resources, .. } => bits(resources),
        AddsResources { ref resources } => VARIETY | bits(resources),
        AllResources {} => VARIETY,
        Harbor { .. } | HarborPair { .. } | SecondHarbor { .. } | HarborNear { .. } => HARBORS,
        _ => 0,
    }
}
