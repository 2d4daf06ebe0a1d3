//! Loose data to params.

use super::board;
use super::fields::{Fields, Unknown};
use super::value::{Expected, Value};
use super::words::{self, Vocabulary};
use crate::game::{Criterion, Params, Seat};
use crate::grid::Size;
use crate::problem::Problem;

const KEYS: Vocabulary = &["players", "player", "playedBefore", "criterion"];

/// The params that `value` gives. Whether they suit the board is checked later.
pub fn read(value: &Value) -> Result<Params, Problem> {
    match value {
        Value::Object(_) => from_fields(&Fields::of(value, "", KEYS, Unknown::Refuse)?),
        _ if value.is_absent() => Ok(Params::default()),
        _ => Err(value.wrong_type("params", Expected::Object)),
    }
}

/// The params in `fields`, whose first four keys are those of params.
pub fn from_fields(fields: &Fields) -> Result<Params, Problem> {
    let mut params = Params::default();
    if let Some((count, _)) = fields.get(0) {
        params.players = Some(board::players(count, Size::Extended)?);
    }
    if let Some((letter, path)) = fields.get(1) {
        params.player = Some(seat(letter, &path)?);
    }
    if let Some((count, path)) = fields.get(2) {
        let what = "a number of players before us; use 0";
        params.played_before =
            Some(count.count("bad-played-before", &path, what, Seat::F.index())?);
    }
    if let Some((name, path)) = fields.get(3) {
        params.criterion = Some(criterion(name, &path)?);
    }
    Ok(params)
}

fn is_numeric(value: &Value) -> bool {
    matches!(value, Value::Number(_)) || value.whole().is_some()
}

fn seat(value: &Value, path: &str) -> Result<Seat, Problem> {
    if is_numeric(value) {
        let what = "a seat, since a number could count from 0 or 1; use a letter: A places first";
        return Err(value.is_not("numbered-player", path, what));
    }
    let index = words::find(value.word(path)?, &Seat::ALL.map(Seat::name));
    let refuse =
        || value.is_not("bad-player", path, "a seat; use a letter from A to F").with("last", "F");
    index.map(|index| Seat::ALL[index]).ok_or_else(refuse)
}

fn criterion(value: &Value, path: &str) -> Result<Criterion, Problem> {
    let names: Vec<_> = Criterion::ALL.iter().map(|criterion| criterion.name()).collect();
    let index = match value.whole() {
        Some(number @ 1..=3) => number as usize - 1,
        _ if is_numeric(value) => {
            let what = format!("a criterion; use 1, 2, 3, {}", words::listed(&names));
            return Err(value.is_not("bad-criterion", path, &what));
        }
        _ => words::choose(value.word(path)?, &names, path)?,
    };
    Ok(Criterion::ALL[index])
}
