//! When each progress card may be played, and what it does.

use osadnici::Resource;
use osadnici::internal::CornerSet;

use super::moves::CITY_BY_MEDICINE;
use super::{Dice, Duty, Game, Phase, Play, Progress, Track, View};
use crate::game::Dealer;
use crate::game::cards::{Cards, KINDS};

impl View<'_> {
    /// Whether the active player may make `play` now. As in 2025, a card may be played for no effect.
    pub(super) fn allows_play(&self, play: Play) -> bool {
        let (seat, hand) = (self.seat, self.own.hand);
        let is_opponent = |player| player != seat && player < self.players;
        let phase = if play.card() == Progress::Alchemist { Phase::Roll } else { Phase::Main };
        if self.phase != phase || !self.own.progress.has(play.card()) {
            return false;
        }
        match play {
            Play::Alchemist { red, white } => [red, white].iter().all(|it| (1..=6).contains(it)),
            Play::Crane(track) => {
                self.next_level(seat, track).is_some_and(|it| hand.covers(track.price(it - 1)))
            }
            Play::Engineer(city) => self.wall_places(seat).has(city),
            Play::Inventor(a, b) => {
                a != b && self.has_movable_token(a) && self.has_movable_token(b)
            }
            Play::Medicine(it) => hand.covers(CITY_BY_MEDICINE) && self.city_places(seat).has(it),
            Play::MasterMerchant(victim) => {
                is_opponent(victim) && self.shown_points(victim) > self.shown_points(seat)
            }
            Play::Merchant(hex) => self.hexes_of(seat).any(|it| it == hex),
            Play::MerchantFleet(kind) => kind < KINDS,
            Play::ResourceMonopoly(kind) => kind < 5,
            Play::Bishop(hex) => self.attacks > 0 && self.admits_robber(hex),
            Play::Deserter(victim) => {
                is_opponent(victim) && !self.holdings[victim].knights.is_empty()
            }
            Play::Diplomat(edge) => {
                self.road_owner(edge).is_some_and(|owner| self.loose_roads(owner).has(edge))
            }
            Play::Intrigue(corner) => self.rivals_on_roads().has(corner),
            Play::Spy(victim) => is_opponent(victim),
            Play::Irrigation
            | Play::Mining
            | Play::RoadBuilding
            | Play::Smith
            | Play::CommercialHarbor
            | Play::TradeMonopoly(_)
            | Play::Saboteur
            | Play::Warlord
            | Play::Wedding => true,
        }
    }

    /// The knights of others that stand on this player's roads.
    pub fn rivals_on_roads(&self) -> CornerSet {
        let own = &self.holdings[self.seat];
        (own.network & self.knights) - own.knights
    }

    /// Every way to play `card`, some of which may not be legal.
    pub(super) fn plays(&self, card: Progress) -> Vec<Play> {
        let (seat, hexes) = (self.seat, || self.map.geometry.hexes());
        match card {
            Progress::Alchemist => (1..=6)
                .flat_map(|red| (1..=6).map(move |white| Play::Alchemist { red, white }))
                .collect(),
            Progress::Crane => Track::ALL.map(Play::Crane).into(),
            Progress::Engineer => self.wall_places(seat).map(Play::Engineer).collect(),
            Progress::Inventor => {
                hexes().flat_map(|a| hexes().map(move |b| Play::Inventor(a, b))).collect()
            }
            Progress::Irrigation => vec![Play::Irrigation],
            Progress::Medicine => self.city_places(seat).map(Play::Medicine).collect(),
            Progress::Mining => vec![Play::Mining],
            Progress::RoadBuilding => vec![Play::RoadBuilding],
            Progress::Smith => vec![Play::Smith],
            Progress::CommercialHarbor => vec![Play::CommercialHarbor],
            Progress::MasterMerchant => self.others(seat).map(Play::MasterMerchant).collect(),
            Progress::Merchant => hexes().map(Play::Merchant).collect(),
            Progress::MerchantFleet => (0..KINDS).map(Play::MerchantFleet).collect(),
            Progress::ResourceMonopoly => (0..5).map(Play::ResourceMonopoly).collect(),
            Progress::TradeMonopoly => Track::ALL.map(Play::TradeMonopoly).into(),
            Progress::Bishop => hexes().map(Play::Bishop).collect(),
            Progress::Deserter => self.others(seat).map(Play::Deserter).collect(),
            Progress::Diplomat => self.roads.map(Play::Diplomat).collect(),
            Progress::Intrigue => self.rivals_on_roads().map(Play::Intrigue).collect(),
            Progress::Saboteur => vec![Play::Saboteur],
            Progress::Spy => self.others(seat).map(Play::Spy).collect(),
            Progress::Warlord => vec![Play::Warlord],
            Progress::Wedding => vec![Play::Wedding],
            Progress::Printer | Progress::Constitution => Vec::new(),
        }
    }
}

