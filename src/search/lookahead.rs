//! Looking ahead through the rest of the draft.

use super::opponents::Opponents;
use crate::game::{Draft, Seat};
use crate::grid::{Corner, PerCorner, ranked};
use crate::model::Judge;

/// The search's budget. In each heat, this many of the leading corners go on to this many samples.
const HEATS: [(usize, u32); 4] = [(usize::MAX, 5), (16, 16), (7, 56), (3, 128)];
/// How many second villages are tried in each sample of a first one.
const PARTNERS: usize = 3;
/// The same when we place twice in a row, and so can have whichever we like.
const PARTNERS_IN_A_ROW: usize = 6;
/// How many drafts show what will still be free. A power of two, so that the chances are exact.
const FORECASTS: u32 = 512;

/// A corner, and how the draft may go when we take it.
#[derive(Clone, Default)]
pub struct Line {
    pub corner: Corner,
    /// Our chance to win.
    pub chance: f32,
    /// The finished drafts that the chance is the mean of.
    pub ends: Vec<Draft>,
    /// For each sample, a finished draft for each second village that was tried, with our chance.
    tried: Vec<(Draft, f32)>,
}

/// The look-ahead from one point of a draft, for one seat.
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub draft: Draft,
    pub seat: Seat,
    opponents: Opponents<'a>,
}

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge<'a>, draft: Draft, seat: Seat) -> Self {
        Self { judge, draft, seat, opponents: Opponents::new(judge, &draft) }
    }

    /// Every free corner, the best first: for our second village when `first` is given, else for our first.
    pub fn lines(&self, first: Option<Corner>) -> Vec<Line> {
        let corners = self.draft.free_after(first);
        let mut lines = PerCorner::<Line>::default();
        let mut order: Vec<_> = corners.collect();
        for (leaders, samples) in HEATS {
            let (leaders, rest) = order.split_at(leaders.min(order.len()));
            let (mut before, mut after) = (0.0, 0.0);
            for &corner in leaders {
                let line = &mut lines[corner];
                before += line.chance;
                line.corner = corner;
                self.deepen(line, first, samples);
                after += line.chance;
            }
            // All corners met the same luck in their early samples. What it did to the leaders is
            // now known, so take it out of the rest too.
            for &corner in rest {
                lines[corner].chance *= after / before;
            }
            order = ranked(corners, &|corner| lines[corner].chance);
        }
        order.into_iter().map(|corner| std::mem::take(&mut lines[corner])).collect()
    }

    /// The line of one free `corner`, over as many samples as the leader of [`Self::lines`] gets. Its
    /// ends met the same luck as the leader's, place by place.
    pub fn line(&self, first: Option<Corner>, corner: Corner) -> Line {
        let mut line = Line { corner, ..Line::default() };
        for (_, samples) in HEATS {
            self.deepen(&mut line, first, samples);
        }
        line
    }

    /// Each corner's chance to be free for our second village when `first` is given, else for our first.
    pub fn still_free(&self, first: Option<Corner>) -> PerCorner<f32> {
        let turn = self.draft.turns(self.seat)[usize::from(first.is_some())];
        let unbuilt = first.filter(|&first| self.draft.free().has(first));
        self.opponents.still_free(&self.draft, self.seat, unbuilt.as_slice(), turn, FORECASTS)
    }

    fn deepen(&self, line: &mut Line, first: Option<Corner>, samples: u32) {
        let (seat, plan) = (self.seat, self.draft.plan(first, line.corner));
        let [first_turn, second_turn] = self.draft.turns(seat);
        let length = 2 * self.draft.players();
        // When nobody else has a village left to place, every sample is the same.
        let is_certain = self.draft.villages().len() + 1 == length;
        let judged = |end: Draft| (end, self.judge.win_chances(&end)[seat.index()]);
        let width = match first {
            Some(_) => 1,
            None if second_turn == first_turn + 1 => PARTNERS_IN_A_ROW,
            None => PARTNERS,
        };
        for sample in line.ends.len() as u32..if is_certain { 1 } else { samples } {
            if first.is_some() {
                line.tried.push(judged(self.opponents.play(
                    &self.draft,
                    seat,
                    &plan,
                    length,
                    sample,
                )));
                continue;
            }
            let later = self.opponents.play(&self.draft, seat, &plan, second_turn, sample);
            let partners = self
                .judge
                .partners(line.corner)
                .iter()
                .filter(|partner| later.free().has(partner.0));
            for &(second, _) in partners.take(width) {
                line.tried.push(judged(self.opponents.play(
                    &later.place(second),
                    seat,
                    &[],
                    length,
                    sample,
                )));
            }
        }
        line.follow_list(seat, width);
    }
}

impl Line {
    /// Of the `width` second villages tried in each sample, keeps the one that did best over all
    /// samples. That is what following a ranked list does; the best of each sample would be hindsight.
    fn follow_list(&mut self, seat: Seat, width: usize) {
        let mut totals = PerCorner::<(f32, f32)>::default();
        for (end, chance) in &self.tried {
            let (sum, count) = &mut totals[end.pair(seat)[1]];
            (*sum, *count) = (*sum + chance, *count + 1.0);
        }
        let mean = |(end, _): &(Draft, f32)| {
            let (sum, count) = totals[end.pair(seat)[1]];
            sum / count
        };
        self.ends.clear();
        let mut sum = 0.0;
        for sample in self.tried.chunks(width) {
            let &(end, chance) = sample
                .iter()
                .fold(&sample[0], |best, it| if mean(it) > mean(best) { it } else { best });
            self.ends.push(end);
            sum += chance;
        }
        self.chance = sum / self.ends.len() as f32;
    }
}
