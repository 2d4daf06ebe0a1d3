//! Ranking the free corners for one of our two villages, by successive halving.

use super::candidate::{Candidate, Outcome};
use super::lookahead::Search;
use super::reserved::{ListStart, Placement, Reserved, follow_line};
use super::road::with_best_roads;
use super::sampling::{Sampler, Samples};
use super::stages::{Effort, FREE_SAMPLES, ListKind, Stage, Task};
use crate::game::Draft;
use crate::grid::{Corner, CornerSet, PerCorner, ranked};

/// From this chance of staying free, a player can count on a corner.
pub const PROBABLY_FREE: f32 = 0.5;
/// Against strong opponents, the main line has this share in what will still be free. The sampled
/// drafts have the rest, since strong players do not all agree with our model.
const MAIN_LINE_SHARE: f32 = 0.625;

/// The search for one of our two villages.
pub struct List<'a> {
    search: &'a Search<'a>,
    first: Option<Corner>,
    start: ListStart,
    stages: &'static [Stage],
    runners_up: Option<Stage>,
}

impl<'a> List<'a> {
    pub fn new(search: &'a Search<'a>, first: Option<Corner>) -> Self {
        let Search { mut draft, seat, .. } = *search;
        let [first_turn, second_turn] = draft.turns(seat);
        let (mut reserved, mut kind) = (Reserved::default(), ListKind::Single);
        match first {
            None if search.is_placing_pair() => kind = ListKind::FirstOfPair,
            Some(first) if search.is_placing_pair() => {
                kind = ListKind::SecondOfPair;
                if draft.free().has(first) {
                    draft = draft.place(first);
                }
                let road =
                    draft.road(first_turn).unwrap_or_else(|| search.first_road_of_pair(first));
                draft = draft.with_road(first_turn, road);
            }
            Some(corner) if draft.free().has(corner) => {
                kind = ListKind::SecondInAdvance;
                let road = Some(search.first_village(corner).road);
                reserved = reserved.and(&draft, seat, Placement { corner, road });
            }
            _ => {}
        }
        let task = Task {
            is_against_strong: search.is_against_strong(),
            players: draft.players(),
            picks_left: draft.length() - draft.villages().len() - 1,
            kind,
        };
        let turn = if first.is_some() { second_turn } else { first_turn };
        let start = ListStart { draft, seat, reserved, turn };
        Self { search, first, start, stages: task.stages(), runners_up: task.runners_up() }
    }

    /// Every free corner, the best first. Each still needs [`Self::finish`].
    pub fn ranked(&self) -> Vec<Candidate> {
        let Search { judge, draft, .. } = self.search;
        // Ties keep this order, which does not depend on which way the board lies.
        let corners = ranked(draft.free_after(self.first), &|it| judge.facts.tie_broken(it, 0.0));
        let mut candidates: Vec<_> = corners.iter().map(|&it| Candidate::new(draft, it)).collect();
        let still_free = self.still_free();
        for &stage in self.stages {
            self.run_stage(&mut candidates, stage, &still_free);
        }
        candidates
    }

    /// Makes the scores after the leaders of the `ranked` list less rough. The leaders stay.
    pub fn refine_runners_up(&self, ranked: &mut [Candidate]) {
        let (leaders, _) = self.stages[self.stages.len() - 1];
        let Some(stage) = self.runners_up.filter(|_| ranked.len() > leaders) else {
            return;
        };
        let (leaders, rest) = ranked.split_at_mut(leaders);
        self.run_stage(rest, stage, &self.still_free());
        let limit = 0.999 * leaders[leaders.len() - 1].chance;
        for runner_up in rest.iter_mut().filter(|it| it.chance > limit) {
            runner_up.set_chance(self.start.seat, limit);
        }
    }

    /// One free `corner`, with the effort that the leader gets.
    pub fn in_full(&self, corner: Corner) -> Candidate {
        let mut candidate = Candidate::new(&self.search.draft, corner);
        // Only sampling builds on the earlier stages.
        let last = self.stages.len() - 1;
        let from = if matches!(self.stages[last].1, Effort::Samples(_)) { 0 } else { last };
        for &(_, effort) in &self.stages[from..] {
            self.deepen(&mut candidate, effort);
        }
        self.finish(&mut candidate);
        candidate
    }

