//! Getting missing cards from the other players and the bank.

use crate::game::cards::Cards;
use crate::game::{Move, Offer, Request, View};

/// What `hand` is worth to a player who saves for `wanted` and produces `pips`.
fn worth(hand: Cards, wanted: Cards, pips: Cards) -> f32 {
    let spare = hand.beyond(wanted);
    let of = |resource: usize| {
        let rarity = 3.0 / (3.0 + f32::from(pips.count(resource)));
        let [needed, spare] = [hand - spare, spare].map(|it| f32::from(it.count(resource)));
        needed * (1.0 + rarity) + spare.min(2.0) * rarity * 0.7 + spare * 0.3
    };
    hand.kinds().map(of).sum()
}

/// Nobody deals with an active player who is about to win.
fn is_shunned(view: &View) -> bool {
    view.shown_points(view.active) + 2 >= view.rules.points
}

/// Asks for the cards that `cost` lacks, against those that it does not need.
pub fn request(view: &View, cost: Cards) -> Option<Move> {
    let (wanted, spare) = (cost.beyond(view.own.hand), view.own.hand.beyond(cost));
    let asks = !is_shunned(view) && !wanted.is_empty() && !spare.is_empty();
    asks.then_some(Move::Ask(Request { wanted, spare }))
}

/// Sells a wanted card for one spare card, or else for two, when that suits our own `wants`. A leader
/// must pay more.
pub fn answer(view: &View, Request { wanted, spare }: Request, wants: Cards) -> Option<Offer> {
    let (hand, pips) = (view.own.hand, view.holdings[view.seat].pips);
    let for_sale = wanted - wanted.beyond(hand);
    if is_shunned(view) || for_sale.is_empty() {
        return None;
    }
    let lead = view.shown_points(view.active).saturating_sub(view.shown_points(view.seat));
    let enough = worth(hand, wants, pips) + 0.35 + 0.2 * f32::from(lead);
    let doubles = spare.kinds().flat_map(|a| (a..5).map(move |b| Cards::one(a) + Cards::one(b)));
    let prices = spare.kinds().map(Cards::one).chain(doubles.filter(|&it| spare.covers(it)));
    prices
        .flat_map(|price| for_sale.kinds().map(move |it| Offer { cards: Cards::one(it), price }))
        .find(|offer| worth(hand + offer.price - offer.cards, wants, pips) > enough)
}

/// Who asks least, in cards that `cost` does not need, for one that it lacks.
pub fn cheapest(view: &View, cost: Cards) -> Option<usize> {
    let (missing, spare) = (cost.beyond(view.own.hand), view.own.hand.beyond(cost));
    let offers = view.others(view.seat).filter_map(|other| Some((other, view.offers[other]?)));
    let useful =
        offers.filter(|(_, offer)| missing.covers(offer.cards) && spare.covers(offer.price));
    useful.min_by_key(|(_, offer)| offer.price.total()).map(|(other, _)| other)
}

/// Buys the rarest card that `cost` lacks, with the spare cards that we miss least.
pub fn with_bank(view: &View, cost: Cards) -> Option<Move> {
    let own = &view.holdings[view.seat];
    let (missing, spare) = (cost.beyond(view.own.hand), view.own.hand.beyond(cost));
    let in_stock = missing.kinds().filter(|&it| view.bank.count(it) > 0);
    let get = in_stock.min_by_key(|&it| own.pips.count(it))?;
    let give = (0..5)
        .filter(|&it| spare.count(it) >= own.rates[it])
        .max_by_key(|&it| (4 - own.rates[it], spare.count(it)))?;
    Some(Move::Bank { give, get })
}
