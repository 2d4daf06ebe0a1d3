//! What the page needs to set up a table. The package does not export these.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::give;
use crate::Rules;

/// The rules that a table can choose from.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RuleChoices {
    usual: Rules,
    /// As one against one is usually played online.
    duel: Rules,
    points: Vec<u8>,
    discard_over: Vec<u8>,
}

#[wasm_bindgen(js_name = ruleChoices, unchecked_return_type = "RuleChoices")]
pub fn rule_choices() -> Result<JsValue, JsValue> {
    give(&RuleChoices {
        usual: Rules::default(),
        duel: Rules::DUEL,
        points: Rules::POINTS.collect(),
        discard_over: Rules::DISCARD_OVER.collect(),
    })
}
