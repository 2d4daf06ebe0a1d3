//! The words that we know, and how a written word is matched to them.

pub mod keys;
pub mod lookup;
