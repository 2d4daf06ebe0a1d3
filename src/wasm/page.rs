//! What the page needs of the rules. The package does not export these.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{give, take_input};
use crate::advice::{Shortlist, Standing};
use crate::details::Details;
use crate::game::{Position, Production, check_hex_count, pips};
use crate::grid::Geometry;
use crate::{Corner, Resource, Seat, Size};

/// The facts of a position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Survey {
    /// Who places each village of the draft.
    order: Vec<Seat>,
    /// For each turn of the draft, whether its piece is a city.
    cities: Vec<bool>,
    /// Who places next.
    next: Option<Seat>,
    /// For each corner, the village on it or beside it.
    blocked_by: Vec<Option<Corner>>,
    hex_pips: Vec<u8>,
    corner_pips: Vec<u8>,
    #[tsify(type = "Record<Exclude<Resource, 'desert'>, number>")]
    resource_pips: Details,
}

fn by_resource(counts: &[u8]) -> Details {
    let mut table = Details::default();
    for (resource, &count) in Resource::ALL.iter().zip(counts) {
        table.add(resource.name(), count.into());
    }
    table
}

#[wasm_bindgen(unchecked_return_type = "Survey")]
pub fn survey(board: &JsValue) -> Result<JsValue, JsValue> {
    let Position { board, draft, rules, .. } = Position::new(&take_input(board)?, None)?;
    let (geometry, production) = (board.geometry(), Production::new(&board));
    give(&Survey {
        order: (0..draft.length()).map(|turn| draft.owner(turn)).collect(),
        cities: (0..draft.length()).map(|turn| draft.is_city(turn, rules)).collect(),
        next: draft.next(),
        blocked_by: geometry.corners().map(|corner| draft.blocker(corner)).collect(),
        hex_pips: geometry.hexes().map(|hex| board.pips(hex)).collect(),
        corner_pips: geometry.corners().map(|corner| production.at(corner).total).collect(),
        resource_pips: by_resource(&production.board),
    })
}

/// How to show a ranked list, which is given as three columns.
#[wasm_bindgen(unchecked_return_type = "Shortlist")]
pub fn shortlist(
    scores: &[f64],
    pips: &[u8],
    still_free: &[f64],
    by_chance: bool,
) -> Result<JsValue, JsValue> {
    let standing = |((&score, &pips), &still_free)| Standing { score, pips, still_free };
    let list: Vec<_> = scores.iter().zip(pips).zip(still_free).map(standing).collect();
    give(&Shortlist::of(&list, by_chance))
}

/// What comes in the box.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Kit {
    /// The different number tokens, from the lowest.
    tokens: Vec<u8>,
    /// The pips of each token, by its number.
    pips: Vec<u8>,
    min_players: u8,
    max_players: u8,
    /// The seats that fit.
    seats: Vec<Seat>,
    /// How many hexes each board has, this one among them.
    #[tsify(type = "(19 | 30)[]")]
    sizes: Vec<usize>,
}

#[wasm_bindgen(unchecked_return_type = "Kit")]
pub fn kit(hexes: usize) -> Result<JsValue, JsValue> {
    let size = check_hex_count(hexes)?;
    let tokens = crate::game::Kit::of(size).tokens;
    give(&Kit {
        tokens: (0..=12).filter(|number| tokens.contains(number)).collect(),
        pips: (0..=12).map(pips).collect(),
        min_players: 2,
        max_players: size.max_players(),
        seats: Seat::ALL[..size.max_players().into()].into(),
        sizes: [Size::Base, Size::Extended].map(|size| Geometry::of(size).hexes().len()).into(),
    })
}
