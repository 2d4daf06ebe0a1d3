//! Loose data: objects, lists and words that have not been checked, and the ways to get it from text.

pub mod fields;
pub mod json;
pub mod phrases;
pub mod terms;
pub mod value;
