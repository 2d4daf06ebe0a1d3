//! Which plan wins with which opening.
//!
//! Experts play each draft once for each choice, with the same dice, and every seat is told each
//! choice in one of those games.

use osadnici::PlanKind;
use osadnici::internal::{Draft, Rng, Strategy};

use crate::game::Map;
use crate::measure::Mean;
use crate::players::expert::plan::Plan;
use crate::players::expert::{Expert, tuned_network};
use crate::table::Table;
use crate::{jobs, tuner};

/// Drafts on each board.
const DRAFTS: usize = 4;
const COUNTS: usize = Strategy::COUNT_NAMES.len();
/// The strength of ridge regression: it pulls a score's weights toward zero as much as this many
/// more openings would on which the choice gains nothing.
const RIDGE: f64 = 3_000.0;

/// One opening, and its wins with each plan and with each first purchase.
struct Trial {
    strategy: Strategy,
    /// There is none for the harbour plan without a harbour.
    kinds: Vec<f64>,
    builds: Vec<f64>,
}

fn trials(boards: usize, seed: u64) -> Vec<Vec<Trial>> {
    jobs::run(seed, boards, |rng| {
        let (map, drafts) = tuner::drafts(tuner::any_players(rng), DRAFTS, rng);
        drafts.iter().flat_map(|draft| try_draft(&map, draft, rng)).collect()
    })
}

fn try_draft(map: &Map, draft: &Draft, rng: &mut Rng) -> Vec<Trial> {
    let mut rules = tuner::any_rules(rng);
    rules.trading = Some(rng.below(2) == 0);
    let strategies: Vec<_> = draft
        .seats()
        .iter()
        .map(|&seat| Strategy::of(&map.production, rules, draft, seat))
        .collect();
    let mut wins = |choices: usize, plan: &dyn Fn(usize, usize) -> Plan| {
        let (luck, mut wins) = (Rng::new(rng.bits()), vec![vec![0.0; choices]; draft.players()]);
        let starts: Vec<_> = draft.seats().iter().map(|_| rng.below(choices)).collect();
        for round in 0..choices {
            let choice = |seat: usize| (starts[seat] + round) % choices;
            let mut table = Table::new(map, draft, rules, tuned_network(), &mut luck.clone());
            for seat in 0..draft.players() {
                let mut expert = Expert::new(table.evaluation.clone(), 0.0, Rng::new(0));
                expert.plan = plan(seat, choice(seat));
                table.players.push(Box::new(expert));
            }
            let outcome = table.play_with_luck(|_, _| {});
            (0..draft.players()).for_each(|seat| wins[seat][choice(seat)] = outcome.earned(seat));
        }
        wins
    };
    let kinds = wins(Strategy::KINDS.len(), &|seat, choice| {
        let kind = Strategy::KINDS[choice];
        let harbor = strategies[seat].possible_harbor.filter(|_| kind == PlanKind::Harbor);
        Plan { kind: Some(kind), harbor, first: None }
    });
    let builds = wins(Strategy::BUILDS.len(), &|_, choice| Plan {
        first: Some(Strategy::BUILDS[choice]),
        ..Plan::default()
    });
    let trial = |((strategy, mut kinds), builds): ((Strategy, Vec<f64>), _)| {
        kinds.truncate(kinds.len() - usize::from(strategy.possible_harbor.is_none()));
        Trial { strategy, kinds, builds }
    };
    strategies.into_iter().zip(kinds).zip(builds).map(trial).collect()
}

