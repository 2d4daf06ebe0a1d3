//! Loose data to a board, with its villages, roads and settings.

use super::coordinates::arrange;
use super::rules;
use super::scalars::{corner, criterion, is_like_criterion, players, seat, token};
use super::unsupported::{check_not_seafarers, not_a_board};
use crate::game::{Draft, Harbor, Input, Tile, check_hex_count};
use crate::grid::{Geometry, Size};
use crate::notation::loose::fields::{Fields, Unknown, foreign_value};
use crate::notation::loose::value::{Expected, Value};
use crate::notation::vocabulary::board_words;
use crate::notation::vocabulary::keys::keys;
use crate::notation::vocabulary::lookup::Vocabulary;
use crate::problem::{Cause, Problem};

keys! {
    enum BoardKey {
        Hexes = "hexes tiles",
        Harbors = "harbors harbours ports",
        Villages = "villages settlements",
        Roads = "roads",
        Rules = "rules",
        Players = "players",
        Player = "player",
        Criterion = "criterion",
    }
}

keys! {
    enum HexKey {
        Resource = "resource",
        Number = "number",
    }
}

keys! {
    enum HarborKey {
        Kind = "kind",
        Corners = "corners",
    }
}

/// The board that `value` describes, or that it adds to the `inner` one. Whether it could lie on a
/// table is checked later.
pub fn read(value: &Value, inner: Option<Input>) -> Result<Input, Problem> {
    // These keys need no warning: `$schema` is for editors, `colors` is for the page, and the result
    // of `readBoard` has `board` and `warnings`.
    let expected: Vocabulary =
        if inner.is_some() { &["$schema colors board warnings"] } else { &["$schema colors"] };
    let mut input = inner.unwrap_or_default();
    if let [Value::Object(_) | Value::List(_), ..] = value.items() {
        return add_hexes(value.items(), &mut input).map(|()| input);
    }
    if !matches!(value, Value::Object(_)) {
        return Err(value.wrong_type("", Expected::Board));
    }
    let fields = Fields::of(value, "", Unknown::Warn(&mut input.warnings, expected))?;
    if input.setup.hexes.is_empty() {
        if !fields.has(BoardKey::Hexes) && !input.warnings.is_empty() {
            return Err(not_a_board(&format!("{{\"{}\": …", input.warnings[0].path)));
        }
        let (hexes, path) = fields.require(BoardKey::Hexes)?;
        add_hexes(hexes.list(&path)?, &mut input)?;
    }
    let Input { setup, warnings, .. } = &mut input;
    let size = check_hex_count(setup.hexes.len())?;
    if let Some((harbors, path)) = fields.get(BoardKey::Harbors) {
        setup.harbors.clear();
        for (index, value) in harbors.list(&path)?.iter().enumerate() {
            setup.harbors.push(harbor(value, &item(&path, index), size, warnings)?);
        }
    }
    if let Some((villages, path)) = fields.get(BoardKey::Villages) {
        setup.villages.clear();
        for (index, village) in villages.list(&path)?.iter().enumerate() {
            setup.villages.push(corner(village, &item(&path, index), size)?);
        }
    }
    if let Some((count, _)) = fields.get(BoardKey::Players) {
        setup.players = Some(players(count, size)?);
    }
    if let Some((letter, path)) = fields.get(BoardKey::Player) {
        input.player = Some(seat(letter, &path)?);
    }
    add_later_keys(&fields, size, &mut input)?;
    Ok(input)
}

/// Reads the keys that the first release ignored. A board stored then may have a value of its own
/// under one of them, which gets a warning. A wrong value in our own shape is an error.
fn add_later_keys(fields: &Fields<BoardKey>, size: Size, input: &mut Input) -> Result<(), Problem> {
    match fields.get(BoardKey::Roads) {
        Some((Value::List(list), _))
            if list.iter().any(Value::is_numeric) || list.iter().all(Value::is_absent) =>
        {
            input.roads = roads(list, &input.setup.villages, size)?;
        }
        Some((_, path)) => input.warnings.push(foreign_value(&path)),
        None => {}
    }
    if let Some((given, path)) = fields.get(BoardKey::Rules)
        && !rules::apply_stored(given, input)?
    {
        input.warnings.push(foreign_value(&path));
        input.warnings.extend(rules::other_expansion_in(given));
    }
    match fields.get(BoardKey::Criterion) {
        Some((name, path)) if is_like_criterion(name) => {
            input.criterion = Some(criterion(name, &path)?);
        }
        Some((_, path)) => input.warnings.push(foreign_value(&path)),
        None => {}
    }
    Ok(())
}

