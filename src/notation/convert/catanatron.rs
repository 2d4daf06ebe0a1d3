//! The game state that the engine Catanatron writes as JSON.

use super::scalars::token;
use super::unsupported::not_a_board;
use crate::game::{Harbor, HarborKind, Input, Resource, Tile, check_hex_count};
use crate::grid::{Corner, Geometry, Point};
use crate::notation::loose::value::Value;
use crate::notation::vocabulary::board_words;
use crate::notation::vocabulary::lookup::{self, Vocabulary};
use crate::problem::Problem;

/// The corners of a tile, clockwise.
const CORNERS: Vocabulary = &["NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST"];
/// Its sides, each from the corner of the same number to the next.
const SIDES: Vocabulary = &["NORTHEAST", "EAST", "SOUTHEAST", "SOUTHWEST", "WEST", "NORTHWEST"];

/// The board and the draft in `state`, or `None` if that is not Catanatron's.
pub fn read(state: &Value) -> Option<Result<Input, Problem>> {
    let tiles = state.get("tiles")?.items();
    tiles.first()?.get("coordinate").and(tiles[0].get("tile"))?;
    let is_land = |placed: &&Value| matches!(tile_text(placed, "type"), "RESOURCE_TILE" | "DESERT");
    let land: Vec<_> = tiles.iter().filter(is_land).collect();
    Some(check_hex_count(land.len()).and_then(|size| {
        let game = Game { state, geometry: Geometry::of(size) };
        let mut input = Input::default();
        let is_whole = game
            .add_hexes(&land, &mut input)
            .and_then(|()| game.add_harbors(tiles, &mut input))
            .and_then(|()| game.add_draft(&mut input));
        is_whole.map(|()| input).ok_or_else(|| not_a_board("{\"tiles\": [{\"coordinate\":"))
    }))
}

fn text<'a>(object: Option<&'a Value>, key: &'static str) -> &'a str {
    object.and_then(|object| object.get(key)?.word("").ok()).unwrap_or_default()
}

fn tile_text<'a>(placed: &'a Value, key: &'static str) -> &'a str {
    text(placed.get("tile"), key)
}

/// The centre of the tile at `[a, b, c]`: its row is c, and a − b counts half hexes to the right.
fn centre(coordinate: Option<&Value>) -> Option<Point> {
    let part =
        |at: usize| coordinate?.items().get(at)?.integer().filter(|it| (-9..=9).contains(it));
    Some(((part(0)? - part(1)?) as i8, 3 * part(2)? as i8))
}

struct Game<'a> {
    state: &'a Value,
    geometry: &'static Geometry,
}

impl Game<'_> {
    /// The corner in direction `way`, an index into [`CORNERS`], of the tile at `coordinate`. The tile
    /// may be a sea tile, and so the offset is taken from any hex of ours.
    fn corner(&self, coordinate: Option<&Value>, way: usize) -> Option<Corner> {
        let (geometry, (x, y)) = (self.geometry, centre(coordinate)?);
        let any = geometry.hexes().next()?;
        let (from, to) =
            (geometry.hex_point(any), geometry.corner_point(geometry.corners_of(any)[way % 6]));
        let point = (x + to.0 - from.0, y + to.1 - from.1);
        geometry.corners().find(|&corner| geometry.corner_point(corner) == point)
    }

    fn node(&self, id: &Value) -> Option<u8> {
        let id = id.whole()?.to_string();
        let (_, node) = self.state.get("nodes")?.entries().iter().find(|(key, _)| *key == id)?;
        let way = lookup::find(text(Some(node), "direction"), CORNERS)?;
        self.corner(node.get("tile_coordinate"), way).map(Corner::number)
    }

    fn add_hexes(&self, land: &[&Value], input: &mut Input) -> Option<()> {
        for hex in self.geometry.hexes() {
            let point = Some(self.geometry.hex_point(hex));
            let placed = land.iter().find(|placed| centre(placed.get("coordinate")) == point)?;
            let resource = match tile_text(placed, "type") {
                "DESERT" => Resource::Desert,
                _ => board_words::known_resource(tile_text(placed, "resource"))?,
            };
            let number = placed.get("tile")?.get("number").and_then(|it| token(it, "").ok());
            input.setup.hexes.push(Tile { resource, number });
        }
        Some(())
    }

    fn add_harbors(&self, tiles: &[Value], input: &mut Input) -> Option<()> {
        for placed in tiles.iter().filter(|placed| tile_text(placed, "type") == "PORT") {
            let side = lookup::find(tile_text(placed, "direction"), SIDES)?;
            let end = |way| self.corner(placed.get("coordinate"), way);
            let kind = match tile_text(placed, "resource") {
                "" => HarborKind::Any,
                word => board_words::harbor_kind(word, "").ok()?,
            };
            input.setup.harbors.push(Harbor::on(kind, [end(side)?, end(side + 1)?]));
        }
        Some(())
    }

    /// Only the first two villages and roads of each player are the draft.
    fn add_draft(&self, input: &mut Input) -> Option<()> {
        let players = self.state.get("colors").map(|colors| colors.items().len().min(99));
        input.setup.players = players.map(|count| count as u8);
        let (length, villages) = (2 * players.unwrap_or(4), &mut input.setup.villages);
        for record in self.state.get("action_records actions").map_or(&[][..], Value::items) {
            // A record is `[action, result]`, or in older versions the action alone.
            let action = if record.items().len() == 2 { &record.items()[0] } else { record };
            let [_, kind, place] = action.items() else { return None };
            match (kind.word("").ok()?, place.items()) {
                ("BUILD_SETTLEMENT", _) if villages.len() < length => {
                    villages.push(self.node(place)?);
                    input.roads.push(None);
                }
                ("BUILD_ROAD", [a, b]) if input.roads.last() == Some(&None) => {
                    let (a, b) = (self.node(a)?, self.node(b)?);
                    *input.roads.last_mut()? =
                        Some(if villages.last() == Some(&a) { b } else { a });
                }
                _ => {}
            }
        }
        Some(())
    }
}
