//! Fair boards look fair, and are fairer than random ones.

use std::collections::HashSet;

use osadnici::{Input, Layout, Numbers, Opponents, Params, Resource, Rules, Setup, Size, review};

fn gap(setup: &Setup, rules: Rules) -> f64 {
    let mut input = Input::from(setup.clone());
    input.rules = rules;
    let review = review(&input, &Params::default()).unwrap();
    assert_eq!(review.warnings, [], "it comes out of the box");
    let seats = review.forecast.into_iter();
    seats.clone().fold(0.0, f64::max) - seats.fold(1.0, f64::min)
}

fn assert_looks_fair(setup: &Setup, size: Size) {
    let layout = Layout::of(size).hexes;
    let around = |hex: usize| {
        let touches = |other: &usize| {
            layout[hex].corners.iter().filter(|it| layout[*other].corners.contains(it)).count() == 2
        };
        (0..layout.len()).filter(touches).map(|other| setup.hexes[other]).collect::<Vec<_>>()
    };
    for (hex, tile) in setup.hexes.iter().enumerate().filter(|it| it.1.number.is_some()) {
        assert!(around(hex).iter().all(|other| other.number != tile.number), "{setup:?}");
        let alike = around(hex).iter().filter(|other| other.resource == tile.resource).count();
        assert!(alike < 2, "{setup:?}");
    }
    for resource in
        [Resource::Wood, Resource::Brick, Resource::Sheep, Resource::Wheat, Resource::Ore]
    {
        let numbers =
            setup.hexes.iter().filter(|it| it.resource == resource).flat_map(|it| it.number);
        let different: HashSet<_> = numbers.clone().collect();
        assert_eq!(different.len(), numbers.clone().count(), "{setup:?}");
        let pips: Vec<_> = numbers.map(|number| 6 - number.abs_diff(7)).collect();
        assert!(2 * usize::from(pips.iter().sum::<u8>()) >= 5 * pips.len(), "{setup:?}");
    }
}

#[test]
fn a_fair_board_suits_its_table() {
    let mut duel = Rules::default();
    (duel.points, duel.friendly_robber) = (15, true);
    for (size, numbers, players, rules) in [
        (Size::Base, Numbers::Spiral, 4, Rules::default()),
        (Size::Base, Numbers::Shuffled, 2, duel),
        (Size::Extended, Numbers::Spiral, 5, Rules::default()),
    ] {
        let setup = Setup::fair(size, numbers, players, rules, 1).unwrap();
        assert_eq!(setup.players, Some(players));
        assert_looks_fair(&setup, size);
        let random = |seed| Setup { players: Some(players), ..Setup::random(size, numbers, seed) };
        let usual = (0..8).map(|seed| gap(&random(seed), rules)).sum::<f64>() / 8.0;
        assert!(gap(&setup, rules) < usual.min(0.04), "{players} players");
    }
}

#[test]
fn against_strong_opponents_it_is_fair_by_the_chances_that_a_review_shows() {
    let mut rules = Rules::default();
    rules.opponents = Some(Opponents::Strong);
    let setup = Setup::fair(Size::Base, Numbers::Spiral, 3, rules, 1).unwrap();
    assert!(gap(&setup, rules) < 0.04);
}

#[test]
fn an_impossible_table_is_refused() {
    let fair = |players, rules| Setup::fair(Size::Base, Numbers::Spiral, players, rules, 1);
    let mut rules = Rules::default();
    assert_eq!(fair(5, rules).unwrap_err().code, "bad-players");
    rules.points = 16;
    assert_eq!(fair(4, rules).unwrap_err().path, "rules.points");
}
