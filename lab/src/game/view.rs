//! What one player sees, which is all that it takes to know their legal moves.

use std::ops::Deref;

use super::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};
use super::moves::{Move, Offer, Phase, Request};
use super::public::Public;

/// The cards that only their owner sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Secrets {
    pub hand: Cards,
    /// Development cards, by kind.
    pub developments: [u8; 5],
    /// Those that may still be played on this turn: one a turn, and none that was bought in it.
    pub playable: [u8; 5],
}

/// The table as the player in `seat` sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub public: &'a Public<'a>,
    pub seat: usize,
    pub own: Secrets,
}

impl<'a> Deref for View<'a> {
    type Target = Public<'a>;

    fn deref(&self) -> &Self::Target {
        self.public
    }
}

impl View<'_> {
    /// This player's points, hidden ones included.
    pub fn points(&self) -> u8 {
        self.shown_points(self.seat) + self.own.developments[Development::Point as usize]
    }

    /// Whether the hand pays `cost` now, with trades at the bank.
    pub fn affords(&self, cost: Cards) -> bool {
        let (hand, rates) = (self.own.hand, self.holdings[self.seat].rates);
        hand.beyond(cost).cards_bought(rates) >= cost.beyond(hand).total()
    }

    pub fn can_play(&self, card: Development) -> bool {
        self.own.playable[card as usize] > 0 && matches!(self.phase, Phase::Roll | Phase::Main)
    }

    /// Whether this player may make `step` now.
    pub fn allows(&self, step: Move) -> bool {
        let (seat, hand, phase) = (self.seat, self.own.hand, self.phase);
        let pays =
            |price| matches!(phase, Phase::Main | Phase::SpecialBuilding(_)) && hand.covers(price);
        let is_legal = match step {
            Move::Roll => phase == Phase::Roll,
            Move::Discard(cards) => {
                phase == Phase::Discard(seat)
                    && hand.covers(cards)
                    && cards.total() == self.discards(seat)
            }
            Move::Rob(hex, victim) => phase == Phase::Robber && self.admits_robbery(hex, victim),
            Move::Road(edge) => {
                (pays(ROAD) || matches!(phase, Phase::FreeRoads(_))) && self.admits_road(seat, edge)
            }
            Move::Village(corner) => pays(VILLAGE) && self.village_places(seat).has(corner),
            Move::City(corner) => pays(CITY) && self.city_places(seat).has(corner),
            Move::BuyCard => pays(CARD) && self.deck > 0,
            Move::Knight => self.can_play(Development::Knight),
            Move::RoadBuilding => self.can_play(Development::RoadBuilding),
            Move::YearOfPlenty(cards) => {
                self.can_play(Development::YearOfPlenty)
                    && cards.total() == 2
                    && self.bank.covers(cards)
            }
            Move::Monopoly(_) => self.can_play(Development::Monopoly),
            Move::Bank { give, get } => {
                phase == Phase::Main
                    && give != get
                    && hand.count(give) >= self.holdings[seat].rates[give]
                    && self.bank.count(get) > 0
            }
            Move::Ask(request) => {
                phase == Phase::Main && self.allows_trading() && request.is_valid_from(hand)
            }
            Move::Offer(offer) => matches!(phase, Phase::Answer(..)) && offer.is_valid_from(hand),
            Move::Accept(partner) => {
                phase == Phase::Choose
                    && self.offers[partner].is_some_and(|it| hand.covers(it.price))
            }
            Move::Pass => match phase {
                Phase::Roll | Phase::Discard(_) | Phase::Over => false,
                Phase::Robber => self.robber_hexes().next().is_none(),
                _ => true,
            },
        };
        is_legal && seat == self.mover()
    }

    /// Every legal move. Requests and offers have no end, so only those of one card for one are listed.
    pub fn moves(&self) -> Vec<Move> {
        let pairs = || (0..5).flat_map(|give| (0..5).map(move |get| (give, get)));
        let mut moves =
            vec![Move::Roll, Move::BuyCard, Move::Knight, Move::RoadBuilding, Move::Pass];
        moves
            .extend(self.own.hand.choices(self.discards(self.seat)).into_iter().map(Move::Discard));
        for hex in self.map.geometry.hexes() {
            moves.extend(self.victims(hex).map(Some).chain([None]).map(|it| Move::Rob(hex, it)));
        }
        moves.extend(self.road_places(self.seat).map(Move::Road));
        moves.extend(self.village_places(self.seat).map(Move::Village));
        moves.extend(self.city_places(self.seat).map(Move::City));
        moves.extend(self.bank.choices(2).into_iter().map(Move::YearOfPlenty));
        moves.extend((0..5).map(Move::Monopoly));
        moves.extend(pairs().map(|(give, get)| Move::Bank { give, get }));
        for (give, get) in
            pairs().filter(|(a, b)| a != b).map(|(a, b)| (Cards::one(a), Cards::one(b)))
        {
            moves.push(Move::Ask(Request { wanted: get, spare: give }));
            moves.push(Move::Offer(Offer { cards: give, price: get }));
        }
        moves.extend((0..self.players).map(Move::Accept));
        moves.retain(|&step| self.allows(step));
        moves
    }
}
