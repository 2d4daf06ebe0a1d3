//! Whether whole games agree with the grades: does a corner that we call worse win less?

use osadnici::Rules;
use osadnici::internal::{Candidate, Grade, Rng, Search};

use crate::jobs;
use crate::measure::{Mean, judge_of, win_shares};
use crate::opening::{Drafters, deal};

const GRADES: [Grade; 4] = [Grade::Excellent, Grade::Good, Grade::Doubtful, Grade::Mistake];
/// The corners that are graded come from so many at the top of the list, as a player's picks do.
const PLAUSIBLE: usize = 12;
/// How many of those are graded in each position.
const GRADED: usize = 4;

/// A corner's loss against the advised one: as we state it, and in whole games.
struct Loss {
    stated: f64,
    played: f64,
}

pub fn report(rules: Rules, players: u8, boards: usize, games: usize, seed: u64) {
    let losses = jobs::run(seed, boards, |rng| losses(rules, players, games, rng));
    println!("| grade | picks | stated loss | loss in whole games | lost there too |");
    println!("| --- | --- | --- | --- | --- |");
    for grade in GRADES {
        let all: Vec<_> =
            losses.iter().flatten().filter(|it| Grade::of(it.stated) == grade).collect();
        let mean = |of: fn(&Loss) -> f64| all.iter().map(|&it| of(it)).collect::<Mean>();
        let (stated, played) = (100.0 * mean(|it| it.stated).value(), mean(|it| it.played));
        let agreed = mean(|it| f64::from(it.played > 0.0));
        println!("| {grade:?} | {} | {stated:.1} | {played} | {agreed} |", all.len());
    }
}

/// Some corners of a random turn, each played out in `games` games with the same dice.
fn losses(rules: Rules, players: u8, games: usize, rng: &mut Rng) -> Vec<Loss> {
    let (_, map) = deal(players, rng);
    let turn = rng.below(2 * usize::from(players));
    let draft = Drafters::with(&map, players, true, |drafters| drafters.draft(turn, rng));
    let (judge, seat) = (judge_of(&map, players, rules), draft.owner(turn));
    let (search, first) = (Search::new(&judge, draft, seat), draft.villages_of(seat)[0]);
    let mut ranked = search.ranked(first);
    ranked.truncate(PLAUSIBLE);
    rng.shuffle(&mut ranked[1..]);
    let wins = |candidate: &Candidate| {
        let (ends, dice) = (candidate.ends.iter().cycle().take(games), &mut rng.clone());
        ends.map(|end| win_shares(&map, end, rules, 1, dice)[seat.index()]).sum::<f64>()
            / games as f64
    };
    let (best, best_wins) = (&ranked[0], wins(&ranked[0]));
    let others = ranked[1..].iter().take(GRADED).map(|it| search.candidate(first, it.corner));
    others
        .map(|it| Loss { stated: (best.chance - it.chance).into(), played: best_wins - wins(&it) })
        .collect()
}
