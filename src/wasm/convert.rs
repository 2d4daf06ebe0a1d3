//! Between JavaScript values and ours.

use js_sys::{Error, JSON, Object};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Input, Params, Problem, Size};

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

fn text(value: &JsValue) -> Result<String, JsValue> {
    value
        .as_string()
        .map_or_else(|| Ok(JSON::stringify(value)?.as_string().unwrap_or_default()), Ok)
}

pub fn take_input(board: &JsValue) -> Result<Input, JsValue> {
    Ok(text(board)?.parse()?)
}

pub fn take_params(params: &JsValue) -> Result<Params, JsValue> {
    if params.is_undefined() {
        return Ok(Params::default());
    }
    Ok(text(params)?.parse()?)
}

pub fn size_of(hexes: usize) -> Result<Size, Problem> {
    Size::of(hexes).ok_or_else(|| {
        Problem::new("hex-count", "size", "a board has 19 or 30 hexes").with("found", hexes)
    })
}
