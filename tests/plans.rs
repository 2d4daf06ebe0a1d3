//! A plan is true of its position, and can be followed.

mod positions;

use osadnici::{Params, Plan, Seat, Source, advise, review};
use positions::{RESOURCES, Table, drafted};

/// How many roads `seat` needs to `target` in a finished draft whose roads are all known.
fn roads_needed(table: &Table, seat: Seat, target: usize) -> Option<u8> {
    let (villages, roads) = (&table.input.setup.villages, &table.input.roads);
    let turns = [seat.index(), 7 - seat.index()];
    let mut reached: Vec<_> =
        turns.iter().flat_map(|&it| [villages[it], roads[it].unwrap()]).collect();
    for count in 0..4 {
        if reached.contains(&(target as u8)) {
            return Some(count);
        }
        let next = reached.iter().flat_map(|&it| &table.layout.corners[usize::from(it)].neighbors);
        let next: Vec<_> = next.map(|it| it.number()).filter(|it| !villages.contains(it)).collect();
        reached.extend(next);
    }
    None
}

fn assert_true(table: &Table, plan: &Plan) {
    let villages = plan.villages.map(|it| it.index());
    let (pips, it) = (table.pips(&villages), plan.production);
    assert_eq!([it.wood, it.brick, it.sheep, it.wheat, it.ore].map(i32::from), pips);
    let lacking: Vec<_> = RESOURCES.into_iter().filter(|&it| pips[it as usize] == 0).collect();
    assert_eq!(plan.lacks.iter().map(|lack| lack.resource).collect::<Vec<_>>(), lacking);

    let grow: Vec<_> = plan.grow.iter().map(|it| it.corner.index()).collect();
    let built = table.input.setup.villages.iter().map(|&it| usize::from(it)).chain(villages);
    for (place, &site) in grow.iter().enumerate() {
        let mut others = built.clone().chain(grow[..place].iter().copied());
        assert!(!others.any(|other| table.touch(site, other)), "{plan:?}");
    }
    let mut sites = villages.iter().chain(&grow);
    assert!(plan.harbor.is_none() || sites.any(|&it| table.harbor(it) == plan.harbor), "{plan:?}");
    for lack in &plan.lacks {
        let site = lack.corner.map(|it| it.index());
        assert!(site.is_none_or(|site| grow.contains(&site)), "{plan:?}");
        let with_site = [&villages, site.as_slice()].concat();
        let is_true = match lack.by {
            Source::Village => table.pips(&with_site)[lack.resource as usize] > 1,
            Source::Harbor => with_site.iter().filter_map(|&it| table.harbor(it)).any(|kind| {
                let rate = if kind.name() == "any" { 3 } else { 2 };
                lack.rate == Some(rate) && (rate == 3 || kind.name() == lack.pay.unwrap().name())
            }),
            Source::Trade => table.input.rules.trading != Some(false),
            _ => lack.rate == Some(4),
        };
        assert!(is_true && plan.text.contains(lack.resource.name()), "{plan:?}");
    }
}

#[test]
fn the_advised_plan_is_for_the_advised_villages() {
    for seed in 0..24 {
        let table = drafted(seed, seed as usize % 9);
        let advice = advise(&table.input, &Params::default()).unwrap();
        let [first, second] = advice.plan.villages;
        assert_eq!((advice.plan.player, first), (advice.player, advice.first));
        assert!(advice.placed == 2 || advice.second.contains(&second));
        assert_true(&table, &advice.plan);
    }
}

#[test]
fn a_harbour_plan_grows_to_the_harbour_that_it_has_not_got() {
    let mut grown = 0;
    for table in (0..60).map(|seed| drafted(seed, 8)) {
        for plan in review(&table.input, &Params::default()).unwrap().plans {
            assert_true(&table, &plan);
            let is_held = plan.villages.iter().any(|it| table.harbor(it.index()) == plan.harbor);
            grown += usize::from(plan.harbor.is_some() && !is_held);
        }
    }
    assert!(grown > 2);
}

#[test]
fn a_finished_draft_has_a_plan_for_each_seat_with_its_races() {
    assert_eq!(review(&drafted(0, 3).input, &Params::default()).unwrap().plans, []);
    let mut races = 0;
    for seed in 0..12 {
        let mut table = drafted(seed, 8);
        table.input.rules.trading = Some(seed % 2 == 0);
        let plans = review(&table.input, &Params::default()).unwrap().plans;
        assert_eq!(plans.iter().map(|plan| plan.player).collect::<Vec<_>>(), Seat::ALL[..4]);
        for plan in &plans {
            assert_true(&table, plan);
            for growth in &plan.grow {
                let needed = |seat| roads_needed(&table, seat, growth.corner.index());
                let others = Seat::ALL[..4].iter().filter(|&&seat| seat != plan.player);
                let racers = others.filter_map(|&seat| Some((seat, needed(seat)?)));
                let racers: Vec<_> = racers.filter(|it| it.1 <= growth.roads).collect();
                assert_eq!(needed(plan.player), Some(growth.roads));
                assert_eq!(
                    growth.racers.iter().map(|it| (it.player, it.roads)).collect::<Vec<_>>(),
                    racers
                );
                races += racers.len();
            }
        }
    }
    assert!(races > 5);
}
