//! Raw text, before any meaning is read from it.

pub mod limits;
pub mod tidy;
