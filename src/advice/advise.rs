//! What to build now.

use serde::Serialize;

use super::Choice;
use super::counted::Counter;
use super::{best, plans};
use crate::explain::{Explainer, Plan};
use crate::game::{
    Criterion, Draft, FixedCriterion, Input, Params, Position, Production, Rules, Seat,
};
use crate::grid::Corner;
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::Search;

/// Where to build.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Advice {
    /// How many play.
    pub players: u8,
    /// Who the advice is for.
    pub player: Seat,
    /// How the corners were ranked.
    pub criterion: Criterion,
    /// The rules of the table, as understood.
    pub rules: Rules,
    /// The seat that places next, until the draft is over.
    pub next: Option<Seat>,
    /// How many of our villages are on the board: 0, 1 or 2. With 2, all the lists are empty.
    pub placed: u8,
    /// How many villages the others place before our next one, if we have one to place. Above 0,
    /// the advice is a forecast over the corners that are free now.
    pub waiting_for: Option<u8>,
    /// The corner for our first village. Once it is placed, the corner where it stands.
    pub first: Corner,
    /// Every corner that is free once `first` is built, the most wanted first. On your turn, take
    /// the first that is still free.
    pub second: Vec<Corner>,
    /// Both lists, with scores, roads and reasons.
    pub options: Options,
    /// How to play `first` with the second village that we have, or will most likely get.
    pub plan: Plan,
    /// What is unusual about the input.
    pub warnings: Vec<Problem>,
}

/// The ranked corners, each scored by how good it is if it is still free on our turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Options {
    /// Every free corner for the first village. Empty once it is placed.
    pub first: Vec<Choice>,
    /// The corners of `second`, in the same order.
    pub second: Vec<Choice>,
}

/// Says where to build the first village, and ranks the corners for the second.
///
/// # Errors
///
/// When the board, its villages or the params are impossible.
pub fn advise(input: &Input, params: &Params) -> Result<Advice, Problem> {
    advice(input, params, FirstVillage::Best)
}

/// The same, but `first`, the second list and the plan rest on the first village that a waiting
/// seat will probably get.
pub fn advise_for_likeliest(input: &Input, params: &Params) -> Result<Advice, Problem> {
    advice(input, params, FirstVillage::Likeliest)
}

/// Which corner of the first list the rest of the advice takes us to build on.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstVillage {
    Best,
    /// The best that will probably still be free. On our turn, that is the best.
    Likeliest,
}

/// What a criterion advises.
pub struct Lists {
    pub first: Corner,
    pub options: Options,
    /// The finished draft that the plan is for. If our villages both stand, the draft as it is.
    pub end: Draft,
}

fn advice(input: &Input, params: &Params, rule: FirstVillage) -> Result<Advice, Problem> {
    let mut position = Position::new(input, params.players)?;
    let player = position.seat(params, input.player)?;
    let criterion = params.criterion.or(input.criterion).unwrap_or_default();
    let Position { board, draft, rules, warnings } = position;
    let production = Production::new(&board);
    let judge = Judge::new(BoardFacts::new(&board, &production), draft.players(), rules);
    let explainer = Explainer::new(&board, &production, rules, draft, player);
    let counted = |count| Counter::new(count, &judge, draft, player).lists(&explainer);
    let Lists { first, options, end } = match criterion {
        Criterion::Hexes => counted(FixedCriterion::Hexes),
        Criterion::Resources => counted(FixedCriterion::Resources),
        Criterion::Numbers => counted(FixedCriterion::Numbers),
        Criterion::Production => counted(FixedCriterion::Pips),
        Criterion::Best => best::lists(&Search::new(&judge, draft, player), &explainer, rule),
    };
    Ok(Advice {
        players: draft.players() as u8,
        player,
        criterion,
        rules,
        next: draft.next(),
        placed: draft.villages_of(player).iter().flatten().count() as u8,
        waiting_for: draft.villages_before_next(player).map(|wait| wait as u8),
        first,
        second: options.second.iter().map(|choice| choice.corner).collect(),
        plan: explainer.plan(&plans::finished(&production, &end)),
        options,
        warnings,
    })
}
