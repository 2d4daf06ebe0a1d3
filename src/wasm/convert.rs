//! Between JavaScript's arguments and results, and ours.

use js_sys::{Error, Object};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::loose;
use crate::read::{board, params};
use crate::{Input, Params, Problem};

/// `value` as plain JSON data.
pub fn give(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        let error = Error::new(&problem.message);
        give(&problem).map_or_else(
            |failure| failure,
            |fields| Object::assign(&error, fields.unchecked_ref()).into(),
        )
    }
}

/// The board in a string, in bytes or in an object.
pub fn take_input(board: &JsValue) -> Result<Input, Problem> {
    if let Some(text) = loose::text(board)? {
        return text.parse();
    }
    if let Some(bytes) = loose::bytes(board) {
        return Input::try_from(&bytes[..]);
    }
    board::read(&loose::take(board)?)
}

/// The params in a string or in an object.
pub fn take_params(given: &JsValue) -> Result<Params, Problem> {
    match loose::text(given)? {
        Some(text) => text.parse(),
        None => params::read(&loose::take(given)?),
    }
}
