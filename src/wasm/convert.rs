//! Between JavaScript's arguments and results, and ours.

use std::io;

use js_sys::{Error, JSON, Object};
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::loose;
use crate::notation::convert::params;
use crate::notation::detect;
use crate::notation::encoding;
use crate::{Advice, Input, Params, Problem};

/// `value` as plain JSON data.
pub fn give(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// Like `give`. Advice has a thousand small parts, and one text crosses several times faster.
pub fn give_advice(advice: &Advice) -> Result<JsValue, JsValue> {
    let mut json = Vec::with_capacity(1 << 15);
    advice
        .serialize(&mut serde_json::Serializer::with_formatter(&mut json, FourDecimals))
        .expect_throw("advice is plain data");
    JSON::parse(str::from_utf8(&json).expect_throw("JSON is UTF-8"))
}

/// Writes scores, which have at most four decimals, without the download that any float would need.
struct FourDecimals;

impl Formatter for FourDecimals {
    fn write_f64<W: ?Sized + io::Write>(&mut self, to: &mut W, score: f64) -> io::Result<()> {
        self.write_i32(to, (score * 1e4).round() as i32)?;
        to.write_all(b"e-4")
    }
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
    detect::read_value(&loose::take(board)?)
}

/// The text of a string or of a file's bytes.
pub fn take_text(input: &JsValue) -> Option<String> {
    loose::text(input).ok()?.or_else(|| encoding::decode(&loose::bytes(input)?).ok())
}

/// The board and the params, which may be a string or an object. Their rules win, key by key.
pub fn take_question(board: &JsValue, given: &JsValue) -> Result<(Input, Params), Problem> {
    let mut input = take_input(board)?;
    let params = match loose::text(given)? {
        Some(text) => params::parse(&text, Some(&mut input)),
        None => params::read(&loose::take(given)?, Some(&mut input)),
    }?;
    Ok((input, params))
}

/// In JavaScript, params may hold rules too. TypeScript merges this with the other `Params`.
#[derive(Tsify)]
#[tsify(rename = "Params")]
#[expect(dead_code, reason = "it only declares a type")]
struct ParamsWithRules {
    /// Rules of the table. They win over the board's, key by key.
    #[tsify(optional, type = "Partial<Rules>")]
    rules: Option<()>,
}
