//! Matches the keys of an object to the ones that we know.

use std::marker::PhantomData;

use super::value::{Entry, Expected, Value};
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup::{self, Vocabulary};
use crate::problem::{Cause, Problem};

/// More warnings about keys than this would bury the others.
const MAX_WARNINGS: usize = 10;

/// The keys that a stored board has gained since the first release. A key one slip from these, such
/// as `roles` or `played`, was accepted then, and so stays a mere warning.
const LATER_BOARD_KEYS: &[&str] = &["roads", "rules", "player", "criterion"];
/// The same for a link.
const LATER_LINK_KEYS: &[&str] = &["rules"];

/// What to do with an unknown key. One that is a single slip from a known key is an error whatever
/// this says, since ignoring it would change the advice.
pub enum Unknown<'a> {
    /// For params and options.
    Refuse,
    /// For a stored board, with the keys that need no warning.
    Warn(&'a mut Vec<Problem>, Vocabulary<'static>),
    /// For a link, to which sites add keys of their own.
    Ignore,
}

/// The values of an object whose keys are `K`.
pub struct Fields<'a, K>(Entries<'a>, PhantomData<K>);

impl<'a, K: Key> Fields<'a, K> {
    /// Sorts the entries of `object`, which lies at `path`.
    pub fn of(object: &'a Value, path: &'a str, unknown: Unknown) -> Result<Self, Problem> {
        Ok(Self(Entries::of(object, path, K::SPELLINGS, unknown)?, PhantomData))
    }

    /// The value for `key` and its path, unless it is left out, null or blank.
    pub fn get(&self, key: K) -> Option<(&'a Value, String)> {
        self.0.get(key.index())
    }

    /// Whether `key` is there at all, even as null.
    pub fn has(&self, key: K) -> bool {
        self.0.given[key.index()].is_some()
    }

    /// The value for `key` and its path.
    pub fn require(&self, key: K) -> Result<(&'a Value, String), Problem> {
        self.get(key).ok_or_else(|| missing(self.0.path, lookup::usual(key.spellings())))
    }
}

/// The part of `Fields` that is not generic, so that the download holds its code only once.
struct Entries<'a> {
    path: &'a str,
    keys: Vocabulary<'static>,
    /// Each value with its key as it was written, in the order of `keys`.
    given: Vec<Option<&'a Entry>>,
}

impl<'a> Entries<'a> {
    #[inline(never)]
    fn of(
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
            let Some(index) = lookup::find(key, keys) else {
                fields.handle_unknown(key, &mut unknown)?;
                continue;
            };
            if let Some((earlier, _)) = fields.given[index].replace(entry) {
                return Err(twice(&fields.path(index), earlier, key));
            }
        }
        Ok(fields)
    }

    #[inline(never)]
    fn get(&self, index: usize) -> Option<(&'a Value, String)> {
        let (_, value) = self.given[index].filter(|(_, value)| !value.is_absent())?;
        Some((value, self.path(index)))
    }

    fn path(&self, index: usize) -> String {
        join(self.path, lookup::usual(self.keys[index]))
    }

    fn handle_unknown(&self, key: &str, unknown: &mut Unknown) -> Result<(), Problem> {
        if matches!(unknown, Unknown::Warn(_, quiet) if lookup::find(key, quiet).is_some()) {
            return Ok(());
        }
        let (found, (meant, slips)) = (excerpt(key), lookup::nearest(key, self.keys));
        let about = |cause: Cause, ending: &str| {
            cause.at(&join(self.path, &found), &format!("\"{found}\" is not a known key{ending}"))
        };
        let later = if let Unknown::Ignore = unknown { LATER_LINK_KEYS } else { LATER_BOARD_KEYS };
        let is_slip = slips <= 1 && !later.contains(&meant);
        if is_slip || matches!(unknown, Unknown::Refuse) {
            let (nearest, hint) = lookup::suggestion(key, self.keys);
            let ending = format!("{hint}. Use {}", lookup::listed(self.keys));
            return Err(about(Cause::UnknownKey { found: found.clone(), nearest }, &ending));
        }
        if let Unknown::Warn(warnings, _) = unknown
            && warnings.len() < MAX_WARNINGS
        {
            let warning = about(Cause::IgnoredKey { found: found.clone() }, ", and was ignored");
            if warnings.iter().all(|earlier| earlier.message != warning.message) {
                warnings.push(warning);
            }
        }
        Ok(())
    }
}

/// The warning for a `key` of ours whose value is plainly another program's.
pub fn foreign_value(key: &str) -> Problem {
    let message =
        format!("\"{key}\" holds something other than what we write there, and was ignored");
    Cause::IgnoredKey { found: key.into() }.at(key, &message)
}

/// The error for an object at `path` that lacks `key`.
pub fn missing(path: &str, key: &'static str) -> Problem {
    let message = format!("\"{key}\" is missing or empty; fill it in");
    Cause::MissingKey { key }.at(&join(path, key), &message)
}

/// The error for one key given twice, maybe in two spellings.
pub fn twice(path: &str, earlier: &str, found: &str) -> Problem {
    let (earlier, found) = (excerpt(earlier), excerpt(found));
    let message = format!("\"{found}\" repeats \"{earlier}\"; keep one of the two");
    Cause::KeyTwice { found, earlier }.at(path, &message)
}

/// The path of `key` in the object at `path`.
pub fn join(path: &str, key: &str) -> String {
    format!("{path}{}{key}", if path.is_empty() { "" } else { "." })
}
