//! What a plan and the advice on a road claim, by docs/reasons.md.

use osadnici::Resource::{Ore, Sheep, Wheat};
use osadnici::{Choice, Growth, Improvement, Plan, PlanKind, Purchase, Seat, Source};

use crate::reasons::pieces_in_line;
use crate::table::{Piece, Table};

/// Checks that the road of `choice` starts a shortest way to its `leads_to`. That stays free in the
/// line, unless no corner does that way.
pub fn assert_road_leads_there(table: &Table, first: Option<usize>, choice: &Choice) {
    let village = choice.corner.index();
    let free_ahead = |pieces: &[Piece]| {
        let is_ahead = |&site: &usize| {
            let [by_road, by_any] =
                [choice.road.index(), village].map(|it| table.roads_between(&[it], site, pieces));
            by_road.is_some_and(|roads| roads <= 3) && by_road < by_any
        };
        table.free(pieces).into_iter().filter(is_ahead).collect::<Vec<_>>()
    };
    let goal = choice.leads_to.map(|it| it.index());
    let in_line = pieces_in_line(table, choice).map_or(Vec::new(), |pieces| free_ahead(&pieces));
    assert!(in_line.is_empty() || goal.is_some_and(|it| in_line.contains(&it)), "{choice:?}");
    let Some(goal) = goal else { return };
    assert!(table.free(&table.pieces).contains(&goal), "{choice:?}");
    assert!(
        [Some(village), first].into_iter().flatten().all(|it| !table.touch(it, goal)),
        "{choice:?}"
    );
    let roads = table.roads_between(&[choice.road.index()], goal, &table.pieces);
    assert!(roads.is_some_and(|roads| roads <= 3), "{choice:?}");
}

/// `picks` are the options for those of the plan's villages that are not on the board yet.
pub fn assert_true(table: &Table, plan: &Plan, picks: &[&Choice]) {
    let villages = plan.villages.map(|it| it.index());
    let (income, it) = (table.income(&villages), plan.production);
    assert_eq!([it.wood, it.brick, it.sheep, it.wheat, it.ore].map(i32::from), income[..5]);
    assert_growth(table, plan, picks);
    assert_lacks(table, plan);
    assert_choices(table, plan);
    assert_knights(table, plan);
}

fn assert_growth(table: &Table, plan: &Plan, picks: &[&Choice]) {
    let advised = picks.iter().map(|it| Piece {
        owner: plan.player,
        corner: it.corner.index(),
        road: Some(it.road.index()),
    });
    let pieces: Vec<_> = table.pieces.iter().copied().chain(advised).collect();
    let needed = |seat, site| table.roads_needed(seat, site, &pieces);
    let others = |site, roads| {
        let others = Seat::ALL[..table.players].iter().filter(|&&seat| seat != plan.player);
        let racers = others.filter_map(|&seat| Some((seat, needed(seat, site)?)));
        racers.filter(|it| it.1 <= roads).collect::<Vec<_>>()
    };
    let own = pieces.iter().filter(|it| it.owner == plan.player);
    let road_ends: Vec<_> = own.flat_map(|it| table.road_ends(it)).collect();
    let is_along =
        |site| table.roads_between(&road_ends, site, &pieces) == needed(plan.player, site);

    for (place, growth) in plan.grow.iter().enumerate() {
        let site = growth.corner.index();
        assert!(table.free(&pieces).contains(&site), "{plan:?}");
        assert!(
            plan.grow[..place].iter().all(|it| !table.touch(it.corner.index(), site)),
            "{plan:?}"
        );
        assert_eq!(needed(plan.player, site), Some(growth.roads), "{plan:?}");
        let racers: Vec<_> = growth.racers.iter().map(|it| (it.player, it.roads)).collect();
        assert_eq!(racers, others(site, growth.roads), "{plan:?}");
        assert!(plan.text.contains(&format!("corner {site}, {} road", growth.roads)), "{plan:?}");
    }

    // It leaves the starting roads only when they lead nowhere.
    let grow: Vec<_> = plan.grow.iter().map(|it| it.corner.index()).collect();
    let is_near = |&site: &usize| {
        needed(plan.player, site).is_some_and(|it| it <= 2 && others(site, it - 1).is_empty())
    };
    let is_finished = table.pieces.len() == 2 * table.players;
    let must_follow_roads = if picks.is_empty() {
        is_finished && table.free(&pieces).into_iter().filter(is_near).any(is_along)
    } else {
        grow.iter().any(|&site| is_along(site))
    };
    assert!(!must_follow_roads || grow.iter().all(|&site| is_along(site)), "{plan:?}");
}

