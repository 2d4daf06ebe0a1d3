//! Scoring a corner against opponents who are casual or not known, by Monte Carlo sampling: take
//! the corner, draw the others' picks from the policy, and average the chances of the finished
//! drafts. Our own choices, the second village and the roads, are made as well as we can.

use super::candidate::{Candidate, Outcome};
use super::policy::PickPolicy;
use super::reserved::{ListStart, Placement, Reserved};
use super::road::{best_road, open_roads};
use crate::game::{Draft, Seat};
use crate::grid::{Corner, CornerSet, PerCorner, highest};

/// How many second villages are tried in each sample of a first one.
const SECONDS_TRIED: usize = 3;
/// The same when we place twice in a row, and so can have whichever we like.
const SECONDS_TRIED_IN_A_ROW: usize = 5;
/// A road is chosen over at most this many samples.
const ROAD_SAMPLES: usize = 14;

/// For each sample in turn, an outcome for each second village that was tried.
#[derive(Clone, Default)]
pub struct Samples(Vec<Outcome>);

/// Samples the corners of one list.
pub struct Sampler<'a> {
    pub policy: &'a PickPolicy<'a>,
    pub start: ListStart,
}

impl Sampler<'_> {
    /// Brings `candidate` up to so many `samples`, and chooses its road anew.
    pub fn deepen(&self, candidate: &mut Candidate, samples: u32) {
        let (policy, corner) = (self.policy, candidate.corner);
        let taken = self.our_villages(corner);
        let roads = open_roads(&self.start.draft, &taken);
        if candidate.ends.is_empty() {
            let usual = policy.roads.road(corner, self.start.draft.free_after(Some(corner)));
            let liking = |road| policy.judge.facts.tie_broken(road, u8::from(road == usual).into());
            candidate.road = highest(roads, liking).unwrap_or(usual);
        }
        // When nobody else has a village left to place, every sample is the same.
        let samples = if self.start.draft.villages().len() + 1 == self.start.draft.length() {
            1
        } else {
            samples
        };
        let reserved = self.reserving(candidate);
        for sample in candidate.ends.len() as u32..samples {
            let play = |draft: &Draft, length| policy.play(draft, &reserved, length, sample);
            self.try_seconds(corner, &play, &mut candidate.samples.0);
        }
        self.choose_seconds(candidate);
        candidate.road = self.choose_road(candidate, self.start.turn, corner, roads);
        if self.is_in_a_row() {
            let second = candidate.ends[0].pair(self.start.seat)[1];
            let roads = open_roads(&self.start.draft, &[corner, second]);
            self.choose_road(candidate, self.start.turn + 1, second, roads);
        }
        self.choose_seconds(candidate);
    }

    /// The draft in which we take `candidate`, and each opponent makes their likeliest pick.
    pub fn likeliest_line(&self, candidate: &Candidate) -> Draft {
        let (reserved, mut tried) = (self.reserving(candidate), Vec::new());
        let play = |draft: &Draft, length| {
            reserved.play_on(*draft, length, |it, allowed| self.policy.likeliest_pick(it, allowed))
        };
        self.try_seconds(candidate.corner, &play, &mut tried);
        first_best(&tried, |outcome| outcome.chance(self.start.seat)).end
    }

    /// Whether the list is for our first village, and the second follows at once.
    fn is_in_a_row(&self) -> bool {
        self.start.draft.turns(self.start.seat) == [self.start.turn, self.start.turn + 1]
    }

    /// How many outcomes each sample has.
    fn width(&self) -> usize {
        if self.start.turn == self.start.draft.turns(self.start.seat)[1] {
            1
        } else if self.is_in_a_row() {
            SECONDS_TRIED_IN_A_ROW
        } else {
            SECONDS_TRIED
        }
    }

    /// Our villages that are still to be built, up to `corner`.
    fn our_villages(&self, corner: Corner) -> Vec<Corner> {
        let first =
            self.start.reserved.on(self.start.draft.turns(self.start.seat)[0]).map(|it| it.corner);
        first.into_iter().chain([corner]).collect()
    }

    fn reserving(&self, &Candidate { corner, road, .. }: &Candidate) -> Reserved {
        self.start.reserved.and(
            &self.start.draft,
            self.start.seat,
            Placement { corner, road: Some(road) },
        )
    }

    /// Adds the outcomes of one sample to `tried`. `play` continues a draft up to a length.
    fn try_seconds(
        &self,
        corner: Corner,
        play: &dyn Fn(&Draft, usize) -> Draft,
        tried: &mut Vec<Outcome>,
    ) {
        let (policy, draft) = (self.policy, &self.start.draft);
        let finish =
            |from: &Draft| policy.outcome(play(from, draft.length()), draft.villages().len());
        let second_turn = draft.turns(self.start.seat)[1];
        if self.start.turn == second_turn {
            return tried.push(finish(draft));
        }
        let later = play(draft, second_turn);
        let partners = policy.judge.partners(corner).iter().map(|partner| partner.0);
        let seconds = partners.filter(|&second| later.free().has(second)).take(self.width());
        tried.extend(seconds.map(|second| finish(&later.place(second))));
    }

    /// Of the second villages tried in each sample, keeps the one that did best in the *other*
    /// samples (leave-one-out). To choose by the sample itself would use picks that we cannot know
    /// yet, except for seat A, which places last.
    fn choose_seconds(&self, candidate: &mut Candidate) {
        let (seat, tried) = (self.start.seat, &candidate.samples.0);
        let mut totals = PerCorner::<(f32, f32)>::default();
        for outcome in tried {
            let (sum, count) = &mut totals[outcome.end.pair(seat)[1]];
            (*sum, *count) = (*sum + outcome.chance(seat), *count + 1.0);
        }
        // A second village that was tried in no other sample gets 0.
        let expected = |outcome: &Outcome| {
            let ((sum, count), own) = (totals[outcome.end.pair(seat)[1]], outcome.chance(seat));
            if seat == Seat::A { own } else { (sum - own) / (count - 1.0).max(1.0) }
        };
        let mut sums = [0.0; 6];
        candidate.ends.clear();
        for sample in tried.chunks(self.width()) {
            let kept = first_best(sample, expected);
            candidate.ends.push(kept.end);
            sums.iter_mut().zip(kept.chances).for_each(|(sum, chance)| *sum += chance);
        }
        candidate.chances = sums.map(|sum| sum / candidate.ends.len() as f32);
        candidate.chance = candidate.chances[seat.index()];
    }

    /// Finds the best of `roads` for our `village` of `turn`, and lays it in every sample that has
    /// that village. The policy ignores roads, so no sample needs to be played again.
    fn choose_road(
        &self,
        candidate: &mut Candidate,
        turn: usize,
        village: Corner,
        roads: CornerSet,
    ) -> Corner {
        let has_village = |end: &Draft| end.villages()[turn] == village;
        let ends: Vec<_> =
            candidate.ends.iter().copied().filter(has_village).take(ROAD_SAMPLES).collect();
        let road = best_road(self.policy.judge, &ends, turn, roads);
        for outcome in &mut candidate.samples.0 {
            if has_village(&outcome.end) && outcome.end.road(turn) != Some(road) {
                *outcome = self.policy.outcome(outcome.end.with_road(turn, road), turn);
            }
        }
        road
    }
}

/// The first of `outcomes` with the highest `value`.
fn first_best(outcomes: &[Outcome], value: impl Fn(&Outcome) -> f32) -> &Outcome {
    outcomes.iter().fold(&outcomes[0], |best, it| if value(it) > value(best) { it } else { best })
}
