//! The words that we know, and how a written word is matched to them.
//!
//! To accept another spelling, add it to a table in `board_words` or `table_words`.

pub mod board_words;
pub mod keys;
pub mod lookup;
pub mod table_words;

use board_words::{HEADINGS, List, OTHER_GAME_WORDS, known_resource};
use keys::Key;

/// Whether `word` stands anywhere in our tables.
pub fn is_known(word: &str) -> bool {
    known_resource(word).is_some()
        || [List::SPELLINGS, HEADINGS, OTHER_GAME_WORDS]
            .into_iter()
            .any(|table| lookup::find(word, table).is_some())
        || table_words::has_word(word)
}