fn assert_lacks(table: &Table, plan: &Plan) {
    let villages = plan.villages.map(|it| it.index());
    let lacks: Vec<_> = plan.lacks.iter().map(|it| it.resource as usize).collect();
    assert_eq!(lacks, table.lacks(&villages), "{plan:?}");
    for lack in &plan.lacks {
        assert!(lack.corner.is_none_or(|site| plan.grow.iter().any(|it| it.corner == site)));
        let with_site = [&villages, lack.corner.map(|it| it.index()).as_slice()].concat();
        let can_pay = lack.pay.is_some_and(|it| table.pips(&with_site)[it as usize] > 0);
        let rate = lack.pay.map(|it| table.rate(&with_site, it as usize) as u8);
        let is_true = match lack.by {
            Source::Village => table.pips(&with_site)[lack.resource as usize] > 1,
            Source::Harbor => can_pay && lack.rate == rate && rate < Some(4),
            Source::Trade => can_pay && table.input.rules.trading != Some(false),
            Source::Bank => can_pay && lack.rate == Some(4) && rate == Some(4),
            other => panic!("{other:?} needs a recount"),
        };
        assert!(
            is_true && plan.text.contains(&format!("No {}:", lack.resource.name())),
            "{plan:?}"
        );
    }
}

/// Checks that the opening has what its kind and its first purchase take.
fn assert_choices(table: &Table, plan: &Plan) {
    let villages = plan.villages.map(|it| it.index());
    let income @ [wood, brick, sheep, wheat, ore, ..] = table.income(&villages);
    let settles = plan.build == Purchase::Village;
    let has_village_cards = income[..4].iter().filter(|&&it| it > 0).count() >= 3;
    let is_true = match plan.kind {
        PlanKind::OreWheatSheep => wheat.min(ore) >= 3 && sheep >= 2,
        PlanKind::Roads => wood.min(brick) >= 3 && has_village_cards && settles,
        PlanKind::Harbor => {
            let is_held = villages.iter().any(|&it| table.harbor(it) == plan.harbor);
            let is_reached = plan.grow.first().is_some_and(|it| {
                Some(it.corner) == plan.harbor_corner
                    && table.harbor(it.corner.index()) == plan.harbor
                    && plan.text.contains("first reach")
            });
            income[plan.harbor.unwrap() as usize] >= 7
                && if is_held { plan.harbor_corner.is_none() } else { is_reached && settles }
        }
        PlanKind::AllFive => plan.lacks.is_empty(),
        PlanKind::Balanced => !plan.lacks.is_empty(),
        other => panic!("{other:?} needs a recount"),
    };
    assert!(is_true && plan.harbor.is_some() == (plan.kind == PlanKind::Harbor), "{plan:?}");

    // An opening that has the cards for no purchase must still save for something.
    let has_city_cards = wheat.min(ore) >= 2;
    let is_true = match plan.build {
        Purchase::Village => !plan.grow.is_empty() && (has_village_cards || !has_city_cards),
        Purchase::City => {
            let can_settle = |it: &Growth| it.roads == 1 && it.racers.is_empty();
            let is_finished = table.pieces.len() == 2 * table.players;
            has_city_cards
                || !(has_village_cards && is_finished && plan.grow.iter().any(can_settle))
        }
        Purchase::Card => has_city_cards && sheep >= 2 && !table.has_city,
        other => panic!("{other:?} needs a recount"),
    };
    assert!(is_true, "{plan:?}");
}

fn assert_knights(table: &Table, plan: &Plan) {
    assert_eq!(plan.knights.is_some(), table.has_city);
    let Some(knights) = plan.knights else { return };
    let (villages, it) = (plan.villages.map(|it| it.index()), knights.commodities);
    let commodities = [it.paper, it.cloth, it.coin].map(i32::from);
    assert_eq!(commodities, table.income(&villages)[5..]);
    let tracks = [Improvement::Science, Improvement::Trade, Improvement::Politics];
    let richest =
        (0..3).find(|&it| commodities[it] > 0 && commodities.iter().all(|&n| n <= commodities[it]));
    assert_eq!(knights.improvement, richest.map(|it| tracks[it]), "{plan:?}");
    assert_eq!(knights.knight_chance == 1.0, table.pays_for(villages[1], &[Sheep, Wheat, Ore]));
    assert!(
        table.is_knight_chance(plan.player, &villages, 100.0 * knights.knight_chance),
        "{plan:?}"
    );
    assert!(!plan.text.contains("development") && !plan.text.contains("army"), "{plan:?}");
}
