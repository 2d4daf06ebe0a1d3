//! How good the villages on the board were.

use serde::Serialize;

use super::choice::rounded_chances;
use super::plans;
use crate::explain::{Grade, Plan, rounded};
use crate::game::{Draft, Input, Opponents, Params, Position, Production, Rules, Seat};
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
    let turns = 0..draft.villages().len();
    let picks = turns.map(|turn| PickReport::new(&judge, &draft, turn).pick).collect();
    let forecast = chances_now(&judge, &draft);
    let win_chances = draft.next().is_none().then(|| forecast.clone());
    let plans = plans::of_all(&board, &production, rules, &draft);
    Ok(Review { players, rules, picks, win_chances, forecast, plans, warnings })
}

/// The `forecast` of [`review`] alone.
pub fn forecast_of(input: &Input) -> Result<Vec<f64>, Problem> {
    judged(input, chances_now)
}

/// The review of village number `turn` alone, counting from 0, if it is on the board.
pub fn grade_pick(input: &Input, turn: usize) -> Result<Option<PickReport>, Problem> {
    judged(input, |judge, draft| {
        (turn < draft.villages().len()).then(|| PickReport::new(judge, draft, turn))
    })
}

/// The road that [`review`] holds best for village number `turn`, if it is on the board.
pub fn best_road(input: &Input, turn: usize) -> Result<Option<Corner>, Problem> {
    judged(input, |judge, draft| {
        let (&corner, then) = (draft.villages().get(turn)?, draft.before(turn));
        let seat = draft.owner(turn);
        Some(Search::new(judge, then, seat).candidate(then.villages_of(seat)[0], corner).road)
    })
}

/// One pick of a review, with what the page shows besides.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PickReport {
    #[cfg_attr(feature = "wasm", tsify(type = "GradedPick"))]
    pub pick: Pick,
    pub grade: Grade,
    /// If the road is known.
    pub road_grade: Option<Grade>,
    /// Each seat's chance, had the advised corner been taken: the `chances` that `best` gave.
    pub before: Vec<f64>,
    /// Each seat's chance with the corner that was taken, and its best road.
    pub after: Vec<f64>,
}

impl PickReport {
    fn new(judge: &Judge, draft: &Draft, turn: usize) -> Self {
        let (corner, road) = (draft.villages()[turn], draft.road(turn));
        let (player, then) = (draft.owner(turn), draft.before(turn));
        let (search, first) = (Search::new(judge, then, player), then.villages_of(player)[0]);
        let ranked = search.ranked(first);
        let index = ranked.iter().position(|it| it.corner == corner).expect("the corner was free");
        let (best, played) = match index {
            0 => (&ranked[0], &ranked[0]),
            _ => (&ranked[0], &search.candidate(first, corner)),
        };
        // A full search can lift a corner above the advised one. It then counts as just as good.
        let scored = if played.chance < best.chance { played } else { best };
        let chance = |toward| chance_with_road(judge, &played.ends, turn, toward);
        let loss = |toward| chance(played.road) - chance(toward);
        let pick = Pick {
            player,
            corner,
            rank: index as u8 + 1,
            score: rounded(scored.chance),
            best: best.corner,
            best_score: rounded(best.chance),
            road,
            best_road: road.and(Some(played.road)),
            road_loss: road.map(|toward| rounded(loss(toward).max(0.0))),
        };
        Self {
            grade: Grade::of(pick.best_score - pick.score),
            road_grade: pick.road_loss.map(Grade::of),
            before: rounded_chances(best, player),
            after: rounded_chances(scored, player),
            pick,
        }
    }
}

/// Asks a `question` of the model about the draft of `input`.
fn judged<T>(input: &Input, question: impl FnOnce(&Judge, &Draft) -> T) -> Result<T, Problem> {
    let Position { board, draft, rules, .. } = Position::new(input, None)?;
    let production = Production::new(&board);
    Ok(question(&Judge::new(BoardFacts::new(&board, &production), draft.players(), rules), &draft))
}

/// Each seat's chance to win if everybody picks well from here on. They add up to 1.
fn chances_now(judge: &Judge, draft: &Draft) -> Vec<f64> {
    if let (Some(seat), Some(Opponents::Strong)) = (draft.next(), judge.rules.opponents) {
        let ranked = Search::new(judge, *draft, seat).ranked(draft.villages_of(seat)[0]);
        return rounded_chances(&ranked[0], seat);
    }
    let chances = forecast(judge, draft).map(f64::from);
    let sum: f64 = chances.iter().sum();
    chances[..draft.players()].iter().map(|chance| chance / sum).collect()
}
