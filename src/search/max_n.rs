//! The search against strong opponents: each seat takes what is best for itself (max^n).
//!
//! The whole tree is far too large, so the search is nested. At level 0 every player takes their
//! favourite corner by the policy. At a higher level a player tries several favourites, each with
//! the rest of the draft played at level 0, tries the best of those again at level 1, and so on.
//! They take the last one left, and the next player chooses in the same way.

use super::candidate::Outcome;
use super::policy::PickPolicy;
use super::reserved::{Placement, Reserved};
use super::road::{best_road, open_roads};
use crate::game::Draft;

/// For a player at level 1, 2, 3 and 4: how many corners they try at each level from 0 up.
const WIDTHS: [&[usize]; 4] = [&[5, 1], &[8, 4, 1], &[20, 8, 3, 1], &[32, 12, 5, 2, 1]];

/// The draft that follows from `draft` when everybody picks at `level`, which is at most 4.
pub fn play(policy: &PickPolicy, draft: &Draft, reserved: &Reserved, level: usize) -> Outcome {
    let (Some(seat), 1..) = (draft.next(), level) else {
        let end = reserved.play_on(*draft, draft.length(), |draft, allowed| {
            policy.favourites(draft, allowed).next().expect("a draft never fills the board")
        });
        return policy.outcome(end, 0);
    };
    let (turn, widths) = (draft.villages().len(), WIDTHS[level - 1]);
    let after =
        |placement: Placement, level| play(policy, &placement.built_on(draft), reserved, level);
    let first_try = |corner| after(Placement { corner, road: None }, 0);
    let mut tried: Vec<Outcome> = match reserved.on(turn) {
        Some(placement @ Placement { road: Some(_), .. }) => return after(placement, level),
        Some(Placement { corner, road: None }) => vec![first_try(corner)],
        None => {
            let favourites = policy.favourites(draft, reserved.others_may_take(draft));
            favourites.take(widths[0]).map(first_try).collect()
        }
    };
    for (level, &width) in widths.iter().enumerate().skip(1) {
        tried.sort_by(|a, b| b.chance(seat).total_cmp(&a.chance(seat)));
        tried.truncate(width);
        for outcome in &mut tried {
            // The road is the best for the line so far. The later players see it, and may block it.
            let corner = outcome.end.villages()[turn];
            let road = best_road(policy.judge, &[outcome.end], turn, open_roads(draft, &[corner]));
            *outcome = after(Placement { corner, road: Some(road) }, level);
        }
    }
    tried[0]
}
