//! A board typed as plain words, a row to a line: `ore 10, sheep 2, wood 9`.

use super::hex_line::{self, TypedHex};
use super::labelled::{self, Statement};
use super::{by_tokens, rows, skipped, spreadsheet};
use crate::game::{Board, Input, Params, Position, Rules, check_hex_count};
use crate::notation::convert::unsupported::{check_not_seafarers, not_a_board, other_expansion};
use crate::notation::convert::{board, rules};
use crate::notation::loose::phrases::Settings;
use crate::notation::loose::terms::{Term, terms};
use crate::notation::loose::value::Value;
use crate::notation::text::limits::excerpt;
use crate::notation::vocabulary::board_words::{self, List};
use crate::notation::vocabulary::keys::Key;
use crate::notation::vocabulary::lookup;
use crate::problem::{Cause, Problem};

/// The position in `text`: its hexes, lines such as `villages: 45, 9`, and any others.
pub fn read(text: &str) -> Result<Input, Problem> {
    let (statements, lines) = labelled::split(text);
    let (rows, skipped) = hexes(&lines)?;
    if rows.is_empty() {
        return Err(not_a_board(text));
    }
    let row_count = rows.len();
    let bare = bare_board(rows).map_err(|problem| {
        let mut unused = Input::default();
        skipped::note(&skipped, &mut unused);
        match problem.code {
            // The log of another program may have a line or two that look like ours.
            _ if row_count < 5 && unused.warnings.len() > 3 => not_a_board(text),
            "hex-count" | "row-length" => {
                skipped.iter().find_map(|line| other_expansion(line)).unwrap_or(problem)
            }
            _ => problem,
        }
    })?;
    let has_hexes = |line: &&str| {
        !skipped.contains(line) && terms(line).iter().any(|term| term.resource().is_some())
    };
    let first_row = lines.iter().position(has_hexes).unwrap_or_default();
    let mut input = add_statements(&bare, &statements, first_row)?;
    check_label(lines.last().filter(|line| skipped.contains(line)))?;
    skipped::note(&skipped, &mut input);
    Ok(input)
}

/// The board that has these rows of hexes, and nothing else.
fn bare_board(rows: Vec<Value>) -> Result<Input, Problem> {
    check_words(&rows)?;
    let input = board::read(&Value::Object(vec![("hexes".into(), Value::List(rows))]), None)?;
    Board::new(&input.setup.hexes, &[]).map(|_| input)
}

/// `bare` with all that the `statements` say. If that is impossible only because of some that may be
/// remarks, those are skipped with a warning.
fn add_statements(
    bare: &Input,
    statements: &[Statement],
    first_row: usize,
) -> Result<Input, Problem> {
    let all = Stated::of(statements.iter()).add_to(bare);
    if all.as_ref().is_ok_and(|input| check_possible(input).is_ok()) {
        return all;
    }
    let is_remark = |it: &&Statement| it.may_be_remark(it.lines_before <= first_row);
    let mut kept = Stated::of(statements.iter().filter(|it| !is_remark(it)));
    let checked =
        |stated: &Stated| stated.add_to(bare).and_then(|it| check_possible(&it).map(|()| it));
    let (mut input, mut warnings) = (checked(&kept).ok(), Vec::new());
    for remark in statements.iter().filter(is_remark) {
        let more = kept.clone().with(remark);
        match checked(&more) {
            Ok(possible) => (kept, input) = (more, Some(possible)),
            Err(problem) => warnings.push(skipped::unusable(remark.line, &problem)),
        }
    }
    let Some(mut input) = input else { return all };
    input.warnings.extend(warnings.into_iter().take(skipped::MAX_WARNINGS));
    Ok(input)
}

/// Checks `input` as advice would, for as many players as fit unless it says how many.
fn check_possible(input: &Input) -> Result<(), Problem> {
    let most = check_hex_count(input.setup.hexes.len())?.max_players();
    let mut position = Position::new(input, input.setup.players.or(Some(most)))?;
    position.seat(&Params::default(), input.player).map(|_| ())
}

/// What several statements say together.
#[derive(Clone, Default)]
struct Stated<'a> {
    settings: Settings,
    villages: &'a str,
}

impl<'a> Stated<'a> {
    fn of(statements: impl Iterator<Item = &'a Statement<'a>>) -> Self {
        statements.fold(Self::default(), Self::with)
    }

    fn with(mut self, statement: &'a Statement) -> Self {
        self.settings.merge(&statement.settings);
        self.villages = statement.villages.as_deref().unwrap_or(self.villages);
        self
    }

    fn add_to(&self, bare: &Input) -> Result<Input, Problem> {
        let entries = Value::Object(self.settings.board.clone());
        let mut input = board::read(&entries, Some(bare.clone()))?;
        Board::new(&input.setup.hexes, &input.setup.harbors)?;
        if self.settings.has_rules() {
            rules::apply_phrases(&self.settings, &mut input)?;
        }
        if self.settings.preset == Some(Rules::DUEL) {
            input.setup.players.get_or_insert(2);
        }
        let size = check_hex_count(input.setup.hexes.len())?;
        by_tokens::resolve(&mut input, self.villages, size)?;
        Ok(input)
    }
}

/// The rows of hexes in `lines`, or one row of them all, and the lines that hold none.
pub fn hexes<'a>(lines: &[&'a str]) -> Result<(Vec<Value>, Vec<&'a str>), Problem> {
    if let Some((hexes, others)) = spreadsheet::read(lines) {
        return Ok((vec![Value::List(hexes)], others));
    }
    let (mut rows, others) = rows::find(&hex_line::lines(lines)?);
    if rows.len() > 1 && rows.iter().all(|row| row.len() == 1) {
        rows = vec![rows.concat()];
    }
    let row = |hexes: Vec<TypedHex>| Value::List(hexes.into_iter().map(hex).collect());
    Ok((rows.into_iter().map(row).collect(), others))
}

fn hex([word, number]: TypedHex) -> Value {
    let entry = |key: &str, term: Option<Term>| (key.into(), term.map_or(Value::Null, Term::value));
    Value::Object(vec![entry("resource", word), entry("number", number)])
}

/// A stray word would otherwise be reported as a row of the wrong length.
fn check_words(rows: &[Value]) -> Result<(), Problem> {
    for (index, hex) in rows.iter().flat_map(Value::items).enumerate() {
        if let Some(Value::Text(word)) = hex.get("resource").filter(|word| !word.is_absent()) {
            let path = format!("hexes[{index}].resource");
            check_not_seafarers(word, &path)?;
            board_words::resource(word, &path)?;
        }
    }
    Ok(())
}

/// Refuses a last line that is a list under a mistyped label, as JSON's keys are refused.
fn check_label(line: Option<&&str>) -> Result<(), Problem> {
    let line = line.copied().unwrap_or_default();
    let [label, Term::Number(_), ..] = terms(line)[..] else {
        return Ok(());
    };
    let (nearest, ..=1) = lookup::nearest(label.text(), List::SPELLINGS) else {
        return Ok(());
    };
    // Without a colon, "Camino 2024" is a remark.
    if !line.contains([':', '=']) && !matches!(nearest, "villages" | "settlements" | "harbors") {
        return Ok(());
    }
    let found = excerpt(label.text());
    let message = format!("\"{found}\" is not a known label; the nearest is \"{nearest}\"");
    Err(Cause::UnknownKey { found: found.clone(), nearest }.at(&found, &message))
}
