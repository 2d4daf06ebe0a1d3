//! `best` and `review`, through the public API. Nothing here depends on one set of weights.

use osadnici::{
    Advice, Choice, Criterion, Input, Numbers, Params, Rules, Seat, Setup, Size, advise, review,
};

fn ask(setup: &Setup, player: Option<Seat>) -> Advice {
    advise(&setup.clone().into(), &Params { player, ..Params::default() }).unwrap()
}

fn next_list(advice: &Advice) -> &[Choice] {
    if advice.placed == 0 { &advice.options.first } else { &advice.options.second }
}

/// A random board on which `villages` were placed as advised.
fn drafted(seed: u64, villages: usize) -> Setup {
    let mut setup = Setup::random(Size::Base, Numbers::Shuffled, seed);
    for _ in 0..villages {
        setup.villages.push(next_list(&ask(&setup, None))[0].corner.number());
    }
    setup
}

#[test]
fn best_is_the_default_and_repeats_itself() {
    let advice = ask(&Setup::beginners(), None);
    assert_eq!(advice.criterion.name(), "best");
    assert_eq!(advice, ask(&Setup::beginners(), None));
    let scores: Vec<_> = advice.options.first.iter().map(|choice| choice.score).collect();
    assert!(scores[0] > 0.2 && scores[0] < 0.4 && scores[53] < 0.1, "{scores:?}");
    assert!(advice.options.first[0].pips >= 9);
}

#[test]
fn a_corner_is_certain_only_when_nobody_places_before_us() {
    let is_certain = |list: &[Choice]| list.iter().all(|choice| choice.still_free == Some(1.0));
    let last = ask(&drafted(1, 3), None);
    assert!(is_certain(&last.options.first) && is_certain(&last.options.second));
    let first = ask(&drafted(1, 0), None);
    assert!(is_certain(&first.options.first) && !is_certain(&first.options.second));

    let waiting = ask(&drafted(1, 0), Some(Seat::D)).options.first;
    assert!(
        waiting[0].still_free.unwrap() < 0.5,
        "the best corner leads although it will probably be gone"
    );
    assert!(waiting[53].still_free.unwrap() > 0.9);
}

#[test]
fn review_agrees_with_the_advice_of_each_turn() {
    let mut setup = Setup { players: Some(3), ..Setup::beginners() };
    let (mut expected, mut scores) = (Vec::new(), Vec::new());
    for index in [2, 4, 1, 11, 1, 0] {
        assert_eq!(review(&setup.clone().into(), &Params::default()).unwrap().win_chances, None);
        let advice = ask(&setup, None);
        let (best, taken) = (&next_list(&advice)[0], &next_list(&advice)[index]);
        expected.push((advice.player, taken.corner, index as u8 + 1, best.corner, best.score));
        scores.push((taken.score, index < 3));
        setup.villages.push(taken.corner.number());
    }
    let ignored = Params { player: Some(Seat::F), ..Params::default() };
    let review = review(&Input::from(setup), &ignored).unwrap();
    let picks: Vec<_> = review
        .picks
        .iter()
        .map(|it| (it.player, it.corner, it.rank, it.best, it.best_score))
        .collect();
    assert_eq!(picks, expected);
    for (pick, (listed, leads)) in review.picks.iter().zip(scores) {
        // The first three of a list are searched in full, as the review searches every pick. The
        // others are listed from a dozen samples, whose mean is off by about 0.01, so 0.03 is three
        // standard errors.
        assert!((pick.score - listed).abs() <= if leads { 0.0 } else { 0.03 }, "{pick:?}");
    }
    assert_eq!(review.win_chances.as_ref(), Some(&review.forecast));
    let chances = review.win_chances.unwrap();
    assert!(chances.len() == 3 && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    assert!(
        (chances[0] - review.picks[5].score).abs() < 1e-4,
        "the last pick's score is its seat's chance"
    );
}

#[test]
fn the_forecast_adds_up_and_follows_the_picks() {
    let forecast =
        |setup: &Setup| review(&setup.clone().into(), &Params::default()).unwrap().forecast;
    for villages in [0, 1, 4, 7] {
        let mut setup = drafted(5, villages);
        let (before, advice) = (forecast(&setup), ask(&setup, None));
        assert!(before.len() == 4 && (before.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        let (seat, list) = (advice.player.index(), next_list(&advice));
        if villages == 7 {
            assert!(
                (before[seat] - list[0].score).abs() < 0.02,
                "the last pick is as good as made: {before:?}, {:?}",
                list[0].score
            );
        }
        setup.villages.push(list[list.len() - 1].corner.number());
        assert!(forecast(&setup)[seat] < before[seat] - 0.04, "the worst corner after {villages}");
    }
}

#[test]
fn every_rule_changes_the_scores_but_no_fixed_order() {
    let changes: [fn(&mut Rules); 5] = [
        |it| it.trading = Some(true),
        |it| it.trading = Some(false),
        |it| it.points = 15,
        |it| it.friendly_robber = true,
        |it| it.discard_over = 9,
    ];
    let usual = Input::from(drafted(2, 7));
    let by = |input: &Input, criterion| {
        advise(input, &Params { criterion: Some(criterion), ..Params::default() }).unwrap()
    };
    let scores = |input: &Input| -> Vec<f64> {
        by(input, Criterion::Best).options.second.iter().map(|choice| choice.score).collect()
    };
    for change in changes {
        let mut input = usual.clone();
        change(&mut input.rules);
        assert_ne!(scores(&input), scores(&usual), "{:?}", input.rules);
        assert_eq!(
            by(&input, Criterion::Resources).second,
            by(&usual, Criterion::Resources).second
        );
    }
}