    /// Gives the leaders more effort, and sorts the `candidates` again. The best corner that will
    /// probably be free counts as a leader wherever it stands, since a waiting player plans on it.
    fn run_stage(
        &self,
        candidates: &mut [Candidate],
        (count, effort): Stage,
        still_free: &PerCorner<f32>,
    ) {
        let (seat, count) = (self.search.seat, count.min(candidates.len()));
        let sort = |all: &mut [Candidate]| all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let sum = |some: &[Candidate]| some.iter().map(|it| it.chance).sum::<f32>();
        let (leaders, rest) = candidates.split_at_mut(count);
        let before = sum(leaders);
        leaders.iter_mut().for_each(|leader| self.deepen(leader, effort));
        let mut searched: CornerSet = leaders.iter().map(|leader| leader.corner).collect();
        // The rough scores share an error, as they come from the same samples or the same shallow
        // opponents. The leaders have shown its size, so take it out of the rest too.
        let correction = sum(leaders) / before;
        rest.iter_mut().for_each(|it| it.set_chance(seat, (it.chance * correction).min(0.99)));
        sort(candidates);

        // Where a leader has fallen back, a few of those that passed it get the effort too.
        for _ in 0..count.div_ceil(3) + usize::from(self.start.is_waiting()) {
            let probable = candidates.iter().position(|it| still_free[it.corner] >= PROBABLY_FREE);
            let is_rough = |&rank: &usize| !searched.has(candidates[rank].corner);
            let Some(rank) = probable.into_iter().chain(0..count).find(is_rough) else {
                break;
            };
            self.deepen(&mut candidates[rank], effort);
            searched |= CornerSet::of(candidates[rank].corner);
            sort(candidates);
        }
        // No corner may lead on a rougher score.
        let mut leaders = candidates.iter().filter(|it| searched.has(it.corner));
        let limit = 0.999 * leaders.nth(count - 1).expect("so many were searched").chance;
        for rough in
            candidates.iter_mut().filter(|it| !searched.has(it.corner) && it.chance > limit)
        {
            rough.set_chance(seat, limit);
        }
        sort(candidates);
    }

    fn deepen(&self, candidate: &mut Candidate, effort: Effort) {
        let (search, corner) = (self.search, candidate.corner);
        let ListStart { draft, seat, reserved, turn } = &self.start;
        match effort {
            Effort::Samples(samples) => self.sampler().deepen(candidate, samples),
            Effort::Pairs => {
                let seconds = List::new(search, Some(corner));
                let mut best = seconds.ranked().swap_remove(0);
                seconds.finish(&mut best);
                let road = best.line.road(*turn).expect("a line has the roads to come");
                *candidate = Candidate { corner, road, ..best };
            }
            Effort::Level(_) | Effort::Solved => {
                // A corner that the others leave free anyway is scored from where their line ends.
                let arrival = self.strong_arrival().filter(|it| it.free().has(corner));
                let (start, reserved) =
                    arrival.map_or((*draft, *reserved), |it| (it, Reserved::default()));
                let reserved = reserved.and(&start, *seat, Placement { corner, road: None });
                let found = search.play_strong(&start, &reserved, effort);
                // The search took the usual road for each on the board that is not known.
                let line = with_best_roads(search.judge, found.end, draft);
                let Outcome { chances, .. } = found.moved_to(search.judge, line);
                (candidate.chance, candidate.chances) = (chances[seat.index()], chances);
                candidate.road = line.road(*turn).expect("a line has the roads to come");
                (candidate.line, candidate.ends) = (line, vec![line]);
            }
        }
    }

    /// Adds the line to a sampled `candidate`, which no stage needs, and drops its samples.
    pub fn finish(&self, candidate: &mut Candidate) {
        candidate.samples = Samples::default();
        if candidate.line.next().is_some() {
            candidate.line = self.sampler().likeliest_line(candidate);
        }
    }

    fn sampler(&self) -> Sampler<'a> {
        Sampler { policy: &self.search.policy, start: self.start }
    }

    /// Against strong opponents who place before us: the draft when our turn comes.
    fn strong_arrival(&self) -> Option<Draft> {
        let (search, ListStart { draft, turn, .. }) = (self.search, &self.start);
        (search.is_against_strong() && self.start.is_waiting()).then(|| {
            let line = match self.first {
                Some(first) if draft.free().has(first) => &search.first_village(first).line,
                _ => search.main_line(),
            };
            follow_line(draft, line, *turn)
        })
    }

    /// Each corner's chance to be free when our turn comes.
    pub fn still_free(&self) -> PerCorner<f32> {
        let ListStart { draft, reserved, turn, .. } = &self.start;
        let samples = if self.start.is_waiting() { FREE_SAMPLES } else { 1 };
        let mut chances = self.search.policy.still_free(draft, reserved, *turn, samples);
        if let Some(arrival) = self.strong_arrival() {
            for corner in draft.free() {
                let in_line = f32::from(u8::from(arrival.free().has(corner)));
                chances[corner] += MAIN_LINE_SHARE * (in_line - chances[corner]);
            }
        }
        chances
    }
}
