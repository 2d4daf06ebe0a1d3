//! Which pair of villages an answer's plan is for.

use crate::explain::Plan;
use crate::game::{Draft, Production, Rules, Seat};
use crate::grid::{CornerSet, highest};

/// The plan for the villages that `seat` has in `end`, a continuation of `draft`.
pub fn advised(
    production: &Production,
    rules: Rules,
    draft: &Draft,
    seat: Seat,
    end: &Draft,
) -> Plan {
    let end = end.play_on(seat, &[], draft.length(), |_, allowed| {
        highest(allowed, |it| production.at(it).total.into())
            .expect("a draft never fills the board")
    });
    let corners = end.pair(seat);
    let standing: CornerSet = draft.villages().iter().chain(&corners).copied().collect();
    Plan::new(production, rules, &end, standing, seat)
}

/// Each seat's plan once the draft is over, and none before.
pub fn of_all(production: &Production, rules: Rules, draft: &Draft) -> Vec<Plan> {
    let seats = if draft.next().is_none() { draft.seats() } else { &[] };
    let plan = |&seat| Plan::new(production, rules, draft, draft.geometry().corners(), seat);
    seats.iter().map(plan).collect()
}
