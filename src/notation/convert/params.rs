//! Loose data to params.

use super::rules;
use super::scalars::{criterion, players, seat};
use crate::game::{Input, Params, Seat};
use crate::grid::Size;
use crate::notation::loose::fields::{Fields, Unknown};
use crate::notation::loose::json;
use crate::notation::loose::value::{Expected, Value};
use crate::notation::text::limits::check_size;
use crate::notation::text::tidy::tidy;
use crate::notation::vocabulary::keys::{Key, keys};
use crate::problem::{Cause, Problem};

keys! {
    enum ParamKey {
        Players = "players",
        Player = "player",
        PlayedBefore = "playedBefore",
        Criterion = "criterion",
        Rules = "rules",
    }
}

/// Whether `word` is a key of params.
pub fn is_key(word: &str) -> bool {
    ParamKey::find(word).is_some()
}

/// The params that `value` gives, whose `rules` change those of `input`. Whether they suit the
/// board is checked later.
pub fn read(value: &Value, input: Option<&mut Input>) -> Result<Params, Problem> {
    match value {
        Value::Object(_) => among(value, Unknown::Refuse, input),
        _ if value.is_absent() => Ok(Params::default()),
        _ => Err(value.wrong_type("params", Expected::Object)),
    }
}

/// Like `read`, for JSON. Blank text gives the defaults.
pub fn parse(text: &str, input: Option<&mut Input>) -> Result<Params, Problem> {
    check_size(text.len())?;
    let text = tidy(text)?;
    if text.trim().is_empty() {
        return Ok(Params::default());
    }
    let in_params = |problem| Problem { path: "params".into(), ..problem };
    read(&json::parse(&text).map_err(in_params)?, input)
}

/// The params among the entries of `object`.
pub fn among(
    object: &Value,
    unknown: Unknown,
    input: Option<&mut Input>,
) -> Result<Params, Problem> {
    let (fields, mut params) = (Fields::of(object, "", unknown)?, Params::default());
    if let Some((count, _)) = fields.get(ParamKey::Players) {
        params.players = Some(players(count, Size::Extended)?);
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
    if let Some((given, path)) = fields.get(ParamKey::Rules) {
        let cause = Cause::UnknownKey { found: path.clone(), nearest: "" };
        let message = "Params holds no rules; give them in the board, or set Input::rules";
        rules::apply(given, input.ok_or_else(|| cause.at(&path, message))?)?;
    }
    Ok(params)
}

fn played_before(count: &Value, path: &str) -> Result<u8, Problem> {
    count.byte(path)?.ok_or_else(|| {
        let cause = Cause::BadPlayedBefore { found: count.found(), max: Seat::F.index() };
        count.is_not("a number of players before us; use 0 to 5", cause, path)
    })
}
