//! What the page needs to set up a table. The package does not export these.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{give, take_input};
use crate::advice::Fairness;
use crate::{Expansion, Rules};

/// The rules that a table can choose from.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RuleChoices {
    usual: Rules,
    /// As one against one is usually played online.
    duel: Rules,
    cities_and_knights: Rules,
    points: Vec<u8>,
    discard_over: Vec<u8>,
}

#[wasm_bindgen(js_name = ruleChoices, unchecked_return_type = "RuleChoices")]
pub fn rule_choices() -> Result<JsValue, JsValue> {
    give(&RuleChoices {
        usual: Rules::default(),
        duel: Rules::DUEL,
        cities_and_knights: Rules::usual(Some(Expansion::CitiesAndKnights)),
        points: Rules::POINTS.collect(),
        discard_over: Rules::DISCARD_OVER.collect(),
    })
}

#[wasm_bindgen(js_name = statesRules)]
pub fn states_rules(board: &JsValue) -> Result<bool, JsValue> {
    Ok(take_input(board)?.stated.any)
}

#[wasm_bindgen(unchecked_return_type = "Fairness")]
pub fn fairness(forecast: &[f64]) -> Result<JsValue, JsValue> {
    give(&Fairness::of(forecast))
}
