//! Loose data to the rules of the table.

use std::ops::RangeInclusive;

use super::unsupported::{OTHER_EXPANSIONS, other_expansion};
use crate::game::{Expansion, Input, Opponents, Rules};
use crate::notation::loose::fields::{Fields, Unknown};
use crate::notation::loose::json;
use crate::notation::loose::phrases::{self, Settings};
use crate::notation::loose::value::{Expected, Value};
use crate::notation::text::limits::MAX_TYPED;
use crate::notation::text::tidy::tidy;
use crate::notation::vocabulary::keys::{Key, keys};
use crate::notation::vocabulary::lookup;
use crate::notation::vocabulary::table_words::{Meaning, Setting};
use crate::problem::{Cause, Problem};

keys! {
    enum RuleKey {
        Trading = "trading",
        Points = "points",
        FriendlyRobber = "friendlyRobber",
        DiscardOver = "discardOver",
        Opponents = "opponents",
        Expansion = "expansion",
    }
}

/// Changes the rules of `input` to those that `value` gives: an object, JSON or plain words.
pub fn apply(value: &Value, input: &mut Input) -> Result<(), Problem> {
    let Value::Text(written) = value else {
        return apply_object(value, Unknown::Refuse, input);
    };
    let written = tidy(written)?;
    if written.trim_start().starts_with('{') {
        let in_rules = |problem| Problem { path: "rules".into(), ..problem };
        return apply_object(&json::parse(&written).map_err(in_rules)?, Unknown::Refuse, input);
    }
    match rules_in_words(&written) {
        Some(settings) => apply_phrases(&settings, input),
        None if other_expansion_in(value).is_some() => Err(bad_expansion(value)),
        None => Err(value.wrong_type("rules", Expected::Rules)),
    }
}

/// Like `apply`, for the `rules` of a stored board or a link, which the first release ignored and
/// which may thus be another program's. Gives false, and sets no rule, if they plainly are.
pub fn apply_stored(value: &Value, input: &mut Input) -> Result<bool, Problem> {
    let mut changed = input.clone();
    let is_ours = match value {
        Value::Text(written) => {
            let written = tidy(written).unwrap_or_default();
            if let Ok(object @ Value::Object(_)) = json::parse(&written) {
                return apply_stored(&object, input);
            }
            // We write no word for the base game, so "base game" alone is not ours.
            let sets_a_rule = |it: &Settings| it.rules.iter().any(|(_, value)| !value.is_absent());
            match rules_in_words(&written).filter(sets_a_rule) {
                Some(settings) if settings.has_fillers => {
                    apply_phrases(&settings, &mut changed).is_ok()
                }
                Some(settings) => apply_phrases(&settings, &mut changed).map(|()| true)?,
                None => false,
            }
        }
        Value::Object(entries) if entries.iter().all(|(key, _)| is_like_rule_key(key)) => {
            apply(value, &mut changed).map(|()| true)?
        }
        Value::Object(_) => {
            let mut warnings = std::mem::take(&mut changed.warnings);
            let result = apply_object(value, Unknown::Warn(&mut warnings, &[]), &mut changed);
            changed.warnings = warnings;
            result.is_ok()
        }
        _ => false,
    };
    if is_ours {
        *input = changed;
    }
    Ok(is_ours)
}

/// Changes the rules of `input` to those among `settings`.
pub fn apply_phrases(settings: &Settings, input: &mut Input) -> Result<(), Problem> {
    if let Some(preset) = settings.preset {
        let usual = Rules::usual(input.rules.expansion);
        input.stated.points = preset != Rules::default();
        let points = if input.stated.points { preset.points } else { usual.points };
        input.rules = Rules { points, expansion: usual.expansion, ..preset };
    }
    apply_object(&Value::Object(settings.rules.clone()), Unknown::Refuse, input)
}

/// Sets the expansion, and with it the points to win unless those were stated.
pub fn set_expansion(expansion: Option<Expansion>, input: &mut Input) {
    input.rules.expansion = expansion;
    (input.stated.any, input.stated.expansion) = (true, true);
    if !input.stated.points {
        input.rules.points = Rules::usual(expansion).points;
    }
}

