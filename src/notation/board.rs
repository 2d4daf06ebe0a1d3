//! Loose data to a board. Every format comes through here, so they all fail alike.

use super::fields::{Fields, Unknown};
use super::keys::keys;
use super::rules;
use super::single::{corner, criterion, players, seat, token};
use super::value::{Expected, Value};
use super::words::{self, Vocabulary};
use crate::game::{Draft, Harbor, Input, Setup, Tile, check_hex_count};
use crate::grid::{Geometry, Size};
use crate::problem::{Cause, Problem};

keys! {
    /// The keys of a board.
    pub enum BoardKey {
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

/// Keys for editors and for the page.
const NOT_FOR_US: Vocabulary = &["$schema colors"];

/// The board that `value` describes. Whether it could lie on a table is checked later.
pub fn read(value: &Value) -> Result<Input, Problem> {
    if !matches!(value, Value::Object(_)) {
        return Err(value.wrong_type("", Expected::Board));
    }
    let (mut setup, mut warnings) = (Setup::default(), Vec::new());
    let fields = Fields::of(value, "", Unknown::Warn(&mut warnings, NOT_FOR_US))?;

    let (hexes, path) = fields.require(BoardKey::Hexes)?;
    let hexes = in_reading_order(hexes.list(&path)?)?;
    let size = check_hex_count(hexes.len())?;
    for (index, hex) in hexes.into_iter().enumerate() {
        setup.hexes.push(tile(hex, &item(&path, index), &mut warnings)?);
    }
    if let Some((harbors, path)) = fields.get(BoardKey::Harbors) {
        for (index, value) in harbors.list(&path)?.iter().enumerate() {
            setup.harbors.push(harbor(value, &item(&path, index), size, &mut warnings)?);
        }
    }
    if let Some((villages, path)) = fields.get(BoardKey::Villages) {
        for (index, village) in villages.list(&path)?.iter().enumerate() {
            setup.villages.push(corner(village, &item(&path, index), size)?);
        }
    }
    if let Some((count, _)) = fields.get(BoardKey::Players) {
        setup.players = Some(players(count, size)?);
    }
    let mut input = Input { warnings, ..setup.into() };
    if let Some((list, path)) = fields.get(BoardKey::Roads) {
        input.roads = roads(list.list(&path)?, &input.setup.villages, size)?;
    }
    if let Some((given, _)) = fields.get(BoardKey::Rules) {
        input.rules = rules::read(given, input.rules)?;
    }
    if let Some((letter, path)) = fields.get(BoardKey::Player) {
        input.player = Some(seat(letter, &path)?);
    }
    if let Some((name, path)) = fields.get(BoardKey::Criterion) {
        input.criterion = Some(criterion(name, &path)?);
    }
    Ok(input)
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

/// The hexes of a flat list, or of a list of rows.
fn in_reading_order(hexes: &[Value]) -> Result<Vec<&Value>, Problem> {
    if !matches!(hexes.first(), Some(Value::List(_))) {
        return Ok(hexes.iter().collect());
    }
    let (mut flat, mut lengths) = (Vec::new(), Vec::new());
    for (index, row) in hexes.iter().enumerate() {
        let row = row.list(&item("hexes", index))?;
        flat.extend(row);
        lengths.push(row.len());
    }
    check_rows(&lengths)?;
    Ok(flat)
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

fn tile(hex: &Value, path: &str, warnings: &mut Vec<Problem>) -> Result<Tile, Problem> {
    let fields = Fields::of(hex, path, Unknown::Warn(warnings, &[]))?;
    let (resource, path) = fields.require(HexKey::Resource)?;
    Ok(Tile {
        resource: words::resource(resource.word(&path)?, &path)?,
        number: fields
            .get(HexKey::Number)
            .map(|(number, path)| token(number, &path))
            .transpose()?,
    })
}

fn harbor(
    harbor: &Value,
    path: &str,
    size: Size,
    warnings: &mut Vec<Problem>,
) -> Result<Harbor, Problem> {
    let fields = Fields::of(harbor, path, Unknown::Warn(warnings, &[]))?;
    let (kind, path) = fields.require(HarborKey::Kind)?;
    let kind = words::harbor_kind(kind.word(&path)?, &path)?;
    let (corners, path) = fields.require(HarborKey::Corners)?;
    match corners.list(&path)? {
        [a, b] => Ok(Harbor { kind, corners: [corner(a, &path, size)?, corner(b, &path, size)?] }),
        corners => {
            let found = corners.len();
            let message =
                format!("a harbour has 2 corners, not {found}; give both ends of its edge");
            Err(Cause::HarborCornerCount { found }.at(&path, &message))
        }
    }
}
