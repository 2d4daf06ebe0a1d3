//! Short facts of a table in plain words, such as `1v1, 15 points, friendly robber` or `seat: C`.

use super::terms::{Term, cells, terms};
use super::value::{Entry, Value};
use crate::notation::vocabulary::keys::{Key, keys};
use crate::notation::vocabulary::lookup::{self, Vocabulary};

keys! {
    /// What a phrase is about. The first spelling is its key in a board or in its rules.
    pub enum Setting {
        Players = "players hráči hráčů hráče Spieler jugadores joueurs",
        Seat = "player seat hráč",
        Criterion = "criterion",
        Trading = "trading trade trades",
        Points = "points point vp vps body bodů Punkte puntos",
        FriendlyRobber = "friendlyRobber",
        DiscardOver = "discardOver discard discards",
    }
}

/// Words that a phrase may have or lack.
const FILLERS: Vocabulary = &["rules game and with to win victory over above limit cards"];
const NO_YES: Vocabulary = &["no off false without ne", "yes on true ano"];
const TWO_TO_SIX: Vocabulary = &["two dva", "three tři", "four čtyři", "five pět", "six šest"];

/// What a line of phrases says.
#[derive(Default)]
pub struct Settings {
    /// Entries of the board itself.
    pub table: Vec<Entry>,
    /// Entries of its rules.
    pub rules: Vec<Entry>,
}

/// The facts in `line`, if it holds some and nothing else.
pub fn read(line: &str) -> Option<Settings> {
    let line = line.to_ascii_lowercase().replace("friendly robber", "friendlyrobber");
    let mut facts = Settings::default();
    for cell in cells(&line) {
        let mut terms = terms(cell);
        terms.retain(|term| lookup::find(term.text(), FILLERS).is_none());
        let mut rest = &terms[..];
        while !rest.is_empty() {
            let (fact, value, length) = phrase(rest)?;
            let is_rule = !matches!(fact, Setting::Players | Setting::Seat | Setting::Criterion);
            let entries = if is_rule { &mut facts.rules } else { &mut facts.table };
            entries.push((lookup::usual(fact.spellings()).into(), Value::Text(value.into())));
            rest = &rest[length..];
        }
    }
    (facts.table.len() + facts.rules.len() > 0).then_some(facts)
}

/// The fact that `tokens` start with, its value, and how many of them say it.
fn phrase<'a>(terms: &[Term<'a>]) -> Option<(Setting, &'a str, usize)> {
    let text = |at: usize| terms.get(at).map_or("", |term| term.text());
    match (text(0), text(1), text(2)) {
        ("1", "v" | "vs", "1") => return Some((Setting::Players, "2", 3)),
        (count, "p" | "player", _) if count != "1" && value(Setting::Players, count).is_some() => {
            return Some((Setting::Players, value(Setting::Players, count)?, 2));
        }
        _ => {}
    }
    let (fact, beside) = match Setting::find(text(0)) {
        Some(fact) => (fact, text(1)),
        None => (Setting::find(text(1))?, text(0)),
    };
    match value(fact, beside) {
        Some(value) => Some((fact, value, 2)),
        // A switch that is only named is on.
        None if beside == text(1) && value(fact, "on") == Some("true") => Some((fact, "true", 1)),
        None => None,
    }
}

/// `word` as a value of `fact`, if it is of the right kind.
fn value(fact: Setting, word: &str) -> Option<&str> {
    let number = word.ends_with(|letter: char| letter.is_ascii_digit()).then_some(word);
    match fact {
        Setting::Players => {
            number.or_else(|| Some(["2", "3", "4", "5", "6"][lookup::find(word, TWO_TO_SIX)?]))
        }
        Setting::Points | Setting::DiscardOver => number,
        Setting::Seat => (word.len() == 1 && number.is_none()).then_some(word),
        Setting::Criterion => (!word.is_empty()).then_some(word),
        Setting::Trading | Setting::FriendlyRobber => {
            Some(["false", "true"][lookup::find(word, NO_YES)?])
        }
    }
}
