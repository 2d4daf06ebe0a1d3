//! Looking ahead through the rest of the draft.

use std::cell::OnceCell;

use super::line::Line;
use super::opponents::Opponents;
use super::road::open_roads;
use crate::game::{Draft, Seat};
use crate::grid::{Corner, PerCorner, highest, ranked};
use crate::model::Judge;

/// The search's budget. In each heat, this many of the leading corners go on to this many samples.
const HEATS: [(usize, u32); 5] = [(usize::MAX, 2), (20, 5), (10, 14), (5, 50), (3, 80)];
/// How many second villages are tried in each sample of a first one.
const PARTNERS: usize = 3;
/// The same when we place twice in a row, and so can have whichever we like.
const PARTNERS_IN_A_ROW: usize = 6;
/// How many drafts show what will still be free. A power of two, so that the chances are exact.
const FREE_SAMPLES: u32 = 512;

/// The look-ahead from one point of a draft, for one seat.
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub draft: Draft,
    pub seat: Seat,
    opponents: Opponents<'a>,
    /// The road of each first village, once it has had all its samples.
    first_roads: PerCorner<OnceCell<Corner>>,
}

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge<'a>, draft: Draft, seat: Seat) -> Self {
        let opponents = Opponents::new(judge, &draft);
        Self { judge, draft, seat, opponents, first_roads: PerCorner::default() }
    }

    /// Every free corner, the best first: for our second village when `first` is given, else for our first.
    pub fn lines(&self, first: Option<Corner>) -> Vec<Line> {
        let corners = self.draft.free_after(first);
        let mut lines = PerCorner::<Line>::default();
        let mut order: Vec<_> = corners.collect();
        for (leaders, samples) in HEATS {
            let (leaders, rest) = order.split_at(leaders.min(order.len()));
            let (mut before, mut after, mut highest_chance) = (0.0, 0.0, 0.0f32);
            for &corner in leaders {
                let line = &mut lines[corner];
                before += line.chance;
                line.corner = corner;
                self.deepen(line, first, samples);
                after += line.chance;
                highest_chance = highest_chance.max(line.chance);
            }
            // All corners met the same luck in their early samples. What it did to the leaders is
            // now known, so take it out of the rest too. None of those may lead on fewer samples.
            for &corner in rest {
                let chance = &mut lines[corner].chance;
                *chance = (*chance * after / before).min(highest_chance * 0.999);
            }
            order = ranked(corners, &|corner| lines[corner].chance);
        }
        if first.is_none() {
            self.first_roads[order[0]].get_or_init(|| lines[order[0]].road);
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
        self.opponents.still_free(&self.draft, self.seat, unbuilt.as_slice(), turn, FREE_SAMPLES)
    }

    /// Brings `line` up to so many `samples`, and chooses its road anew.
    fn deepen(&self, line: &mut Line, first: Option<Corner>, samples: u32) {
        let (draft, seat, plan) = (&self.draft, self.seat, self.draft.plan(first, line.corner));
        let [first_turn, second_turn] = draft.turns(seat);
        let turn = if first.is_some() { second_turn } else { first_turn };
        let in_a_row = first.is_none() && second_turn == first_turn + 1;
        let width = match first {
            Some(_) => 1,
            None if in_a_row => PARTNERS_IN_A_ROW,
            None => PARTNERS,
        };
        // When nobody else has a village left to place, every sample is the same.
        let samples = if draft.villages().len() + 1 == draft.length() { 1 } else { samples };
        let roads = open_roads(draft, &plan);
        if line.ends.is_empty() {
            let usual = self.opponents.roads.road(line.corner, draft.free_after(Some(line.corner)));
            let liking = |road| self.judge.facts.tie_broken(road, u8::from(road == usual).into());
            line.road = highest(roads, liking).unwrap_or(usual);
        }
        let first_road = (plan.len() == 2)
            .then(|| *self.first_roads[plan[0]].get_or_init(|| self.line(None, plan[0]).road));

        for sample in line.ends.len() as u32..samples {
            let mut later = self.opponents.play(draft, seat, &plan, turn + 1, sample);
            later = later.with_road(turn, line.road);
            later = first_road.map_or(later, |road| later.with_road(first_turn, road));
            let mut finish = |from: &Draft| {
                let end = self.opponents.play(from, seat, &[], draft.length(), sample);
                let end = self.opponents.roads.lay(end, draft.villages().len());
                line.tried.push((end, self.judge.win_chances(&end)[seat.index()]));
            };
            if first.is_some() {
                finish(&later);
                continue;
            }
            let later = self.opponents.play(&later, seat, &[], second_turn, sample);
            let partners = self.judge.partners(line.corner).iter().map(|partner| partner.0);
            for second in partners.filter(|&second| later.free().has(second)).take(width) {
                finish(&later.place(second));
            }
        }
        line.choose_seconds(seat, width);
        line.road = line.choose_road(self.judge, turn, line.corner, roads);
        if in_a_row {
            let second = line.ends[0].pair(seat)[1];
            let roads = open_roads(draft, &[line.corner, second]);
            line.choose_road(self.judge, second_turn, second, roads);
        }
        line.choose_seconds(seat, width);
    }
}
