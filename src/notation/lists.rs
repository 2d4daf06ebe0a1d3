//! The lines of a typed board that give anything but its hexes: lists under a label, and phrases.

use super::keys::{Key, keys};
use super::phrases::{self, Fact};
use super::tokens::{Token, tokens};
use super::value::{Entry, Value};
use super::words::{self, Vocabulary};

keys! {
    /// The label of a list. The first spelling is its key in a board.
    pub enum List {
        Harbors = "harbors harbours ports přístavy Häfen puertos",
        Villages = "villages settlements vesnice osady Siedlungen poblados colonies",
        Roads = "roads cesty silnice Straßen Strassen carreteras routes",
    }
}

const AND: Vocabulary = &["and und et"];
/// What stands for no list, or for a road that is not known.
const NOTHING: Vocabulary = &["none no yet x null unknown žádné keine"];

/// A typed board, but for its hexes.
#[derive(Default)]
pub struct Labelled<'a> {
    pub entries: Vec<Entry>,
    /// The villages as they were written.
    pub villages: String,
    /// The lines that are left.
    pub rest: Vec<&'a str>,
}

/// Takes the lists and phrases out of `text`.
pub fn take(text: &str) -> Labelled<'_> {
    let (mut taken, mut rules) = (Labelled::default(), Vec::new());
    let mut lines = text.split('\n').filter(|line| !tokens(line).is_empty()).peekable();
    while let Some(line) = lines.next() {
        let all = tokens(line);
        let label = all[0].text();
        let after = line.split_once(label).unwrap_or_default().1;
        // In `villages-28` the dash is no sign.
        let mut items = String::from(after.trim_start_matches('-'));
        let has_number = all.iter().any(|token| token.is_number());
        // Without a number, "Ports of call" is a title.
        let is_list = has_number || all[1..].iter().all(|&token| is_among(token, NOTHING));
        if let Some(list) = List::find(label).filter(|_| is_list) {
            let is_open = all.len() == 1 || line.trim_end().ends_with(',') || list == List::Harbors;
            while let Some(more) = lines.next_if(|next| is_open && continues(list, next)) {
                items.truncate(items.trim_end_matches([' ', ',']).len());
                items.extend([",", more]);
            }
            let items = items.trim_start_matches([' ', ':', '=', '*']);
            let items = items.strip_prefix(',').unwrap_or(items);
            let values = match list {
                _ if !has_number && all.len() > 1 => Vec::new(),
                List::Harbors => harbors(&tokens(items)),
                List::Villages => {
                    taken.villages = items.into();
                    villages(items)
                }
                List::Roads => roads(items),
            };
            taken.entries.push((words::usual(list.spellings()).into(), Value::List(values)));
        } else if let Some(mut facts) = phrases::read(line) {
            taken.entries.append(&mut facts.table);
            rules.append(&mut facts.rules);
        } else if has_number && Fact::find(label) == Some(Fact::Players) {
            let count: String = all[1..].iter().flat_map(|token| [token.text(), " "]).collect();
            taken.entries.push(("players".into(), Value::Text(count)));
        } else {
            taken.rest.push(line);
        }
    }
    taken.entries.push(("rules".into(), Value::Object(rules)));
    taken
}

fn is_among(token: Token, known: Vocabulary) -> bool {
    words::find(token.text(), known).is_some()
}

fn is_corner(token: &Token) -> bool {
    token.is_number() && !token.text().contains(':')
}

/// Whether `line` is more of the list that an earlier line began.
fn continues(list: List, line: &str) -> bool {
    let tokens = tokens(line);
    match list {
        List::Harbors => each_harbor(&tokens).all(|harbor| {
            harbor.iter().filter(|token| is_corner(token)).count() == 2
                && words::harbor_kind(&kind_of(harbor), "").is_ok()
        }),
        _ => tokens
            .iter()
            .all(|&token| token.is_number() || is_among(token, AND) || is_among(token, NOTHING)),
    }
}

/// A numbered list such as `1. 28, 2. 13` is handed on whole, to be refused: its own numbers are no corners.
fn villages(items: &str) -> Vec<Value> {
    let list = items.trim_matches(|letter: char| !letter.is_ascii_digit());
    if list.contains(['.', ')', ':', '=']) {
        return vec![Value::Text(list.into())];
    }
    tokens(items).into_iter().filter(|&token| !is_among(token, AND)).map(Token::value).collect()
}

/// A road that is not known keeps its place, whether it is a word such as `x` or a mark such as `?`.
fn roads(items: &str) -> Vec<Value> {
    let mut roads = Vec::new();
    let between = if items.contains(',') { ',' } else { ' ' };
    for piece in items.split(between).filter(|piece| between == ',' || !piece.is_empty()) {
        let tokens = tokens(piece);
        if tokens.is_empty() {
            roads.push(Value::Null);
        }
        for token in tokens.into_iter().filter(|&token| !is_among(token, AND)) {
            roads.push(if is_among(token, NOTHING) { Value::Null } else { token.value() });
        }
    }
    roads
}

/// Each harbour is its kind followed by its corners.
fn each_harbor<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = &'b [Token<'a>]> {
    tokens.chunk_by(|before, after| !is_corner(before) || is_corner(after))
}

fn kind_of(harbor: &[Token]) -> String {
    harbor.iter().filter(|token| !is_corner(token)).map(|token| token.text()).collect()
}

fn harbors(tokens: &[Token]) -> Vec<Value> {
    let harbor = |tokens: &[Token]| {
        let corners = tokens.iter().filter(|token| is_corner(token)).map(|token| token.value());
        Value::Object(vec![
            ("kind".into(), Value::Text(kind_of(tokens))),
            ("corners".into(), Value::List(corners.collect())),
        ])
    };
    each_harbor(tokens).map(harbor).collect()
}
