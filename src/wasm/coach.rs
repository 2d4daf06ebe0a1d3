//! What the page teaches with. The package does not export these.

use wasm_bindgen::prelude::*;

use super::convert::{give, take_input};
use crate::advice::opponent_pick;
use crate::explain::Grade;
use crate::rng::Rng;

#[wasm_bindgen(unchecked_return_type = "Grade")]
pub fn grade(loss: f64) -> Result<JsValue, JsValue> {
    give(&Grade::of(loss))
}

#[wasm_bindgen(js_name = opponentPick, unchecked_return_type = "Choice | null")]
pub fn opponent(board: &JsValue, seed: u32) -> Result<JsValue, JsValue> {
    give(&opponent_pick(&take_input(board)?, &mut Rng::new(seed.into()))?)
}
