//! The words that we know, in any letter case and with or without accents.

use crate::game::{HarborKind, Resource};
use crate::notation::text::limits::excerpt;
use crate::notation::text::tidy::is_blank;
use crate::problem::{Cause, Problem};

/// For each meaning, its spellings between spaces. The first is the one that we write.
pub type Vocabulary<'a> = &'a [&'static str];

const WOOD: &str = "wood lumber timber forest dřevo les Holz Wald madera bois";
const BRICK: &str = "brick clay hills hill cihly cihla jíl hlína Lehm Ziegel arcilla argile";
const SHEEP: &str = "sheep wool pasture ovce vlna Wolle Schaf Schafe lana laine";
const WHEAT: &str = "wheat grain fields field obilí pšenice Getreide Weizen trigo cereales blé";
const ORE: &str = "ore stone rock iron mountains mountain ruda kámen Erz Stein mineral minerai";
const DESERT: &str = "desert poušť pustina Wüste Wueste desierto";

/// In the order of `Resource::ALL`.
const RESOURCES: Vocabulary = &[WOOD, BRICK, SHEEP, WHEAT, ORE, DESERT];
/// In the order of `HarborKind::ALL`.
const HARBOR_KINDS: Vocabulary = &[WOOD, BRICK, SHEEP, WHEAT, ORE, "any 3:1 generic"];

/// The letters of `word` in lower case, without accents or spaces.
fn folded(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter_map(|letter| match letter {
        'á' | 'Á' | 'ä' | 'Ä' => Some('a'),
        'č' | 'Č' => Some('c'),
        'é' | 'É' | 'ě' | 'Ě' => Some('e'),
        'í' | 'Í' => Some('i'),
        'ř' | 'Ř' => Some('r'),
        'š' | 'Š' => Some('s'),
        'ť' | 'Ť' => Some('t'),
        'ü' | 'Ü' | 'ů' | 'Ů' => Some('u'),
        'ž' | 'Ž' => Some('z'),
        // Accents that stand apart from their letter.
        '\u{300}'..='\u{36f}' => None,
        _ if is_blank(letter) => None,
        _ => Some(letter.to_ascii_lowercase()),
    })
}

/// Longer than any word of ours, so the rest of a word need not be looked at.
const ENOUGH: usize = 20;

fn spelling(word: &str) -> String {
    folded(word).take(ENOUGH).collect()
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
    let word = spelling(word);
    let is_it = |known| folded(known).eq(word.chars());
    vocabulary.iter().position(|spellings| spellings.split(' ').any(is_it))
}

/// The known word most like `word`, and how many slips of the hand lie between them.
pub fn nearest(word: &str, vocabulary: Vocabulary) -> (&'static str, usize) {
    let word = spelling(word);
    let mut best = ("", usize::MAX, false);
    for &spellings in vocabulary {
        for known in spellings.split(' ') {
            let slips = strsim::osa_distance(&word, &spelling(known));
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

/// The resource that `word` names.
pub fn resource(word: &str, path: &str) -> Result<Resource, Problem> {
    known_resource(word).map_or_else(|| Ok(Resource::ALL[choose(word, RESOURCES, path)?]), Ok)
}

/// The resource that `word` names, without the cost of an error when it names none.
pub fn known_resource(word: &str) -> Option<Resource> {
    let singular = || find(word.trim_end().strip_suffix(['s', 'S'])?, RESOURCES);
    find(word, RESOURCES).or_else(singular).map(|index| Resource::ALL[index])
}

/// The kind of harbour that `word` names. A resource may have its "2:1" on either side.
pub fn harbor_kind(word: &str, path: &str) -> Result<HarborKind, Problem> {
    let spelt = spelling(word);
    let rated = spelt.strip_prefix("2:1").or(spelt.strip_suffix("2:1"));
    let index = match known_resource(rated.unwrap_or(word)).filter(|&it| it != Resource::Desert) {
        Some(resource) => resource as usize,
        None => choose(word, HARBOR_KINDS, path)?,
    };
    Ok(HarborKind::ALL[index])
}
