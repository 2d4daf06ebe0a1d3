//! Chooses the reasons for each corner of a list by `best`.

use super::evidence::{evidence, mostly_lacks, needed_lead, on_harbor};
use super::factors::gaps;
use super::merit::{MERITS, Merits};
use super::prospect::{Prospect, SUPPLY, resources_where};
use super::reason::{Fact, Reason};
use crate::game::Race;
use crate::game::Resource::{self, Brick, Ore, Wheat, Wood};
use crate::grid::{Corner, highest};
use crate::search::{Line, Search};

/// So many corners lead a list, and are told by their strengths.
const LEADERS: usize = 3;
/// A merit counts only if at most one of so many others, from the top, has as much of it.
const RUNNERS_UP: usize = 4;
const MAX_REASONS: usize = 3;
/// Fewer samples than this give no percentage worth quoting.
const ENOUGH_SAMPLES: usize = 50;
/// The model is asked about this many drafts, since each costs as much as many play-outs.
const COMPARED: usize = 3;
/// A smaller share of the chance to win is not worth a reason.
const NOTABLE: f32 = 0.004;

/// Gives the reasons for the corners of one list.
pub struct Explainer<'a> {
    search: &'a Search<'a>,
    prospects: Vec<Prospect<'a>>,
    merits: Merits<'a>,
}

impl<'a> Explainer<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>, lines: &'a [Line]) -> Self {
        let prospects = lines.iter().map(|line| Prospect::new(search, first, line)).collect();
        Self { search, prospects, merits: Merits::new(search, first) }
    }

    /// Why the corner at `rank`, counting from 0, stands there. Its road points at `road`.
    pub fn reasons(&self, rank: usize, road: Corner) -> Vec<Reason> {
        let (prospect, below) = (&self.prospects[rank], &self.prospects[rank + 1..]);
        let (is_leader, mut facts) = (rank < LEADERS, Facts::default());
        // A weakness opens the reasons far down a list, and closes those of a leader.
        let mut weakness = self.weakness(prospect);
        facts.add_all(weakness.take_if(|_| !is_leader));
        facts.add_all(on_harbor(prospect));
        // Whoever sees a richer corner further down will ask why.
        let is_richer = |other: &&Prospect| {
            other.own.total >= prospect.own.total + 2 && other.corner != prospect.partner
        };
        if let Some(richer) = below.iter().find(is_richer).filter(|_| is_leader) {
            facts.add_all(self.leads(prospect, richer));
        }
        facts.add_all(self.strengths(rank));
        if let Some(next) = below.first().filter(|_| is_leader && facts.0.is_empty()) {
            facts.add_all(self.leads(prospect, next));
        }
        let is_told =
            |fact: &Fact| matches!(fact, Fact::BetterSecond { .. } | Fact::HarborPair { .. });
        let outlook = || self.outlook(prospect, road).filter(|_| !facts.0.iter().any(is_told));
        if let Some(closing) = weakness.or_else(outlook) {
            facts.0.truncate(MAX_REASONS - 1);
            facts.0.push(closing);
        }
        if facts.0.is_empty() {
            facts.0.push(self.last_word(rank));
        }
        facts.0.into_iter().take(MAX_REASONS).map(Reason::from).collect()
    }

    /// The merits of the corner at `rank` that at most one of the runners-up matches.
    fn strengths(&self, rank: usize) -> impl Iterator<Item = Fact> {
        MERITS.into_iter().filter_map(move |merit| {
            let (level, fact) = self.merits.find(merit, &self.prospects[rank])?;
            let others =
                self.prospects.iter().enumerate().filter(|it| it.0 != rank).take(RUNNERS_UP);
            let levels = others.filter_map(|(_, other)| Some(self.merits.find(merit, other)?.0));
            (levels.filter(|&theirs| theirs >= level).count() <= 1).then_some(fact)
        })
    }

    /// The two things at most for which the model puts `one` ahead of `other`. One that cannot be
    /// seen on the board is named only when it is the largest and the other cannot be seen either.
    fn leads(&self, one: &Prospect, other: &Prospect) -> Vec<Fact> {
        let gaps = gaps(self.search, one, other, COMPARED);
        let least = NOTABLE.max(gaps[0].1 / 2.0);
        let notable = gaps.into_iter().take(2).filter(|gap| gap.1 >= least);
        let (vague, plain): (Vec<_>, Vec<_>) = notable
            .map(|(aspect, _)| evidence(self.search, aspect, one, other))
            .partition(|fact| matches!(fact, Fact::AheadIn { .. }));
        if plain.is_empty() { vague.into_iter().take(1).collect() } else { plain }
    }

    /// The second village that a first one mostly gets, or else a good corner along the road.
    fn outlook(&self, prospect: &Prospect, road: Corner) -> Option<Fact> {
        let draft = &self.search.draft;
        let is_certain = draft.villages().len() + 1 == draft.length();
        if prospect.line.ends.len() < ENOUGH_SAMPLES && !is_certain {
            return None;
        }
        let corner = prospect.partner;
        let percent = prospect.percent(&|end| prospect.pair_in(end)[1] == corner);
        if percent >= 50 {
            return Some(Fact::Partner { corner, percent });
        }
        let percent = |site| prospect.percent(&|end| end.free().has(site));
        let pips = |site| prospect.yield_at(site).total;
        let sites = draft.geometry().neighbors(road);
        let sites = sites.filter(|&it| pips(it) >= 6 && percent(it) >= 60 && !self.is_claimed(it));
        let corner = highest(sites, |site| pips(site).into())?;
        Some(Fact::Room { corner, percent: percent(corner) })
    }

    /// Whether an opponent's road on the board points at `site`, or at a corner that would rule it out.
    fn is_claimed(&self, site: Corner) -> bool {
        let (draft, seat) = (&self.search.draft, self.search.seat);
        let with_road = draft.villages().iter().enumerate().filter(|it| draft.road(it.0).is_some());
        let race = Race::new(draft, with_road.map(|it| *it.1).collect());
        let mut near = draft.geometry().with_neighbors(site) & draft.free();
        near.any(|corner| race.others(seat, corner, 1).next().is_some())
    }

    /// Where `prospect` plainly falls short of the list's first corner.
    fn weakness(&self, prospect: &Prospect) -> Option<Fact> {
        let (leader, pips) = (&self.prospects[0], prospect.own.total);
        let behind = leader.own.total.saturating_sub(pips);
        if behind >= 3 {
            return Some(Fact::FewerPips { pips, behind });
        }
        let resources =
            resources_where(&|it| leader.sure().pips[it] >= SUPPLY && mostly_lacks(prospect, it));
        if !resources.is_empty() {
            Some(Fact::Lacks { resources })
        } else if behind == 2 {
            Some(Fact::FewerPips { pips, behind })
        } else {
            let resource = needed_lead(leader, prospect)?;
            let behind = leader.own.pips[resource as usize] - prospect.own.pips[resource as usize];
            Some(Fact::LessResource { resource, behind })
        }
    }

    /// For a corner of which nothing plain can be said.
    fn last_word(&self, rank: usize) -> Fact {
        let (leader, prospect) = (&self.prospects[0], &self.prospects[rank]);
        if rank == 0 {
            return Fact::Level { than: self.prospects[1].corner };
        }
        match gaps(self.search, leader, prospect, COMPARED)[0] {
            (topic, gap) if gap >= NOTABLE => Fact::BehindIn { topic },
            _ => Fact::Level { than: leader.corner },
        }
    }
}

