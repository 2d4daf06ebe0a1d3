//! Whom to rob, and what to give up to a seven.

use super::evaluation::{Evaluation, blocked_rows};
use super::hand::{HandEvaluator, Perspective};
use crate::game::cards::{Cards, Development};
use crate::game::{Move, View};
use crate::players::best_of;
use crate::players::hands::{HandJudge, HandStrength, Moment};

/// The robber's move that gains us most, by the card that it may bring and by what it takes from
/// those likeliest to win, and our log odds after it. `error` is added to each choice.
pub fn target(view: &View, evaluation: &Evaluation, mut error: impl FnMut() -> f32) -> (Move, f32) {
    let (network, seat, hand) = (evaluation.network, view.seat, view.own.hand);
    let own = HandEvaluator::new(view, evaluation, seat, view.own.developments);
    let acting = own.strength(hand, Moment::Acting);
    let gains: [f32; 5] =
        std::array::from_fn(|it| own.strength(hand + Cards::one(it), Moment::Acting) - acting);
    let mut sums = [own.sums(hand, Moment::Waiting); 6];
    let (mut strengths, mut odds) = ([network.strength(&sums[seat]); 6], [0.0; 6]);
    // What a theft brings us, and what it costs its victim.
    let mut thefts = [(0.0, 0.0); 6];
    for other in view.others(seat) {
        let (theirs, counted) =
            (HandEvaluator::guessed(view, evaluation, other), view.holdings[other].counted);
        sums[other] = theirs.sums(counted, Moment::Waiting);
        strengths[other] = network.strength(&sums[other]);
        odds[other] = strengths[other].exp();
        for it in counted.kinds() {
            let chance = f32::from(counted.count(it)) / f32::from(counted.total());
            let after = theirs.strength(counted - Cards::one(it), Moment::Waiting);
            thefts[other].0 += chance * gains[it];
            thefts[other].1 += chance * (strengths[other] - after);
        }
    }
    let all: f32 = odds.iter().sum();
    let mut stakes = odds.map(|it| -it / all);
    stakes[seat] = 1.0;
    let now = strengths[seat] - all.ln();
    // From here on, the sums are those without a robber.
    let mut freed = 0.0;
    for player in 0..view.players {
        let [old, new] = [view.robber, None].map(|hex| blocked_rows(view, player, hex));
        if old != new {
            network.update_sums(&mut sums[player], &old, &new);
            freed -= stakes[player] * strengths[player];
            strengths[player] = network.strength(&sums[player]);
            freed += stakes[player] * strengths[player];
        }
    }
    let mut best = (Move::Pass, f32::MIN);
    for hex in view.robber_hexes() {
        let theft = best_of(view.victims(hex), |it| thefts[it].0 - stakes[it] * thefts[it].1);
        let mut value = theft.map_or(0.0, |it| it.1) + error();
        for player in (0..view.players).filter(|&it| view.claims[hex.index()][it] > 0) {
            let blocked = network.plus(sums[player], &blocked_rows(view, player, Some(hex)));
            value += stakes[player] * (network.strength(&blocked) - strengths[player]);
        }
        if value > best.1 {
            best = (Move::Rob(hex, theft.map(|it| it.0)), value);
        }
    }
    (best.0, now + if best.0 == Move::Pass { 0.0 } else { freed + best.1 })
}

/// What playing a knight now adds to our log odds, and where its robber goes.
pub fn knight(view: &View, evaluation: &Evaluation, error: impl FnMut() -> f32) -> (Move, f32) {
    let own = HandEvaluator::new(view, evaluation, view.seat, view.own.developments);
    let opposed: f32 = Perspective { view, evaluation }.opposing_odds().iter().sum();
    let now = own.strength(view.own.hand, Moment::Waiting) - opposed.ln();
    let (mut public, mut evaluation, mut own) = (*view.public, *evaluation, view.own);
    public.reveal(Development::Knight);
    own.developments[Development::Knight as usize] -= 1;
    evaluation.update(&public);
    let after = View { public: &public, seat: view.seat, own };
    let (rob, then) = target(&after, &evaluation, error);
    // The rest of the turn may find the last points, which no strength foresees.
    let nears_win = after.points() > view.points() && after.points() + 2 >= view.rules.points;
    (rob, then - now + f32::from(nears_win))
}

/// The cards that we miss least.
pub fn discards(view: &View, evaluation: &Evaluation) -> Cards {
    let own = HandEvaluator::new(view, evaluation, view.seat, view.own.developments);
    let moment = if view.seat == view.active { Moment::Acting } else { Moment::Waiting };
    own.least_missed(view.own.hand, view.discards(view.seat), moment)
}
