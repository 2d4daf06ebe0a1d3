//! Getting missing cards from the other players and the bank.

use crate::game::cards::Cards;
use crate::game::{Game, WINNING_POINTS};

/// What `hand` is worth to a player who saves for `wanted` and produces `pips`.
fn worth(hand: Cards, wanted: Cards, pips: [u8; 5]) -> f32 {
    let spare = hand.beyond(wanted);
    let of = |resource: usize| {
        let rarity = 3.0 / (3.0 + f32::from(pips[resource]));
        let (needed, spare) =
            (f32::from(hand[resource] - spare[resource]), f32::from(spare[resource]));
        needed * (1.0 + rarity) + spare.min(2.0) * rarity * 0.7 + spare * 0.3
    };
    (0..5).map(of).sum()
}

/// The active player offers one spare card, then two, for one that `cost` lacks. The others accept
/// what suits their own `wants`, ask more of a leader, and refuse anybody about to win.
pub fn with_players(game: &mut Game, cost: Cards, wants: &[Cards]) -> bool {
    let (own, points) = (&game.players[game.active], game.shown_points(game.active));
    if points + 2 >= WINNING_POINTS {
        return false;
    }
    let (missing, spare) = (cost.beyond(own.hand), own.hand.beyond(cost));
    let singles = || spare.kinds().map(|resource| Cards::of(resource, 1));
    let doubles =
        spare.kinds().flat_map(|a| (a..5).map(move |b| Cards::of(a, 1) + Cards::of(b, 1)));
    let accepts = |partner: usize, give: Cards, get: Cards| {
        let theirs = &game.players[partner];
        let margin = 0.35 + 0.2 * f32::from(points.saturating_sub(game.shown_points(partner)));
        let worth = |hand| worth(hand, wants[partner], theirs.pips);
        theirs.hand.covers(get) && worth(theirs.hand + give - get) > worth(theirs.hand) + margin
    };
    let deal = singles().chain(doubles.filter(|&give| spare.covers(give))).find_map(|give| {
        missing.kinds().map(|resource| Cards::of(resource, 1)).find_map(|get| {
            Some((
                game.others(game.active).find(|&partner| accepts(partner, give, get))?,
                give,
                get,
            ))
        })
    });
    deal.map(|(partner, give, get)| game.trade(partner, give, get)).is_some()
}

/// The active player buys the rarest card that `cost` lacks, with the spare cards that they miss least.
pub fn with_bank(game: &mut Game, cost: Cards) -> bool {
    let own = &game.players[game.active];
    let (missing, spare) = (cost.beyond(own.hand), own.hand.beyond(cost));
    let get = missing.kinds().filter(|&it| game.bank[it] > 0).min_by_key(|&it| own.pips[it]);
    let give = (0..5)
        .filter(|&it| spare[it] >= own.rates[it])
        .max_by_key(|&it| (4 - own.rates[it], spare[it]));
    give.zip(get).map(|(give, get)| game.trade_with_bank(give, get)).is_some()
}
