//! The figures behind a message, for saying it in another language.

use serde::{Serialize, Serializer};

/// One figure or word of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Detail {
    /// A count, a corner or a token.
    Number(i32),
    /// A word of ours, or a short piece of the input.
    Text(String),
    /// Several of these.
    List(Vec<Detail>),
}

impl From<u8> for Detail {
    fn from(value: u8) -> Self {
        Self::Number(value.into())
    }
}

impl From<usize> for Detail {
    fn from(value: usize) -> Self {
        Self::Number(value.try_into().unwrap_or(i32::MAX))
    }
}

impl From<&str> for Detail {
    fn from(value: &str) -> Self {
        Self::Text(value.into())
    }
}

impl<T: Into<Detail>> FromIterator<T> for Detail {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// The figures and words of a message, by name.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Details(
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, Detail>"))]
    Vec<(&'static str, Detail)>,
);

impl Details {
    /// The detail called `name`.
    pub fn get(&self, name: &str) -> Option<&Detail> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, detail)| detail)
    }

    #[inline(never)]
    pub(crate) fn add(&mut self, name: &'static str, detail: Detail) {
        self.0.push((name, detail));
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, detail)| (name, detail)))
    }
}
