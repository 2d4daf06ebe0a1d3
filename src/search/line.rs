//! One corner's samples, and the choices within them that are ours: the second village and the roads.

use super::road::best_road;
use crate::game::{Draft, Seat};
use crate::grid::{Corner, CornerSet, PerCorner};
use crate::model::Judge;

/// A road is chosen over at most this many ways that the draft may end.
const ROAD_SAMPLES: usize = 14;

/// A corner with its road, and how the draft may go when we take it.
#[derive(Clone, Default)]
pub struct Line {
    pub corner: Corner,
    /// The neighbouring corner that its road leads to.
    pub road: Corner,
    /// Our chance to win.
    pub chance: f32,
    /// The finished drafts that the chance is the mean of, with every road that was still to come.
    pub ends: Vec<Draft>,
    /// For each sample, a finished draft for each second village that was tried, with our chance.
    pub(super) tried: Vec<(Draft, f32)>,
}

impl Line {
    /// Of the `width` second villages tried in each sample, keeps the one that did best in the
    /// *other* samples. Choosing by the sample itself would be hindsight, unless we place last.
    pub(super) fn choose_seconds(&mut self, seat: Seat, width: usize) {
        let mut totals = PerCorner::<(f32, f32)>::default();
        for (end, chance) in &self.tried {
            let (sum, count) = &mut totals[end.pair(seat)[1]];
            (*sum, *count) = (*sum + chance, *count + 1.0);
        }
        // What a second village did elsewhere. One that was tried nowhere else gets nothing.
        let promise = |(end, chance): &(Draft, f32)| {
            let (sum, count) = totals[end.pair(seat)[1]];
            if seat == Seat::A { *chance } else { (sum - chance) / (count - 1.0).max(1.0) }
        };
        self.ends.clear();
        let mut sum = 0.0;
        for sample in self.tried.chunks(width) {
            let &(end, chance) = sample
                .iter()
                .fold(&sample[0], |best, it| if promise(it) > promise(best) { it } else { best });
            self.ends.push(end);
            sum += chance;
        }
        self.chance = sum / self.ends.len() as f32;
    }

    /// Finds the best of `roads` for our `village` of `turn`, and lays it in every sample that has
    /// that village. The others do not choose by our roads, so no sample needs playing again.
    pub(super) fn choose_road(
        &mut self,
        judge: &Judge,
        turn: usize,
        village: Corner,
        roads: CornerSet,
    ) -> Corner {
        let has_village = |end: &Draft| end.villages()[turn] == village;
        let ends: Vec<_> =
            self.ends.iter().copied().filter(has_village).take(ROAD_SAMPLES).collect();
        let road = best_road(judge, &ends, turn, roads);
        for (end, chance) in &mut self.tried {
            if has_village(end) && end.road(turn) != Some(road) {
                *end = end.with_road(turn, road);
                *chance = judge.win_chances(end)[end.owner(turn).index()];
            }
        }
        road
    }
}
