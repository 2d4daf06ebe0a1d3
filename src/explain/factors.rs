//! What accounts for the gap between two corners, in the model's own judgement.

use super::prospect::Prospect;
use super::reason::Aspect;
use crate::game::Draft;
use crate::model::Topic;
use crate::search::Search;

/// About what a pip adds to the logarithm of the odds, for drafts that do not show it.
const USUAL_PIP: f32 = 0.15;

/// How much of the chance to win `one` gains over `other` in each aspect, the largest gain first and
/// the largest loss last. It compares at most `samples` pairs of drafts that met the same luck.
pub fn gaps(
    search: &Search,
    one: &Prospect,
    other: &Prospect,
    samples: usize,
) -> Vec<(Aspect, f32)> {
    let is_usual = |(a, b): &(&Draft, &Draft)| {
        one.pair_in(a).contains(&one.partner) && other.pair_in(b).contains(&other.partner)
    };
    let all = || one.line.ends.iter().zip(&other.line.ends);
    let drafts = all().filter(is_usual).chain(all().filter(|it| !is_usual(it))).take(samples);
    let pips =
        |end| one.pair_in(end).iter().map(|&it| f32::from(one.yield_at(it).total)).sum::<f32>();

    let (mut sums, mut count) = ([0.0; Aspect::ALL.len()], 0.0);
    let (mut gain_by_lead, mut lead_squared) = (0.0, 0.0);
    for (a, b) in drafts {
        let shares = search.judge.account(a, b, search.seat);
        for (topic, share) in Topic::ALL.into_iter().zip(shares) {
            sums[aspect(topic) as usize] += share;
        }
        let lead = pips(a) - pips(b);
        gain_by_lead += shares[Topic::Production as usize] * lead;
        lead_squared += lead * lead;
        count += 1.0;
    }
    // The model sees the pips of both villages as one. Those of the second are told apart here,
    // unless the two corners would be the same pair in another order.
    if !one.is_second && (one.partner, other.partner) != (other.corner, one.corner) {
        let pip = if lead_squared > 0.0 { gain_by_lead / lead_squared } else { USUAL_PIP };
        let own = count * pip * (f32::from(one.own.total) - f32::from(other.own.total));
        sums[Aspect::Second as usize] = sums[Aspect::Production as usize] - own;
        sums[Aspect::Production as usize] = own;
    }
    let chance = (one.line.chance + other.line.chance) / 2.0;
    let mut gaps = Vec::<(Aspect, f32)>::new();
    for (aspect, sum) in Aspect::ALL.into_iter().zip(sums) {
        let gap = sum / count * chance * (1.0 - chance);
        gaps.insert(gaps.partition_point(|it| it.1 >= gap), (aspect, gap));
    }
    gaps
}

fn aspect(topic: Topic) -> Aspect {
    match topic {
        Topic::Production => Aspect::Production,
        Topic::Mix | Topic::Competition => Aspect::Mix,
        Topic::Numbers => Aspect::Numbers,
        Topic::Harbor => Aspect::Harbor,
        Topic::Room => Aspect::Room,
        Topic::Robber => Aspect::Robber,
        Topic::StartingCards => Aspect::StartingCards,
        Topic::Opponents => Aspect::Denies,
    }
}
