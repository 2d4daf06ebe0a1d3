//! The chance to win, if the turn ends after a set of purchases.

use osadnici::internal::Kit;

use super::agenda::Agenda;
use super::evaluation::Evaluation;
use super::hand::{HandEvaluator, OpponentCache};
use super::purchases::Purchases;
use crate::game::cards::{Cards, Development};
use crate::game::{Phase, Public, View};
use crate::players::best_of;
use crate::players::hands::{HandStrength, Moment};

/// The log odds of a game that is won.
pub const WON: f32 = 20.0;

/// The agenda that carries `purchases` out, and the log odds after it. `public` has the new pieces already.
pub fn log_odds_after(
    view: &View,
    public: &Public,
    evaluation: &Evaluation,
    purchases: &Purchases,
    opponents: &mut OpponentCache,
) -> Option<(Agenda, f32)> {
    let own = HandEvaluator::new(public, evaluation, view.seat, purchases.developments);
    let (mut agenda, mut hand) = purchases.settle(view, &own)?;
    let points =
        public.shown_points(view.seat) + purchases.developments[Development::Point as usize];
    let wins = |more| view.phase == Phase::Main && points + more >= view.rules.points;
    if wins(0) {
        return Some((agenda, WON));
    }
    let opposed = opponents.odds(public, evaluation, view.seat);
    if agenda.buys_card {
        let strengths =
            own.with_each_card(public, evaluation, view.seat, purchases.developments, hand);
        let (mut chance, mut cards) = (0.0, 0.0);
        for (kind, count) in unseen(view).into_iter().enumerate().filter(|it| it.1 > 0) {
            let odds = strengths[kind].exp();
            let is_last = kind == Development::Point as usize && wins(1);
            chance += f32::from(count) * if is_last { 1.0 } else { odds / (odds + opposed) };
            cards += f32::from(count);
        }
        return Some((agenda, (chance / (cards - chance)).ln().min(WON - 1.0)));
    }
    if agenda == Agenda::default() && view.phase == Phase::Main {
        (agenda, hand) = idle_trade(view, &own);
    }
    Some((agenda, own.strength(hand, Moment::Waiting) - opposed.ln()))
}

/// The development cards that we have not seen, by kind.
fn unseen(view: &View) -> [u8; 5] {
    let all = Kit::of(view.map.geometry.size()).deck;
    std::array::from_fn(|kind| all[kind] - view.played[kind] - view.own.developments[kind])
}

/// The trade at the bank that leaves the best hand to wait with, which may be none, and that hand.
fn idle_trade(view: &View, own: &HandEvaluator) -> (Agenda, Cards) {
    let (hand, rates) = (view.own.hand, view.holdings[view.seat].rates);
    let lots = hand.kinds().filter(|&it| hand.count(it) >= rates[it]);
    let trades = lots.flat_map(|give| {
        let rest = hand - Cards::of(give, rates[give]);
        let stock = view.bank.kinds().filter(move |&get| get != give).map(Cards::one);
        stock.map(move |card| (Cards::one(give), card, rest + card))
    });
    let none = (Cards::NONE, Cards::NONE, hand);
    let best = best_of(trades.chain([none]), |it| own.strength(it.2, Moment::Waiting));
    let (sold, bought, hand) = best.map_or(none, |it| it.0);
    (Agenda { sold, bought, ..Agenda::default() }, hand)
}
