//! A position as we write it in JSON. The JSON Schema is made from these types.

use serde::Serialize;

use crate::game::{Expansion, Opponents, Position, Rules, Setup};

/// A board and the villages on it, with their roads and the rules of the table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Position"))]
pub struct Saved {
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "Board"))]
    pub setup: Setup,
    /// For each village, the neighbouring corner that its road leads to, or null if not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(length(max = 12), inner(range(max = 79))))]
    #[cfg_attr(feature = "wasm", tsify(type = "(number | null)[]"))]
    roads: Vec<Option<u8>>,
    /// The rules in which the table differs from the usual game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "Partial<Rules>"))]
    rules: Option<HouseRules>,
}

impl Saved {
    /// Roads and rules are left out unless they say something.
    pub fn of(position: &Position) -> Self {
        let (rules, usual) = (position.rules, Rules::usual(position.rules.expansion));
        let rules = (rules != Rules::default()).then(|| HouseRules {
            trading: rules.trading,
            points: (rules.points != usual.points).then_some(rules.points),
            friendly_robber: rules.friendly_robber.then_some(true),
            discard_over: (rules.discard_over != usual.discard_over).then_some(rules.discard_over),
            opponents: rules.opponents,
            expansion: rules.expansion,
        });
        Self { setup: position.setup(), roads: position.roads(), rules }
    }
}

/// What is left out is as in the usual game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(rename_all = "camelCase")]
struct HouseRules {
    /// Whether the players trade with each other. Not known when not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    trading: Option<bool>,
    /// Points to win. When not given, 10 in the base game and 13 in Cities & Knights.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(range(min = 10, max = 15)))]
    points: Option<u8>,
    /// Whether the robber must spare a player who shows two points or fewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    friendly_robber: Option<bool>,
    /// A seven halves a hand of more cards than this. Seven when not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(range(min = 7, max = 9)))]
    discard_over: Option<u8>,
    /// How well the other players pick and play. Not known when not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    opponents: Option<Opponents>,
    /// The expansion that is played. The base game when not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    expansion: Option<Expansion>,
}

#[cfg(test)]
mod tests {
    use schemars::generate::SchemaSettings;
    use schemars::transform::RestrictFormats;
    use serde_json::json;

    use crate::game::{Criterion, Seat};

    /// With `UPDATE_SCHEMA=1`, this writes the file instead of comparing it.
    #[test]
    fn the_json_schema_is_made_from_these_types() {
        let settings = SchemaSettings::draft07().with_transform(RestrictFormats::default());
        let mut schema =
            settings.into_generator().into_root_schema_for::<super::Saved>().to_value();
        schema["title"] = json!("An osadnici board");
        schema["properties"]["$schema"] = json!({"type": "string"});
        schema["properties"]["player"] = json!({"description": "Who we are.", "enum": Seat::ALL});
        schema["properties"]["criterion"] =
            json!({"description": "How to rank the corners.", "enum": Criterion::ALL});
        schema["properties"]["colors"] = json!({
            "description": "The colours in which the page shows the seats, A first.",
            "type": "array",
            "items": {"type": "string"},
        });
        let (path, made) = ("js/board.schema.json", format!("{schema:#}\n"));
        if std::env::var_os("UPDATE_SCHEMA").is_some() {
            std::fs::write(path, &made).unwrap();
        }
        let kept = std::fs::read_to_string(path).unwrap();
        assert!(kept.lines().eq(made.lines()), "{path} is stale; run `UPDATE_SCHEMA=1 cargo test`");
    }
}
