//! Text to boards and params, and boards to their code.

mod code;

use std::str::FromStr;

use serde_json::Value;

use crate::params::{Criterion, Params};
use crate::position::Input;
use crate::problem::Problem;
use crate::seat::Seat;
use crate::setup::Setup;

fn bad_json(error: serde_json::Error) -> Problem {
    Problem::new("bad-json", "", error.to_string())
}

fn seat(word: &str) -> Option<Seat> {
    Seat::ALL.into_iter().find(|seat| seat.name() == word)
}

fn criterion(word: &str) -> Option<Criterion> {
    let numbered = ["1", "2", "3"].iter().position(|&number| number == word);
    numbered
        .or(Criterion::ALL.iter().position(|it| it.name() == word))
        .map(|index| Criterion::ALL[index])
}

impl FromStr for Input {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        if text.starts_with('{') {
            return Ok(serde_json::from_str::<Setup>(text).map_err(bad_json)?.into());
        }
        let value = |key: &str| text.split(['#', '?', '&']).find_map(|pair| pair.strip_prefix(key));
        let mut input = Input::from(code::read(value("board=").unwrap_or(text))?);
        input.player = value("player=").and_then(seat);
        input.criterion = value("criterion=").and_then(criterion);
        Ok(input)
    }
}

impl FromStr for Params {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let json: Value = serde_json::from_str(text).map_err(bad_json)?;
        let small = |key: &str| json[key].as_u64().and_then(|number| number.try_into().ok());
        Ok(Self {
            players: small("players"),
            player: json["player"].as_str().and_then(seat),
            played_before: small("playedBefore"),
            criterion: criterion(json["criterion"].to_string().trim_matches('"')),
        })
    }
}
