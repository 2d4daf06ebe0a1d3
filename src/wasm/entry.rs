//! The bindings for a board being entered. The package does not export these.

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::give;
use crate::game::{HarborSlot, PartialBoard, PieceOrder, SeenPiece, check_hex_count};
use crate::grid::Geometry;
use crate::notation::code::partial;
use crate::{HarborKind, Resource, Setup};

/// All that follows from a board half known.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Deduction {
    /// The facts, as a link holds them.
    text: String,
    /// The facts, and what elimination adds.
    implied: PartialBoard,
    /// For each hex, whether a token may lie on it.
    takes_number: Vec<bool>,
    /// What is still in the box after that: hexes by resource, the desert last.
    tiles_left: Vec<i8>,
    /// Tokens, by their number.
    tokens_left: Vec<i8>,
    /// Harbours by resource, 3:1 last.
    kinds_left: Vec<i8>,
    /// The numbers of every lettered spiral that fits, with 0 on the deserts.
    spirals: Vec<Vec<u8>>,
    /// The harbours of the usual frame.
    usual: Vec<HarborSlot>,
    /// These harbours, turned by a sixth.
    turned: Vec<HarborSlot>,
    /// The board, once nothing of it is left open.
    #[tsify(type = "Required<Pick<Board, 'hexes' | 'harbors'>> | null")]
    whole: Option<Setup>,
}

#[wasm_bindgen(unchecked_return_type = "Deduction")]
pub fn deduce(
    #[wasm_bindgen(unchecked_param_type = "PartialBoard")] known: &JsValue,
) -> Result<JsValue, JsValue> {
    let board = take(known)?;
    let implied = board.implied();
    give(&Deduction {
        text: partial::write(&board),
        takes_number: (0..board.tiles().len()).map(|hex| implied.takes_number(hex)).collect(),
        tiles_left: implied.tiles_left().into(),
        tokens_left: implied.tokens_left().into(),
        kinds_left: implied.kinds_left().into(),
        spirals: implied.spirals(),
        usual: board.framed(0).slots().into(),
        turned: board.turned().slots().into(),
        whole: implied.whole(),
        implied,
    })
}

#[wasm_bindgen(js_name = readPartial, unchecked_return_type = "PartialBoard | null")]
pub fn read_partial(text: &str) -> Result<JsValue, JsValue> {
    give(&partial::read(text))
}

/// `pieces` has three numbers for each: its corner, its colour, and 1 for a city.
#[wasm_bindgen(js_name = pieceOrder, unchecked_return_type = "PieceOrder | null")]
pub fn piece_order(
    hexes: usize,
    pieces: &[u8],
    usual_players: u8,
    chosen: &[usize],
) -> Result<JsValue, JsValue> {
    let piece = |&[corner, color, city]: &[u8; 3]| SeenPiece { corner, color, city: city == 1 };
    let pieces: Vec<_> = pieces.as_chunks().0.iter().map(piece).collect();
    give(&PieceOrder::new(Geometry::of(check_hex_count(hexes)?), &pieces, usual_players, chosen))
}

/// Only our page calls this, with plain data.
fn take(known: &JsValue) -> Result<PartialBoard, JsValue> {
    let field = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap_or_default();
    let list = |key| field(known, key).unchecked_into::<Array>();
    let (tiles, numbers) = (list("tiles"), list("numbers"));
    let mut board = PartialBoard::blank(check_hex_count(tiles.length() as usize)?);
    for (hex, word) in tiles.iter().enumerate() {
        let tile = Resource::ALL.into_iter().find(|tile| word == tile.name());
        board.set_hex(hex, tile, numbers.get(hex as u32).as_f64().map(|number| number as u8));
    }
    for slot in list("slots").iter() {
        let word = field(&slot, "kind");
        board.set_harbor(HarborSlot {
            edge: field(&slot, "edge").as_f64().unwrap_or_default() as usize,
            kind: HarborKind::ALL.into_iter().find(|kind| word == kind.name()),
        });
    }
    Ok(board)
}
