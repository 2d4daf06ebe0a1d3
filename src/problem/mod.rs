//! Errors and warnings.

mod cause;

use std::fmt;

use serde::Serialize;

use crate::details::Details;
pub use cause::Cause;

/// Something wrong with the input: an error when it is impossible, a warning when only unusual.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Problem {
    /// The kind of problem. Codes never change, but later releases may add more.
    pub code: &'static str,
    /// Where it is, such as `hexes[4].number`.
    pub path: String,
    /// What is wrong and what would be right, in English.
    pub message: String,
    /// What a program needs to say it in another language.
    pub details: Details,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(out, "{}: ", self.path)?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
