//! The line behind a score, and scores that hold once the line is played. Nothing here depends on
//! one set of weights.

use osadnici::{
    Advice, Choice, Criterion, Input, Numbers, Opponents, Params, Seat, Setup, Size, advise, review,
};

const TABLES: [Option<Opponents>; 3] = [None, Some(Opponents::Casual), Some(Opponents::Strong)];
const SEATS: [Seat; 6] = [Seat::A, Seat::B, Seat::C, Seat::D, Seat::E, Seat::F];

fn ask(input: &Input) -> Advice {
    advise(input, &Params::default()).unwrap()
}

fn next_list(advice: Advice) -> Vec<Choice> {
    if advice.placed == 0 { advice.options.first } else { advice.options.second }
}

fn best(input: &Input) -> Choice {
    next_list(ask(input)).swap_remove(0)
}

fn with_village(input: &Input, corner: u8, road: Option<u8>) -> Input {
    let mut next = input.clone();
    next.setup.villages.push(corner);
    next.roads.push(road);
    next
}

fn with_choice(input: &Input, choice: &Choice) -> Input {
    with_village(input, choice.corner.number(), Some(choice.road.number()))
}

/// A random board on which so many `villages` were placed by their pips.
fn position(seed: u64, players: u8, villages: usize, opponents: Option<Opponents>) -> Input {
    let size = if players > 4 { Size::Extended } else { Size::Base };
    let setup = Setup { players: Some(players), ..Setup::random(size, Numbers::Spiral, seed) };
    let mut input = Input::from(setup);
    let by_pips = Params { criterion: Some(Criterion::Production), ..Params::default() };
    for _ in 0..villages {
        input = with_choice(&input, &next_list(advise(&input, &by_pips).unwrap())[0]);
    }
    input.rules.opponents = opponents;
    input
}

/// `input` with the whole line of `choice` played.
fn at_end_of_line(input: &Input, choice: &Choice) -> Input {
    let line = choice.line.as_ref().unwrap().iter();
    line.fold(input.clone(), |it, pick| {
        with_village(&it, pick.corner.number(), Some(pick.road.number()))
    })
}

fn forecast(input: &Input) -> Vec<f64> {
    review(input, &Params::default()).unwrap().forecast
}

#[test]
fn each_leading_option_has_a_legal_line_and_chances_that_add_up() {
    // Players, villages on the board, and the asking seat: on its turn, waiting, and placing twice.
    let cases = [(2, 0, 1), (3, 0, 0), (3, 1, 2), (4, 3, 3), (4, 4, 1), (4, 7, 0), (6, 8, 2)];
    for (seed, (players, villages, seat)) in cases.into_iter().enumerate() {
        for opponents in TABLES {
            let input = position(seed as u64, players, villages, opponents);
            let player = SEATS[seat];
            let advice =
                advise(&input, &Params { player: Some(player), ..Params::default() }).unwrap();
            let lists = [&advice.options.first, &advice.options.second];
            for (village, list) in lists.into_iter().enumerate() {
                for choice in list.iter().take(3) {
                    let context = format!("seed {seed}, {opponents:?}: {choice:?}");
                    let chances = choice.chances.as_ref().unwrap();
                    assert_eq!((chances.len(), chances[seat]), (players.into(), choice.score));
                    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12, "{context}");

                    let mut end = at_end_of_line(&input, choice);
                    end.criterion = Some(Criterion::Hexes);
                    assert_eq!(ask(&end).next, None, "the line is legal and whole: {context}");
                    let line = choice.line.as_ref().unwrap();
                    let order = (villages..).map(|it| it.min(2 * usize::from(players) - 1 - it));
                    assert!(line.iter().zip(order).all(|(pick, it)| pick.player == SEATS[it]));
                    let ours: Vec<_> = line.iter().filter(|pick| pick.player == player).collect();
                    let taken = ours[if village == 0 { 0 } else { ours.len() - 1 }];
                    assert_eq!(
                        (taken.corner, taken.road),
                        (choice.corner, choice.road),
                        "{context}"
                    );
                    assert!(village == 0 || end.setup.villages[seat] == advice.first.number());
                }
            }
        }
    }
}

