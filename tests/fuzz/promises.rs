//! What must hold for any bytes whatever. The fuzzer and the tests both check it.

use osadnici::{Criterion, Input, Params, Problem, Setup, advise};

const ERROR_REFERENCE: &str = include_str!("../../docs/errors.md");

/// As a board, `bytes` give advice and survive being written out, or give one of our errors.
pub fn check_board(bytes: &[u8]) {
    match Input::try_from(bytes) {
        Ok(input) => check_advice(&input, Params::default()),
        Err(problem) => check_problem(&problem),
    }
}

/// As params, `bytes` give advice or one of our errors.
pub fn check_params(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse() {
        Ok(params) => check_advice(&Setup::beginners().into(), params),
        Err(problem) => check_problem(&problem),
    }
}

fn check_advice(input: &Input, params: Params) {
    let params = Params {
        criterion: Some(Criterion::Production),
        player: params.player.or(input.player),
        ..params
    };
    let advice = match advise(input, &params) {
        Ok(advice) => advice,
        Err(problem) => return check_problem(&problem),
    };
    advice.warnings.iter().for_each(check_problem);
    assert!(advice.second.iter().all(|corner| !input.setup.villages.contains(&corner.number())));
    for written in [input.code().unwrap(), serde_json::to_string(&input.setup).unwrap()] {
        let mut again: Input = written.parse().unwrap();
        if written.starts_with('{') {
            // A `Setup` holds neither.
            (again.roads, again.rules) = (input.roads.clone(), input.rules);
        }
        assert_eq!(again.code(), input.code());
        assert_eq!(advise(&again, &params).unwrap().options, advice.options);
    }
}

fn check_problem(problem: &Problem) {
    let start = format!("| `{}` |", problem.code);
    let details = serde_json::to_value(&problem.details).unwrap();
    let given: Vec<_> = details.as_object().unwrap().keys().collect();
    let is_listed =
        ERROR_REFERENCE.lines().filter_map(|line| line.strip_prefix(&start)).any(|row| {
            let cell = row.split('|').next().unwrap();
            let mut listed: Vec<_> = cell.split('`').skip(1).step_by(2).collect();
            listed.sort_unstable();
            given == listed
        });
    assert!(is_listed, "{problem:?} is not in the reference with these details");

    let said = problem.to_string();
    assert!(said.chars().count() < 240 && !said.contains(char::is_control), "{problem:?}");
    assert!(details.to_string().chars().count() < 200, "{problem:?}");
}
