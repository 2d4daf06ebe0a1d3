//! What sets a corner apart from the leaders of its list.

use super::Reason;
use super::merit::{MERITS, Merits};
use crate::game::{Count, Resource, Yield};
use crate::grid::{Corner, PerCorner, highest};
use crate::search::{Line, Search};

/// A corner is compared with this many of the list's leaders.
const RUNNERS_UP: usize = 4;
const MAX_REASONS: usize = 3;
/// Fewer samples than this give no percentage worth quoting.
const ENOUGH_SAMPLES: usize = 50;

/// Gives the reasons for the corners of one list.
pub struct Explainer<'a> {
    search: &'a Search<'a>,
    first: Option<Corner>,
    lines: &'a [Line],
    merits: Merits<'a>,
}

impl<'a> Explainer<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>, lines: &'a [Line]) -> Self {
        Self { search, first, lines, merits: Merits::new(search, first, lines) }
    }

    /// Why the corner at `rank`, counting from 0, stands there. Its road points at `road`.
    pub fn reasons(&self, rank: usize, road: Corner) -> Vec<Reason> {
        let line = &self.lines[rank];
        let others =
            self.lines.iter().map(|other| other.corner).filter(|&other| other != line.corner);
        let runners_up: Vec<_> = others.take(RUNNERS_UP).collect();
        let mut reasons = self.strengths(line.corner, &runners_up);
        if rank < RUNNERS_UP && reasons.is_empty() {
            reasons.extend(self.edge(line.corner, runners_up[rank]));
        }
        if line.ends.len() >= ENOUGH_SAMPLES
            && let Some(forecast) = self.partner(line).or_else(|| self.room(line, road))
        {
            reasons.insert(reasons.len().min(MAX_REASONS - 1), forecast);
        }
        if let Some(weakness) = self.weakness(line.corner) {
            reasons.insert(
                if rank < RUNNERS_UP { reasons.len().min(MAX_REASONS - 1) } else { 0 },
                weakness,
            );
        }
        if reasons.is_empty() {
            reasons.push(Reason::count(Count::Pips, self.merits.yields(line.corner).0, false));
        }
        reasons.truncate(MAX_REASONS);
        reasons
    }

    /// The merits of `corner` that at most one of its `runners_up` matches, each about something new.
    fn strengths(&self, corner: Corner, runners_up: &[Corner]) -> Vec<Reason> {
        let (mut reasons, mut said) = (Vec::new(), 0);
        for merit in MERITS {
            let (level, topic) =
                (self.merits.level(merit, corner), self.merits.topic(merit, corner));
            let matching =
                runners_up.iter().filter(|&&other| self.merits.level(merit, other) >= level);
            if level > 0 && topic & said == 0 && matching.count() <= 1 {
                reasons.push(self.merits.praise(merit, corner));
                said |= topic;
            }
        }
        reasons
    }

    /// Where `corner` is ahead of the `next` in the list.
    fn edge(&self, corner: Corner, next: Corner) -> Option<Reason> {
        let (own, next) = (self.merits.yields(corner).0, self.merits.yields(next).0);
        let (resource, lead) = widest_lead(&own, &next)?;
        let (name, ahead) = (resource.name(), own.total.saturating_sub(next.total));
        Some(if ahead >= lead.min(2) {
            let text = format!("{} more than the next best corner", in_pips(ahead));
            Reason::new("more-pips", text).with("pips", own.total).with("ahead", ahead)
        } else {
            let text = format!("{} more {name} than the next best corner", in_pips(lead));
            Reason::new("more-resource", text).with("resource", name).with("ahead", lead)
        })
    }

    /// The likeliest second village for a first one.
    fn partner(&self, line: &Line) -> Option<Reason> {
        let mut times = PerCorner::<u16>::default();
        line.ends.iter().for_each(|end| times[end.pair(self.search.seat)[1]] += 1);
        let corner = highest(self.search.draft.free(), |it| times[it].into())
            .filter(|_| self.first.is_none())?;
        let (corner, percent) =
            (corner.number(), 100 * usize::from(times[corner]) / line.ends.len());
        let text =
            format!("Goes with corner {corner}, which it gets in {percent}% of simulated drafts");
        (percent >= 25)
            .then(|| Reason::new("partner", text).with("corner", corner).with("percent", percent))
    }

    /// A good corner that the road leads to, and that will probably still be free after the draft.
    fn room(&self, line: &Line, road: Corner) -> Option<Reason> {
        let percent = |site| {
            100 * line.ends.iter().filter(|end| end.free().has(site)).count() / line.ends.len()
        };
        let pips = |site| self.merits.yields(site).0.total;
        let sites = self
            .search
            .draft
            .geometry()
            .neighbors(road)
            .filter(|&it| pips(it) >= 6 && percent(it) >= 60);
        let site = highest(sites, |site| pips(site).into())?;
        let (corner, percent) = (site.number(), percent(site));
        let text = format!(
            "Its road leads to corner {corner}, left free by {percent}% of simulated drafts"
        );
        Some(Reason::new("room", text).with("corner", corner).with("percent", percent))
    }

    /// Where `corner` falls furthest short of the list's leader.
    fn weakness(&self, corner: Corner) -> Option<Reason> {
        let ((own, both), (leader, leader_both)) =
            (self.merits.yields(corner), self.merits.yields(self.lines[0].corner));
        let (lacking, behind) =
            (leader_both.resources & !both.resources, leader.total.saturating_sub(own.total));
        let (resource, gap) = widest_lead(&leader, &own)?;
        Some(if behind >= 3 || behind >= 2 && lacking == 0 {
            let text = format!("{behind} pips fewer than the leading corner");
            Reason::new("fewer-pips", text).with("pips", own.total).with("behind", behind)
        } else if lacking != 0 {
            Reason::listing("lacks", ["No ", " or ", ", which the leading corner has"], lacking)
        } else {
            let name = resource.name();
            let text = format!("{} less {name} than the leading corner", in_pips(gap));
            Reason::new("less-resource", text).with("resource", name).with("behind", gap)
        })
    }
}

/// The resource in which `one` is furthest ahead of `other`, if in any, and by how many pips.
fn widest_lead(one: &Yield, other: &Yield) -> Option<(Resource, u8)> {
    let leads = (0..5).map(|it| (Resource::ALL[it], one.pips[it].saturating_sub(other.pips[it])));
    leads.max_by_key(|lead| lead.1).filter(|lead| lead.1 > 0)
}

fn in_pips(count: u8) -> String {
    format!("{count} {}", if count == 1 { "pip" } else { "pips" })
}
