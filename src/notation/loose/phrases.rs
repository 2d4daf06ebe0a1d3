//! The settings of a table in plain words, such as `1v1, 15 points, friendly robber` or `seat: C`.

use super::terms::{cells, terms};
use super::value::{Entry, Value};
use crate::game::{Expansion, Rules};
use crate::notation::vocabulary::lookup::folded;
use crate::notation::vocabulary::table_words::{Meaning, Setting, longest_match};

/// What some phrases say, as loose data.
#[derive(Clone, Default)]
pub struct Settings {
    /// Entries of the board itself, such as `players`.
    pub board: Vec<Entry>,
    /// Entries of its `rules`.
    pub rules: Vec<Entry>,
    /// The named set of rules that those entries change, if any.
    pub preset: Option<Rules>,
    /// Whether there were words that only make a sentence, as in "Game to 12 points".
    pub has_fillers: bool,
}

impl Settings {
    /// Adds what `more` says. To say a thing twice in the same way is no mistake.
    pub fn merge(&mut self, more: &Self) {
        for (entries, added) in [(&mut self.board, &more.board), (&mut self.rules, &more.rules)] {
            for entry in added {
                if !entries.contains(entry) {
                    entries.push(entry.clone());
                }
            }
        }
        self.preset = more.preset.or(self.preset);
    }

    /// Whether these say anything of the rules.
    pub fn has_rules(&self) -> bool {
        self.preset.is_some() || !self.rules.is_empty()
    }

    fn set(&mut self, setting: Setting, value: Value) {
        let (entries, key) = match setting {
            Setting::Players => (&mut self.board, "players"),
            Setting::Seat => (&mut self.board, "player"),
            Setting::Criterion => (&mut self.board, "criterion"),
            Setting::Trading => (&mut self.rules, "trading"),
            Setting::Points => (&mut self.rules, "points"),
            Setting::FriendlyRobber => (&mut self.rules, "friendlyRobber"),
            Setting::DiscardOver => (&mut self.rules, "discardOver"),
            Setting::Opponents => (&mut self.rules, "opponents"),
            Setting::CitiesAndKnights => (&mut self.rules, "expansion"),
        };
        entries.push((key.into(), value));
    }
}

/// A word of a line, or a run of words that has one meaning.
pub struct Word {
    /// Its first word or number, as written.
    pub text: String,
    pub meaning: Option<Meaning>,
}

impl Word {
    fn is(&self, setting: Setting) -> bool {
        self.meaning == Some(Meaning::Setting(setting))
    }

    /// Whether this names a setting that is on or off.
    fn is_switch(&self) -> bool {
        [Setting::Trading, Setting::FriendlyRobber, Setting::CitiesAndKnights]
            .into_iter()
            .any(|switch| self.is(switch))
    }
}

/// The words of `text`, each with its meaning if it has one.
pub fn words(text: &str) -> Vec<Word> {
    // Without its ampersand, which is punctuation, "C&K" could be anybody's initials.
    let text = ["C&K", "c&k", "C & K"]
        .iter()
        .fold(text.into(), |text: String, short| text.replace(short, "CnK"));
    let terms = terms(&text);
    let folded: Vec<_> = terms.iter().map(|term| folded(term.text())).collect();
    let (mut words, mut at) = (Vec::new(), 0);
    while at < terms.len() {
        let found = longest_match(&folded[at..]);
        words.push(Word { text: terms[at].text().into(), meaning: found.map(|it| it.0) });
        at += found.map_or(1, |it| it.1);
    }
    words
}

/// The settings in `line`, if it holds some and nothing else.
pub fn read(line: &str) -> Option<Settings> {
    let mut settings = Settings::default();
    for cell in cells(line).flat_map(|cell| cell.split('·')) {
        let all = words(cell);
        // In "seat A", the letter is not the Czech "and" or the Spanish "to".
        let is_seat_letter = |at: usize| {
            let mut beside = all[at.saturating_sub(1)..].iter().take(3);
            all[at].text.eq_ignore_ascii_case("a") && beside.any(|word| word.is(Setting::Seat))
        };
        let is_kept = |&at: &usize| all[at].meaning != Some(Meaning::Filler) || is_seat_letter(at);
        let kept: Vec<_> = (0..all.len()).filter(is_kept).map(|at| &all[at]).collect();
        settings.has_fillers |= kept.len() < all.len();
        // "Against strong" needs no noun, but "Strong" alone may be anybody's title.
        if let [Word { meaning: Some(Meaning::Strength(strength)), .. }] = kept[..]
            && all.len() > 1
        {
            settings.set(Setting::Opponents, Value::Text(strength.name().into()));
            continue;
        }
        let mut rest = &kept[..];
        while !rest.is_empty() {
            rest = &rest[read_phrase(rest, &mut settings)?..];
        }
    }
    (settings.has_rules() || !settings.board.is_empty()).then_some(settings)
}