/// The corners that the roads of `villages` lead to, as far as they are known.
pub fn roads(list: &[Value], villages: &[u8], size: Size) -> Result<Vec<Option<u8>>, Problem> {
    let mut roads = Vec::new();
    for (turn, road) in list.iter().enumerate() {
        roads.push(match road.whole().and_then(|end| end.try_into().ok()) {
            None if !road.is_absent() => {
                let geometry = Geometry::of(size);
                let village = villages.get(turn).and_then(|&number| geometry.corner(number));
                return Err(Draft::bad_road(geometry, turn, village, road.found()));
            }
            end => end,
        });
    }
    Ok(roads)
}

/// The path of an item in the list at `path`.
pub fn item(path: &str, index: usize) -> String {
    format!("{path}[{index}]")
}

fn add_hexes(list: &[Value], input: &mut Input) -> Result<(), Problem> {
    let (hexes, used) = in_reading_order(list)?;
    for (index, hex) in hexes.into_iter().enumerate() {
        let unknown = Unknown::Warn(&mut input.warnings, used);
        input.setup.hexes.push(tile(hex, &item("hexes", index), unknown)?);
    }
    Ok(())
}

/// The hexes of a flat list, or of a list of rows, and the keys of theirs that gave their order.
pub fn in_reading_order(list: &[Value]) -> Result<(Vec<&Value>, Vocabulary<'static>), Problem> {
    let (mut hexes, mut lengths) = (Vec::new(), Vec::new());
    for (index, entry) in list.iter().enumerate() {
        if let Value::List(_) = list[0] {
            let row = entry.list(&item("hexes", index))?;
            hexes.extend(row);
            lengths.push(row.len());
        } else {
            hexes.push(entry);
        }
    }
    let size = check_rows(&lengths).and_then(|()| check_hex_count(hexes.len()));
    if size.is_err() {
        let mut words = hexes.iter().filter_map(|hex| hex.get("resource")?.word("").ok());
        words.try_for_each(|word| check_not_seafarers(word, "hexes"))?;
    }
    let used = arrange(&mut hexes, size?)?;
    Ok((hexes, used))
}

/// Refuses rows that are not those of a board. A single row is a flat list.
pub fn check_rows(lengths: &[usize]) -> Result<(), Problem> {
    let large = lengths.iter().sum::<usize>() > 24;
    let usual = if large { Size::Extended } else { Size::Base }.rows();
    let length = |row: usize| lengths.get(row).copied().unwrap_or(0);
    let expected = |row: usize| usual.get(row).copied().unwrap_or(0);
    let wrong =
        (0..lengths.len().max(usual.len())).find(|&row| length(row) != usize::from(expected(row)));
    let Some(row) = wrong.filter(|_| lengths.len() > 1) else {
        return Ok(());
    };
    let (number, found, expected) = (row + 1, length(row), expected(row));
    let rows = if large { "3-4-5-6-5-4-3" } else { "3-4-5-4-3" };
    let message =
        format!("row {number} has {found} hexes and needs {expected}; the rows are {rows}");
    let cause = Cause::RowLength { row: number, found, expected, rows: usual.to_vec() };
    Err(cause.at(&item("hexes", row), &message))
}

fn tile(hex: &Value, path: &str, unknown: Unknown) -> Result<Tile, Problem> {
    let fields = Fields::of(hex, path, unknown)?;
    let (word, path) = fields.require(HexKey::Resource)?;
    let word = word.word(&path)?;
    let resource = board_words::resource(word, &path)
        .or_else(|it| check_not_seafarers(word, &path).and(Err(it)))?;
    let number =
        fields.get(HexKey::Number).map(|(number, path)| token(number, &path)).transpose()?;
    Ok(Tile { resource, number })
}

fn harbor(
    harbor: &Value,
    path: &str,
    size: Size,
    warnings: &mut Vec<Problem>,
) -> Result<Harbor, Problem> {
    let fields = Fields::of(harbor, path, Unknown::Warn(warnings, &[]))?;
    let (kind, kind_path) = fields.require(HarborKey::Kind)?;
    let (corners, path) = fields.require(HarborKey::Corners)?;
    let corners = corners.list(&path)?;
    let [a, b] = corners else {
        let found = corners.len();
        let message = format!(
            "a harbour needs 2 corners, and this one has {found}; give both ends of its edge, as in \"ore 10 15\""
        );
        return Err(Cause::HarborCornerCount { found }.at(&path, &message));
    };
    let kind = board_words::harbor_kind(kind.word(&kind_path)?, &kind_path)?;
    Ok(Harbor { kind, corners: [corner(a, &path, size)?, corner(b, &path, size)?] })
}
