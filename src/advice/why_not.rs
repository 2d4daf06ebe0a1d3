//! "Why not here?"

use crate::explain::Comparison;
use crate::game::{Input, Params, Position, Production};
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::Search;

/// Compares `corner` with the one that `best` advises for the asking seat's next village. `None`
/// when that seat has no village left to place, or the corner is not free.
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
    let search = Search::new(&judge, draft, seat);
    Ok(Some(Comparison::new(
        &search,
        first,
        &search.ranked(first)[0],
        &search.candidate(first, corner),
    )))
}
