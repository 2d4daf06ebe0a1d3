//! What to build now.

use serde::Serialize;

use super::Choice;
use super::{best, plans};
use crate::explain::{Fact, Plan};
use crate::game::{Count, Criterion, Draft, Input, Params, Position, Production, Rules, Seat};
use crate::grid::Corner;
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::search::{Search, quick_road};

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
    let mut position = Position::new(input, params.players)?;
    let player = position.seat(params, input.player)?;
    let criterion = params.criterion.or(input.criterion).unwrap_or_default();
    let Position { board, draft, rules, warnings } = position;
    let production = Production::new(&board);
    let judge = Judge::new(BoardFacts::new(&board, &production), draft.players(), rules);
    let fixed =
        |count| lists(&draft, player, &|first| counted(count, &judge, &draft, player, first));
    let (first, options) = match criterion {
        Criterion::Hexes => fixed(Count::Hexes),
        Criterion::Resources => fixed(Count::Resources),
        Criterion::Numbers => fixed(Count::Numbers),
        Criterion::Production => fixed(Count::Pips),
        Criterion::Best => {
            let search = Search::new(&judge, draft, player);
            lists(&draft, player, &|first| best::choices(&search, first))
        }
    };
    Ok(Advice {
        players: draft.players() as u8,
        player,
        criterion,
        rules,
        next: draft.next(),
        placed: draft.villages_of(player).iter().flatten().count() as u8,
        waiting_for: draft.wait(player).map(|wait| wait as u8),
        first,
        second: options.second.iter().map(|choice| choice.corner).collect(),
        plan: plans::advised(&production, rules, &draft, player, &options),
        options,
        warnings,
    })
}

/// The first village of `seat`, and the lists that it still needs. `list` ranks the corners for the
/// second village when it is given the first, and else for the first.
fn lists(
    draft: &Draft,
    seat: Seat,
    list: &dyn Fn(Option<Corner>) -> Vec<Choice>,
) -> (Corner, Options) {
    let built = draft.villages_of(seat);
    let mut options = Options::default();
    let first = built[0].unwrap_or_else(|| {
        options.first = list(None);
        options.first[0].corner
    });
    if built[1].is_none() {
        options.second = list(Some(first));
    }
    (first, options)
}

/// The list by a fixed criterion.
fn counted(
    count: Count,
    judge: &Judge,
    draft: &Draft,
    seat: Seat,
    first: Option<Corner>,
) -> Vec<Choice> {
    let production = judge.facts.production;
    let by_pips = Count::Pips.rank(production, draft.free(), None);
    let choice = |corner| {
        let (own, both) = (production.at(corner), production.with(corner, first));
        let mut reasons = vec![Fact::count(count, both, first.is_some()).into()];
        if count != Count::Pips {
            reasons.push(Fact::count(Count::Pips, own, false).into());
        }
        let road = quick_road(judge, draft, seat, &draft.plan(first, corner), &by_pips);
        Choice {
            corner,
            score: count.of(both).into(),
            pips: own.total,
            road,
            reasons,
            still_free: None,
        }
    };
    count.rank(production, draft.free_after(first), first).into_iter().map(choice).collect()
}
