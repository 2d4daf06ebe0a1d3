//! A game played out from a finished draft.

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use crate::game::{Game, Map};
use crate::players::Table;
use crate::players::style::{CASUAL, STYLES};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody wins a game that is stuck.
    pub winner: Option<usize>,
    /// Each seat's points, hidden ones included.
    pub points: [u8; 6],
    pub turns: u16,
}

/// A table ready to play on from `draft`. People mostly play with their like, so one table in three
/// is all casual, and the rest have random styles.
pub fn seat<'a>(map: &'a Map, draft: &Draft, rules: Rules, rng: &mut Rng) -> Table<'a> {
    let is_casual = rng.below(3) == 0;
    let style = |_| if is_casual { &CASUAL } else { &STYLES[rng.below(STYLES.len())] };
    let styles = draft.seats().iter().map(style).collect();
    let trades = rules.trading.unwrap_or(rng.below(2) == 0);
    let road = |(turn, &village)| draft.road(turn).or(map.geometry.neighbors(village).next());
    let roads: Vec<_> = draft.villages().iter().enumerate().filter_map(road).collect();
    Table::new(Game::new(map, draft, &roads, Rng::new(rng.bits())), styles, trades)
}

/// Plays `draft` to the end. The players and the dice depend on `rng` alone, so games that start
/// from equal generators are twins.
pub fn play(map: &Map, draft: &Draft, rules: Rules, rng: &mut Rng) -> Outcome {
    let mut table = seat(map, draft, rules, rng);
    let winner = table.play();
    let points = |seat| if seat < draft.players() { table.game.points(seat) } else { 0 };
    Outcome { winner, points: std::array::from_fn(points), turns: table.turns as u16 }
}
