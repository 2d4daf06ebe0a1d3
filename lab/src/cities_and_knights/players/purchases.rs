//! The purchases and the knights' moves that are worth trying, with the progress cards that make them
//! cheaper.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::economy::city_worth;
use super::quick;
use super::search::Search;
use crate::cities_and_knights::game::moves::{ACTIVATION, CITY_BY_MEDICINE, KNIGHT, WALL};
use crate::cities_and_knights::game::{Knight, Move, Phase, Play, Progress, Track};
use crate::game::cards::{CITY, Cards, ROAD, VILLAGE};
use crate::players::roads::{self, LONGEST_RUN};

impl Search<'_> {
    pub fn try_purchases(&mut self) {
        self.try_improvements();
        self.try_cities();
        self.try_villages();
        self.try_roads();
        self.try_defence();
        self.try_wall();
    }

    fn try_improvements(&mut self) {
        for track in Track::ALL {
            let Some(level) = self.view.next_level(self.view.seat, track) else { continue };
            self.try_buying(&[Move::Improve(track)], track.price(level));
            if self.holds(Progress::Crane) {
                self.try_buying(&[Move::Play(Play::Crane(track))], track.price(level - 1));
            }
        }
    }

    fn try_cities(&mut self) {
        let has_medicine = self.holds(Progress::Medicine);
        if !self.affords(if has_medicine { CITY_BY_MEDICINE } else { CITY }) {
            return;
        }
        let places = self.view.city_places(self.view.seat);
        let best = places.map(|it| city_worth(self.view, it)).max().unwrap_or(0);
        let view = self.view;
        for corner in places.filter(|&it| city_worth(view, it) >= best / 3 * 2) {
            match has_medicine {
                true => self.try_buying(&[Move::Play(Play::Medicine(corner))], CITY_BY_MEDICINE),
                false => self.try_buying(&[Move::City(corner)], CITY),
            }
        }
    }

    /// Tries the best sites, and the best corner that needs no road.
    fn try_villages(&mut self) {
        let (view, seat) = (self.view, self.view.seat);
        if !view.has_village_left(seat) || !self.affords(VILLAGE) {
            return;
        }
        let sites = &self.evaluation.seats[seat].sites;
        let at_hand = view.village_places(seat).max_by_key(|&it| view.pips_at(it).total());
        let corners: CornerSet =
            sites.best.iter().flatten().map(|it| it.corner).chain(at_hand).collect();
        for corner in corners {
            if let Some([route, _]) = sites.route_to(view, seat, corner) {
                self.try_route(route, Some(corner));
            }
        }
    }

    /// Tries a road toward each of the best sites, those that block, and those that lengthen.
    fn try_roads(&mut self) {
        let (view, evaluation, seat) = (self.view, self.evaluation, self.view.seat);
        let free = 2 * u8::from(self.holds(Progress::RoadBuilding));
        let most = view.roads_left(seat).min(LONGEST_RUN as u8);
        let budget =
            (1..=most).take_while(|it| self.affords(ROAD * it.saturating_sub(free))).count() as u8;
        if budget == 0 {
            return;
        }
        let mut singles = EdgeSet::EMPTY;
        // One road toward a site is worth a trade at the bank only when a seven threatens the hand.
        let hand = view.own.hand;
        if free > 0 || hand.covers(ROAD) || hand.total() > view.hand_limit(seat) {
            singles = roads::promising(view, |it| &evaluation.seats[it].sites, seat, None);
        }
        if roads::competes_for_title(view, seat, budget) {
            for run in roads::lengthenings(view, seat, budget).into_iter().flatten() {
                match run.roads.len() {
                    1 => singles |= run.roads,
                    _ => self.try_route(run.roads, None),
                }
            }
        }
        singles.for_each(|edge| self.try_route(EdgeSet::of(edge), None));
    }

    /// Tries `roads` and a `village` at their end, paid for and with Road Building.
    fn try_route(&mut self, roads: EdgeSet, village: Option<Corner>) {
        let (count, price) = (roads.len() as u8, village.map_or(Cards::NONE, |_| VILLAGE));
        let has_card = count > 0 && self.holds(Progress::RoadBuilding);
        if !has_card && !self.affords(price + ROAD * count) {
            return;
        }
        let mut steps = vec![Move::Play(Play::RoadBuilding)];
        let (geometry, mut heads) = (self.view.map.geometry, self.view.road_heads(self.view.seat));
        let mut left = roads;
        while let Some(edge) =
            { left }.find(|&it| geometry.ends(it).iter().any(|&end| heads.has(end)))
        {
            heads |= geometry.ends(edge).into_iter().collect();
            left = left - EdgeSet::of(edge);
            steps.push(Move::Road(edge));
        }
        steps.extend(village.map(Move::Village));
        self.try_buying(&steps[1..], price + ROAD * count);
        if has_card {
            self.try_buying(&steps, price + ROAD * count.saturating_sub(2));
        }
    }

    /// Tries to activate, recruit and promote knights.
    fn try_defence(&mut self) {
        let (view, estate) = (self.view, self.view.estate());
        if self.affords(ACTIVATION) {
            let mut idle: Vec<_> = estate.knights().filter(|it| !it.is_active).collect();
            idle.sort_by_key(|it| std::cmp::Reverse((it.level, view.touches_robber(it.corner))));
            let steps: Vec<_> = idle.iter().map(|it| Move::Activate(it.corner)).collect();
            for count in (1..=steps.len()).filter(|&it| it <= 2 || it == steps.len()) {
                self.try_buying(&steps[..count], ACTIVATION * count as u8);
            }
        }
        if !self.affords(KNIGHT) {
            return;
        }
        let places = view.recruit_places(view.seat);
        let holder = view.longest_road.filter(|&it| it != view.seat);
        let cuts = holder.map_or(CornerSet::EMPTY, |it| places & view.holdings[it].network);
        for post in cuts.chain(quick::knight_post(view, places - cuts)) {
            self.try_buying(&[Move::Recruit(post)], KNIGHT);
            self.try_buying(&[Move::Recruit(post), Move::Activate(post)], KNIGHT + ACTIVATION);
        }
        if let Some(corner) = quick::promotion(view) {
            self.try_buying(&[Move::Promote(corner)], KNIGHT);
            if estate.knight_at(corner).is_some_and(|it| !it.is_active) {
                self.try_buying(
                    &[Move::Promote(corner), Move::Activate(corner)],
                    KNIGHT + ACTIVATION,
                );
            }
        }
    }

    /// The wall goes to the city that is least likely to be lost.
    fn try_wall(&mut self) {
        let (view, has_engineer) = (self.view, self.holds(Progress::Engineer));
        if !has_engineer && !view.own.hand.covers(WALL) {
            return;
        }
        let safety = |&it: &Corner| (view.estate().metropolises.has(it), city_worth(view, it));
        if let Some(city) = view.wall_places(view.seat).max_by_key(safety) {
            self.try_moves(&[if has_engineer {
                Move::Play(Play::Engineer(city))
            } else {
                Move::Wall(city)
            }]);
        }
    }

    /// Tries to chase the robber off a hex of ours. A player who `moves_knights` also tries to displace
    /// knights, to cut the longest road, and to clear a site for a village.
    pub fn try_knight_actions(&mut self, moves_knights: bool) {
        let (view, seat) = (self.view, self.view.seat);
        let ready = || view.estate().knights().filter(|it| it.can_act && view.phase == Phase::Main);
        if let Some(knight) =
            ready().filter(|it| view.touches_robber(it.corner)).min_by_key(|it| it.level)
        {
            self.try_and_reactivate(Move::Chase(knight.corner), knight.corner);
        }
        for knight @ Knight { corner: from, .. } in ready().filter(|_| moves_knights) {
            let mut targets = view.knights - view.holdings[seat].knights;
            if let Some(holder) = view.longest_road.filter(|&it| it != seat) {
                targets |= view.holdings[holder].network;
            }
            let stands_on_site = view.free.has(from) && view.has_village_left(seat);
            if !stands_on_site && (targets & view.holdings[seat].network).is_empty() {
                continue;
            }
            let reach = view.knight_moves(seat, knight);
            let aside =
                stands_on_site.then(|| quick::knight_post(view, reach - view.knights - view.free));
            for to in (reach & targets).chain(aside.flatten()) {
                self.try_and_reactivate(Move::March { from, to }, to);
            }
        }
    }

    /// Tries `action` alone, and with the knight that ends on `corner` activated again.
    fn try_and_reactivate(&mut self, action: Move, corner: Corner) {
        self.try_moves(&[action]);
        if self.view.own.hand.covers(ACTIVATION) {
            self.try_moves(&[action, Move::Activate(corner)]);
        }
    }
}
