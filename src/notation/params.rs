//! Loose data to params.

use super::board;
use super::fields::{Fields, Unknown};
use super::keys::keys;
use super::value::{Expected, Value};
use super::words;
use crate::game::{Criterion, Params, Seat};
use crate::grid::Size;
use crate::problem::{Cause, Problem};

keys! {
    enum ParamKey {
        Players = "players",
        Player = "player",
        PlayedBefore = "playedBefore",
        Criterion = "criterion",
    }
}

/// The params that `value` gives. Whether they suit the board is checked later.
pub fn read(value: &Value) -> Result<Params, Problem> {
    match value {
        Value::Object(_) => among(value, Unknown::Refuse),
        _ if value.is_absent() => Ok(Params::default()),
        _ => Err(value.wrong_type("params", Expected::Object)),
    }
}

/// The params among the entries of `object`.
pub fn among(object: &Value, unknown: Unknown) -> Result<Params, Problem> {
    let (fields, mut params) = (Fields::of(object, "", unknown)?, Params::default());
    if let Some((count, _)) = fields.get(ParamKey::Players) {
        params.players = Some(board::players(count, Size::Extended)?);
    }
    if let Some((letter, path)) = fields.get(ParamKey::Player) {
        params.player = Some(seat(letter, &path)?);
    }
    if let Some((count, path)) = fields.get(ParamKey::PlayedBefore) {
        params.played_before = Some(played_before(count, &path)?);
    }
    if let Some((name, path)) = fields.get(ParamKey::Criterion) {
        params.criterion = Some(criterion(name, &path)?);
    }
    Ok(params)
}

fn played_before(count: &Value, path: &str) -> Result<u8, Problem> {
    count.byte(path)?.ok_or_else(|| {
        let cause = Cause::BadPlayedBefore { found: count.found(), max: Seat::F.index() };
        count.is_not("a number of players before us; use 0 to 5", cause, path)
    })
}

fn is_numeric(value: &Value) -> bool {
    matches!(value, Value::Number(_)) || value.whole().is_some()
}

fn seat(value: &Value, path: &str) -> Result<Seat, Problem> {
    if is_numeric(value) {
        let what = "a seat, since a number could count from 0 or 1; use a letter: A places first";
        return Err(value.is_not(what, Cause::NumberedPlayer { found: value.found() }, path));
    }
    let index = words::find(value.word(path)?, &Seat::ALL.map(Seat::name));
    index.map(|index| Seat::ALL[index]).ok_or_else(|| {
        let cause = Cause::BadPlayer { found: value.found(), last: Seat::F.name() };
        value.is_not("a seat; use a letter from A to F", cause, path)
    })
}

fn criterion(value: &Value, path: &str) -> Result<Criterion, Problem> {
    let names: Vec<_> = Criterion::ALL.iter().map(|criterion| criterion.name()).collect();
    let index = match value.whole() {
        Some(number @ 1..=3) => number as usize - 1,
        _ if is_numeric(value) => {
            let what = format!("a criterion; use 1, 2, 3, {}", words::listed(&names));
            return Err(value.is_not(&what, Cause::BadCriterion { found: value.found() }, path));
        }
        _ => words::choose(value.word(path)?, &names, path)?,
    };
    Ok(Criterion::ALL[index])
}