impl Game<'_> {
    /// The active player makes the legal `play`.
    pub(super) fn play(&mut self, play: Play) {
        let player = self.public.active;
        let points = self.public.shown_points(player);
        self.return_progress(player, play.card());
        match play {
            Play::Alchemist { red, white } => {
                let dice = Dice { red, white, ..Dice::throw(&mut self.dice) };
                self.roll(dice);
            }
            Play::Crane(track) => self.improve(player, track, 1),
            Play::Engineer(city) => self.public.estates[player].walls |= CornerSet::of(city),
            Play::Inventor(a, b) => self.public.swap_tokens(a, b),
            Play::Irrigation => {
                self.draw(player, self.public.double_harvest(player, Resource::Wheat))
            }
            Play::Medicine(corner) => {
                self.pay(player, CITY_BY_MEDICINE);
                self.public.put_city(player, corner);
            }
            Play::Mining => self.draw(player, self.public.double_harvest(player, Resource::Ore)),
            Play::RoadBuilding => self.public.phase = Phase::FreeRoads(2),
            Play::Smith => self.public.phase = Phase::FreePromotions(2),

            Play::CommercialHarbor => {
                self.public.others(player).for_each(|other| self.public.exchanges[other] += 1)
            }
            Play::MasterMerchant(victim) => {
                self.public.phase = Phase::Owes(player, Duty::TakeCards(victim))
            }
            Play::Merchant(hex) => self.public.put_merchant(player, hex),
            Play::MerchantFleet(kind) => self.public.fleets[kind] = true,
            Play::ResourceMonopoly(kind) => self.collect(kind, 2),
            Play::TradeMonopoly(track) => self.collect(track.commodity(), 1),

            Play::Bishop(hex) => {
                self.public.put_robber(hex);
                for other in self.public.others(player) {
                    if self.public.victims(hex).any(|it| it == other) {
                        self.steal(other);
                    }
                }
            }
            Play::Deserter(victim) => self.public.phase = Phase::Owes(victim, Duty::Desert),
            Play::Diplomat(edge) => {
                let owner = self.public.road_owner(edge).expect("a road lies there");
                self.public.remove_road(owner, edge);
                if owner == player {
                    self.public.phase = Phase::FreeRoads(1);
                }
            }
            Play::Intrigue(corner) => {
                let (owner, _) = self.public.knight_on(corner).expect("a knight stands there");
                let knight = self.public.lift_knight(owner, corner);
                self.displace(owner, knight);
            }
            Play::Saboteur => self.demand(Duty::Sabotage, |public, other| {
                other != player
                    && public.shown_points(other) >= points
                    && public.hand_size(other) > 1
            }),
            Play::Spy(victim) => {
                self.public.phase = Phase::Owes(player, Duty::TakeProgress(victim))
            }
            Play::Warlord => {
                self.public.estates[player].knights_mut().for_each(|it| it.is_active = true)
            }
            Play::Wedding => self.demand(Duty::Wedding, |public, other| {
                public.shown_points(other) > points && public.hand_size(other) > 0
            }),
        }
    }

    /// The active player takes up to `most` cards of `kind` from each opponent.
    fn collect(&mut self, kind: usize, most: u8) {
        let player = self.public.active;
        for other in self.public.others(player) {
            let cards = Cards::of(kind, self.secrets[other].hand.count(kind).min(most));
            self.hand_over(other, player, cards);
        }
    }
}
