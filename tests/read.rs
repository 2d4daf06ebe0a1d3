//! The parser as a Rust library. `tests/node` has its spellings and refusals.

#[path = "fuzz/promises.rs"]
mod promises;

use osadnici::{Criterion, Input, Params, Rules, Seat, Setup};

#[test]
fn text_and_bytes_are_read_alike() {
    let json = serde_json::to_string(&Setup::beginners()).unwrap();
    let utf16: Vec<_> = json.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(json.parse(), Ok(Input::from(Setup::beginners())));
    assert_eq!(Input::try_from(&utf16[..]), json.parse());
}

#[test]
fn params_are_read_from_json() {
    let expected = Params {
        player: Some(Seat::C),
        criterion: Some(Criterion::Resources),
        ..Params::default()
    };
    assert_eq!(r#"{"player": "c", "criterion": "2"}"#.parse(), Ok(expected));
    let problem = r#"{"playr": "c"}"#.parse::<Params>().unwrap_err();
    assert_eq!((problem.code, problem.path.as_str()), ("unknown-key", "playr"));
}

#[test]
fn roads_and_rules_are_read_and_written() {
    let code = include_str!("samples/roads-and-rules/code.txt").trim();
    let input: Input = code.parse().unwrap();
    let mut rules = Rules::default();
    (rules.trading, rules.points) = (Some(false), 15);
    (rules.friendly_robber, rules.discard_over) = (true, 9);
    assert_eq!((&input.roads[..], input.rules), (&[Some(33), None, Some(40)][..], rules));
    assert_eq!(input.code().unwrap(), code);
}

#[test]
fn params_refuse_the_rules_that_they_cannot_hold() {
    let problem = r#"{"rules": {"points": 15}}"#.parse::<Params>().unwrap_err();
    assert_eq!((problem.code, problem.path.as_str()), ("unknown-key", "rules"));
}

#[test]
fn samples_keep_the_promises_with_any_byte_dropped_or_cut_off_there() {
    let samples: [&[u8]; 6] = [
        include_bytes!("samples/base/saved.json"),
        include_bytes!("samples/base/words.txt"),
        include_bytes!("samples/extended/link.txt"),
        include_bytes!("samples/roads-and-rules/link.txt"),
        include_bytes!("samples/roads-and-rules/words.txt"),
        br#"{"players": 4, "player": "C", "playedBefore": 2, "criterion": "hexes"}"#,
    ];
    for sample in samples {
        for at in (0..sample.len()).filter(|&at| sample[at] != b' ') {
            for damaged in [&sample[..at], &[&sample[..at], &sample[at + 1..]].concat()] {
                promises::check_board(damaged);
                promises::check_params(damaged);
            }
        }
    }
}
