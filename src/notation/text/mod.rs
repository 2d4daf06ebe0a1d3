//! Bytes and raw text, before any meaning is read from them.

pub mod limits;
pub mod tidy;
