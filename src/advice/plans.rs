//! Which pair of villages an answer's plan is for.

use super::{Choice, Options};
use crate::explain::Plan;
use crate::game::{Draft, Production, Rules, Seat};
use crate::grid::{CornerSet, highest};

/// The plan for the villages that `seat` has, or will most likely get by following `options`.
pub fn advised(
    production: &Production,
    rules: Rules,
    draft: &Draft,
    seat: Seat,
    options: &Options,
) -> Plan {
    let picks = [options.first.first(), likeliest(&options.second)];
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

/// The choice that is most often the first of `list` to be free.
fn likeliest(list: &[Choice]) -> Option<&Choice> {
    let (mut best, mut none_yet) = (None, 1.0);
    for choice in list {
        let free = choice.still_free.unwrap_or(1.0);
        if best.is_none_or(|(_, chance)| none_yet * free > chance) {
            best = Some((choice, none_yet * free));
        }
        none_yet *= 1.0 - free;
    }
    best.map(|(choice, _)| choice)
}