/// Reasons that are each about something new.
#[derive(Default)]
struct Facts(Vec<Fact>, u8);

impl Facts {
    fn add_all(&mut self, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            let subjects = subjects(&fact);
            if subjects & self.1 == 0 {
                self.0.push(fact);
                self.1 |= subjects;
            }
        }
    }
}

/// What `fact` is about, as bits: each resource, then variety, harbours and starting cards.
fn subjects(fact: &Fact) -> u8 {
    let bits = |resources: &[Resource]| resources.iter().fold(0, |bits, &it| bits | 1 << it as u8);
    match *fact {
        Fact::ScarceResource { resource, .. }
        | Fact::BestResource { resource, .. }
        | Fact::StrongerIn { resource, .. } => bits(&[resource]),
        Fact::CityPair { .. } => bits(&[Ore, Wheat]),
        Fact::RoadPair { .. } => bits(&[Wood, Brick]),
        Fact::AddsResources { ref resources } | Fact::Covers { ref resources, .. } => {
            1 << 5 | bits(resources)
        }
        Fact::AllResources {} => 1 << 5,
        Fact::Harbor { .. } | Fact::HarborPair { .. } | Fact::HarborNear { .. } => 1 << 6,
        Fact::StartingCards { .. } | Fact::BetterStart { .. } => 1 << 7,
        _ => 0,
    }
}
