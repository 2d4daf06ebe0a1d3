//! The named numbers and words in a message, so that a program can say it in another language.
//! Errors, warnings and reasons all carry them, and are defined with the [`codes!`] macro.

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

    #[inline(never)]
    pub(crate) fn add_field(&mut self, name: &'static str, value: impl IntoDetail) {
        self.add(name, value.into_detail());
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, detail)| (name, detail)))
    }
}

/// What a field of a [`codes!`] enum can hold.
pub trait IntoDetail {
    fn into_detail(self) -> Detail;
}

macro_rules! into_detail {
    ($($type:ty => $convert:expr),*) => {$(
        impl IntoDetail for $type {
            fn into_detail(self) -> Detail {
                $convert(self)
            }
        }
    )*};
}

into_detail!(
    u8 => Detail::from, usize => Detail::from, i32 => Detail::Number,
    &str => Detail::from, String => Detail::Text, Detail => std::convert::identity
);

impl<T: IntoDetail> IntoDetail for Vec<T> {
    fn into_detail(self) -> Detail {
        self.into_iter().map(T::into_detail).collect()
    }
}

impl<T: IntoDetail> IntoDetail for [T; 2] {
    fn into_detail(self) -> Detail {
        let [a, b] = self;
        Detail::List(vec![a.into_detail(), b.into_detail()])
    }
}

/// Defines an enum of messages, each as `"its-code" => Variant { its details }`. TypeScript gets it
/// as a union of `{ code, details }`, in which a field has the type that `as "…"` gives, if any.
macro_rules! codes {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {$(
        $(#[$doc:meta])*
        $code:literal => $variant:ident { $($field:ident: $type:ty $(as $script:literal)?),* $(,)? },
    )*}) => {
        $(#[$about])*
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), serde(tag = "code", content = "details"))]
        $visibility enum $name {$(
            $(#[$doc])*
            #[cfg_attr(feature = "wasm", serde(rename = $code))]
            $variant {$(
                $(#[cfg_attr(feature = "wasm", tsify(type = $script))])?
                $field: $type,
            )*},
        )*}

        impl $name {
            /// Each code with the names of its details, for the test that the manual lists them all.
            #[cfg(test)]
            pub const ALL: &[(&str, &[&str])] = &[$(($code, &[$(stringify!($field)),*])),*];

            /// The code and the details, as the public types hold them.
            #[inline(never)]
            fn into_parts(self) -> (&'static str, $crate::details::Details) {
                let mut details = $crate::details::Details::default();
                let code = match self {$(
                    Self::$variant { $($field),* } => {
                        $(details.add_field(stringify!($field), $field);)*
                        $code
                    }
                )*};
                (code, details)
            }
        }
    };
}
pub(crate) use codes;

/// Checks that the tables of a page of the manual list exactly the codes and details in `all`.
#[cfg(test)]
pub fn assert_documented(page: &str, all: &[(&str, &[&str])]) {
    use std::collections::BTreeSet;

    let quoted = |cell| str::split(cell, '`').skip(1).step_by(2).collect::<Vec<_>>();
    let mut listed = BTreeSet::new();
    let tables = page.split("| code | details |").skip(1);
    for row in tables.flat_map(|table| table.lines().skip(2).take_while(|row| !row.is_empty())) {
        let cells: Vec<_> = row.split('|').collect();
        listed.extend(quoted(cells[1]).into_iter().map(|code| (code, quoted(cells[2]))));
    }
    assert_eq!(listed, all.iter().map(|&(code, details)| (code, details.to_vec())).collect());
}
