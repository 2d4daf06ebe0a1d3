//! The chance of having an active knight when the barbarians of Cities & Knights first attack.
//!
//! It is computed exactly, for a player who saves every card, trades only with the bank and the
//! harbours of their two villages, never discards, and buys the knight on their own turn.

use crate::game::Resource::{self, Ore, Sheep, Wheat};
use crate::game::{Board, HarborKind, Production, Seat, Yield, pips};
use crate::grid::Corner;

/// One of each recruits a knight and activates it.
const PRICE: [Resource; 3] = [Sheep, Wheat, Ore];
/// The barbarians attack when the event die shows a ship for this many times. Half its faces do.
const SHIPS: usize = 7;
/// An attack later than this roll has a chance below one in a billion.
const LAST_ROLL: usize = 64;

/// A number of cards of each resource, and then of paper, cloth and coin.
type Cards = [u8; 8];
/// By resource, the place in [`Cards`] of the second card that a city gets from its hex.
const CITY_CARD: [usize; 5] = [5, 1, 6, 3, 7];

/// Whether the starting hand of a city that yields `city` pays for an active knight.
pub fn hand_pays_for_knight(city: Yield) -> bool {
    PRICE.iter().all(|&it| city.cards[it as usize] > 0)
}

/// The chance in percent for `seat` of so many `players`, with a settlement and a city on
/// `villages`. Only a knight in the starting hand gives 100.
pub fn knight_percent(
    board: &Board,
    production: &Production,
    villages @ [settlement, city]: [Corner; 2],
    seat: Seat,
    players: usize,
) -> u8 {
    if hand_pays_for_knight(production.at(city)) {
        return 100;
    }
    let both = production.with(settlement, Some(city));
    let mut rates = [if both.has_harbor(HarborKind::Any) { 3 } else { 4 }; 8];
    rates[..5].copy_from_slice(&both.rates());
    let mut hand = Cards::default();
    hand[..5].copy_from_slice(&production.at(city).cards);

    let payouts = payouts(board, villages);
    let mut too_few = [0.0; LAST_ROLL];
    add_failures(&payouts, &rates, hand, 0, 1.0, &mut too_few);
    let nothing = 1.0 - payouts.iter().map(|payout| payout.chance).sum::<f64>();

    // The roll of the attack has a negative binomial distribution. The event die counts before
    // production, so the last chance to buy is the player's last turn before that roll.
    let (mut attack_chance, mut failure) = (1.0 / f64::from(1 << SHIPS), 0.0);
    let first_turn = seat.index() + 1;
    for attack in SHIPS..=LAST_ROLL {
        let rolls = first_turn + (attack - 1 - first_turn) / players * players;
        // The rest of the multinomial term: rolls! / (rolls - paying)! * nothing ^ (rolls - paying).
        let mut factor = (0..rolls).fold(1.0, |power, _| power * nothing);
        for paying in 0..=rolls {
            failure += attack_chance * too_few[paying] * factor;
            factor *= (rolls - paying) as f64 / nothing;
        }
        attack_chance *= attack as f64 / (attack + 1 - SHIPS) as f64 / 2.0;
    }
    ((100.0 * (1.0 - failure)).round() as u8).min(99)
}

/// What one number of the dice brings.
struct Payout {
    chance: f64,
    cards: Cards,
}

fn payouts(board: &Board, [settlement, city]: [Corner; 2]) -> Vec<Payout> {
    let mut by_number = [Cards::default(); 13];
    for village in [settlement, city] {
        for &hex in board.geometry().hexes_at(village).iter().filter(|&&it| board.pips(it) > 0) {
            let cards = &mut by_number[usize::from(board.number(hex))];
            let resource = board.resource(hex) as usize;
            cards[resource] += 1;
            cards[CITY_CARD[resource]] += u8::from(village == city);
        }
    }
    let paying = (0..).zip(by_number).filter(|(_, cards)| *cards != Cards::default());
    paying.map(|(number, cards)| Payout { chance: f64::from(pips(number)) / 36.0, cards }).collect()
}

/// Goes through every count of each of `payouts` that leaves `hand` short of a knight. To
/// `too_few[n]`, where n is the sum of the counts, it adds the product of chance ^ count / count!.
fn add_failures(
    payouts: &[Payout],
    rates: &Cards,
    mut hand: Cards,
    paying_rolls: usize,
    mut product: f64,
    too_few: &mut [f64; LAST_ROLL],
) {
    let mut count = 0;
    while !buys_knight(hand, rates) {
        let Some((payout, others)) = payouts.split_first() else {
            too_few[paying_rolls] += product;
            return;
        };
        add_failures(others, rates, hand, paying_rolls + count, product, too_few);
        count += 1;
        product *= payout.chance / count as f64;
        hand = std::array::from_fn(|kind| hand[kind] + payout.cards[kind]);
    }
}

/// Whether `hand` pays for an active knight, after trading spare cards at these `rates`.
fn buys_knight(mut hand: Cards, rates: &Cards) -> bool {
    let mut missing = 0;
    for resource in PRICE {
        match &mut hand[resource as usize] {
            0 => missing += 1,
            held => *held -= 1,
        }
    }
    hand.iter().zip(rates).map(|(spare, rate)| spare / rate).sum::<u8>() >= missing
}
