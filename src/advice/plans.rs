//! Which pair of villages an answer's plan is for.

use super::{Choice, Options};
use crate::explain::Plan;
use crate::game::{Draft, Production, Rules, Seat};
use crate::grid::{CornerSet, highest};

/// The plan for the villages that `seat` has, or will probably get by following `options`.
pub fn advised(
    production: &Production,
    rules: Rules,
    draft: &Draft,
    seat: Seat,
    options: &Options,
) -> Plan {
    let is_likely = |choice: &&Choice| choice.still_free.is_none_or(|chance| chance >= 0.5);
    let second = options.second.iter().find(is_likely).or(options.second.first());
    let picks = [options.first.first(), second];
    let corners: Vec<_> = picks.iter().flatten().map(|choice| choice.corner).collect();
    // The villages that are still to come take the richest corners out of the plan.
    let mut end = draft.play_on(seat, &corners, draft.length(), |_, allowed| {
        highest(allowed, |it| production.at(it).total.into())
            .expect("a draft never fills the board")
    });
    for (turn, pick) in draft.turns(seat).into_iter().zip(picks) {
        end = pick.map_or(end, |choice| end.with_road(turn, choice.road));
    }
    let standing: CornerSet = draft.villages().iter().chain(&corners).copied().collect();
    Plan::new(production, rules, &end, standing, seat)
}

/// Each seat's plan once the draft is over, and none before.
pub fn of_all(production: &Production, rules: Rules, draft: &Draft) -> Vec<Plan> {
    let seats = if draft.next().is_none() { draft.seats() } else { &[] };
    let plan = |&seat| Plan::new(production, rules, draft, draft.geometry().corners(), seat);
    seats.iter().map(plan).collect()
}
