//! What the page needs of the rules. The package does not export these.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{give, take_input};
use crate::details::Details;
use crate::game::{Position, Production, check_hex_count, pips};
use crate::grid::{Geometry, spiral};
use crate::{Corner, Harbor, HarborKind, Resource, Seat};

/// The facts of a position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Survey {
    /// Who places each village of the draft.
    order: Vec<Seat>,
    /// Who places next.
    next: Option<Seat>,
    /// For each corner, the village on it or beside it.
    blocked_by: Vec<Option<Corner>>,
    hex_pips: Vec<u8>,
    corner_pips: Vec<u8>,
    #[tsify(type = "Record<Exclude<Resource, 'desert'>, number>")]
    resource_pips: Details,
}

fn by_resource(counts: &[u8]) -> Details {
    let mut table = Details::default();
    for (resource, &count) in Resource::ALL.iter().zip(counts) {
        table.add(resource.name(), count.into());
    }
    table
}

#[wasm_bindgen(unchecked_return_type = "Survey")]
pub fn survey(board: &JsValue) -> Result<JsValue, JsValue> {
    let Position { board, draft, .. } = Position::new(&take_input(board)?, None)?;
    let (geometry, production) = (board.geometry(), Production::new(&board));
    give(&Survey {
        order: (0..2 * draft.players()).map(|turn| draft.owner(turn)).collect(),
        next: draft.next(),
        blocked_by: geometry.corners().map(|corner| draft.blocker(corner)).collect(),
        hex_pips: geometry.hexes().map(|hex| board.pips(hex)).collect(),
        corner_pips: geometry.corners().map(|corner| production.at(corner).total).collect(),
        resource_pips: by_resource(&production.board),
    })
}

/// What comes in the box.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Kit {
    #[tsify(type = "Record<Resource, number>")]
    tiles: Details,
    /// The number tokens in letter order.
    tokens: Vec<u8>,
    harbor_kinds: Vec<HarborKind>,
    max_players: u8,
    /// The usual harbours at each of the frame's six turns.
    frames: Vec<Vec<Harbor>>,
    /// The pips of each token, by its number.
    pips: Vec<u8>,
}

#[wasm_bindgen(unchecked_return_type = "Kit")]
pub fn kit(hexes: usize) -> Result<JsValue, JsValue> {
    let size = check_hex_count(hexes)?;
    let kit = crate::game::Kit::of(size);
    give(&Kit {
        tiles: by_resource(&kit.tiles),
        tokens: kit.tokens.to_vec(),
        harbor_kinds: kit.harbors.iter().map(|harbor| harbor.0).collect(),
        max_players: size.max_players(),
        frames: (0..6).map(|turn| kit.frame(turn)).collect(),
        pips: (0..=12).map(pips).collect(),
    })
}

/// Every lettered spiral that fits, given each hex's number, 0 for a desert or null for unknown.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn spirals(
    #[wasm_bindgen(unchecked_param_type = "readonly (number | null)[]")] numbers: &js_sys::Array,
) -> Result<JsValue, JsValue> {
    let known: Vec<_> =
        numbers.iter().map(|number| number.as_f64().map(|number| number as u8)).collect();
    let size = check_hex_count(known.len())?;
    give(&spiral::fitting(Geometry::of(size), crate::game::Kit::of(size).tokens, &known))
}
