//! Roads in the advice and in the review. Nothing here depends on one set of weights.

use osadnici::{
    Advice, Choice, Criterion, Input, Layout, Numbers, Params, Setup, Size, advise, review,
};

const CRITERIA: [Criterion; 5] = [
    Criterion::Best,
    Criterion::Hexes,
    Criterion::Resources,
    Criterion::Numbers,
    Criterion::Production,
];

fn ask(input: &Input, criterion: Criterion) -> Advice {
    advise(input, &Params { criterion: Some(criterion), ..Params::default() }).unwrap()
}

fn next_list(advice: Advice) -> Vec<Choice> {
    if advice.placed == 0 { advice.options.first } else { advice.options.second }
}

fn at(input: &Input, criterion: Criterion, corner: u8) -> Choice {
    let mut list = next_list(ask(input, criterion)).into_iter();
    list.find(|choice| choice.corner.number() == corner).unwrap()
}

/// How many more roads it takes from `toward` to a free corner, counted apart from the library.
fn roads_to_a_site(layout: &Layout, villages: &[u8], toward: u8) -> Option<usize> {
    let neighbors =
        |corner: u8| layout.corners[usize::from(corner)].neighbors.iter().map(|it| it.number());
    let mut queue = vec![(toward, 0)];
    for next in 0.. {
        let &(corner, roads) = queue.get(next)?;
        if neighbors(corner).all(|other| !villages.contains(&other)) {
            return Some(roads);
        }
        for other in neighbors(corner).filter(|other| !villages.contains(other)) {
            if queue.iter().all(|seen| seen.0 != other) {
                queue.push((other, roads + 1));
            }
        }
    }
    None
}

#[test]
fn a_road_does_not_go_between_two_opponents() {
    let code = "os1.b11b4g8-w12s6g3o10-g9s5o11o9w5-w10db4w2-s8s3g6.ho4a2w15a37s50g52a43a27b11.v28-45-9-25-18-43-36.p4";
    for criterion in CRITERIA {
        assert_eq!(at(&code.parse().unwrap(), criterion, 8).road.number(), 12, "{criterion:?}");
    }
}

#[test]
fn no_criterion_advises_a_dead_end_when_another_road_leads_somewhere() {
    let mut dead_ends_avoided = 0;
    for seed in 0..40 {
        let size = if seed % 8 == 7 { Size::Extended } else { Size::Base };
        let (layout, criterion) = (Layout::of(size), CRITERIA[seed % 5]);
        let mut input = Input::from(Setup::random(size, Numbers::Shuffled, seed as u64));
        for turn in 0..2 * usize::from(size.max_players()) - 1 - seed % 3 {
            let choice = &next_list(ask(&input, Criterion::Production))[(seed + turn) % 4];
            input.setup.villages.push(choice.corner.number());
            input.roads.push((seed % 2 == 0).then_some(choice.road.number()));
        }
        for choice in next_list(ask(&input, criterion)) {
            let villages = [&input.setup.villages[..], &[choice.corner.number()]].concat();
            let distance = |toward| roads_to_a_site(&layout, &villages, toward).unwrap_or(99);
            let roads = &layout.corners[choice.corner.index()].neighbors;
            let all: Vec<_> = roads.iter().map(|toward| distance(toward.number())).collect();
            let advised = distance(choice.road.number());
            for limit in [2, 98] {
                let (any, every) =
                    (all.iter().any(|&it| it <= limit), all.iter().all(|&it| it <= limit));
                assert!(advised <= limit || !any, "seed {seed}: {choice:?}");
                dead_ends_avoided += usize::from(any && !every);
            }
        }
    }
    assert!(dead_ends_avoided > 100, "only {dead_ends_avoided} corners had a dead end to avoid");
}

#[test]
fn the_road_of_a_fixed_criterion_loses_nothing_in_the_review() {
    for (seed, criterion) in CRITERIA.into_iter().enumerate().skip(1) {
        let mut input = Input::from(Setup::random(Size::Base, Numbers::Spiral, seed as u64));
        for _ in 0..8 {
            let choice = &next_list(ask(&input, criterion))[0];
            input.setup.villages.push(choice.corner.number());
            input.roads.push(Some(choice.road.number()));
        }
        for pick in review(&input, &Params::default()).unwrap().picks {
            assert_eq!((pick.best_road, pick.road_loss), (pick.road, Some(0.0)), "{criterion:?}");
        }
    }
}

/// Two players on the beginners' board, with A to place last.
fn duel(villages: [u8; 3], roads: [Option<u8>; 3]) -> Input {
    let setup = Setup { villages: villages.to_vec(), players: Some(2), ..Setup::beginners() };
    let mut input = Input::from(setup);
    input.roads = roads.to_vec();
    input
}

#[test]
fn a_road_points_at_a_good_corner_that_stays_free() {
    let road = |villages| at(&duel(villages, [None; 3]), Criterion::Best, 35).road.number();
    // From 35, the rich corners 44 and 45 lie beyond 40, and 34 beyond 29.
    assert_eq!(road([0, 34, 36]), 40);
    assert_eq!(road([0, 48, 49]), 29);
}

#[test]
fn review_grades_the_roads_that_are_known() {
    let mut input = duel([13, 34, 36], [None, Some(39), None]);
    let advised = at(&input, Criterion::Best, 44);
    input.setup.villages.push(44);
    let mut losses = Vec::new();
    for road in [39, 40, 48] {
        input.roads.resize(4, None);
        input.roads[3] = Some(road);
        let review = review(&input, &Params::default()).unwrap();
        let (unknown, last) = (&review.picks[0], &review.picks[3]);
        assert_eq!((unknown.road, unknown.best_road, unknown.road_loss), (None, None, None));
        assert_eq!((last.road.unwrap().number(), last.best_road), (road, Some(advised.road)));
        assert_eq!(last.score, advised.score, "the village is graded apart from its road");
        let (loss, chance) = (last.road_loss.unwrap(), review.forecast[0]);
        assert!((last.score - loss - chance).abs() < 2e-4, "road {road}: {last:?}, {chance}");
        losses.push(loss);
    }
    assert_eq!(losses.iter().filter(|&&loss| loss == 0.0).count(), 1, "{losses:?}");
}
