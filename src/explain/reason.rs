//! Why a corner ranks where it does.

use serde::Serialize;

use crate::details::{Detail, Details};
use crate::game::{Count, Resource, Yield};

/// One reason for a corner's rank.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reason {
    /// The kind of reason. Later releases may add more.
    pub code: &'static str,
    /// The reason in English.
    pub text: String,
    /// What a program needs to say it in another language.
    pub details: Details,
}

impl Reason {
    pub(crate) fn new(code: &'static str, text: String) -> Self {
        Self { code, text, details: Details::default() }
    }

    pub(crate) fn with(mut self, name: &'static str, detail: impl Into<Detail>) -> Self {
        self.details.add(name, detail.into());
        self
    }

    /// Names the `resources` whose bits are set, with the words to go before them, before the last, and after.
    pub(crate) fn listing(
        code: &'static str,
        [before, joint, after]: [&str; 3],
        resources: u8,
    ) -> Self {
        let names = Resource::ALL
            .into_iter()
            .filter(|&it| resources >> it as u8 & 1 == 1)
            .map(Resource::name);
        let mut text = String::new();
        for (place, name) in (1..).zip(names.clone()) {
            text += match place {
                1 => before,
                _ if place == resources.count_ones() => joint,
                _ => ", ",
            };
            text += name;
        }
        Self::new(code, text + after).with("resources", Detail::from_iter(names))
    }

    /// States what `count` finds at one village, or at two `together`.
    pub(crate) fn count(count: Count, villages: Yield, together: bool) -> Self {
        let (codes, one, many) = match count {
            Count::Hexes => (["hexes", "hexes-together"], "land hex", "land hexes"),
            Count::Resources => {
                (["resources", "resources-together"], "resource", "different resources")
            }
            Count::Numbers => (["numbers", "numbers-together"], "number", "different numbers"),
            Count::Pips => (["pips", "pips-together"], "pip", "pips"),
        };
        let value = count.of(villages);
        let noun = if value == 1 { one } else { many };
        let ending = if together { " with the first village" } else { "" };
        let text = [&value.to_string(), " ", noun, ending].concat();
        Self::new(codes[usize::from(together)], text).with("count", value)
    }
}
