//! Links that carry a board, `page#player=C&criterion=best&board=os1…`, and codes, anywhere in a text.

use super::read as code;
use super::scan::{Scan, unescaped};
use crate::game::Input;
use crate::notation::convert::params;
use crate::notation::convert::rules;
use crate::notation::convert::unsupported::not_a_board;
use crate::notation::loose::fields::{Fields, Unknown};
use crate::notation::loose::value::Value;
use crate::notation::text::tidy::unwrapped;
use crate::notation::vocabulary::keys::{Key, keys};
use crate::notation::vocabulary::lookup;
use crate::notation::words::skipped;
use crate::problem::{Cause, Problem};

keys! {
    /// What a link has beside the keys of params.
    enum LinkKey {
        Board = "board",
    }
}

/// The position in `text`, or `None` if that holds no code and is no link.
pub fn read(text: &str) -> Option<Result<Input, Problem>> {
    let bare = unwrapped(text);
    let joined: String = bare.split([' ', '\n']).collect();
    let starts_as_link = bare.split([' ', '\n']).next().is_some_and(is_address)
        || (joined.starts_with(['h', 'H', '#', '?'])
            && is_address(&joined[..joined.floor_char_boundary(20)]));
    // A link may be wrapped over lines at any letter, or have a stray space before its end. So the
    // text is searched twice: with all its gaps closed, and as it was written.
    let is_only_link = !bare.split('\n').any(|line| line.trim().contains(' '))
        || joined.trim_end_matches(|letter: char| letter.is_ascii_digit()).ends_with(".p");
    let from_joined = if starts_as_link { find(&joined, true) } else { None };
    if is_only_link && matches!(from_joined, Some(Ok(_))) {
        return from_joined;
    }
    match (find(text, starts_as_link), from_joined) {
        (found @ Some(Ok(_)), _) | (_, found @ Some(Ok(_))) => found,
        (None, None) => (starts_as_link && joined == bare).then(|| Err(no_board(bare))),
        // Neither gave a board: report the error of the likelier reading.
        (as_written, from_joined) if is_only_link => from_joined.or(as_written),
        (as_written, from_joined) => as_written.or(from_joined),
    }
}

fn is_address(word: &str) -> bool {
    word.contains("://") || word.trim_start_matches('=').contains('=')
}

fn no_board(link: &str) -> Problem {
    let pairs = Scan::of(link).pairs;
    if !pairs.is_empty() && !pairs.iter().any(|(key, _)| params::is_key(key)) {
        return not_a_board(link);
    }
    let message = "this link carries no board in a format of ours; if it is one of ours, copy the whole of it";
    Cause::NoBoard {}.at("board", message)
}

fn find(text: &str, starts_as_link: bool) -> Option<Result<Input, Problem>> {
    // Some apps escape the whole link once more.
    from_scan(Scan::of(text), starts_as_link)
        .or_else(|| from_scan(Scan::of(&unescaped(text)), starts_as_link))
}

fn from_scan(
    Scan { pairs, codes, prose }: Scan,
    starts_as_link: bool,
) -> Option<Result<Input, Problem>> {
    let (mut entries, mut rules, mut linked) = (Vec::new(), Vec::new(), None);
    for (key, value) in pairs {
        if LinkKey::find(&key).is_some() {
            // A title such as "Board = Friday's" is no link.
            if !starts_as_link && !code::is_code(unwrapped(&value)) {
                continue;
            }
            linked = Some(value.clone());
        }
        if lookup::find(&key, &["rules"]).is_some() {
            rules.push(value);
            continue;
        }
        entries.push((key, Value::Text(value)));
    }
    if linked.is_none() && codes.is_empty() {
        return None;
    }
    for code in codes.into_iter().filter(|code| Some(code) != linked.as_ref()) {
        entries.push(("board".into(), Value::Text(code)));
    }
    Some(from_pairs(&Value::Object(entries), rules, prose))
}

/// The position in the `pairs` of a link, with the values of its key `rules` and the text around it.
fn from_pairs(pairs: &Value, rules: Vec<String>, mut prose: String) -> Result<Input, Problem> {
    let fields = Fields::of(pairs, "", Unknown::Ignore)?;
    let code = fields.get(LinkKey::Board).map_or(Ok(""), |(code, path)| code.word(&path))?;
    let mut input = code::read(unwrapped(code))?;
    let params = params::among(pairs, Unknown::Ignore, None)?;
    for written in rules.into_iter().filter(|written| !written.trim().is_empty()) {
        // Another site's address may have `rules` of its own, which count as text around the link.
        if !rules::apply_stored(&Value::Text(written.clone()), &mut input)? {
            prose += &format!("\nrules={written}");
        }
    }
    if params.played_before.is_some() {
        let message = "a link names its seat by letter; use player in place of playedBefore";
        let cause = Cause::UnknownKey { found: "playedBefore".into(), nearest: "player" };
        return Err(cause.at("playedBefore", message));
    }
    input.setup.players = params.players.or(input.setup.players);
    (input.player, input.criterion) = (params.player, params.criterion);
    skipped::note(&prose.split('\n').collect::<Vec<_>>(), &mut input);
    Ok(input)
}
