//! The JavaScript bindings: convert, call, convert back.

mod loose;

mod convert;
mod deal;

mod coach;
mod entry;
mod page;
mod table;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::game::{Position, check_hex_count};
use crate::notation::refused_hexes;
use crate::notation::saved::Saved;
use crate::{Criterion, Layout, Problem, Seat, Setup};
use convert::{give, give_advice, take_input, take_question, take_text};
use deal::{Deal, size_of};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(board: &JsValue, params: &JsValue) -> Result<JsValue, JsValue> {
    let (input, params) = take_question(board, params)?;
    give_advice(&crate::advise(&input, &params)?)
}

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(board: &JsValue, params: &JsValue) -> Result<JsValue, JsValue> {
    let (input, params) = take_question(board, params)?;
    give(&crate::review(&input, &params)?)
}

/// A board as it was understood.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Reading {
    /// The board in its clean form.
    #[tsify(type = "Required<Board> & Position")]
    board: Saved,
    /// The seat that a link or a saved file named.
    player: Option<Seat>,
    /// The criterion that a link or a saved file named.
    criterion: Option<Criterion>,
    /// What is unusual about it.
    warnings: Vec<Problem>,
}

#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Reading")]
pub fn read_position(
    board: &JsValue,
    params: &JsValue,
    usual_players: Option<u8>,
) -> Result<JsValue, JsValue> {
    let (mut input, params) = take_question(board, params)?;
    let setup = &mut input.setup;
    if let (None, Some(usual)) = (setup.players, usual_players) {
        let needed = setup.villages.len().div_ceil(2).max(usual.into());
        let most = check_hex_count(setup.hexes.len())?.max_players();
        setup.players = Some(needed.min(most.into()) as u8);
    }
    let mut position = Position::new(&input, params.players)?;
    let seat = position.seat(&params, input.player)?;
    let is_named = params.player.or(input.player).is_some() || params.played_before.is_some();
    let (player, criterion) = (is_named.then_some(seat), params.criterion.or(input.criterion));
    give(&Reading { board: Saved::of(&position), player, criterion, warnings: position.warnings })
}

#[wasm_bindgen(js_name = hexesAsRead, unchecked_return_type = "HexAsRead[]")]
pub fn hexes_as_read(input: &JsValue) -> Result<JsValue, JsValue> {
    let text = take_text(input).unwrap_or_default();
    give(&refused_hexes::hexes(&text).unwrap_or_default())
}

#[wasm_bindgen(js_name = boardCode)]
pub fn board_code(board: &JsValue) -> Result<String, JsValue> {
    Ok(take_input(board)?.code()?)
}

#[wasm_bindgen(js_name = beginnersBoard, unchecked_return_type = "Required<Board>")]
pub fn beginners_board() -> Result<JsValue, JsValue> {
    give(&Setup::beginners())
}

#[wasm_bindgen(js_name = randomBoard, unchecked_return_type = "Required<Board> & Position")]
pub fn random_board(deal: &JsValue) -> Result<JsValue, JsValue> {
    give(&Deal::read(&loose::take(deal)?)?.board()?)
}

#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn geometry(size: &JsValue) -> Result<JsValue, JsValue> {
    give(&Layout::of(size_of(&loose::take(size)?)?))
}
