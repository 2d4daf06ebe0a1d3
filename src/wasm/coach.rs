//! What the page teaches with. The package does not export these.

use wasm_bindgen::prelude::*;

use super::convert::{give, take_input, take_question};
use crate::advice::{
    advise_for_likeliest, best_road, forecast_of, grade_pick, opponent_pick, puzzle, why_not,
};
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

#[wasm_bindgen(js_name = whyNot, unchecked_return_type = "Comparison | null")]
pub fn comparison(board: &JsValue, params: &JsValue, corner: u8) -> Result<JsValue, JsValue> {
    let (input, params) = take_question(board, params)?;
    give(&why_not(&input, &params, corner)?)
}

#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn forecast(board: &JsValue) -> Result<JsValue, JsValue> {
    give(&forecast_of(&take_input(board)?)?)
}

#[wasm_bindgen(js_name = adviseForLikeliest, unchecked_return_type = "Advice")]
pub fn advice_for_likeliest(board: &JsValue, params: &JsValue) -> Result<JsValue, JsValue> {
    let (input, params) = take_question(board, params)?;
    give(&advise_for_likeliest(&input, &params)?)
}

#[wasm_bindgen(js_name = gradePick, unchecked_return_type = "PickReport | null")]
pub fn pick_report(board: &JsValue, turn: usize) -> Result<JsValue, JsValue> {
    give(&grade_pick(&take_input(board)?, turn)?)
}

#[wasm_bindgen(js_name = bestRoad, unchecked_return_type = "Corner | null")]
pub fn road(board: &JsValue, turn: usize) -> Result<JsValue, JsValue> {
    give(&best_road(&take_input(board)?, turn)?)
}

/// The board code of the puzzle for a `day` such as 20261225.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(day: u32) -> Result<String, JsValue> {
    Ok(puzzle(day.into())?.code()?)
}
