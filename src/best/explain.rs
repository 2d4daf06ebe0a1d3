//! What sets a corner apart from its rivals in a list.

use super::merit::{MERITS, Merit, Merits};
use super::search::{Line, Search};
use crate::corner::{Corner, PerCorner, highest};
use crate::criteria::Count;
use crate::reason::Reason;
use crate::resource::Resource;

/// A corner is compared with this many of the list's leaders.
const RIVALS: usize = 4;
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
        let rivals: Vec<_> = others.take(RIVALS).collect();
        let mut reasons = self.strengths(line.corner, &rivals, 1);
        if rank < RIVALS && reasons.is_empty() {
            reasons = self.strengths(line.corner, &rivals[rank..=rank], 0);
        }
        if line.ends.len() >= ENOUGH_SAMPLES
            && let Some(forecast) = self.partner(line).or_else(|| self.room(line, road))
        {
            reasons.insert(reasons.len().min(MAX_REASONS - 1), forecast);
        }
        if let Some(weakness) = self.weakness(line.corner) {
            reasons.insert(
                if rank < RIVALS { reasons.len().min(MAX_REASONS - 1) } else { 0 },
                weakness,
            );
        }
        if reasons.is_empty() {
            reasons.push(self.merits.praise(Merit::Counted(Count::Pips), line.corner));
        }
        reasons.truncate(MAX_REASONS);
        reasons
    }

    /// The merits of `corner` that at most `equals` of `rivals` match, each about something new.
    fn strengths(&self, corner: Corner, rivals: &[Corner], equals: usize) -> Vec<Reason> {
        let (mut reasons, mut said) = (Vec::new(), 0);
        for merit in MERITS {
            let (level, topic) =
                (self.merits.level(merit, corner), self.merits.topic(merit, corner));
            let matching = rivals.iter().filter(|&&rival| self.merits.level(merit, rival) >= level);
            if level > 0 && topic & said == 0 && matching.count() <= equals {
                reasons.push(self.merits.praise(merit, corner));
                said |= topic;
            }
        }
        reasons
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
        let gap = |resource: usize| leader.pips[resource].saturating_sub(own.pips[resource]);
        let widest =
            (0..5).max_by_key(|&resource| gap(resource)).filter(|&resource| gap(resource) > 0)?;
        Some(if behind >= 3 || behind >= 2 && lacking == 0 {
            let text = format!("{behind} pips fewer than the leading corner");
            Reason::new("fewer-pips", text).with("pips", own.total).with("behind", behind)
        } else if lacking != 0 {
            Reason::listing("lacks", ["No ", " or ", ", which the leading corner has"], lacking)
        } else {
            let (name, behind) = (Resource::ALL[widest].name(), gap(widest));
            let unit = if behind == 1 { "pip" } else { "pips" };
            let text = format!("{behind} {unit} less {name} than the leading corner");
            Reason::new("less-resource", text).with("resource", name).with("behind", behind)
        })
    }
}
