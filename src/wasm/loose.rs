//! JavaScript values to loose data.
//!
//! `JSON.stringify` would turn `NaN` into null and a `Map` into `{}`, and both would then be read
//! as "not given". So we walk the value ourselves. Getters and proxies may throw at any step, and
//! an exception must not cross Rust's frames, so every step that can run their code catches.

use js_sys::{JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::notation::convert::board::item;
use crate::notation::loose::fields::join;
use crate::notation::loose::value::Value;
use crate::notation::text::limits::{MAX_BYTES, check_depth, check_size, excerpt};
use crate::problem::{Cause, Problem};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object, js_name = getPrototypeOf)]
    fn prototype(value: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn assign(to: &Object, from: &JsValue) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["Uint8Array", "prototype", "slice"], js_name = call)]
    fn copy_bytes(value: &JsValue, from: u32, to: u32) -> Result<Uint8Array, JsValue>;
}

/// The text of a string. One that is over the limit is refused before it is copied.
pub fn text(value: &JsValue) -> Result<Option<String>, Problem> {
    if value.is_string() {
        check_size(value.unchecked_ref::<JsString>().length() as usize)?;
    }
    Ok(value.as_string())
}

/// The bytes of a `Uint8Array` or a `Buffer`, up to the first that is over the limit.
pub fn bytes(value: &JsValue) -> Option<Vec<u8>> {
    let is_bytes = tag(value).ok()? == "[object Uint8Array]";
    is_bytes.then(|| Some(copy_bytes(value, 0, MAX_BYTES as u32 + 1).ok()?.to_vec()))?
}

/// A copy of `value`, within the limits that its JSON would have.
pub fn take(value: &JsValue) -> Result<Value, Problem> {
    Walk::default().value(value, &String::new)
}

/// Makes a path only when an error needs it.
type Path<'a> = &'a dyn Fn() -> String;

#[derive(Default)]
struct Walk {
    /// The lists and objects that we are inside.
    parents: Vec<JsValue>,
    /// The least that JSON would take for what we have seen.
    bytes: usize,
}

impl Walk {
    fn count(&mut self, bytes: usize) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(bytes);
        check_size(self.bytes)
    }

    fn value(&mut self, value: &JsValue, path: Path) -> Result<Value, Problem> {
        self.count(1)?;
        if let Some(number) = value.as_f64() {
            return Ok(Value::Number(number));
        }
        if let Some(text) = text(value)? {
            self.count(text.len())?;
            return Ok(Value::Text(text));
        }
        if value.is_null_or_undefined() {
            return Ok(Value::Null);
        }
        if let Some(truth) = value.as_bool() {
            return Ok(Value::Other(truth.to_string()));
        }
        let tag = tag(value).map_err(|_| unreadable(path))?;
        let is_list = tag == "[object Array]";
        if !is_list && tag != "[object Object]" {
            return Ok(Value::Other(tag));
        }
        if !is_list && !is_plain(value).map_err(|_| unreadable(path))? {
            return Ok(Value::Other("[class instance]".into()));
        }
        if self.parents.contains(value) {
            let message = "this holds the object that it lies in; pass plain data, as JSON has";
            return Err(Cause::Cyclic {}.at(&path(), message));
        }
        check_depth(self.parents.len())?;
        self.parents.push(value.clone());
        let copy = if is_list { self.list(value, path) } else { self.object(value, path) };
        self.parents.pop();
        copy
    }

    fn list(&mut self, list: &JsValue, path: Path) -> Result<Value, Problem> {
        let length = Reflect::get(list, &"length".into()).ok().and_then(|length| length.as_f64());
        let length = length.ok_or_else(|| unreadable(path))? as usize;
        self.count(length)?;
        let (list, mut items) = (snapshot(list, path)?, Vec::new());
        for index in 0..length {
            let value = Reflect::get_u32(&list, index as u32).unwrap_or_default();
            items.push(self.value(&value, &|| item(&path(), index))?);
        }
        Ok(Value::List(items))
    }

    fn object(&mut self, object: &JsValue, path: Path) -> Result<Value, Problem> {
        let (object, mut entries) = (snapshot(object, path)?, Vec::new());
        for key in Object::keys(&object) {
            let name = text(&key)?.unwrap_or_default();
            self.count(name.len() + 4)?;
            let path = &|| join(&path(), &excerpt(&name));
            let value = Reflect::get(&object, &key).unwrap_or_default();
            // As in JSON, a key that is undefined is not there.
            if !value.is_undefined() {
                let value = self.value(&value, path)?;
                entries.push((name, value));
            }
        }
        Ok(Value::Object(entries))
    }
}

/// A shallow copy, which runs any getters in one call that returns nothing. When a call that
/// returns a value throws, wasm-bindgen never frees the slot that it kept for that value.
fn snapshot(value: &JsValue, path: Path) -> Result<Object, Problem> {
    let copy = Object::create(JsValue::NULL.unchecked_ref());
    assign(&copy, value).map_err(|_| unreadable(path))?;
    Ok(copy)
}

/// Whether `object` inherits no keys, which we would miss. It may come from another window.
fn is_plain(object: &JsValue) -> Result<bool, JsValue> {
    let parent = prototype(object)?;
    Ok(parent.is_null() || prototype(&parent)?.is_null())
}

fn unreadable(path: Path) -> Problem {
    let message = "reading this threw an exception; pass plain data, as JSON has";
    Cause::Unreadable {}.at(&path(), message)
}