/// The settings in `text`, if it is rules in plain words and nothing else.
fn rules_in_words(text: &str) -> Option<Settings> {
    phrases::read(short(text)?).filter(|settings| settings.board.is_empty())
}

/// `text`, unless it is too long to be searched for words.
fn short(text: &str) -> Option<&str> {
    (text.len() <= MAX_TYPED).then_some(text)
}

fn is_like_rule_key(key: &str) -> bool {
    lookup::nearest(key, RuleKey::SPELLINGS).1 <= 1
}

fn apply_object(object: &Value, unknown: Unknown, input: &mut Input) -> Result<(), Problem> {
    let fields = Fields::of(object, "rules", unknown)?;
    input.stated.any |=
        object.entries().is_empty() || RuleKey::ALL.iter().any(|&key| fields.has(key));
    let rules = &mut input.rules;
    // In trading, opponents and the expansion, null is a value, and so wins like any other.
    if fields.has(RuleKey::Trading) {
        let given = fields.get(RuleKey::Trading);
        rules.trading = given.map(|(truth, path)| truth.truth(&path)).transpose()?;
    }
    if let Some((count, path)) = fields.get(RuleKey::Points) {
        rules.points = number(count, &path, Rules::POINTS)?;
        input.stated.points = true;
    }
    if let Some((truth, path)) = fields.get(RuleKey::FriendlyRobber) {
        rules.friendly_robber = truth.truth(&path)?;
    }
    if let Some((count, path)) = fields.get(RuleKey::DiscardOver) {
        rules.discard_over = number(count, &path, Rules::DISCARD_OVER)?;
    }
    if fields.has(RuleKey::Opponents) {
        let given = fields.get(RuleKey::Opponents);
        rules.opponents = given.map(|(word, _)| opponents(word)).transpose()?;
    }
    if fields.has(RuleKey::Expansion) {
        let given = fields.get(RuleKey::Expansion);
        set_expansion(given.map(|(name, _)| expansion(name)).transpose()?, input);
    }
    Ok(())
}

fn number(count: &Value, path: &str, range: RangeInclusive<u8>) -> Result<u8, Problem> {
    count.byte(path)?.filter(|count| range.contains(count)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        let what = format!("possible here; use {min} to {max}");
        count.is_not(&what, Cause::BadRule { found: count.found(), min, max }, path)
    })
}

/// What `value` means, if it is one word or name of ours.
fn meaning(value: &Value) -> Option<Meaning> {
    match &phrases::words(&tidy(short(value.word("").ok()?)?).ok()?)[..] {
        [only] => only.meaning,
        _ => None,
    }
}

fn opponents(word: &Value) -> Result<Opponents, Problem> {
    if let Some(Meaning::Strength(strength)) = meaning(word) {
        return Ok(strength);
    }
    let known = Opponents::ALL.map(Opponents::name).into();
    let what = "a kind of opponents; use casual or strong, or null if it is not known";
    Err(word.is_not(what, Cause::BadRuleWord { found: word.found(), known }, "rules.opponents"))
}

fn expansion(name: &Value) -> Result<Expansion, Problem> {
    match meaning(name) {
        Some(Meaning::Setting(Setting::CitiesAndKnights)) => Ok(Expansion::CitiesAndKnights),
        _ => Err(bad_expansion(name)),
    }
}

/// The warning for `value`, if it is text that names an expansion which we do not cover.
pub fn other_expansion_in(value: &Value) -> Option<Problem> {
    other_expansion(short(value.word("").ok()?)?)
}

fn bad_expansion(name: &Value) -> Problem {
    let what = match other_expansion_in(name) {
        Some(_) => format!("possible here; {OTHER_EXPANSIONS}"),
        None => "an expansion of ours; use cities-and-knights, or null for the base game".into(),
    };
    let known = vec![Expansion::CitiesAndKnights.name()];
    name.is_not(&what, Cause::BadRuleWord { found: name.found(), known }, "rules.expansion")
}
