//! The search against strong opponents: each seat takes what is best for itself (max^n).
//!
//! The whole tree is far too large, so the search is nested. At level 0 every player takes their
//! favourite corner by the policy. At a higher level a player tries several favourites, each with
//! the rest of the draft played at level 0, tries the best of those again at level 1, and so on.
//! They take the one that leads, and the next player chooses in the same way.

use super::candidate::Outcome;
use super::policy::PickPolicy;
use super::reserved::{Placement, Reserved};
use super::road::{best_road, open_roads};
use super::stages::LEVEL_WIDTHS;
use crate::game::{Draft, Seat};
use crate::model::odds;

/// For each pick that follows, the search misjudges a corner by about this much chance to win.
const ERROR_PER_PICK: f32 = 0.003;

/// The draft that follows from `draft` when everybody picks at `level`, which is at most 4. The
/// chances also allow for near ties going the other way.
pub fn play(policy: &PickPolicy, draft: &Draft, reserved: &Reserved, level: usize) -> Outcome {
    let (Some(seat), 1..) = (draft.next(), level) else {
        let end = reserved.play_on(*draft, draft.length(), |draft, allowed| {
            policy.favourites(draft, allowed).next().expect("a draft never fills the board")
        });
        return policy.outcome(end, 0);
    };
    let (turn, widths) = (draft.villages().len(), LEVEL_WIDTHS[level - 1]);
    let after =
        |placement: Placement, level| play(policy, &placement.built_on(draft), reserved, level);
    let first_try = |corner| after(Placement { corner, road: None }, 0);
    // The road is the best for the line so far. The later players see it, and may block it.
    let try_again = |outcome: &Outcome, level| {
        let corner = outcome.end.villages()[turn];
        let road = best_road(policy.judge, &[outcome.end], turn, open_roads(draft, &[corner]));
        after(Placement { corner, road: Some(road) }, level)
    };
    let sort = |all: &mut [Outcome]| all.sort_by(|a, b| b.chance(seat).total_cmp(&a.chance(seat)));

    let mut tried: Vec<Outcome> = match reserved.on(turn) {
        Some(placement @ Placement { road: Some(_), .. }) => return after(placement, level),
        Some(Placement { corner, road: None }) => vec![first_try(corner)],
        None => {
            let favourites = policy.favourites(draft, reserved.others_may_take(draft));
            favourites.take(widths[0]).map(first_try).collect()
        }
    };
    sort(&mut tried);
    for (level, &width) in widths.iter().enumerate().skip(1) {
        tried.truncate(width);
        tried.iter_mut().for_each(|outcome| *outcome = try_again(outcome, level));
        sort(&mut tried);
    }
    let taken = try_again(&tried[0], level);
    match draft.length() - turn - 1 {
        0 => taken,
        picks_left => with_near_ties(taken, &tried, seat, ERROR_PER_PICK * picks_left as f32),
    }
}

/// `taken`, which is the first of `tried`, with its chances averaged over the runners-up by a
/// softmax of what `seat` gets from each.
///
/// Two corners that are equally good for one player can be far apart for another. A search that counted
/// on the tie going one way would steer toward the lines where that way happens to suit us, and
/// promise too much.
fn with_near_ties(taken: Outcome, tried: &[Outcome], seat: Seat, temperature: f32) -> Outcome {
    let (mut sums, mut total) = (taken.chances, 1.0);
    for runner_up in &tried[1..] {
        let weight = odds((tried[0].chance(seat) - runner_up.chance(seat)) / temperature);
        sums.iter_mut().zip(runner_up.chances).for_each(|(sum, it)| *sum += weight * it);
        total += weight;
    }
    Outcome { end: taken.end, chances: sums.map(|sum| sum / total) }
}