/// The source of the core's scores, fitted to games on `boards` boards.
pub fn fit(boards: usize, seed: u64) -> String {
    let trials: Vec<_> = trials(boards, seed).into_iter().flatten().collect();
    let table = |name: &str, choices: Vec<String>, wins: fn(&Trial) -> &[f64]| {
        let row = |(choice, label)| {
            let gains = trials.iter().filter_map(|trial| {
                let usual = wins(trial)[..3].iter().sum::<f64>() / 3.0;
                Some((trial.strategy.counts.map(f64::from), wins(trial).get(choice)? - usual))
            });
            let weights = least_squares(gains).map(|weight| (1e4 * weight).round() as i16);
            format!("    // {label}\n    {weights:?},\n")
        };
        let rows: String = choices.iter().enumerate().map(row).collect();
        format!(
            "\n#[rustfmt::skip]\npub const {name}: [[i16; {COUNTS}]; {}] = [\n{rows}];\n",
            choices.len()
        )
    };
    format!(
        "//! Written by `lab fit-plans --boards {boards} --seed {seed}`.\n//!\n\
         //! What each of `Strategy::COUNT_NAMES` adds to a choice, in hundredths of a point of win chance.\n{}{}",
        table("KINDS", names(&Strategy::KINDS), |trial| &trial.kinds),
        table("BUILDS", names(&Strategy::BUILDS), |trial| &trial.builds),
    )
}

fn names(choices: &[impl std::fmt::Debug]) -> Vec<String> {
    choices.iter().map(|choice| format!("{choice:?}")).collect()
}

/// Ridge regression, one weight at a time. The first count is the constant, which is left free.
fn least_squares(samples: impl Iterator<Item = ([f64; COUNTS], f64)>) -> [f64; COUNTS] {
    let (mut products, mut targets) = ([[0.0; COUNTS]; COUNTS], [0.0; COUNTS]);
    for (counts, target) in samples {
        for row in 0..COUNTS {
            targets[row] += counts[row] * target;
            (0..COUNTS).for_each(|column| products[row][column] += counts[row] * counts[column]);
        }
    }
    for it in 1..COUNTS {
        let [mean, square] = [products[0][it], products[it][it]].map(|sum| sum / products[0][0]);
        products[it][it] += RIDGE * (square - mean * mean) + 1.0;
    }
    let mut weights = [0.0; COUNTS];
    for row in (0..COUNTS).cycle().take(20_000 * COUNTS) {
        let fitted: f64 = products[row].iter().zip(weights).map(|(a, b)| a * b).sum();
        weights[row] += (targets[row] - fitted) / products[row][row];
    }
    weights
}

pub fn report(boards: usize, seed: u64) {
    let trials = trials(boards, seed);
    let kind = |trial: &Trial| Strategy::KINDS.iter().position(|&it| it == trial.strategy.kind);
    let build = |trial: &Trial| Strategy::BUILDS.iter().position(|&it| it == trial.strategy.build);
    compare(&trials, names(&Strategy::KINDS), |it| (kind(it).unwrap_or(0), &it.kinds));
    println!();
    compare(&trials, names(&Strategy::BUILDS), |it| (build(it).unwrap_or(0), &it.builds));
}

/// For the openings to which each choice is advised, and for all: what it gains over each other
/// choice, and over their mean. `advice` gives a trial's advised choice and its wins with each.
fn compare(
    boards: &[Vec<Trial>],
    names: Vec<String>,
    advice: impl Fn(&Trial) -> (usize, &Vec<f64>),
) {
    let all: Vec<_> = boards.iter().flatten().map(advice).collect();
    println!("| advised | share | over {} | over the others |", names.join(" | over "));
    println!("|{}", " --- |".repeat(3 + names.len()));
    for (row, name) in
        (0..names.len()).map(Some).chain([None]).zip(names.iter().chain([&"all".into()]))
    {
        let group = || all.iter().filter(|(advised, _)| row.is_none_or(|row| row == *advised));
        print!("| {name} | {:.0}% |", 100.0 * group().count() as f64 / all.len() as f64);
        for other in 0..names.len() {
            let gains =
                group().filter_map(|(advised, wins)| Some(wins[*advised] - wins.get(other)?));
            if row == Some(other) || gains.clone().next().is_none() {
                print!(" |")
            } else {
                print!(" {} |", gains.collect::<Mean>())
            }
        }
        let gain = |(advised, wins): &(usize, &Vec<f64>)| {
            wins[*advised] - (wins.iter().sum::<f64>() - wins[*advised]) / (wins.len() - 1) as f64
        };
        println!(" {} |", group().map(gain).collect::<Mean>());
    }
}
