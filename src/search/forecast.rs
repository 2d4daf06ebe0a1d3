//! A quick estimate of each seat's chance to win, when everybody picks well from here on.
//!
//! It follows a few drafts at once. On each turn the player tries their favourite corners by a few
//! samples, and the drafts spread over those that came out about equally good.

use super::lookahead::Search;
use super::policy::{PickPolicy, random_bits};
use super::reserved::{Placement, Reserved};
use super::road::{UsualRoads, with_best_road, with_best_roads};
use crate::game::{Draft, Opponents};
use crate::model::{Judge, odds};

/// How many corners a player tries.
const FAVOURITES: usize = 6;
/// A corner that gives this much less chance to win is taken e times less often.
const TEMPERATURE: f32 = 0.006;
/// The fewest samples that a corner is tried over. It gets one for each draft that has come so far.
const FEWEST_SAMPLES: u32 = 3;
/// How many drafts are followed.
const DRAFTS: u32 = 32;

/// The ways that a draft may end, each with its likelihood.
pub type Ends = Vec<(Draft, f32)>;

/// Each seat's chance to win. Once the draft is over, these are the model's own.
pub fn forecast(judge: &Judge, draft: &Draft) -> [f32; 6] {
    mean_chances(judge, &likely_ends(judge, draft))
}

/// How `draft` may end, with all its roads.
pub fn likely_ends(judge: &Judge, draft: &Draft) -> Ends {
    if draft.next().is_none() {
        return vec![(with_assumed_roads(judge, draft), 1.0)];
    }
    let mut ends = Ends::new();
    add_ends(&PickPolicy::new(judge, draft), draft.villages().len(), draft, 0, DRAFTS, &mut ends);
    ends
}

/// Each seat's chance to win over `ends`.
pub fn mean_chances(judge: &Judge, ends: &[(Draft, f32)]) -> [f32; 6] {
    let mut means = [0.0; 6];
    for (end, share) in ends {
        means.iter_mut().zip(judge.win_chances(end)).for_each(|(mean, it)| *mean += it * share);
    }
    means
}

/// `draft` once every seat has built its villages and roads as `best` advises.
pub fn follow_best(judge: &Judge, mut draft: Draft) -> Draft {
    while let Some(seat) = draft.next() {
        let best = &Search::new(judge, draft, seat).ranked(draft.villages_of(seat)[0])[0];
        draft = Placement { corner: best.corner, road: Some(best.road) }.built_on(&draft);
    }
    draft
}

/// The finished draft `end` with the roads that the score of its last village counted on: the
/// advised one for that village, and at a strong table the best one for every other too.
fn with_assumed_roads(judge: &Judge, end: &Draft) -> Draft {
    let (last, is_strong) = (end.length() - 1, judge.rules.opponents == Some(Opponents::Strong));
    let mut assumed = if is_strong { UsualRoads::new(&judge.facts).lay(*end, 0) } else { *end };
    if end.road(last).is_none() {
        assumed = with_best_road(judge, assumed, last);
    }
    if is_strong { with_best_roads(judge, assumed, &end.before(last)) } else { assumed }
}

/// Adds to `ends` those of `count` drafts that go on from `draft`. They are numbered from `first`,
/// and lay their roads from the turn `start` on.
fn add_ends(
    policy: &PickPolicy,
    start: usize,
    draft: &Draft,
    mut first: u32,
    count: u32,
    ends: &mut Ends,
) {
    let Some(seat) = draft.next() else {
        // Those who lay a second road know nearly the whole draft, and so lay the best one.
        let second_round = start.max(draft.players())..draft.length();
        let end = second_round.fold(policy.roads.lay(*draft, start), |end, turn| {
            with_best_road(policy.judge, end, turn)
        });
        return ends.push((end, count as f32 / DRAFTS as f32));
    };
    let chance = |next: &Draft, sample| {
        let end = Reserved::default().play_on(*next, next.length(), |draft, allowed| {
            policy.pick_by_model(draft, allowed, random_bits(sample, draft.villages().len()))
        });
        policy.outcome(end, start).chance(seat)
    };
    let samples = count.max(FEWEST_SAMPLES);
    let mean_chance = |next: Draft| {
        (next, (first..first + samples).map(|it| chance(&next, it)).sum::<f32>() / samples as f32)
    };
    let favourites = policy.favourites(draft, draft.free()).take(FAVOURITES);
    let tried: Vec<_> = favourites.map(|corner| mean_chance(draft.place(corner))).collect();
    let best = tried.iter().fold(0.0, |best, it| it.1.max(best));
    let share = |chance: f32| odds((best - chance) / TEMPERATURE);
    // Systematic resampling: the drafts stand at even steps along the shares, from a random start.
    let step = tried.iter().map(|it| share(it.1)).sum::<f32>() / count as f32;
    let offset = (random_bits(first, draft.villages().len()) >> 16) as f32 / 65_536.0;
    let (mut shares_so_far, end) = (0.0, first + count);
    for (place, (next, chance)) in tried.iter().enumerate() {
        shares_so_far += share(*chance);
        let reached = end - count + ((shares_so_far / step + offset) as u32).min(count);
        let reached = if place + 1 == tried.len() { end } else { reached };
        if reached > first {
            add_ends(policy, start, next, first, reached - first, ends);
            first = reached;
        }
    }
}
