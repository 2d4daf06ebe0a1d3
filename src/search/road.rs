//! Where to point a starting road.

use std::cell::OnceCell;

use crate::game::{Draft, Seat};
use crate::grid::{Corner, CornerSet, PerCorner, highest, ranked};
use crate::model::{BoardFacts, Judge};

/// The roads from the last village of `plan` that lead somewhere, once the plan stands in `draft`:
/// those with a free corner within two more roads, else those with one at any distance, else all.
pub fn open_roads(draft: &Draft, plan: &[Corner]) -> CornerSet {
    let (geometry, village) = (draft.geometry(), plan[plan.len() - 1]);
    let shut: CornerSet = draft.villages().iter().chain(plan).copied().collect();
    let free = draft.free() - geometry.neighbors_of_any(shut) - shut;
    let roads = geometry.neighbors(village);
    let (mut near, mut far) = (CornerSet::EMPTY, CornerSet::EMPTY);
    for toward in roads {
        let (mut reached, mut front) = (shut, CornerSet::of(toward));
        let mut steps = 0;
        while !front.is_empty() && (front & free).is_empty() {
            reached |= front;
            front = geometry.neighbors_of_any(front) - reached;
            steps += 1;
        }
        if !front.is_empty() {
            *(if steps <= 2 { &mut near } else { &mut far }) |= CornerSet::of(toward);
        }
    }
    [near, far].into_iter().find(|set| !set.is_empty()).unwrap_or(roads)
}

/// The mean chance over `ends` of whoever placed on `turn`, when that road leads to `toward`.
pub fn chance_with_road(judge: &Judge, ends: &[Draft], turn: usize, toward: Corner) -> f32 {
    let chance =
        |end: &Draft| judge.win_chances(&end.with_road(turn, toward))[end.owner(turn).index()];
    ends.iter().map(chance).sum::<f32>() / ends.len() as f32
}

/// The one of `roads` that does the village of `turn` the most good over these `ends` of the draft.
pub fn best_road(judge: &Judge, ends: &[Draft], turn: usize, roads: CornerSet) -> Corner {
    let chance = |toward| match roads.len() {
        1 => 0.0,
        _ => judge.facts.tie_broken(toward, chance_with_road(judge, ends, turn, toward)),
    };
    highest(roads, chance).expect("every corner has neighbours")
}

/// The finished draft `end` with the best road for the village of `turn`.
pub fn with_best_road(judge: &Judge, end: Draft, turn: usize) -> Draft {
    let roads = open_roads(&end, &end.villages()[turn..=turn]);
    end.with_road(turn, best_road(judge, &[end], turn, roads))
}

/// The finished draft `end`, with the best road for each village of `known` whose road is not
/// known. That is the road to expect of a strong player.
pub fn with_best_roads(judge: &Judge, end: Draft, known: &Draft) -> Draft {
    let unknown = (0..known.villages().len()).filter(|&turn| known.road(turn).is_none());
    unknown.fold(end, |end, turn| with_best_road(judge, end, turn))
}

/// The finished draft in which `seat` builds on `plan`, and the other villages go to the corners
/// that come first in `wanted`. The last village of `plan` has the road that is best for that.
pub fn quick_line(
    judge: &Judge,
    draft: &Draft,
    seat: Seat,
    plan: &[Corner],
    wanted: &[Corner],
) -> Draft {
    let end = draft.play_on(seat, plan, draft.length(), |_, allowed| {
        *wanted.iter().find(|&&corner| allowed.has(corner)).expect("a draft never fills the board")
    });
    let turn = draft.turns(seat)[usize::from(end.pair(seat)[0] != plan[plan.len() - 1])];
    end.with_road(turn, best_road(judge, &[end], turn, open_roads(draft, plan)))
}

/// Where people point their roads: at the richest corner nearby that will be free.
pub struct UsualRoads<'a> {
    facts: &'a BoardFacts<'a>,
    /// By village: the corners two or three edges away, the most wanted first, each with its road.
    targets: PerCorner<OnceCell<Vec<[Corner; 2]>>>,
}

impl<'a> UsualRoads<'a> {
    pub fn new(facts: &'a BoardFacts<'a>) -> Self {
        Self { facts, targets: PerCorner::default() }
    }

    /// The road from `village`, when the corners in `free` will be.
    #[inline]
    pub fn road(&self, village: Corner, free: CornerSet) -> Corner {
        let targets = self.targets[village].get_or_init(|| self.targets(village));
        targets.iter().find(|[site, _]| free.has(*site)).unwrap_or(&targets[0])[1]
    }

    /// The finished draft `end`, with a road for each village from `turn` on that has none.
    pub fn lay(&self, mut end: Draft, turn: usize) -> Draft {
        for turn in turn..end.length() {
            if end.road(turn).is_none() {
                end = end.with_road(turn, self.road(end.villages()[turn], end.free()));
            }
        }
        end
    }

    fn targets(&self, village: Corner) -> Vec<[Corner; 2]> {
        let (facts, rings) = (self.facts, &self.facts.around(village).rings);
        let worth = |site| {
            let there = facts.production.at(site);
            let worth = f32::from(2 + there.total + 3 * u8::from(there.harbors != 0));
            facts.tie_broken(site, if rings[1].has(site) { worth } else { 0.6 * worth })
        };
        let with_road = |site| {
            let near = facts.around(site).rings[0] | facts.around(site).rings[1];
            let road = highest(rings[0] & near, |toward| facts.tie_broken(toward, 0.0));
            [site, road.expect("a way leads there")]
        };
        ranked(rings[1] | rings[2], &worth).into_iter().map(with_road).collect()
    }
}
