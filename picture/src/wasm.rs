//! The JavaScript binding. js/picture/scan.ts checks the arguments and words the errors.

use js_sys::Uint8Array;
use osadnici::Size;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Picture, Refusal};

/// The `Scan`, or the name of a `Refusal`. `pins` has eight coordinates on a board of `hexes` hexes, or none.
#[wasm_bindgen]
pub fn scan(
    width: u32,
    height: u32,
    data: &Uint8Array,
    hexes: usize,
    pins: &[f32],
) -> Result<JsValue, JsValue> {
    let picture = Picture::new(width as usize, height as usize, &mut |y, row| {
        let start = y as u32 * width * 4;
        data.subarray(start, start + width * 4).copy_to(row);
    });
    let scan = match (Size::of(hexes), pins.as_chunks().0) {
        (Some(size), &[a, b, c, d]) => crate::scan_pinned(&picture, size, [a, b, c, d]),
        (None, []) => crate::scan(&picture),
        _ => Err(Refusal::BadPins),
    };
    let serializer = Serializer::json_compatible();
    Ok(match scan {
        Ok(scan) => scan.serialize(&serializer)?,
        Err(refusal) => refusal.serialize(&serializer)?,
    })
}