/// Adds the phrase that `words` start with to `settings`, and gives its count of words.
fn read_phrase(words: &[&Word], settings: &mut Settings) -> Option<usize> {
    let (first, second) = (words[0], words.get(1).copied());
    let (setting, value, length) = match first.meaning {
        Some(Meaning::Preset(rules)) => {
            settings.preset = Some(rules);
            return Some(1);
        }
        Some(Meaning::OneAgainstOne) => (Setting::Players, Value::Text("2".into()), 1),
        Some(Meaning::BaseGame) => (Setting::CitiesAndKnights, Value::Null, 1),
        Some(Meaning::Setting(setting)) => {
            let answer = second.filter(|_| !(first.is_switch() && negates_next(&words[1..])));
            match answer.and_then(|word| value_of(setting, word)) {
                Some(value) => (setting, value, 2),
                // A switch that is only named is on.
                None => (setting, switch(setting, true)?, 1),
            }
        }
        _ => {
            let second = second?;
            // "3p" and "3 player" count the players, but "1 player" might be a seat.
            let counts_players = (second.is(Setting::Seat)
                || second.text.eq_ignore_ascii_case("p"))
                && first.text != "1"
                && value_of(Setting::Players, first).is_some();
            let setting = match second.meaning {
                _ if counts_players => Setting::Players,
                // As in "strong players".
                Some(Meaning::Setting(Setting::Players))
                    if matches!(first.meaning, Some(Meaning::Strength(_))) =>
                {
                    Setting::Opponents
                }
                Some(Meaning::Setting(setting)) => setting,
                _ => return None,
            };
            (setting, value_of(setting, first)?, 2)
        }
    };
    settings.set(setting, value);
    Some(length)
}

/// Whether `words` start with a "no" that belongs to the switch after it, as in "friendly robber
/// without trading". In "trading: no friendly robber: yes" that switch has its own answer.
fn negates_next(words: &[&Word]) -> bool {
    let meaning = |at: usize| words.get(at).and_then(|word| word.meaning);
    meaning(0) == Some(Meaning::No)
        && words.get(1).is_some_and(|word| word.is_switch())
        && !matches!(meaning(2), Some(Meaning::Yes | Meaning::No))
}

/// `word` as a value of `setting`, if it is of the right kind.
fn value_of(setting: Setting, word: &Word) -> Option<Value> {
    let is_number = word.text.ends_with(|letter: char| letter.is_ascii_digit());
    let text = match (setting, word.meaning) {
        (Setting::Criterion, _) => word.text.to_ascii_lowercase(),
        (Setting::Seat, _) if word.text.len() == 1 && !is_number => word.text.to_ascii_uppercase(),
        (Setting::Players | Setting::Points | Setting::DiscardOver, None) if is_number => {
            word.text.clone()
        }
        (Setting::Players, Some(Meaning::Count(count))) => count.to_string(),
        (Setting::Players, Some(Meaning::OneAgainstOne)) => "2".into(),
        (Setting::Opponents, Some(Meaning::Strength(strength))) => strength.name().into(),
        (Setting::Trading | Setting::Opponents, Some(Meaning::NotKnown)) => {
            return Some(Value::Null);
        }
        (_, Some(answer @ (Meaning::Yes | Meaning::No))) => {
            return switch(setting, answer == Meaning::Yes);
        }
        _ => return None,
    };
    Some(Value::Text(text))
}

/// The value that turns `setting` on or off, if it is a switch.
fn switch(setting: Setting, is_on: bool) -> Option<Value> {
    Some(match setting {
        Setting::Trading | Setting::FriendlyRobber => Value::Text(is_on.to_string()),
        Setting::CitiesAndKnights if is_on => {
            Value::Text(Expansion::CitiesAndKnights.name().into())
        }
        Setting::CitiesAndKnights => Value::Null,
        _ => return None,
    })
}
