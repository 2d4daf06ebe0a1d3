//! A position typed as plain words: rows of hexes, and lines such as `villages: 45, 9`.

mod by_tokens;
mod hex_line;
pub mod labelled;
pub mod position;
mod rows;
pub mod skipped;
mod spreadsheet;
