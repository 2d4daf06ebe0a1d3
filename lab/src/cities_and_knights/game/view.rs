//! What one player sees, which is all that it takes to know their legal moves.

use std::ops::Deref;

use osadnici::internal::{Corner, CornerSet};

use super::moves::{ACTIVATION, KNIGHT, WALL};
use super::progress::{MOST_PROGRESS_CARDS, ProgressHand};
use super::{Duty, Estate, Move, Phase, Public, Track};
use crate::game::cards::{CITY, Cards, KINDS, ROAD, VILLAGE};
use crate::game::{Offer, Request};

/// The cards that only their owner sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Secrets {
    pub hand: Cards,
    pub progress: ProgressHand,
}

/// The table as the player in `seat` sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub public: &'a Public<'a>,
    pub seat: usize,
    pub own: Secrets,
    /// What the victim of this player's Master Merchant or Spy is showing them.
    pub shown: Secrets,
}

impl<'a> Deref for View<'a> {
    type Target = Public<'a>;

    fn deref(&self) -> &Self::Target {
        self.public
    }
}

impl View<'_> {
    pub fn estate(&self) -> &Estate {
        &self.estates[self.seat]
    }

    /// Whether this player may make `step` now.
    pub fn allows(&self, step: Move) -> bool {
        self.seat == self.mover()
            && match self.phase {
                Phase::Owes(_, duty) => self.meets(duty, step),
                _ => self.may_act(step),
            }
    }

    fn may_act(&self, step: Move) -> bool {
        let (seat, hand, phase, estate) = (self.seat, self.own.hand, self.phase, self.estate());
        let is_main = matches!(phase, Phase::Main);
        let pays =
            |price| (is_main || matches!(phase, Phase::SpecialBuilding(_))) && hand.covers(price);
        let ready = |corner| estate.knight_at(corner).filter(|it| is_main && it.can_act);
        let has_too_many = estate.progress_cards() > MOST_PROGRESS_CARDS;
        match step {
            Move::Roll => phase == Phase::Roll,
            Move::Road(edge) => {
                (pays(ROAD) || matches!(phase, Phase::FreeRoads(_))) && self.admits_road(seat, edge)
            }
            Move::Village(corner) => pays(VILLAGE) && self.village_places(seat).has(corner),
            Move::City(corner) => pays(CITY) && self.city_places(seat).has(corner),
            Move::Wall(city) => pays(WALL) && self.wall_places(seat).has(city),
            Move::Improve(track) => {
                self.next_level(seat, track).is_some_and(|it| pays(track.price(it)))
            }
            Move::Recruit(corner) => pays(KNIGHT) && self.recruit_places(seat).has(corner),
            Move::Promote(corner) => {
                (pays(KNIGHT) || matches!(phase, Phase::FreePromotions(_)))
                    && estate.knight_at(corner).is_some_and(|it| estate.can_promote(it))
            }
            Move::Activate(corner) => {
                pays(ACTIVATION) && estate.knight_at(corner).is_some_and(|it| !it.is_active)
            }
            Move::March { from, to } => {
                ready(from).is_some_and(|knight| self.knight_moves(seat, knight).has(to))
            }
            Move::Chase(corner) => ready(corner).is_some() && self.touches_robber(corner),
            Move::Rob(hex, victim) => phase == Phase::Robber && self.admits_robbery(hex, victim),
            Move::Play(play) => self.allows_play(play),
            Move::Exchange { with, resource } => {
                is_main && self.exchanges[with] > 0 && hand.resources().count(resource) > 0
            }
            Move::DiscardProgress(card) => is_main && has_too_many && self.own.progress.has(card),
            Move::Bank { give, get } => {
                is_main
                    && give != get
                    && hand.count(give) >= self.rates().count(give)
                    && self.bank.count(get) > 0
            }
            Move::Ask(request) => is_main && self.allows_trading() && request.is_valid_from(hand),
            Move::Offer(offer) => matches!(phase, Phase::Answer(..)) && offer.is_valid_from(hand),
            Move::Accept(partner) => {
                phase == Phase::Choose
                    && self.offers[partner].is_some_and(|it| hand.covers(it.price))
            }
            Move::Pass => match phase {
                Phase::Roll | Phase::Over => false,
                Phase::Main => !has_too_many,
                Phase::Robber => self.robber_hexes().next().is_none(),
                _ => true,
            },
            Move::Give(_)
            | Move::Take(_)
            | Move::Pick(_)
            | Move::PlaceKnight(..)
            | Move::Draw(_)
            | Move::TakeProgress(_) => false,
        }
    }

    /// The corners of which `duty` has this player pick one.
    pub fn corners_for(&self, duty: Duty) -> CornerSet {
        match duty {
            Duty::LoseCity | Duty::PlaceMetropolis(_) => self.plain_cities(self.seat),
            Duty::Retreat(knight) => self.retreats(self.seat, knight.corner),
            Duty::Desert => self.holdings[self.seat].knights,
            _ => CornerSet::EMPTY,
        }
    }

    /// The cards of which `duty` has this player give or take some.
    pub fn cards_for(&self, duty: Duty) -> Cards {
        match duty {
            Duty::Seven | Duty::Sabotage | Duty::Wedding => self.own.hand,
            Duty::PayCommodity(_) => self.own.hand.commodities(),
            Duty::Aqueduct => self.bank.resources(),
            Duty::TakeCards(_) => self.shown.hand,
            _ => Cards::NONE,
        }
    }

    fn meets(&self, duty: Duty, step: Move) -> bool {
        let is_due = |cards: Cards| {
            self.cards_for(duty).covers(cards) && cards.total() == self.cards_due(self.seat, duty)
        };
        match (duty, step) {
            (_, Move::Pick(corner)) => self.corners_for(duty).has(corner),
            (Duty::Seven | Duty::Sabotage | Duty::Wedding, Move::Give(cards))
            | (Duty::PayCommodity(_), Move::Give(cards))
            | (Duty::Aqueduct | Duty::TakeCards(_), Move::Take(cards)) => is_due(cards),
            (Duty::DrawProgress, Move::Draw(track)) => self.deck_sizes[track as usize] > 0,
            (Duty::DiscardProgress, Move::DiscardProgress(card)) => self.own.progress.has(card),
            (Duty::TakeProgress(_), Move::TakeProgress(card)) => self.shown.progress.has(card),
            (Duty::PlaceDeserter(deserter), Move::PlaceKnight(corner, level)) => {
                (1..=deserter.level).contains(&level)
                    && self.estate().has_spare_knight(level)
                    && self.knight_places(self.seat).has(corner)
            }
            // These are rights, which a player may have no way to use.
            (
                Duty::DrawProgress
                | Duty::Aqueduct
                | Duty::PlaceDeserter(_)
                | Duty::TakeProgress(_),
                Move::Pass,
            ) => true,
            _ => false,
        }
    }

    /// Every legal move. Requests and offers have no end, so only those of one card for one are listed.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = vec![Move::Roll, Move::Pass];
        moves.extend(self.own.progress.kinds().map(Move::DiscardProgress));
        match self.phase {
            Phase::Owes(_, duty) => self.list_answers(duty, &mut moves),
            _ => self.list_actions(&mut moves),
        }
        moves.retain(|&step| self.allows(step));
        moves
    }

    fn list_answers(&self, duty: Duty, moves: &mut Vec<Move>) {
        let choices = self.cards_for(duty).choices(self.cards_due(self.seat, duty));
        moves.extend(choices.into_iter().flat_map(|it| [Move::Give(it), Move::Take(it)]));
        moves.extend(self.corners_for(duty).map(Move::Pick));
        moves.extend(Track::ALL.map(Move::Draw));
        moves.extend(self.shown.progress.kinds().map(Move::TakeProgress));
        let at = |corner: Corner| (1..=3).map(move |level| Move::PlaceKnight(corner, level));
        moves.extend(self.knight_places(self.seat).flat_map(at));
    }

    fn list_actions(&self, moves: &mut Vec<Move>) {
        let seat = self.seat;
        moves.extend(self.road_places(seat).map(Move::Road));
        moves.extend(self.village_places(seat).map(Move::Village));
        moves.extend(self.city_places(seat).map(Move::City));
        moves.extend(self.wall_places(seat).map(Move::Wall));
        moves.extend(Track::ALL.map(Move::Improve));
        moves.extend(self.recruit_places(seat).map(Move::Recruit));
        for knight in self.estate().knights() {
            let from = knight.corner;
            moves.extend([Move::Promote(from), Move::Activate(from), Move::Chase(from)]);
            moves.extend(self.knight_moves(seat, knight).map(|to| Move::March { from, to }));
        }
        for hex in self.map.geometry.hexes() {
            moves.extend(self.victims(hex).map(Some).chain([None]).map(|it| Move::Rob(hex, it)));
        }
        moves.extend(self.own.progress.kinds().flat_map(|card| self.plays(card)).map(Move::Play));
        for with in self.others(seat) {
            moves.extend((0..5).map(|resource| Move::Exchange { with, resource }));
            moves.push(Move::Accept(with));
        }
        for give in self.own.hand.kinds() {
            for get in (0..KINDS).filter(|&get| get != give) {
                let (ours, theirs) = (Cards::one(give), Cards::one(get));
                moves.push(Move::Bank { give, get });
                moves.push(Move::Ask(Request { wanted: theirs, spare: ours }));
                moves.push(Move::Offer(Offer { cards: ours, price: theirs }));
            }
        }
    }
}
