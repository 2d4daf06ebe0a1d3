//! Each seat's chance to win as things stand, when everybody picks well from here on.
//!
//! A few drafts start out together. On each turn the player tries their favourite corners, as the
//! look-ahead would, and the drafts spread over those that came out about equally good.

use super::lookahead::Search;
use super::opponents::{Opponents, luck};
use super::road::{best_road, open_roads};
use crate::game::Draft;
use crate::model::{Judge, odds};

/// How many corners a player tries.
const FAVOURITES: usize = 6;
/// A corner that gives this much less chance to win is taken e times less often.
const DOUBT: f32 = 0.006;
/// The fewest samples that a corner is tried over. It gets one for each draft that has come so far.
const FEWEST_SAMPLES: u32 = 3;

/// How many drafts start out together.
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
        // The score of the last village counted on the advised road, so that is the one to assume.
        let last = draft.length() - 1;
        let end = if draft.road(last).is_some() { *draft } else { aimed(judge, *draft, last) };
        return vec![(end, 1.0)];
    }
    let mut ends = Ends::new();
    add_ends(&Opponents::new(judge, draft), draft.villages().len(), draft, 0, DRAFTS, &mut ends);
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

/// The finished draft `end`, with the best road for each village from `turn` on.
fn aimed(judge: &Judge, end: Draft, turn: usize) -> Draft {
    (turn..end.length()).fold(end, |end, turn| {
        let roads = open_roads(&end, &end.villages()[turn..=turn]);
        end.with_road(turn, best_road(judge, &[end], turn, roads))
    })
}

/// Adds to `ends` those of `count` drafts that go on from `draft`. They are
/// numbered from `first`, and lay their roads from the turn `start` on.
fn add_ends(
    players: &Opponents,
    start: usize,
    draft: &Draft,
    mut first: u32,
    count: u32,
    ends: &mut Ends,
) {
    let chances = |end| players.judge.win_chances(&players.roads.lay(end, start));
    let Some(seat) = draft.next() else {
        // Those who lay a second road know nearly the whole draft.
        let end =
            aimed(players.judge, players.roads.lay(*draft, start), start.max(draft.players()));
        return ends.push((players.roads.lay(end, start), count as f32 / DRAFTS as f32));
    };
    let samples = count.max(FEWEST_SAMPLES);
    let tried = players.favourites::<FAVOURITES>(draft).map(|corner| {
        let next = draft.place(corner);
        let chance = |sample| chances(players.play_as_experts(&next, sample))[seat.index()];
        (next, (first..first + samples).map(chance).sum::<f32>() / samples as f32)
    });
    let best = tried.iter().fold(0.0, |best, it| it.1.max(best));
    let shares = tried.map(|it| odds((best - it.1) / DOUBT));
    // The drafts stand at even steps along the shares, from a random start.
    let step = shares.iter().sum::<f32>() / count as f32;
    let offset = (luck(first, draft.villages().len()) >> 16) as f32 / 65_536.0;
    let (mut passed, end) = (0.0, first + count);
    for (place, (next, _)) in tried.iter().enumerate() {
        passed += shares[place];
        let reached = end - count + ((passed / step + offset) as u32).min(count);
        let reached = if place + 1 == FAVOURITES { end } else { reached };
        if reached > first {
            add_ends(players, start, next, first, reached - first, ends);
            first = reached;
        }
    }
}

/// `draft` once every seat has built its villages and roads as `best` advises.
pub fn follow_best(judge: &Judge, mut draft: Draft) -> Draft {
    while let Some(seat) = draft.next() {
        let lines = Search::new(judge, draft, seat).lines(draft.villages_of(seat)[0]);
        draft = draft.place(lines[0].corner).with_road(draft.villages().len(), lines[0].road);
    }
    draft
}
