//! Whom to rob, and what to give up to a seven.

use osadnici::internal::Hex;

use crate::game::Game;
use crate::game::cards::Cards;

/// How dangerous `player` looks to the others.
fn threat(game: &Game, player: usize) -> f32 {
    let own = &game.players[player];
    let hidden = f32::from(own.developments.iter().sum::<u8>());
    let standing = f32::from(game.shown_points(player))
        + 0.4 * hidden
        + 0.05 * f32::from(own.pips.iter().sum::<u8>());
    standing * standing
}

/// The hex where the robber hurts the leaders most and the active player least, and whom to rob there.
pub fn target(game: &Game) -> (Hex, Option<usize>) {
    let mut threats = [0.0; 6];
    for other in game.others(game.active) {
        threats[other] = threat(game, other);
    }
    threats[game.active] = -2.0 * threats.iter().copied().fold(0.0, f32::max);
    let victim = |hex| game.victims(hex).max_by(|&a, &b| threats[a].total_cmp(&threats[b]));
    let harm = |hex: Hex| {
        let blocked: f32 = game.claims[hex.index()]
            .iter()
            .zip(threats)
            .map(|(&claim, it)| f32::from(claim) * it)
            .sum();
        blocked * f32::from(game.map.board.pips(hex))
            + victim(hex).map_or(0.0, |victim| 4.0 * threats[victim])
    };
    let hexes = game.map.geometry.hexes().filter(|&hex| Some(hex) != game.robber);
    let (hex, _) = hexes
        .map(|hex| (hex, harm(hex)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .expect("a board has hexes");
    (hex, victim(hex))
}

/// The pips that the robber takes from `player`.
pub fn blocked_pips(game: &Game, player: usize) -> u8 {
    game.robber.map_or(0, |hex| game.claims[hex.index()][player] * game.map.board.pips(hex))
}

/// The cards that `player` misses least while saving for `wanted`.
pub fn discards(game: &Game, player: usize, wanted: Cards) -> Cards {
    let own = &game.players[player];
    let mut kept = own.hand;
    for _ in 0..game.discards(player) {
        let plenty = |&resource: &usize| {
            let spare = kept.beyond(wanted)[resource];
            (spare > 0, 4 * u16::from(spare) + u16::from(own.pips[resource]))
        };
        kept -= Cards::of(kept.kinds().max_by_key(plenty).expect("half the hand stays"), 1);
    }
    own.hand - kept
}
