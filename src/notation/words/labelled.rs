//! The lines of a typed board that give anything but its hexes: lists under a label, and phrases.

use crate::notation::loose::phrases::{self, Setting};
use crate::notation::loose::terms::{Term, terms};
use crate::notation::loose::value::{Entry, Value};
use crate::notation::vocabulary::keys::{Key, keys};
use crate::notation::vocabulary::lookup::{self, Vocabulary};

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
    let mut lines = text.split('\n').filter(|line| !terms(line).is_empty()).peekable();
    while let Some(line) = lines.next() {
        let all = terms(line);
        let label = all[0].text();
        let after = line.split_once(label).unwrap_or_default().1;
        // In `villages-28` the dash is no sign.
        let mut items = String::from(after.trim_start_matches('-'));
        let has_number = all.iter().any(|term| term.is_number());
        // Without a number, "Ports of call" is a title.
        let is_list = has_number || all[1..].iter().all(|&term| is_among(term, NOTHING));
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
                List::Harbors => harbors(&terms(items)),
                List::Villages => {
                    taken.villages = items.into();
                    villages(items)
                }
                List::Roads => roads(items),
            };
            taken.entries.push((lookup::usual(list.spellings()).into(), Value::List(values)));
        } else if let Some(mut facts) = phrases::read(line) {
            taken.entries.append(&mut facts.table);
            rules.append(&mut facts.rules);
        } else if has_number && Setting::find(label) == Some(Setting::Players) {
            let count: String = all[1..].iter().flat_map(|term| [term.text(), " "]).collect();
            taken.entries.push(("players".into(), Value::Text(count)));
        } else {
            taken.rest.push(line);
        }
    }
    taken.entries.push(("rules".into(), Value::Object(rules)));
    taken
}

fn is_among(term: Term, known: Vocabulary) -> bool {
    lookup::find(term.text(), known).is_some()
}

fn is_corner(term: &Term) -> bool {
    term.is_number() && !term.text().contains(':')
}

/// Whether `line` is more of the list that an earlier line began.
fn continues(list: List, line: &str) -> bool {
    let terms = terms(line);
    match list {
        List::Harbors => each_harbor(&terms).all(|harbor| {
            harbor.iter().filter(|term| is_corner(term)).count() == 2
                && lookup::harbor_kind(&kind_of(harbor), "").is_ok()
        }),
        _ => terms
            .iter()
            .all(|&term| term.is_number() || is_among(term, AND) || is_among(term, NOTHING)),
    }
}

/// A numbered list such as `1. 28, 2. 13` is handed on whole, to be refused: its own numbers are no corners.
fn villages(items: &str) -> Vec<Value> {
    let list = items.trim_matches(|letter: char| !letter.is_ascii_digit());
    if list.contains(['.', ')', ':', '=']) {
        return vec![Value::Text(list.into())];
    }
    terms(items).into_iter().filter(|&term| !is_among(term, AND)).map(Term::value).collect()
}

/// A road that is not known keeps its place, whether it is a word such as `x` or a mark such as `?`.
fn roads(items: &str) -> Vec<Value> {
    let mut roads = Vec::new();
    let between = if items.contains(',') { ',' } else { ' ' };
    for piece in items.split(between).filter(|piece| between == ',' || !piece.is_empty()) {
        let terms = terms(piece);
        if terms.is_empty() {
            roads.push(Value::Null);
        }
        for term in terms.into_iter().filter(|&term| !is_among(term, AND)) {
            roads.push(if is_among(term, NOTHING) { Value::Null } else { term.value() });
        }
    }
    roads
}

/// Each harbour is its kind followed by its corners.
fn each_harbor<'a, 'b>(terms: &'b [Term<'a>]) -> impl Iterator<Item = &'b [Term<'a>]> {
    terms.chunk_by(|before, after| !is_corner(before) || is_corner(after))
}

fn kind_of(harbor: &[Term]) -> String {
    harbor.iter().filter(|term| !is_corner(term)).map(|term| term.text()).collect()
}

fn harbors(terms: &[Term]) -> Vec<Value> {
    let harbor = |terms: &[Term]| {
        let corners = terms.iter().filter(|term| is_corner(term)).map(|term| term.value());
        Value::Object(vec![
            ("kind".into(), Value::Text(kind_of(terms))),
            ("corners".into(), Value::List(corners.collect())),
        ])
    };
    each_harbor(terms).map(harbor).collect()
}
