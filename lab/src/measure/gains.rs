//! Paired contests between two advisors, who meet the same boards, opponents and dice.

use osadnici::internal::{BoardFacts, Draft, Judge, Model, Rng};
use osadnici::{Expansion, Rules, Seat};

use super::{Mean, best_move, follow_advice, win_shares};
use crate::jobs;
use crate::opening::{Drafters, any_road, any_rules, deal, showing_roads};

/// Games played from each advisor's draft, when the two differ.
const GAMES: usize = 12;

/// `best`, and what it is told.
#[derive(Clone, Copy)]
struct Advisor<'a> {
    model: &'a Model,
    rules: Rules,
    sees_roads: bool,
    /// Whether its own roads point as advised, or anywhere.
    aims_roads: bool,
}

impl<'a> Advisor<'a> {
    fn new(model: &'a Model, rules: Rules) -> Self {
        Self { model, rules, sees_roads: true, aims_roads: true }
    }
}

/// Reports what a seat gains by the advised roads, by seeing the others', and by knowing each rule.
pub fn report(boards: usize, seed: u64) {
    let usual = Advisor::new(Model::shipped(None), Rules::default());
    let knowing = |change: fn(&mut Rules)| {
        let mut advisor = usual;
        change(&mut advisor.rules);
        [advisor, usual]
    };
    let online = |it: &mut Rules| (it.points, it.friendly_robber, it.discard_over) = (15, true, 9);
    let contests = [
        (
            "the advised roads, against random ones",
            4,
            [usual, Advisor { aims_roads: false, ..usual }],
        ),
        ("seeing the roads on the board", 4, [usual, Advisor { sees_roads: false, ..usual }]),
        ("knowing that the table trades", 4, knowing(|it| it.trading = Some(true))),
        ("knowing that it does not", 4, knowing(|it| it.trading = Some(false))),
        ("knowing that it plays to 15", 4, knowing(|it| it.points = 15)),
        ("knowing of a friendly robber", 4, knowing(|it| it.friendly_robber = true)),
        ("knowing that it discards over 9", 4, knowing(|it| it.discard_over = 9)),
        ("knowing those last three at once", 2, knowing(online)),
    ];
    print_contests(&contests, boards, seed);
}

/// Reports what a seat gains in an `expansion` by its own model, against the base game's.
pub fn report_expansion(expansion: Expansion, players: u8, boards: usize, seed: u64) {
    let advisor = |game| Advisor::new(Model::shipped(game), Rules::usual(game));
    let advisors = [advisor(Some(expansion)), advisor(None)];
    print_contests(&[("knowing which game it is", players, advisors)], boards, seed);
}

fn print_contests(contests: &[(&str, u8, [Advisor; 2])], boards: usize, seed: u64) {
    println!("| gain from | players | changes the draft | points of wins |");
    println!("| --- | --- | --- | --- |");
    for &(name, players, advisors) in contests {
        let leads = jobs::run(seed, boards, |rng| lead(advisors, players, rng));
        let changed = 100 * leads.iter().flatten().count() / boards;
        let gain: Mean = leads.iter().map(|lead| lead.unwrap_or(0.0)).collect();
        let (gain, margin) = (100.0 * gain.value(), 100.0 * gain.margin());
        println!("| {name} | {players} | {changed}% | {gain:+.2} ± {margin:.2} |");
    }
}

/// How much more often `challenger` wins than `holder`, at tables of every kind.
pub fn contest(challenger: &Model, holder: &Model, boards: usize, seed: u64) -> Mean {
    let leads = jobs::run(seed, boards, |rng| {
        let players = [2, 3, 3, 4, 4, 4, 4, 4, 5, 6][rng.below(10)];
        let (rules, sees_roads) =
            (any_rules(players, challenger.expansion, rng), rng.below(2) == 0);
        let advisor = |model| Advisor { sees_roads, ..Advisor::new(model, rules) };
        lead([challenger, holder].map(advisor), players, rng)
    });
    leads.into_iter().map(|lead| lead.unwrap_or(0.0)).collect()
}

/// How much more often a random seat wins with the first of `advisors`, who knows the true rules,
/// than with the second, on one board. `None` when they build the same.
fn lead(advisors: [Advisor; 2], players: u8, rng: &mut Rng) -> Option<f64> {
    let ((_, map), seat) = (deal(players, rng), Seat::ALL[rng.below(players.into())]);
    let (rules, picks) = (advisors[0].rules, rng.bits());
    // The others draft by the second advisor's model, unless that is for another game.
    let model = advisors[usize::from(advisors[1].model.expansion == rules.expansion)].model;
    let ends = Drafters::by(Some(model), &map, players, rules, |drafters| {
        advisors.map(|advisor| {
            let facts = BoardFacts::new(&map.board, &map.production);
            let judge = Judge::by(advisor.model, facts, players.into(), advisor.rules);
            let advice = |it: &Draft| best_move(&judge, &showing_roads(it, |_| advisor.sees_roads));
            let rng = &mut Rng::new(picks);
            let (mut end, _) = follow_advice(drafters, drafters.empty, seat, &advice, rng);
            for turn in end.turns(seat).into_iter().filter(|_| !advisor.aims_roads) {
                end = end.with_road(turn, any_road(&end, end.villages()[turn], rng));
            }
            end
        })
    });
    let [a, b] = ends;
    let differ = a.villages() != b.villages() || (0..a.length()).any(|it| a.road(it) != b.road(it));
    let wins = |end| win_shares(&map, end, rules, GAMES, &mut rng.clone())[seat.index()];
    differ.then(|| wins(&a) - wins(&b))
}
