//! "Why not here?": the opening that follows from a corner, beside that of the advised corner.

use serde::Serialize;

use super::advise::{FirstVillage, Lists};
use super::counted::Counter;
use super::{Choice, best};
use crate::explain::{Explainer, Grade, Opening, rest_of_line, rounded};
use crate::game::{Criterion, FixedCriterion, Input, Params, Position, Production};
use crate::grid::Corner;
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::Search;

/// The openings that two corners lead to.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    /// What chose the advised corner, and so what the scores are.
    pub criterion: Criterion,
    /// For `best`, on our turn: how good the corner asked about is.
    pub grade: Option<Grade>,
    /// While we wait, `best` advises the corner that we will probably get, so `asked` may be better.
    pub advised: Opening,
    pub asked: Opening,
}

/// Compares `corner` with the one advised for the asking seat's next village. `None` when that seat
/// has no village left to place, or the corner is not free.
pub fn why_not(input: &Input, params: &Params, corner: u8) -> Result<Option<Comparison>, Problem> {
    let mut position = Position::new(input, params.players)?;
    let seat = position.seat(params, input.player)?;
    let Position { board, draft, rules, .. } = position;
    let corner = board.geometry().corner(corner).filter(|&it| draft.free().has(it));
    let (Some(corner), [first, None]) = (corner, draft.villages_of(seat)) else {
        return Ok(None);
    };
    let production = Production::new(&board);
    let judge = Judge::new(BoardFacts::new(&board, &production), draft.players(), rules);
    let explainer = Explainer::new(&board, &production, rules, draft, seat);
    let criterion = params.criterion.or(input.criterion).unwrap_or_default();
    let counted = |count| {
        let counter = Counter::new(count, &judge, draft, seat);
        let lists = counter.lists(&explainer);
        let sides = [&next_list(&lists)[0], choice_of(&lists, corner)]
            .map(|choice| (choice.corner, choice.score, counter.line_by_count(first, choice)));
        let [advised, asked] = Opening::side_by_side(&explainer, sides);
        Comparison { criterion, grade: None, advised, asked }
    };
    Ok(Some(match criterion {
        Criterion::Hexes => counted(FixedCriterion::Hexes),
        Criterion::Resources => counted(FixedCriterion::Resources),
        Criterion::Numbers => counted(FixedCriterion::Numbers),
        Criterion::Production => counted(FixedCriterion::Pips),
        Criterion::Best => by_chance(&Search::new(&judge, draft, seat), &explainer, first, corner),
    }))
}

/// The comparison under `best`. The advised side has the very line that the advice shows.
fn by_chance(
    search: &Search,
    explainer: &Explainer,
    first: Option<Corner>,
    corner: Corner,
) -> Comparison {
    let lists = best::lists(search, explainer, FirstVillage::Likeliest);
    let choice = choice_of(&lists, lists.end.pair(search.seat)[usize::from(first.is_some())]);
    let mut sides = [(choice.corner, choice.score, lists.end); 2];
    if corner != choice.corner {
        let asked = search.candidate(first, corner);
        sides[1] = (corner, rounded(asked.chance).min(next_list(&lists)[0].score), asked.line);
    }
    let [mut advised, mut asked] = Opening::side_by_side(explainer, sides);
    [advised.line, asked.line] = sides.map(|(_, _, line)| Some(rest_of_line(&search.draft, &line)));
    let is_our_turn = search.draft.next() == Some(search.seat);
    let grade = is_our_turn.then(|| Grade::of(advised.score - asked.score));
    Comparison { criterion: Criterion::Best, grade, advised, asked }
}

/// The list for the village that the seat places next.
fn next_list(Lists { options, .. }: &Lists) -> &[Choice] {
    if options.first.is_empty() { &options.second } else { &options.first }
}

fn choice_of(lists: &Lists, corner: Corner) -> &Choice {
    next_list(lists).iter().find(|it| it.corner == corner).expect("every free corner is ranked")
}
