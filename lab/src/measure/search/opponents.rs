//! Whether each setting of `rules.opponents` beats the other two at its own kind of table, in
//! paired games: the three advisors meet the same board, opponents and dice.

use osadnici::internal::{Draft, Model, Rng, Search};
use osadnici::{Opponents, Rules, Seat};

use crate::jobs;
use crate::measure::{Mean, TABLES, best_move, empty_draft, judge_of, win_shares};
use crate::opening::{Drafters, deal, with_village};

/// Games played from each advisor's draft.
const GAMES: usize = 48;

pub fn report(mut rules: Rules, players: u8, boards: usize, seed: u64) {
    let names = TABLES.map(|(name, _)| name);
    println!("| table | wins by its own setting | lead over {} |", names.join(" | lead over "));
    println!("|{}", " --- |".repeat(2 + names.len()));
    for (own, (name, opponents)) in TABLES.into_iter().enumerate() {
        rules.opponents = opponents;
        let wins = jobs::run(seed, boards, |rng| wins_by_setting(rules, players, rng));
        let lead = |other: usize| wins.iter().map(|it| it[own] - it[other]).collect::<Mean>();
        let leads =
            [0, 1, 2].map(|it| if it == own { String::new() } else { lead(it).to_string() });
        let own_wins: Mean = wins.iter().map(|it| it[own]).collect();
        println!("| {name} | {own_wins} | {} |", leads.join(" | "));
    }
}

/// The wins of a random seat that follows each setting, at a table that `rules` describe truly.
fn wins_by_setting(rules: Rules, players: u8, rng: &mut Rng) -> [f64; 3] {
    let ((_, map), seat) = (deal(players, rng), Seat::ALL[rng.below(players.into())]);
    let (true_judge, picks) = (judge_of(&map, players, rules), rng.bits());
    // Casual players follow their own tastes, which are not the ones that the search expects.
    let model =
        (rules.opponents != Some(Opponents::Casual)).then(|| Model::shipped(rules.expansion));
    let ends = Drafters::by(model, &map, players, rules, |drafters| {
        let opponent = |draft: &Draft, next, rng: &mut Rng| match rules.opponents {
            Some(Opponents::Strong) => {
                let (search, turn) =
                    (Search::new(&true_judge, *draft, next), draft.villages().len());
                let line = search.main_line();
                with_village(draft, line.villages()[turn], line.road(turn).expect("it has roads"))
            }
            _ => drafters.place_next(draft, rng),
        };
        TABLES.map(|(_, setting)| {
            let mut told = rules;
            told.opponents = setting;
            let (judge, rng) = (judge_of(&map, players, told), &mut Rng::new(picks));
            let mut draft = empty_draft(&map, players);
            while let Some(next) = draft.next() {
                draft = if next == seat {
                    let (village, road, _) = best_move(&judge, &draft);
                    with_village(&draft, village, road)
                } else {
                    opponent(&draft, next, rng)
                };
            }
            draft
        })
    });
    ends.map(|end| win_shares(&map, &end, rules, GAMES, &mut rng.clone())[seat.index()])
}
