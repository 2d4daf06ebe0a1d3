//! Deals with the other players. Each side counts its own gain, less the other's by how much of a
//! threat they are.

use super::best_of;
use super::hands::{HandJudge, HandStrength, Moment};
use crate::game::cards::{Cards, KINDS};
use crate::game::{Offer, Request};

/// The most deals on one turn.
pub const MOST_DEALS: u8 = 3;
/// Nobody bothers with a deal that adds less to their log odds.
const WORTHWHILE: f32 = 0.015;
/// Nobody asks around for less.
const WORTH_ASKING: f32 = 0.04;

/// Asks for the cards that would help most, if we hold some that help less.
pub fn request(judge: &impl HandJudge) -> Option<Request> {
    let (tabletop, seat, hand) = judge.seat();
    let own = judge.own();
    let about = tabletop.counted_elsewhere(seat);
    let (now, mut gains) = (own.strength(hand, Moment::Acting), [0.0; KINDS]);
    let (best, most) = best_of(about.kinds(), |it| {
        gains[it] = own.strength(hand + Cards::one(it), Moment::Acting) - now;
        gains[it]
    })?;
    let (mut wanted, mut spare) = (Cards::NONE, Cards::NONE);
    for it in hand.kinds().filter(|&it| it != best) {
        let swapped = hand + Cards::one(best) - Cards::one(it);
        if own.strength(swapped, Moment::Acting) > now + WORTH_ASKING {
            spare += Cards::of(it, hand.count(it).min(2));
        }
    }
    for it in about.kinds().filter(|&it| spare.count(it) == 0 && gains[it] >= most - WORTHWHILE) {
        wanted += Cards::one(it);
    }
    (!spare.is_empty()).then_some(Request { wanted, spare })
}

/// Sells the wanted card that we miss least: for one spare card, or else for two, or else for one
/// that was not offered. A seller who `haggles` starts at two, unless that would hurt the asker.
pub fn answer(judge: &impl HandJudge, request: Request, haggles: bool) -> Option<Offer> {
    let Request { wanted, spare } = request;
    let (tabletop, _, hand) = judge.seat();
    let asker = tabletop.active;
    let own = judge.own();
    let worth = |hand| own.strength(hand, Moment::Waiting);
    let for_sale = (wanted - wanted.beyond(hand)).kinds().map(Cards::one);
    let (cards, _) = best_of(for_sale, |it| worth(hand - it))?;
    let (now, rest, counted) = (worth(hand), hand - cards, tabletop.holdings[asker].counted);
    // The best card of `pool` to add to `price`.
    let raise = |price: Cards, pool: Cards| {
        let more = pool.beyond(price).kinds().filter(|&it| wanted.count(it) == 0);
        best_of(more.map(|it| price + Cards::one(it)), |price| worth(rest + price) - now)
    };
    let mut opponent = None;
    // Whether a price suits us, and leaves the asker a gain of more than `least`.
    let mut suits = |(price, gain): (Cards, f32), least: f32| {
        gain > WORTHWHILE && {
            let (theirs, threat) =
                opponent.get_or_insert_with(|| (judge.opponent(asker), judge.threats()[asker]));
            let helps = swap_gain(theirs, counted, price, cards, Moment::Acting);
            helps > least && gain - *threat * helps.max(WORTHWHILE) > WORTHWHILE
        }
    };
    let single = raise(Cards::NONE, spare);
    let double = || raise(single?.0, spare);
    let (price, _) = (haggles.then(double).flatten().filter(|&it| suits(it, -WORTH_ASKING)))
        .or_else(|| single.filter(|&it| suits(it, f32::MIN)))
        .or_else(|| double().filter(|&it| suits(it, f32::MIN)))
        .or_else(|| {
            raise(Cards::NONE, counted.beyond(spare * 9)).filter(|&it| suits(it, f32::MIN))
        })?;
    Some(Offer { cards, price })
}

/// Whose offer to take, if anybody's.
pub fn partner(judge: &impl HandJudge) -> Option<usize> {
    let (tabletop, seat, hand) = judge.seat();
    let offers = tabletop.others(seat).filter_map(|other| Some((other, tabletop.offers[other]?)));
    let mut offers = offers.filter(|(_, offer)| hand.covers(offer.price)).peekable();
    offers.peek()?;
    let own = judge.own();
    let threats = judge.threats();
    let ((partner, _), gain) = best_of(offers, |(other, Offer { cards, price })| {
        let (theirs, counted) = (judge.opponent(other), tabletop.holdings[other].counted);
        swap_gain(&own, hand, price, cards, Moment::Acting)
            - threats[other] * swap_gain(&theirs, counted, cards, price, Moment::Waiting).max(0.0)
    })?;
    (gain > WORTHWHILE).then_some(partner)
}

/// What a player gains by paying `give` for `get`. A counted `hand` may lack what they give.
fn swap_gain(
    player: &impl HandStrength,
    hand: Cards,
    give: Cards,
    get: Cards,
    moment: Moment,
) -> f32 {
    let rest = hand.beyond(give);
    player.strength(rest + get, moment) - player.strength(rest + give, moment)
}
