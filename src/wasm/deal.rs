//! The options of `randomBoard`.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::game::Position;
use crate::notation::convert::rules;
use crate::notation::convert::scalars;
use crate::notation::loose::fields::{Fields, Unknown};
use crate::notation::loose::value::Value;
use crate::notation::saved::Saved;
use crate::notation::vocabulary::keys::keys;
use crate::notation::vocabulary::lookup;
use crate::problem::Cause;
use crate::{Input, Numbers, Problem, Rules, Setup, Size};

keys! {
    enum DealKey {
        Size = "size",
        Seed = "seed",
        Numbers = "numbers",
        Fair = "fair",
        Players = "players",
        Rules = "rules",
    }
}

/// How to deal a random board.
#[derive(Default, Tsify)]
pub struct Deal {
    /// How many hexes it has. 19 by default.
    #[tsify(optional, type = "19 | 30")]
    size: Option<Size>,
    /// A whole number from 0 up. The same seed deals the same board; without one, each differs.
    #[tsify(optional, type = "number")]
    seed: Option<u64>,
    /// Whether the tokens follow the lettered spiral, which is the default, or lie in any order.
    #[tsify(optional, type = "'spiral' | 'shuffled'")]
    numbers: Option<Numbers>,
    /// Whether to search for a board that looks fair, and on which the seats' forecasts lie close
    /// together. Which one a seed gives may change from release to release.
    #[tsify(optional)]
    fair: bool,
    /// How many play. As many as fit by default.
    #[tsify(optional)]
    players: Option<u8>,
    /// The rules of the table.
    #[tsify(optional, type = "Partial<Rules>")]
    rules: Rules,
}

impl Deal {
    /// The options that `value` gives.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let mut deal = Self::default();
        if value.is_absent() {
            return Ok(deal);
        }
        let fields = Fields::of(value, "", Unknown::Refuse)?;
        if let Some((size, _)) = fields.get(DealKey::Size) {
            deal.size = Some(size_of(size)?);
        }
        if let Some((seed, path)) = fields.get(DealKey::Seed) {
            let refuse = || {
                let cause = Cause::BadSeed { found: seed.found() };
                seed.is_not("a seed; use a whole number from 0 up", cause, &path)
            };
            deal.seed = Some(seed.whole().ok_or_else(refuse)?);
        }
        if let Some((numbers, path)) = fields.get(DealKey::Numbers) {
            let index = lookup::choose(numbers.word(&path)?, &["spiral", "shuffled"], &path)?;
            deal.numbers = Some([Numbers::Spiral, Numbers::Shuffled][index]);
        }
        if let Some((fair, path)) = fields.get(DealKey::Fair) {
            deal.fair = fair.truth(&path)?;
        }
        if let Some((players, _)) = fields.get(DealKey::Players) {
            deal.players = Some(scalars::players(players, deal.size.unwrap_or_default())?);
        }
        if let Some((given, _)) = fields.get(DealKey::Rules) {
            let mut input = Input::default();
            rules::apply(given, &mut input)?;
            deal.rules = input.rules;
        }
        Ok(deal)
    }

    /// The board that these options deal.
    pub fn board(self) -> Result<Saved, JsValue> {
        let (size, numbers) = (self.size.unwrap_or_default(), self.numbers.unwrap_or_default());
        let seed = self.seed.map_or_else(draw_seed, Ok)?;
        let players = self.players.unwrap_or(size.max_players());
        let setup = if self.fair {
            Setup::fair(size, numbers, players, self.rules, seed)?
        } else {
            Setup::random(size, numbers, seed)
        };
        let input = Input { rules: self.rules, ..setup.into() };
        let mut saved = Saved::of(&Position::new(&input, Some(players))?);
        // A seed gives its harbours in the same order in every release.
        saved.setup.harbors = input.setup.harbors;
        Ok(saved)
    }
}

/// The board that has `hexes` hexes.
pub fn size_of(hexes: &Value) -> Result<Size, Problem> {
    let size = hexes.whole().and_then(|count| Size::of(count.try_into().ok()?));
    size.ok_or_else(|| {
        let cause = Cause::HexCount { found: hexes.found() };
        hexes.is_not("the size of a board; use 19 or 30", cause, "size")
    })
}

/// A seed from the `crypto` of the window, the worker or Node.
fn draw_seed() -> Result<u64, JsValue> {
    let crypto: web_sys::Crypto =
        js_sys::Reflect::get(&js_sys::global(), &"crypto".into())?.unchecked_into();
    let mut bytes = [0; 8];
    crypto.get_random_values_with_u8_array(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}
