//! Short facts of a table in plain words, such as `1v1, 15 points, friendly robber` or `seat: C`.

use super::keys::{Key, keys};
use super::tokens::{Token, cells, tokens};
use super::value::{Entry, Value};
use super::words::{self, Vocabulary};

keys! {
    /// What a phrase is about. The first spelling is its key in a board or in its rules.
    pub enum Fact {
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
pub struct Facts {
    /// Entries of the board itself.
    pub table: Vec<Entry>,
    /// Entries of its rules.
    pub rules: Vec<Entry>,
}

/// The facts in `line`, if it holds some and nothing else.
pub fn read(line: &str) -> Option<Facts> {
    let line = line.to_ascii_lowercase().replace("friendly robber", "friendlyrobber");
    let mut facts = Facts::default();
    for cell in cells(&line) {
        let mut tokens = tokens(cell);
        tokens.retain(|token| words::find(token.text(), FILLERS).is_none());
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let (fact, value, length) = phrase(rest)?;
            let is_rule = !matches!(fact, Fact::Players | Fact::Seat | Fact::Criterion);
            let entries = if is_rule { &mut facts.rules } else { &mut facts.table };
            entries.push((words::usual(fact.spellings()).into(), Value::Text(value.into())));
            rest = &rest[length..];
        }
    }
    (facts.table.len() + facts.rules.len() > 0).then_some(facts)
}

/// The fact that `tokens` start with, its value, and how many of them say it.
fn phrase<'a>(tokens: &[Token<'a>]) -> Option<(Fact, &'a str, usize)> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text());
    match (text(0), text(1), text(2)) {
        ("1", "v" | "vs", "1") => return Some((Fact::Players, "2", 3)),
        (count, "p" | "player", _) if count != "1" && value(Fact::Players, count).is_some() => {
            return Some((Fact::Players, value(Fact::Players, count)?, 2));
        }
        _ => {}
    }
    let (fact, beside) = match Fact::find(text(0)) {
        Some(fact) => (fact, text(1)),
        None => (Fact::find(text(1))?, text(0)),
    };
    match value(fact, beside) {
        Some(value) => Some((fact, value, 2)),
        // A switch that is only named is on.
        None if beside == text(1) && value(fact, "on") == Some("true") => Some((fact, "true", 1)),
        None => None,
    }
}

/// `word` as a value of `fact`, if it is of the right kind.
fn value(fact: Fact, word: &str) -> Option<&str> {
    let number = word.ends_with(|letter: char| letter.is_ascii_digit()).then_some(word);
    match fact {
        Fact::Players => {
            number.or_else(|| Some(["2", "3", "4", "5", "6"][words::find(word, TWO_TO_SIX)?]))
        }
        Fact::Points | Fact::DiscardOver => number,
        Fact::Seat => (word.len() == 1 && number.is_none()).then_some(word),
        Fact::Criterion => (!word.is_empty()).then_some(word),
        Fact::Trading | Fact::FriendlyRobber => Some(["false", "true"][words::find(word, NO_YES)?]),
    }
}
