//! How good the villages on the board were.

use serde::Serialize;

use super::plans;
use crate::explain::{Plan, rounded};
use crate::game::{Draft, Input, Params, Position, Production, Rules, Seat};
use crate::grid::Corner;
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::{Search, chance_with_road, forecast};

/// The grades of a draft.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// How many play.
    pub players: u8,
    /// The rules of the table, as understood.
    pub rules: Rules,
    /// One for each village, in order.
    #[cfg_attr(feature = "wasm", tsify(type = "GradedPick[]"))]
    pub picks: Vec<Pick>,
    /// Each seat's chance to win, A first, once the draft is over. They add up to 1.
    pub win_chances: Option<Vec<f64>>,
    /// How each seat should play its villages, A first. Empty until the draft is over.
    pub plans: Vec<Plan>,
    /// Each seat's chance to win as things stand, A first, if everybody picks well from here on.
    /// They add up to 1, and equal `winChances` once the draft is over.
    pub forecast: Vec<f64>,
    /// What is unusual about the input.
    pub warnings: Vec<Problem>,
}

/// One village, graded by `best` as things stood on its turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GradedPick", missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pick {
    /// Who placed it.
    pub player: Seat,
    /// Where it stands.
    pub corner: Corner,
    /// Its place in that turn's list, counting from 1.
    pub rank: u8,
    /// The chance to win that it gave, with its best road. It is at most `bestScore`.
    pub score: f64,
    /// The corner that was advised.
    pub best: Corner,
    /// The chance to win that the advised corner gave.
    pub best_score: f64,
    /// The neighbouring corner that its road leads to, if that is known.
    pub road: Option<Corner>,
    /// If the road is known: the one that was advised from this village.
    pub best_road: Option<Corner>,
    /// If the road is known: the chance to win that it lost against the advised one.
    pub road_loss: Option<f64>,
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
        let (search, first) = (Search::new(&judge, then, player), then.villages_of(player)[0]);
        let (lines, played) = (search.lines(first), search.line(first, corner));
        let index = lines
            .iter()
            .position(|line| line.corner == corner)
            .expect("every free corner is ranked");
        let (score, best, best_score) = (
            rounded(played.chance.min(lines[0].chance)),
            lines[0].corner,
            rounded(lines[0].chance),
        );
        let road = draft.road(turn);
        let best_road = road.and(Some(played.road));
        let loss = |toward| played.chance - chance_with_road(&judge, &played.ends, turn, toward);
        let road_loss = road.map(|toward| rounded(loss(toward).max(0.0)));
        let rank = index as u8 + 1;
        picks.push(Pick {
            player,
            corner,
            rank,
            score,
            best,
            best_score,
            road,
            best_road,
            road_loss,
        });
        then = then.place(corner);
        then = road.map_or(then, |toward| then.with_road(turn, toward));
    }
    let forecast = shares(&forecast(&judge, &draft)[..draft.players()]);
    let win_chances = draft.next().is_none().then(|| forecast.clone());
    let plans = plans::of_all(&production, rules, &draft);
    Ok(Review { players, rules, picks, win_chances, forecast, plans, warnings })
}

/// The `forecast` of [`review`] alone.
pub fn forecast_of(input: &Input) -> Result<Vec<f64>, Problem> {
    let Position { board, draft, rules, .. } = Position::new(input, None)?;
    let production = Production::new(&board);
    let judge = Judge::new(BoardFacts::new(&board, &production), draft.players(), rules);
    Ok(shares(&forecast(&judge, &draft)[..draft.players()]))
}

/// Chances that add up to 1 in full precision.
fn shares(chances: &[f32]) -> Vec<f64> {
    let sum: f64 = chances.iter().copied().map(f64::from).sum();
    chances.iter().map(|&chance| f64::from(chance) / sum).collect()
}
