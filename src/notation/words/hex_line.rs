//! One typed line as hexes, and the labels and running numbers that people put before them.

use crate::game::Resource;
use crate::notation::convert::coordinates::out_of_order;
use crate::notation::loose::terms::{Term, cells, terms};
use crate::notation::vocabulary::board_words::{HEADINGS, TILE_LETTERS};
use crate::notation::vocabulary::lookup;
use crate::problem::Problem;

/// A typed hex: its word and its number, either of which may have been forgotten.
pub type TypedHex<'a> = [Option<Term<'a>>; 2];

/// A line that may hold hexes.
pub struct HexLine<'a> {
    /// All of it.
    pub text: &'a str,
    /// What stood before its hexes, unless that was a mere heading.
    pub label: &'a str,
    pub hexes: Vec<TypedHex<'a>>,
}

/// Each of `texts` without its label, such as `Row 2:`, `Numbers:` or the `2.` of a numbered list.
pub fn lines<'a>(texts: &[&'a str]) -> Result<Vec<HexLine<'a>>, Problem> {
    let (mut lines, mut last_row, mut numbered) = (Vec::new(), None, 0..0);
    for (at, &text) in texts.iter().enumerate() {
        if !numbered.contains(&at) {
            numbered = at..at + numbered_lines(&texts[at..]);
        }
        let text_after_count =
            if numbered.contains(&at) { after(text, terms(text)[0]) } else { text };
        let (label, body) = split_label(text_after_count);
        let labels = terms(label);
        let is_heading = labels.iter().all(|&it| it.is_number() || heading(it).is_some());
        if let Some(number) = labels.iter().find_map(|it| it.value().whole()).filter(|_| is_heading)
        {
            // A row's number may repeat or start again, when resources and tokens stand apart.
            if last_row
                .replace(number)
                .is_some_and(|last| number > 1 && number != last && number != last + 1)
            {
                return Err(out_of_order());
            }
        }
        if !terms(body).is_empty() {
            lines.push(HexLine {
                text,
                label: if is_heading { "" } else { label },
                hexes: hexes_in(body),
            });
        }
    }
    Ok(lines)
}

/// How many of `texts` form a numbered list: five or more that count up from 0 or 1. No token is 0
/// or 1, so these numbers cannot belong to hexes.
fn numbered_lines(texts: &[&str]) -> usize {
    let first_number = |text: &str| terms(text)[0].value().whole();
    let start = first_number(texts[0]).filter(|&start| start <= 1);
    let counts = |&(at, text): &(usize, &&str)| {
        start.is_some_and(|it| first_number(text) == Some(it + at as u64))
    };
    Some(texts.iter().enumerate().take_while(counts).count())
        .filter(|&count| count >= 5)
        .unwrap_or(0)
}

fn heading(term: Term) -> Option<usize> {
    lookup::find(term.text(), HEADINGS)
}

fn after<'a>(text: &'a str, term: Term) -> &'a str {
    // The point of "2." is no part of the next number.
    text.split_once(term.text()).unwrap_or_default().1.trim_start_matches('.')
}

/// `text` as its label, which may be empty, and the rest.
///
/// The Czech "pole" and the German "Feld" mean both a hex and wheat. Such a word is a heading only
/// where that leaves no number without its resource.
fn split_label(text: &str) -> (&str, &str) {
    if let Some((label, body)) = text.split_once(':') {
        let words: Vec<_> = terms(label).into_iter().filter(|term| !term.is_number()).collect();
        let is_row = || hexes_in(body).iter().filter(|hex| resource(hex).is_some()).count() >= 3;
        let are_headings = words.iter().all(|&word| heading(word).is_some());
        let is_label = if words.iter().any(|word| word.resource().is_some()) {
            are_headings && has_no_stray_number(body)
        } else {
            !words.is_empty() && (are_headings || is_row())
        };
        if is_label {
            return (label, body);
        }
    }
    let (mut body, mut follows_row_word) = (text, false);
    for term in terms(text) {
        let rest = after(body, term);
        let is_in_label = match heading(term) {
            Some(_) if term.resource().is_some() => {
                terms(text).len() == 1 || is_word_before_hexes(body, rest)
            }
            Some(_) => true,
            None => follows_row_word && term.is_number(),
        };
        if !is_in_label {
            break;
        }
        (body, follows_row_word) = (rest, heading(term) == Some(HEADINGS.len() - 1));
    }
    (&text[..text.len() - body.len()], body)
}

fn has_no_stray_number(text: &str) -> bool {
    hexes_in(text).iter().all(|[word, _]| word.is_some())
}

/// Whether the first word of `text` has no number of its own, while the `rest` after it is hexes
/// with theirs, as in "pole ruda 10, ovce 2".
fn is_word_before_hexes(text: &str, rest: &str) -> bool {
    hexes_in(text).first().is_some_and(|[_, number]| number.is_none())
        && !rest.starts_with(',')
        && terms(rest).iter().any(|term| term.is_number())
        && has_no_stray_number(rest)
}

/// The resource that a typed hex names, if we know it.
pub fn resource([word, _]: &TypedHex) -> Option<Resource> {
    word.and_then(Term::resource)
}

/// The hexes of a line. No hex reaches over a comma, unless every word and number has a cell of its
/// own, as in a spreadsheet.
fn hexes_in(line: &str) -> Vec<TypedHex<'_>> {
    let letter = |term: Term| {
        let index = TILE_LETTERS.find(&term.text().to_ascii_lowercase());
        index.filter(|_| term.text().len() == 1).map(|index| Resource::ALL[index])
    };
    // A lone letter among words is a slip, but a line of them is in the letters of the board code.
    let is_lettered = terms(line).into_iter().all(|term| {
        term.is_number()
            || letter(term).or(term.resource()) == Some(Resource::Desert)
            || letter(term).is_some()
    });
    let mut groups: Vec<_> = cells(line).map(terms).collect();
    if groups.iter().all(|cell| cell.len() <= 1) {
        groups = vec![terms(line)];
    }
    let mut hexes = Vec::new();
    for mut group in groups {
        for term in group.iter_mut().filter(|_| is_lettered) {
            *term = letter(*term).map_or(*term, |resource| Term::Word(resource.name()));
        }
        add_hexes(&group, &mut hexes);
    }
    hexes
}

/// The hexes of one cell all have their number on the same side, so a forgotten number is never
/// taken from a neighbour.
fn add_hexes<'a>(terms: &[Term<'a>], hexes: &mut Vec<TypedHex<'a>>) {
    let is_desert = |term: Term| term.resource() == Some(Resource::Desert);
    // A desert has no number, so it cannot show on which side the numbers stand.
    let first_plain = terms.iter().find(|&&term| !is_desert(term) && !term.is_no_token());
    let numbers_lead = first_plain.is_some_and(|term| term.is_number());
    let mut rest = terms;
    while let [first, ..] = *rest {
        let second = rest.get(1).copied().filter(|&second| {
            let (word, number) = if first.is_number() { (second, first) } else { (first, second) };
            let in_order = first.is_number() == numbers_lead;
            let belongs = in_order || (is_desert(word) && number.is_no_token());
            number.is_number() && !word.is_number() && (belongs || terms.len() == 2)
        });
        hexes.push(if first.is_number() { [second, Some(first)] } else { [Some(first), second] });
        rest = &rest[1 + usize::from(second.is_some())..];
    }
}
