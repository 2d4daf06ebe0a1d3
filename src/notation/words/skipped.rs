//! Warnings for lines that were passed over, and may have said something that changes the advice.

use super::labelled::List;
use crate::notation::convert::unsupported::{EXPANSIONS, base_game_only};
use crate::notation::loose::phrases::Setting;
use crate::notation::loose::terms::{Term, terms};
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup::{self, Vocabulary};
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
        let terms = terms(line);
        warnings.extend(expansion(line));
        // As in "I am C".
        let ends_in_seat =
            matches!(terms[..], [_, .., Term::Word("A" | "B" | "C" | "D" | "E" | "F")]);
        if ends_in_seat || terms.iter().any(|&term| is_telling(term)) {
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
    let is_name = |term: &Term| lookup::find(term.text(), EXPANSIONS).is_some();
    (terms(line).iter().any(is_name) || line.contains("C&K")).then(|| base_game_only(line, ""))
}

fn is_telling(term: Term) -> bool {
    let word = term.text();
    // A short word is one slip from too many others.
    let is_among = |known| match word.len() {
        ..6 => lookup::find(word, known).is_some(),
        _ => lookup::nearest(word, known).1 <= 1,
    };
    term.is_number()
        || term.resource().is_some()
        || [List::SPELLINGS, Setting::SPELLINGS, OTHER_WORDS].into_iter().any(is_among)
}
