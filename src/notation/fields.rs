//! Matches the keys of an object to the ones that we know.

use super::limits::excerpt;
use super::value::{Expected, Value};
use super::words::{self, Vocabulary};
use crate::problem::Problem;

/// More warnings about keys than this would bury the others.
const MAX_WARNINGS: usize = 10;

/// What to do with an unknown key. One that is a single slip from a known key is always an error,
/// since ignoring it would change the advice.
pub enum Unknown<'a> {
    Refuse,
    Warn(&'a mut Vec<Problem>),
    Ignore,
}

/// The values of an object, by the place of their key in a vocabulary.
pub struct Fields<'a> {
    path: &'a str,
    keys: Vocabulary<'static>,
    /// Each value with its key as it was written.
    given: Vec<Option<&'a (String, Value)>>,
}

impl<'a> Fields<'a> {
    /// Sorts the entries of `object`, which lies at `path`, by `keys`.
    pub fn of(
        object: &'a Value,
        path: &'a str,
        keys: Vocabulary<'static>,
        mut unknown: Unknown,
    ) -> Result<Self, Problem> {
        let Value::Object(entries) = object else {
            return Err(object.wrong_type(path, Expected::Object));
        };
        let mut fields = Self { path, keys, given: vec![None; keys.len()] };
        for entry @ (key, _) in entries {
            let Some(index) = words::find(key, keys) else {
                fields.meet_unknown(key, &mut unknown)?;
                continue;
            };
            if let Some((earlier, _)) = fields.given[index].replace(entry) {
                return Err(twice(&fields.path(index), earlier, key));
            }
        }
        Ok(fields)
    }

    /// The value for key number `index` and its path, unless it is left out, null or blank.
    pub fn get(&self, index: usize) -> Option<(&'a Value, String)> {
        let (_, value) = self.given[index].filter(|(_, value)| !value.is_absent())?;
        Some((value, self.path(index)))
    }

    /// The value for key number `index` and its path.
    pub fn require(&self, index: usize) -> Result<(&'a Value, String), Problem> {
        self.get(index).ok_or_else(|| missing(self.path, words::usual(self.keys[index])))
    }

    fn path(&self, index: usize) -> String {
        join(self.path, words::usual(self.keys[index]))
    }

    fn meet_unknown(&self, key: &str, unknown: &mut Unknown) -> Result<(), Problem> {
        let (found, (nearest, slips)) = (excerpt(key), words::nearest(key, self.keys));
        let about = |code, ending: &str| {
            let message = format!("\"{found}\" is not a known key{ending}");
            Problem::new(code, join(self.path, &found), message).with("found", found.as_str())
        };
        if slips <= 1 || matches!(unknown, Unknown::Refuse) {
            let ending =
                format!("; the nearest is \"{nearest}\". Use {}", words::listed(self.keys));
            return Err(about("unknown-key", &ending).with("nearest", nearest));
        }
        if let Unknown::Warn(warnings) = unknown
            && warnings.len() < MAX_WARNINGS
            // That one is for editors.
            && key != "$schema"
        {
            let warning = about("ignored-key", ", and was ignored");
            if warnings.iter().all(|earlier| earlier.message != warning.message) {
                warnings.push(warning);
            }
        }
        Ok(())
    }
}

/// The error for an object at `path` that lacks `key`.
pub fn missing(path: &str, key: &str) -> Problem {
    let message = format!("\"{key}\" is missing or empty; fill it in");
    Problem::new("missing-key", join(path, key), message).with("key", key)
}

/// The error for one key given twice, maybe in two spellings.
pub fn twice(path: &str, earlier: &str, found: &str) -> Problem {
    let (earlier, found) = (excerpt(earlier), excerpt(found));
    let message = format!("\"{found}\" repeats \"{earlier}\"; keep one of the two");
    Problem::new("key-twice", path, message)
        .with("found", found.as_str())
        .with("earlier", earlier.as_str())
}

/// The path of `key` in the object at `path`.
pub fn join(path: &str, key: &str) -> String {
    format!("{path}{}{key}", if path.is_empty() { "" } else { "." })
}
