//! The draft of two strong players, solved on the model by alpha-beta search over villages and roads.

use super::candidate::Outcome;
use super::policy::PickPolicy;
use super::reserved::{Placement, Reserved};
use super::road::open_roads;
use crate::game::Draft;
use crate::grid::{Corner, PerCorner, ranked};

/// A player tries this many of their favourite corners. On 19 hexes, that is as many as there are
/// corners with two hexes or more. The last village is cheap to search, and tries every corner.
const WIDTH: usize = 36;
/// A corner is first tried with one road: its best so far, or else the usual one. The other roads
/// are tried only if it then comes within this much of the player's best (futility pruning), or
/// twice this for the last village.
const MOST_FROM_A_ROAD: f32 = 0.04;

/// The draft that follows from `draft` when both players pick their best.
pub fn solve(policy: &PickPolicy, draft: &Draft, reserved: &Reserved) -> Outcome {
    Solver { policy, reserved, killers: [None; 4], best_roads: PerCorner::default() }
        .best(draft, [f32::MIN; 2])
}

struct Solver<'a> {
    policy: &'a PickPolicy<'a>,
    reserved: &'a Reserved,
    /// By turn, the corner that was best when the search last came there. It is tried first, as it
    /// often refutes the next line too (the killer heuristic).
    killers: [Option<Corner>; 4],
    /// By corner, the road that was best when its roads were last tried.
    best_roads: PerCorner<Option<Corner>>,
}

impl Solver<'_> {
    /// `assured` is the chance that each player can get elsewhere: alpha and beta. An outcome that
    /// gives either player less is only a bound.
    fn best(&mut self, draft: &Draft, mut assured: [f32; 2]) -> Outcome {
        let Some(seat) = draft.next() else {
            return self.policy.outcome(*draft, 0);
        };
        let (turn, us, them) = (draft.villages().len(), seat.index(), 1 - seat.index());
        let (policy, reserved) = (self.policy, self.reserved.on(turn));
        let allowed = self.reserved.others_may_take(draft);
        let first = match reserved {
            Some(placement @ Placement { road: Some(_), .. }) => {
                return self.best(&placement.built_on(draft), assured);
            }
            Some(placement) => Some(placement.corner),
            None => self.killers[turn].filter(|&killer| allowed.has(killer)),
        };
        let is_last = turn + 1 == draft.length();
        let width = match reserved {
            Some(_) => 0,
            None if is_last => usize::MAX,
            None => WIDTH,
        };
        let others = policy.favourites(draft, allowed).take(width);

        let mut best: Option<Outcome> = None;
        'corners: for corner in first.into_iter().chain(others.filter(|&it| Some(it) != first)) {
            let placed = draft.place(corner);
            let mut lenient = assured;
            lenient[us] -= if is_last { 2.0 * MOST_FROM_A_ROAD } else { MOST_FROM_A_ROAD };
            let trial = self.best(
                &Placement { corner, road: self.best_roads[corner] }.built_on(draft),
                lenient,
            );
            // After the last village nobody can react to a road, so the trial is exact.
            if is_last && trial.chances[them] <= assured[them] {
                best = Some(trial);
                break;
            }
            if trial.chances[us] <= lenient[us] {
                best.get_or_insert(trial);
                continue;
            }
            let (tried, mut best_here) = (trial.end.road(turn), f32::MIN);
            let liking =
                |road| policy.judge.facts.tie_broken(road, u8::from(Some(road) == tried).into());
            for road in ranked(open_roads(draft, &[corner]), &liking) {
                let outcome = self.best(&placed.with_road(turn, road), assured);
                if outcome.chances[us] > best_here {
                    (best_here, self.best_roads[corner]) = (outcome.chances[us], Some(road));
                }
                if best.is_none_or(|best| outcome.chances[us] > best.chances[us]) {
                    best = Some(outcome);
                }
                assured[us] = assured[us].max(outcome.chances[us]);
                if outcome.chances[them] <= assured[them] {
                    break 'corners;
                }
            }
        }
        let best = best.expect("a draft never fills the board");
        self.killers[turn] = Some(best.end.villages()[turn]);
        best
    }
}
