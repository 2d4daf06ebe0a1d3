//! How good the villages on the board were.

use serde::Serialize;

use super::best::rounded;
use super::plans;
use crate::explain::Plan;
use crate::game::{Draft, Input, Params, Position, Production, Seat};
use crate::grid::Corner;
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::Search;

/// The grades of a draft.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// How many play.
    pub players: u8,
    /// One for each village, in order.
    #[cfg_attr(feature = "wasm", tsify(type = "GradedPick[]"))]
    pub picks: Vec<Pick>,
    /// Each seat's chance to win, A first, once the draft is over. They add up to 1.
    pub win_chances: Option<Vec<f64>>,
    /// How each seat should play its villages, A first. Empty until the draft is over.
    pub plans: Vec<Plan>,
    /// What is unusual about the input.
    pub warnings: Vec<Problem>,
}

/// One village, graded by `best` as things stood on its turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GradedPick"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pick {
    /// Who placed it.
    pub player: Seat,
    /// Where it stands.
    pub corner: Corner,
    /// Its place in that turn's list, counting from 1.
    pub rank: u8,
    /// The chance to win that it gave.
    pub score: f64,
    /// The corner that was advised.
    pub best: Corner,
    /// The chance to win that the advised corner gave.
    pub best_score: f64,
}

/// Grades the villages on the board, at any point of the draft. Of `params` it uses only `players`.
///
/// # Errors
///
/// When the board or its villages are impossible.
pub fn review(input: &Input, params: &Params) -> Result<Review, Problem> {
    let Position { board, draft, rules, warnings } = Position::new(input, params.players)?;
    let (players, production) = (draft.players() as u8, Production::new(&board));
    let judge = Judge::new(BoardFacts::new(&board, &production), draft.players(), rules);
    let mut picks = Vec::new();
    let mut then = Draft::new(board.geometry(), players, &[])?;
    for (turn, &corner) in draft.villages().iter().enumerate() {
        let player = draft.owner(turn);
        let lines = Search::new(&judge, then, player).lines(then.villages_of(player)[0]);
        let index = lines
            .iter()
            .position(|line| line.corner == corner)
            .expect("every free corner is ranked");
        let (score, best, best_score) =
            (rounded(lines[index].chance), lines[0].corner, rounded(lines[0].chance));
        picks.push(Pick { player, corner, rank: index as u8 + 1, score, best, best_score });
        then = then.place(corner);
    }
    let win_chances = draft.next().is_none().then(|| {
        let chances = judge.win_chances(&draft).map(f64::from);
        let sum: f64 = chances.iter().sum();
        chances[..draft.players()].iter().map(|chance| chance / sum).collect()
    });
    Ok(Review {
        players,
        picks,
        win_chances,
        plans: plans::of_all(&production, rules, &draft),
        warnings,
    })
}
