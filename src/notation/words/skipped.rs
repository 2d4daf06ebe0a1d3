//! Lines that are neither hexes nor statements: titles, remarks, and the message around a link.

use crate::game::{Expansion, Input};
use crate::notation::convert::rules::set_expansion;
use crate::notation::convert::unsupported::other_expansion;
use crate::notation::loose::phrases::{self, Word};
use crate::notation::loose::terms::terms;
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::board_words::{List, OTHER_GAME_WORDS, known_resource};
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup;
use crate::notation::vocabulary::table_words::{Meaning, Setting};
use crate::problem::{Cause, Problem};

/// More warnings than this would bury the others.
pub const MAX_WARNINGS: usize = 20;

/// The English names of the settings, to notice one that is mistyped.
const SETTINGS: &str = "players player criterion trading points discard opponents";

/// Turns Cities & Knights on if one of `lines` names it, and warns of each line that may have said
/// something else that changes the advice.
pub fn note(lines: &[&str], input: &mut Input) {
    let mut warnings = Vec::new();
    for line in lines {
        let mut words = phrases::words(line);
        if take_cities_and_knights(&mut words, input) {
            set_expansion(Some(Expansion::CitiesAndKnights), input);
        }
        if warnings.len() >= MAX_WARNINGS {
            continue;
        }
        warnings.extend(other_expansion(line));
        // As in "I am C".
        let ends_in_seat = matches!(&words[..], [_, .., last] if is_seat_letter(&last.text));
        if ends_in_seat || words.iter().any(is_about_the_game) {
            let advice =
                "give each fact a line, as in \"players: 3\", \"seat: C\" or \"villages: 45, 9\"";
            warnings.push(warning(line, advice));
        }
    }
    input.warnings.append(&mut warnings);
}

/// The warning for a `line` that was understood, and skipped because it leads to `problem`.
pub fn unusable(line: &str, problem: &Problem) -> Problem {
    warning(line, &problem.message)
}

fn warning(line: &str, ending: &str) -> Problem {
    let found = excerpt(line.trim());
    let message = format!("\"{found}\" was skipped; {ending}");
    Cause::IgnoredTitle { found }.at("", &message)
}

/// Removes the expansion's name from `words`, and says whether it was there. After a "no", or when
/// `input` states the base game, the name stays, and so gets a warning.
fn take_cities_and_knights(words: &mut Vec<Word>, input: &Input) -> bool {
    let is_name = |word: &Word| word.meaning == Some(Meaning::Setting(Setting::CitiesAndKnights));
    let Some(at) = words.iter().position(is_name) else { return false };
    let is_denied = words[..at].iter().any(|word| word.meaning == Some(Meaning::No))
        || (input.stated.expansion && input.rules.expansion.is_none());
    words.retain(|word| is_denied || !is_name(word));
    !is_denied
}

fn is_seat_letter(word: &str) -> bool {
    matches!(word, "A" | "B" | "C" | "D" | "E" | "F")
}

fn is_about_the_game(word: &Word) -> bool {
    let text = &word.text[..];
    // A short word is one slip from too many others.
    let is_among = |known| match text.len() {
        ..6 => lookup::find(text, known).is_some(),
        _ => lookup::nearest(text, known).1 <= 1,
    };
    matches!(word.meaning, Some(Meaning::Setting(_) | Meaning::Preset(_)))
        || terms(text).iter().any(|term| term.is_number())
        || known_resource(text).is_some()
        || [List::SPELLINGS, &[SETTINGS], OTHER_GAME_WORDS].into_iter().any(is_among)
}
