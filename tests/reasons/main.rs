//! Recounts every reason, road and plan over random drafts, with none of the library's own counting.

mod plans;
mod reasons;
mod table;

use std::collections::BTreeSet;

use osadnici::{Choice, Criterion, Params, Seat, advise, review};
use reasons::Case;
use table::Table;

const DRAFTS: u64 = 160;

/// The reason codes in the manual, which a unit test holds to those in the library.
fn documented_codes() -> BTreeSet<&'static str> {
    let tables = include_str!("../../docs/reasons.md").split("| code | details |").skip(1);
    let rows = tables.flat_map(|it| it.lines().skip(2).take_while(|row| !row.is_empty()));
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect()
}

#[test]
fn every_code_has_a_recount() {
    let codes = documented_codes();
    assert!(codes.len() > 30);
    for code in codes {
        assert!(reasons::recount_of(code).is_some(), "{code} needs a recount");
    }
}

#[test]
fn all_advice_survives_a_recount() {
    let fixed = [Criterion::Hexes, Criterion::Resources, Criterion::Numbers, Criterion::Production];
    let mut unseen = documented_codes();
    for seed in 0..DRAFTS {
        let table = &Table::random(seed, false);
        // Mostly the seat that places next, and now and then one that waits or has finished.
        let player = (seed % 4 == 3).then(|| Seat::ALL[seed as usize / 4 % table.players]);
        let criterion = if seed % 5 == 4 { fixed[seed as usize / 5 % 4] } else { Criterion::Best };
        let params = Params { player, criterion: Some(criterion), ..Params::default() };
        let advice = &advise(&table.input, &params).unwrap();
        let options = &advice.options;
        println!("seed {seed}: {} for {:?}", table.input.code().unwrap(), advice.player);

        for (list, first) in [(&options.first, None), (&options.second, Some(advice.first.index()))]
        {
            for choice in list {
                assert!((1..=3).contains(&choice.reasons.len()), "{choice:?}");
                for reason in &choice.reasons {
                    let case = Case { table, seat: advice.player, list, first, choice, reason };
                    case.assert_true();
                    unseen.remove(reason.code);
                }
                if criterion == Criterion::Best {
                    reasons::assert_essentials_are_said(table, first, choice);
                }
                plans::assert_road_leads_there(table, first, choice);
            }
        }

        let plan = &advice.plan;
        assert_eq!((plan.player, plan.villages[0]), (advice.player, advice.first));
        let is_second = |it: &&Choice| it.corner == plan.villages[1];
        let picks: Vec<_> = options
            .first
            .first()
            .into_iter()
            .chain(options.second.iter().find(is_second))
            .collect();
        assert_eq!(picks.len(), 2 - usize::from(advice.placed));
        plans::assert_true(table, plan, &picks);
    }
    // Which of the rarest come up depends on the model's weights.
    assert!(unseen.len() <= 2, "{unseen:?} never came up");
}

#[test]
fn the_plans_of_a_finished_draft_survive_a_recount() {
    let (mut races, mut harbors_to_reach) = (0, 0);
    for seed in 0..300 {
        let table = &Table::random(seed, true);
        println!("seed {seed}: {}", table.input.code().unwrap());
        // Advice for a seat that has built both villages is only its plan, and takes no search.
        let plan_of = |&player: &Seat| {
            let criterion = Some(Criterion::Production);
            let params = Params { player: Some(player), criterion, ..Params::default() };
            advise(&table.input, &params).unwrap().plan
        };
        let plans: Vec<_> = Seat::ALL[..table.players].iter().map(plan_of).collect();
        for plan in &plans {
            plans::assert_true(table, plan, &[]);
            races += plan.grow.iter().filter(|it| !it.racers.is_empty()).count();
            harbors_to_reach += usize::from(plan.harbor_corner.is_some());
        }
        if seed < 3 {
            assert_eq!(review(&table.input, &Params::default()).unwrap().plans, plans);
        }
    }
    assert!(races > 20 && harbors_to_reach > 5);
}