#[test]
fn a_fixed_criterion_gives_no_line() {
    let mut input = position(0, 4, 2, None);
    input.criterion = Some(Criterion::Numbers);
    assert!(next_list(ask(&input)).iter().all(|it| it.line.is_none() && it.chances.is_none()));
}

#[test]
fn the_line_takes_the_second_village_that_the_list_expects() {
    for (seed, opponents) in TABLES.into_iter().enumerate() {
        let advice = ask(&position(seed as u64, 3, 1, opponents));
        let expected = advice.options.second.iter().find(|it| it.still_free >= Some(0.5)).unwrap();
        assert_eq!(advice.options.first[0].line.as_ref().unwrap()[3].corner, expected.corner);
    }
}

#[test]
fn against_strong_opponents_the_forecast_is_that_of_the_first_option() {
    for (players, villages) in [(2, 0), (2, 1), (3, 2), (3, 4)] {
        let input = position(7, players, villages, Some(Opponents::Strong));
        assert_eq!(Some(forecast(&input)), best(&input).chances);
    }
}

#[test]
fn two_strong_players_end_where_they_were_told() {
    for seed in 0..2 {
        let mut input = position(seed, 2, 0, Some(Opponents::Strong));
        let (first, mut told) = (best(&input), Vec::new());
        let expected = forecast(&at_end_of_line(&input, &first));
        for _ in 0..4 {
            let choice = best(&input);
            input = with_choice(&input, &choice);
            told.push(choice.chances.unwrap()[0]);
        }
        // The chances are rounded to 0.0001, and the solver skips roads that are far behind.
        for chance in told.into_iter().chain([forecast(&input)[0]]) {
            assert!((chance - expected[0]).abs() < 0.005, "seed {seed}: {chance} {expected:?}");
        }
    }
}

#[test]
fn no_other_pair_does_better_against_a_strong_reply() {
    let start = position(3, 2, 1, Some(Opponents::Strong));
    let firsts = next_list(ask(&start));
    for first in &firsts[..4] {
        let after_first = with_choice(&start, first);
        for second in next_list(ask(&after_first)).iter().step_by(4) {
            let left_to_b = 1.0 - best(&with_choice(&after_first, second)).score;
            assert!((left_to_b - second.score).abs() < 2e-4, "{second:?}");
            assert!(left_to_b < firsts[0].score + 2e-4, "{first:?} {second:?}");
        }
    }
}

#[test]
fn a_score_of_the_seat_that_places_twice_stays_once_it_is_played() {
    // Here the pair of 14 and 41 was once scored 49% or 63%, by the order of asking.
    let code = "os1.w12w2b6-g9w8o4g5-b5s10s3b11d-s3w8g9o6-s10g4o11.ho3a1b10w26a42a49a51s38g16.v17.r22.tt0p15fd9.p2";
    for mut input in [code.parse().unwrap(), position(1, 4, 3, None)] {
        for opponents in TABLES {
            input.rules.opponents = opponents;
            for (index, choice) in next_list(ask(&input))[..8].iter().enumerate() {
                // Every other one is entered without its road.
                let road = (index % 2 == 0).then_some(choice.road.number());
                let after = best(&with_village(&input, choice.corner.number(), road));
                assert_eq!(after.score, choice.score, "{opponents:?}: {choice:?}");
            }
        }
    }
}

#[test]
fn each_kind_of_opponents_has_its_own_scores() {
    let scores = TABLES.map(|opponents| best(&position(2, 3, 3, opponents)).score);
    assert!(scores[0] != scores[1] && scores[1] != scores[2] && scores[0] != scores[2]);
}
