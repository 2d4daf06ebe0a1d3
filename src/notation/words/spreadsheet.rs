//! A spreadsheet with a hex to a line, under a header such as `row, column, resource, number`.

use crate::game::Resource;
use crate::grid::Size;
use crate::notation::loose::terms::terms;
use crate::notation::loose::value::Value;
use crate::notation::vocabulary::board_words::{HEADINGS, known_resource};
use crate::notation::vocabulary::lookup;

/// With fewer lines than this under it, a header is a mere title.
const FEWEST_LINES: usize = 12;

/// The hexes under the first header in `lines`, each keyed by its columns, and the other lines.
pub fn read<'a>(lines: &[&'a str]) -> Option<(Vec<Value>, Vec<&'a str>)> {
    let (start, separator, keys) = lines.iter().enumerate().find_map(|(at, line)| {
        let separator =
            [';', '|', ','].into_iter().find(|&mark| line.contains(mark)).unwrap_or(' ');
        let keys: Vec<_> = cells(line, separator).into_iter().map(key).collect();
        let has_one = |wanted| keys.iter().filter(|&&key| key == wanted).count() == 1;
        (has_one("resource") && has_one("number")).then_some((at, separator, keys))
    })?;
    let column = |wanted| keys.iter().position(|&key| key == wanted);
    let (resource, number) = (column("resource")?, column("number")?);
    let (mut hexes, mut skipped) = (Vec::new(), lines[..start].to_vec());
    for &line in &lines[start + 1..] {
        let mut cells = cells(line, separator);
        let is_desert = cells.iter().any(|cell| known_resource(cell) == Some(Resource::Desert));
        // An empty cell between two tabs, or at the end, has left no trace.
        if is_desert && cells.len() + 1 == keys.len() {
            cells.insert(number, "");
        }
        let word = cells.get(resource).copied().unwrap_or_default();
        let is_full =
            cells.len() == keys.len() && terms(cells[number]).iter().any(|it| it.is_number());
        // An unknown word is a slip, unless it follows a whole board, as a total does.
        let is_slip = is_full && Size::of(hexes.len()).is_none();
        if cells.len() > keys.len() || !(is_slip || known_resource(word).is_some()) {
            skipped.push(line);
            continue;
        }
        let entries =
            keys.iter().zip(cells).filter(|(key, cell)| !key.is_empty() || !cell.is_empty());
        let entry = |(&key, cell): (&&str, &str)| {
            (
                if key.is_empty() || key == "#" { "index" } else { key }.into(),
                Value::Text(cell.into()),
            )
        };
        hexes.push(Value::Object(entries.map(entry).collect()));
    }
    (hexes.len() >= FEWEST_LINES).then_some((hexes, skipped))
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    let separator = if line.contains(separator) { separator } else { ' ' };
    let cells = line.trim_end_matches([' ', separator]).split(separator);
    cells
        .filter(|cell| separator != ' ' || !cell.is_empty())
        .map(|cell| cell.trim_matches([' ', '"', '\'', '*']))
        .collect()
}

/// The key of a hex that a column with this heading holds.
fn key(heading: &str) -> &str {
    let known = terms(heading).iter().find_map(|word| lookup::find(word.text(), &HEADINGS[..2]));
    known.filter(|_| heading.len() < 16).map_or(heading, |index| lookup::usual(HEADINGS[index]))
}
