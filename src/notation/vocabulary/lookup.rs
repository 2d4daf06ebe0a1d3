//! Looks a word up in a table, in any letter case and with or without accents.

use crate::notation::text::limits::excerpt;
use crate::notation::text::tidy::is_blank;
use crate::problem::{Cause, Problem};

/// For each meaning, its spellings between spaces. The first is the one that we write.
pub type Vocabulary<'a> = &'a [&'static str];

/// More letters than any word of ours has, so the rest of a word need not be looked at.
const MAX_LETTERS: usize = 24;

/// `letter` in lower case and without its accent, or nothing if it is blank.
fn fold(letter: char) -> Option<char> {
    Some(match letter {
        'á' | 'Á' | 'ä' | 'Ä' | 'à' | 'À' | 'â' | 'Â' => 'a',
        'č' | 'Č' => 'c',
        'é' | 'É' | 'ě' | 'Ě' | 'è' | 'È' | 'ê' | 'Ê' => 'e',
        'í' | 'Í' => 'i',
        'ñ' | 'Ñ' => 'n',
        'ó' | 'Ó' | 'ö' | 'Ö' => 'o',
        'ř' | 'Ř' => 'r',
        'š' | 'Š' => 's',
        'ť' | 'Ť' => 't',
        'ú' | 'Ú' | 'ü' | 'Ü' | 'ů' | 'Ů' => 'u',
        'ý' | 'Ý' => 'y',
        'ž' | 'Ž' => 'z',
        // Accents that stand apart from their letter.
        '\u{300}'..='\u{36f}' => return None,
        _ if is_blank(letter) => return None,
        _ => letter.to_ascii_lowercase(),
    })
}

/// `word` in lower case, without accents or spaces.
pub fn folded(word: &str) -> String {
    word.chars().filter_map(fold).take(MAX_LETTERS).collect()
}

/// Whether the `known` spelling is the word that has been `folded`.
fn is_spelling_of(known: &str, folded: &str) -> bool {
    known.chars().filter_map(fold).eq(folded.chars())
}

/// The spelling that we write for one meaning.
pub fn usual(spellings: &'static str) -> &'static str {
    spellings.split(' ').next().unwrap_or(spellings)
}

/// Which meaning `word` has, if any.
pub fn find(word: &str, vocabulary: Vocabulary) -> Option<usize> {
    // Nearly every word comes as we write it, which is far quicker to check.
    if let Some(meaning) = vocabulary.iter().position(|spellings| usual(spellings) == word) {
        return Some(meaning);
    }
    let word = folded(word);
    let is_it = |known| is_spelling_of(known, &word);
    vocabulary.iter().position(|spellings| spellings.split(' ').any(is_it))
}

/// The known word most like `word`, and the number of typing slips between them (the optimal
/// string alignment distance).
pub fn nearest(word: &str, vocabulary: Vocabulary) -> (&'static str, usize) {
    let word = folded(word);
    let mut best = ("", usize::MAX, false);
    for &spellings in vocabulary {
        for known in spellings.split(' ') {
            let slips = strsim::osa_distance(&word, &folded(known));
            let is_alias = known != usual(spellings);
            if (slips, is_alias) < (best.1, best.2) {
                best = (known, slips, is_alias);
            }
        }
    }
    (best.0, best.1)
}

/// The known word that `word` may be a slip for, or "", and the words that say so in a message.
pub fn suggestion(word: &str, vocabulary: Vocabulary) -> (&'static str, String) {
    match nearest(word, vocabulary) {
        (known, slips) if slips <= 1 + usize::from(known.len() >= 7) => {
            (known, format!("; the nearest is \"{known}\""))
        }
        _ => ("", String::new()),
    }
}

/// The usual spellings as a list for a message.
pub fn listed(vocabulary: Vocabulary) -> String {
    let mut list = String::new();
    for (index, spellings) in vocabulary.iter().enumerate() {
        list += match index {
            0 => "",
            _ if index + 1 == vocabulary.len() => " or ",
            _ => ", ",
        };
        list += usual(spellings);
    }
    list
}

/// Which meaning `word` has, or an error that names a known word, if one is near.
pub fn choose(word: &str, vocabulary: Vocabulary, path: &str) -> Result<usize, Problem> {
    find(word, vocabulary).ok_or_else(|| {
        let (found, (nearest, hint)) = (excerpt(word), suggestion(word, vocabulary));
        let message = format!("\"{found}\" is not known here{hint}. Use {}", listed(vocabulary));
        Cause::UnknownWord { found, nearest }.at(path, &message)
    })
}
