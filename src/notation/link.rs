//! Links that carry a board: `page#player=C&criterion=best&board=os1…`.

use percent_encoding::percent_decode_str;

use super::fields::{Fields, Unknown};
use super::keys::{Key, keys};
use super::text::{tidy, unwrapped};
use super::value::Value;
use super::{code, params};
use crate::game::Input;
use crate::problem::{Cause, Problem};

keys! {
    /// What a link has beside the keys of params.
    enum LinkKey {
        Board = "board",
    }
}

/// The position in `text`, or `None` if that is no link at all.
pub fn read(text: &str) -> Option<Result<Input, Problem>> {
    let link: String = text.split([' ', '\n']).collect();
    // A title such as "Board = Friday's" is no link.
    let starts_as_link = text.split([' ', '\n']).next().is_some_and(is_address);
    let is_board = |(key, value): &(String, Value)| {
        LinkKey::find(key) == Some(LinkKey::Board)
            && (starts_as_link || value.word("").is_ok_and(code::is_code))
    };
    let with_board = |link: &str| Some(pairs(link)).filter(|pairs| pairs.iter().any(is_board));
    // Some apps escape the whole link once more, or wrap it in one of their own.
    match with_board(&link).or_else(|| with_board(&unescaped(&link))) {
        Some(pairs) => Some(from_pairs(pairs)),
        None if starts_as_link && link == text => {
            let message = "this link carries no board; it may be cut off, so copy the whole of it";
            Some(Err(Cause::NoBoard {}.at("board", message)))
        }
        None => None,
    }
}

fn is_address(word: &str) -> bool {
    word.contains("://") || word.trim_start_matches('=').contains('=')
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The keys and values of the query and the fragment.
fn pairs(link: &str) -> Vec<(String, Value)> {
    let pair = |piece: &str| {
        // A link copied from HTML has `&amp;` for `&`.
        let (key, value) = piece.trim_start_matches("amp;").split_once('=')?;
        Some((unescaped(key), Value::Text(unescaped(value))))
    };
    link.split(['#', '?', '&']).filter_map(pair).collect()
}

fn from_pairs(pairs: Vec<(String, Value)>) -> Result<Input, Problem> {
    let pairs = Value::Object(pairs);
    let fields = Fields::of(&pairs, "", Unknown::Ignore)?;
    let code = fields.get(LinkKey::Board).map_or(Ok(""), |(code, path)| code.word(&path))?;
    let mut input = code::read(unwrapped(&tidy(code)?))?;
    let params = params::among(&pairs, Unknown::Ignore, Some(&mut input.rules))?;
    if params.played_before.is_some() {
        let message = "a link names its seat by letter; use player in place of playedBefore";
        let cause = Cause::UnknownKey { found: "playedBefore".into(), nearest: "player" };
        return Err(cause.at("playedBefore", message));
    }
    input.setup.players = params.players.or(input.setup.players);
    (input.player, input.criterion) = (params.player, params.criterion);
    Ok(input)
}
