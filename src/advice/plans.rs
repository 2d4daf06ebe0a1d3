//! The finished drafts that plans are made for.

use crate::explain::{Explainer, Plan};
use crate::game::{Board, Draft, Production, Rules, Seat};
use crate::grid::highest;

/// `draft` once the villages that are still to come have taken the corners with the most pips.
pub fn finished(production: &Production, draft: &Draft) -> Draft {
    draft.play_on(Seat::A, &[], draft.length(), |_, allowed| {
        highest(allowed, |it| production.at(it).total.into())
            .expect("a draft never fills the board")
    })
}

/// Each seat's plan once the draft is over, and none before.
pub fn of_all(board: &Board, production: &Production, rules: Rules, draft: &Draft) -> Vec<Plan> {
    let seats = if draft.next().is_none() { draft.seats() } else { &[] };
    let plan = |&seat| Explainer::new(board, production, rules, *draft, seat).plan(draft);
    seats.iter().map(plan).collect()
}
