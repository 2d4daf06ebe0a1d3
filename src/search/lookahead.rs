//! The look-ahead for one seat: what the rest of the core asks of the search.

use std::cell::OnceCell;

use super::candidate::{Candidate, Outcome};
use super::list::List;
use super::policy::PickPolicy;
use super::reserved::{ListStart, Placement, Reserved};
use super::road::open_roads;
use super::sampling::Sampler;
use super::stages::{Effort, MAIN_LINE_LEVEL, PAIR_ROAD_LEVEL, PAIR_ROAD_SAMPLES};
use super::{duel, max_n};
use crate::game::{Draft, Opponents, Seat};
use crate::grid::{Corner, PerCorner, highest};
use crate::model::Judge;

/// The look-ahead from one point of a draft, for one seat. Where a method takes `first`, it is
/// about our second village if that first one is given, and else about our first.
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub draft: Draft,
    pub seat: Seat,
    pub(super) policy: PickPolicy<'a>,
    /// The first villages that have been searched in full.
    firsts: PerCorner<OnceCell<Box<Candidate>>>,
    /// Against strong opponents, how the draft goes when no corner is kept for us.
    main_line: OnceCell<Draft>,
}

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge<'a>, draft: Draft, seat: Seat) -> Self {
        let policy = PickPolicy::new(judge, &draft);
        Self {
            judge,
            draft,
            seat,
            policy,
            firsts: PerCorner::default(),
            main_line: OnceCell::new(),
        }
    }

    /// Every free corner, the best first.
    pub fn ranked(&self, first: Option<Corner>) -> Vec<Candidate> {
        let list = List::new(self, first);
        let mut candidates = list.ranked();
        list.refine_runners_up(&mut candidates);
        candidates.iter_mut().for_each(|candidate| list.finish(candidate));
        if first.is_none() {
            self.firsts[candidates[0].corner].get_or_init(|| Box::new(candidates[0].clone()));
        }
        candidates
    }

    /// One free `corner`, searched as fully as the leader of [`Self::ranked`] is.
    pub fn candidate(&self, first: Option<Corner>, corner: Corner) -> Candidate {
        List::new(self, first).in_full(corner)
    }

    /// Each corner's chance to be free when the turn of that village comes.
    pub fn still_free(&self, first: Option<Corner>) -> PerCorner<f32> {
        List::new(self, first).still_free()
    }

    /// The draft that follows when everybody picks as a strong player does.
    pub fn main_line(&self) -> &Draft {
        self.main_line.get_or_init(|| {
            let effort = Effort::against_strong(self.draft.players(), MAIN_LINE_LEVEL);
            self.play_strong(&self.draft, &Reserved::default(), effort).end
        })
    }

    pub(super) fn is_against_strong(&self) -> bool {
        self.judge.rules.opponents == Some(Opponents::Strong)
    }

    /// Whether we are the seat that places twice in a row, and those two turns have come.
    pub(super) fn is_placing_pair(&self) -> bool {
        let [first_turn, second_turn] = self.draft.turns(self.seat);
        second_turn == first_turn + 1 && self.draft.villages_before_next(self.seat) == Some(0)
    }

    pub(super) fn first_village(&self, corner: Corner) -> &Candidate {
        self.firsts[corner].get_or_init(|| Box::new(self.candidate(None, corner)))
    }

    pub(super) fn play_strong(
        &self,
        draft: &Draft,
        reserved: &Reserved,
        effort: Effort,
    ) -> Outcome {
        match effort {
            Effort::Level(level) => max_n::play(&self.policy, draft, reserved, level),
            _ => duel::solve(&self.policy, draft, reserved),
        }
    }

    /// The road for the `first` of two villages in a row. It is the same before and after that
    /// village is built, so the scores are too.
    pub(super) fn first_road_of_pair(&self, first: Corner) -> Corner {
        let (seat, turn) = (self.seat, self.draft.turns(self.seat)[0]);
        let draft = self.draft.before(turn);
        if !self.is_against_strong() {
            let start = ListStart { draft, seat, reserved: Reserved::default(), turn };
            let mut candidate = Candidate::new(&draft, first);
            Sampler { policy: &self.policy, start }.deepen(&mut candidate, PAIR_ROAD_SAMPLES);
            return candidate.road;
        }
        let effort = Effort::against_strong(draft.players(), PAIR_ROAD_LEVEL);
        let chance = |road| {
            let placed = Placement { corner: first, road: Some(road) }.built_on(&draft);
            let outcome = self.play_strong(&placed, &Reserved::default(), effort);
            self.judge.facts.tie_broken(road, outcome.chance(seat))
        };
        highest(open_roads(&draft, &[first]), chance).expect("every corner has neighbours")
    }
}
