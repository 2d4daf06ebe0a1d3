//! Whom to rob, and what to give up to a seven.

use osadnici::internal::Hex;

use crate::game::cards::Cards;
use crate::game::{Move, View};

/// How dangerous `player` looks to the others.
fn threat(view: &View, player: usize) -> f32 {
    let own = &view.holdings[player];
    let hidden = f32::from(view.face_down[player]);
    let standing =
        f32::from(view.shown_points(player)) + 0.4 * hidden + 0.05 * f32::from(own.pips.total());
    standing * standing
}

/// The hex where the robber hurts the leaders most and the active player least, and whom to rob there.
pub fn target(view: &View) -> Move {
    let mut threats = [0.0; 6];
    for other in view.others(view.active) {
        threats[other] = threat(view, other);
    }
    threats[view.active] = -2.0 * threats.iter().copied().fold(0.0, f32::max);
    let victim = |hex| view.victims(hex).max_by(|&a, &b| threats[a].total_cmp(&threats[b]));
    let harm = |hex: Hex| {
        let blocked: f32 = view.claims[hex.index()]
            .iter()
            .zip(threats)
            .map(|(&claim, it)| f32::from(claim) * it)
            .sum();
        blocked * f32::from(view.map.board.pips(hex))
            + victim(hex).map_or(0.0, |victim| 4.0 * threats[victim])
    };
    let best = view.robber_hexes().map(|hex| (hex, harm(hex))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Move::Pass, |(hex, _)| Move::Rob(hex, victim(hex)))
}

/// The cards that we miss least while saving for `wanted`.
pub fn discards(view: &View, wanted: Cards) -> Cards {
    let (pips, mut kept) = (view.holdings[view.seat].pips, view.own.hand);
    for _ in 0..view.discards(view.seat) {
        let plenty = |&resource: &usize| {
            let spare = kept.beyond(wanted).count(resource);
            (spare > 0, 4 * u16::from(spare) + u16::from(pips.count(resource)))
        };
        kept -= Cards::of(kept.kinds().max_by_key(plenty).expect("half the hand stays"), 1);
    }
    view.own.hand - kept
}
