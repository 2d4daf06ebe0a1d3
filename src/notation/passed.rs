//! Warnings for lines that were passed over, and may have said something that changes the advice.

use super::foreign::{EXPANSIONS, base_game_only};
use super::keys::Key;
use super::limits::excerpt;
use super::lists::List;
use super::phrases::Fact;
use super::tokens::{Token, tokens};
use super::words::{self, Vocabulary};
use crate::problem::{Cause, Problem};

/// More warnings than this would bury the others.
const MAX_WARNINGS: usize = 20;

/// Words of the game that are neither resources nor labels.
const OTHER_WORDS: Vocabulary =
    &["rules robber city corner corners taken built port přístav Hafen osada zloděj"];

/// A warning for each of `lines` that holds a digit or a word of the game.
pub fn warnings(lines: &[&str]) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for line in lines {
        if warnings.len() >= MAX_WARNINGS {
            break;
        }
        let tokens = tokens(line);
        warnings.extend(expansion(line));
        // As in "I am C".
        let ends_in_seat =
            matches!(tokens[..], [_, .., Token::Word("A" | "B" | "C" | "D" | "E" | "F")]);
        if ends_in_seat || tokens.iter().any(|&token| is_telling(token)) {
            let found = excerpt(line.trim());
            let message = format!(
                "\"{found}\" was passed over; give each fact a line, as in \"players: 3\", \"seat: C\" or \"villages: 45, 9\""
            );
            warnings.push(Cause::IgnoredTitle { found }.at("", &message));
        }
    }
    warnings
}

/// The warning for a line that names an expansion.
pub fn expansion(line: &str) -> Option<Problem> {
    let is_name = |token: &Token| words::find(token.text(), EXPANSIONS).is_some();
    (tokens(line).iter().any(is_name) || line.contains("C&K")).then(|| base_game_only(line, ""))
}

fn is_telling(token: Token) -> bool {
    let word = token.text();
    // A short word is one slip from too many others.
    let is_among = |known| match word.len() {
        ..6 => words::find(word, known).is_some(),
        _ => words::nearest(word, known).1 <= 1,
    };
    token.is_number()
        || token.resource().is_some()
        || [List::SPELLINGS, Fact::SPELLINGS, OTHER_WORDS].into_iter().any(is_among)
}
