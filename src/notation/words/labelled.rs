//! The lines of a typed board that give anything but its hexes: lists under a label, and phrases.

use std::iter::Peekable;

use crate::notation::loose::phrases::{self, Settings};
use crate::notation::loose::terms::{Term, terms};
use crate::notation::loose::value::Value;
use crate::notation::vocabulary::board_words::{self, AND, List, NOTHING};
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup::{self, Vocabulary};
use crate::notation::vocabulary::table_words::{Meaning, Setting};

/// The labels that every release has read, wherever their line stands.
const FIRST_LABELS: Vocabulary = &["players harbors harbours ports villages settlements"];

/// A line, or a list over several lines, that gives some facts of the position.
pub struct Statement<'a> {
    /// Its first line.
    pub line: &'a str,
    /// How many of the lines that are no statements come before it.
    pub lines_before: usize,
    pub settings: Settings,
    /// The villages as they were written, if it lists them.
    pub villages: Option<String>,
    /// Whether it is written as the manual shows, and not as a sentence.
    is_formal: bool,
}

impl Statement<'_> {
    /// Whether this could be somebody's title or remark, such as "Game to 8 points". Earlier releases
    /// skipped those, so a fault in one is only a warning.
    pub fn may_be_remark(&self, is_above_hexes: bool) -> bool {
        let has_first_label = match terms(self.line)[..] {
            [Term::Number(_), label] => is_among(label, FIRST_LABELS),
            [label, ref rest @ ..] => {
                is_among(label, FIRST_LABELS) && rest.iter().any(|term| term.is_number())
            }
            [] => false,
        };
        !has_first_label && (is_above_hexes || !self.is_formal)
    }
}

/// The statements in `text`, and its other lines.
pub fn split(text: &str) -> (Vec<Statement<'_>>, Vec<&str>) {
    let (mut statements, mut others) = (Vec::new(), Vec::new());
    let mut lines = text.split('\n').filter(|line| !terms(line).is_empty()).peekable();
    while let Some(line) = lines.next() {
        let (mut settings, mut villages) = (Settings::default(), None);
        let label = line.split_once([':', '=']).map(|(label, _)| label);
        let mut is_formal = label.is_some_and(|it| !it.contains(|c: char| c.is_ascii_digit()));
        if let Some((list, items)) = take_list(line, &mut lines) {
            let values = match list {
                List::Harbors => harbors(&terms(&items)),
                List::Villages => village_numbers(villages.insert(items)),
                List::Roads if items.is_empty() => Vec::new(),
                List::Roads => roads(&items),
            };
            settings.board.push((lookup::usual(list.spellings()).into(), Value::List(values)));
        } else if let Some(read) = phrases::read(line) {
            is_formal |= !read.has_fillers;
            settings = read;
        } else if let Some(count) = unclear_players(line) {
            settings.board.push(("players".into(), Value::Text(count)));
        } else {
            others.push(line);
            continue;
        }
        let lines_before = others.len();
        statements.push(Statement { line, lines_before, settings, villages, is_formal });
    }
    (statements, others)
}

/// The list that `line` starts, if any, and its items, which may go on in the next `lines`.
fn take_list<'a>(
    line: &str,
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Option<(List, String)> {
    let all = terms(line);
    let list = List::find(all[0].text())?;
    if all.len() > 1 && !all.iter().any(|term| term.is_number()) {
        // "Villages: none" is an empty list, and "Ports of call" is a title.
        return all[1..].iter().all(|&term| is_among(term, NOTHING)).then(|| (list, String::new()));
    }
    // In `villages-28` the dash is no sign.
    let mut items = String::from(line.split_once(all[0].text())?.1.trim_start_matches('-'));
    let may_go_on = all.len() == 1 || line.trim_end().ends_with(',') || list == List::Harbors;
    while let Some(more) = lines.next_if(|next| may_go_on && continues(list, next)) {
        items.truncate(items.trim_end_matches([' ', ',']).len());
        items.extend([",", more]);
    }
    let items = items.trim_start_matches([' ', ':', '=', '*']);
    Some((list, items.strip_prefix(',').unwrap_or(items).into()))
}

/// What follows the label in a line such as `players: 3 or 4`. It is handed on, to be refused.
fn unclear_players(line: &str) -> Option<String> {
    let all = terms(line);
    let label = phrases::words(all[0].text()).pop()?.meaning;
    (label == Some(Meaning::Setting(Setting::Players)) && all.iter().any(|term| term.is_number()))
        .then(|| all[1..].iter().flat_map(|term| [term.text(), " "]).collect())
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
                && board_words::harbor_kind(&kind_of(harbor), "").is_ok()
        }),
        _ => terms
            .iter()
            .all(|&term| term.is_number() || is_among(term, AND) || is_among(term, NOTHING)),
    }
}

/// A numbered list such as `1. 28, 2. 13` is handed on whole, to be refused: its own numbers are no corners.
fn village_numbers(items: &str) -> Vec<Value> {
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
