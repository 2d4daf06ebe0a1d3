//! Loose data to the rules of the table.

use std::ops::RangeInclusive;

use crate::game::Rules;
use crate::notation::loose::fields::{Fields, Unknown};
use crate::notation::loose::json;
use crate::notation::loose::phrases;
use crate::notation::loose::value::{Expected, Value};
use crate::notation::text::tidy;
use crate::notation::vocabulary::keys::keys;
use crate::problem::{Cause, Problem};

keys! {
    enum RuleKey {
        Trading = "trading",
        Points = "points",
        FriendlyRobber = "friendlyRobber",
        DiscardOver = "discardOver",
    }
}

/// `rules` with those that `value` gives in their place. Text may be JSON or plain words.
pub fn read(value: &Value, rules: Rules) -> Result<Rules, Problem> {
    let Value::Text(written) = value else {
        return from_object(value, rules);
    };
    let written = tidy::tidy(written)?;
    if written.trim_start().starts_with('{') {
        let in_rules = |problem| Problem { path: "rules".into(), ..problem };
        return from_object(&json::parse(&written).map_err(in_rules)?, rules);
    }
    match phrases::read(&written) {
        Some(facts) if facts.table.is_empty() => from_object(&Value::Object(facts.rules), rules),
        _ => Err(value.wrong_type("rules", Expected::Rules)),
    }
}

/// Whether `text` is meant as rules of ours, rightly written or not.
pub fn may_be_ours(text: &str) -> bool {
    let text = text.trim();
    text.is_empty() || text.starts_with('{') || phrases::read(text).is_some()
}

fn from_object(object: &Value, mut rules: Rules) -> Result<Rules, Problem> {
    let fields = Fields::of(object, "rules", Unknown::Refuse)?;
    // Here null is a value, "not known", and so wins like any other.
    if fields.has(RuleKey::Trading) {
        let given = fields.get(RuleKey::Trading);
        rules.trading = given.map(|(truth, path)| truth.truth(&path)).transpose()?;
    }
    if let Some((count, path)) = fields.get(RuleKey::Points) {
        rules.points = number(count, &path, Rules::POINTS)?;
    }
    if let Some((truth, path)) = fields.get(RuleKey::FriendlyRobber) {
        rules.friendly_robber = truth.truth(&path)?;
    }
    if let Some((count, path)) = fields.get(RuleKey::DiscardOver) {
        rules.discard_over = number(count, &path, Rules::DISCARD_OVER)?;
    }
    Ok(rules)
}

fn number(count: &Value, path: &str, range: RangeInclusive<u8>) -> Result<u8, Problem> {
    count.byte(path)?.filter(|count| range.contains(count)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        let what = format!("possible here; use {min} to {max}");
        count.is_not(&what, Cause::BadRule { found: count.found(), min, max }, path)
    })
}
