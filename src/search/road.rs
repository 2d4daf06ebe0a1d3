//! Where to point a starting road.

use crate::game::{Draft, Seat};
use crate::grid::{Corner, PerCorner, highest};
use crate::model::{Judge, RoadChoices};

/// The neighbour of `village` whose road does `seat` the most good over these `ends` of the draft.
pub fn best_road(judge: &Judge, ends: &[Draft], seat: Seat, village: Corner) -> Corner {
    let (roads, network) = (judge.facts.board.geometry().neighbors(village), &judge.model.road);
    let mut worth = PerCorner::<f32>::default();
    for end in ends {
        let choices = RoadChoices::new(&judge.facts, end, seat, village);
        let sums = network.see(judge.road, &choices.features().to_array());
        for toward in roads {
            worth[toward] +=
                network.strength(network.see_rest(sums, &choices.road(toward).to_array()));
        }
    }
    highest(roads, |toward| worth[toward]).expect("every corner has neighbours")
}

/// The road for the last village of `plan`, supposing that the rest of the draft goes to the
/// corners that come first in `wanted`.
pub fn quick_road(
    judge: &Judge,
    draft: &Draft,
    seat: Seat,
    plan: &[Corner],
    wanted: &[Corner],
) -> Corner {
    let end = draft.play_on(seat, plan, 2 * draft.players(), |_, allowed| {
        *wanted.iter().find(|&&corner| allowed.has(corner)).expect("a draft never fills the board")
    });
    best_road(judge, &[end], seat, plan[plan.len() - 1])
}
