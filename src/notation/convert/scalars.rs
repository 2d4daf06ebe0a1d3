//! Loose data to single values: a token, a corner, a seat.

use crate::game::{Criterion, Seat};
use crate::grid::{Geometry, Size};
use crate::notation::loose::value::Value;
use crate::notation::vocabulary::lookup;
use crate::problem::{Cause, Problem};

/// The number on a hex.
pub fn token(number: &Value, path: &str) -> Result<u8, Problem> {
    number.byte(path)?.ok_or_else(|| {
        number.is_not("a token; use 2-6 or 8-12", Cause::BadNumber { found: number.found() }, path)
    })
}

/// The number of a corner.
pub fn corner(number: &Value, path: &str, size: Size) -> Result<u8, Problem> {
    number.byte(path)?.ok_or_else(|| {
        let max = Geometry::of(size).corners().len() - 1;
        let what = format!("a corner of this board; use 0 to {max}");
        number.is_not(&what, Cause::BadCorner { found: number.found(), max }, path)
    })
}

/// The number of players.
pub fn players(number: &Value, size: Size) -> Result<u8, Problem> {
    number.byte("players")?.ok_or_else(|| {
        let max = size.max_players();
        let what = format!("a number of players; use 2 to {max}");
        number.is_not(&what, Cause::BadPlayers { found: number.found(), max }, "players")
    })
}

/// A seat, by its letter.
pub fn seat(value: &Value, path: &str) -> Result<Seat, Problem> {
    if value.is_numeric() {
        let what = "a seat, since a number could count from 0 or 1; use a letter: A places first";
        return Err(value.is_not(what, Cause::NumberedPlayer { found: value.found() }, path));
    }
    let index = lookup::find(value.word(path)?, &Seat::ALL.map(Seat::name));
    index.map(|index| Seat::ALL[index]).ok_or_else(|| {
        let cause = Cause::BadPlayer { found: value.found(), last: Seat::F.name() };
        value.is_not("a seat; use a letter from A to F", cause, path)
    })
}

fn criterion_names() -> Vec<&'static str> {
    Criterion::ALL.iter().map(|criterion| criterion.name()).collect()
}

/// Whether `value` is meant as a criterion of ours, rightly written or not.
pub fn is_like_criterion(value: &Value) -> bool {
    let is_near = |word| lookup::nearest(word, &criterion_names()).1 <= 1;
    value.is_numeric() || value.word("").is_ok_and(is_near)
}

/// A criterion, by its name or its number.
pub fn criterion(value: &Value, path: &str) -> Result<Criterion, Problem> {
    let names = criterion_names();
    let index = match value.whole() {
        Some(number @ 1..=3) => number as usize - 1,
        _ if value.is_numeric() => {
            let what = format!("a criterion; use 1, 2, 3, {}", lookup::listed(&names));
            return Err(value.is_not(&what, Cause::BadCriterion { found: value.found() }, path));
        }
        _ => lookup::choose(value.word(path)?, &names, path)?,
    };
    Ok(Criterion::ALL[index])
}
