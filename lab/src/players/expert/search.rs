//! The search of one turn: the combinations of a development card, roads, villages, cities and a
//! new card that the hand pays for, judged by the chance to win once the turn is over.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::agenda::Agenda;
use super::evaluation::Evaluation;
use super::hand::OpponentCache;
use super::log_odds::{WON, log_odds_after};
use super::purchases::Purchases;
use crate::game::cards::{CARD, CITY, Cards, Development, VILLAGE};
use crate::game::{Move, Public, View};
use crate::players::roads::{self, LONGEST_RUN};

/// With no more points than this to go, the search leaves out less.
const ENDGAME_POINTS: u8 = 4;

/// What a set of purchases may still add. Pieces are tried in this order, so that no set of them is tried twice.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum MayAdd {
    Roads,
    Villages,
    Cities,
    Nothing,
}

/// What the search tries besides the few likeliest places for each piece.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// A corner to build toward.
    pub aim: Option<Corner>,
    /// Every place for a piece, and every two roads.
    pub is_wide: bool,
}

pub struct Search<'a, F> {
    view: &'a View<'a>,
    breadth: Breadth,
    /// What the player adds to the log odds of an agenda, for reasons of their own.
    preference: F,
    is_endgame: bool,
    opponents: OpponentCache,
    pub best: Agenda,
    /// The log odds after the best agenda.
    pub value: f32,
}

impl<'a, F: FnMut(&Agenda) -> f32> Search<'a, F> {
    /// Searches the turns that play no development card.
    pub fn new(
        view: &'a View<'a>,
        evaluation: &Evaluation,
        breadth: Breadth,
        preference: F,
    ) -> Self {
        let mut search = Self {
            view,
            breadth,
            preference,
            is_endgame: view.points() + ENDGAME_POINTS >= view.rules.points,
            opponents: OpponentCache::default(),
            best: Agenda::default(),
            value: f32::MIN,
        };
        search.visit(view, evaluation, &Purchases::new(view), MayAdd::Roads);
        search
    }

    /// Searches those that start with road building, year of plenty or monopoly.
    pub fn try_cards(&mut self, evaluation: &Evaluation) {
        let view = self.view;
        let mut start = |card: Development, step, prepare: &dyn Fn(&mut Public, &mut Purchases)| {
            let (mut public, mut evaluation, mut purchases) =
                (*view.public, *evaluation, Purchases::new(view));
            public.reveal(card);
            purchases.developments[card as usize] -= 1;
            purchases.agenda.play = Some(step);
            prepare(&mut public, &mut purchases);
            evaluation.update(&public);
            self.visit(&public, &evaluation, &purchases, MayAdd::Roads);
        };
        if view.can_play(Development::RoadBuilding) {
            start(Development::RoadBuilding, Move::RoadBuilding, &|_, purchases| {
                purchases.free_roads = 2
            });
        }
        if view.can_play(Development::YearOfPlenty) {
            let step = Move::YearOfPlenty(Cards::NONE);
            start(Development::YearOfPlenty, step, &|_, purchases| purchases.free_cards = 2);
        }
        if view.can_play(Development::Monopoly) {
            let about = view.counted_elsewhere(view.seat);
            let least = if view.points() + 2 >= view.rules.points { 1 } else { 3 };
            for it in about.kinds().filter(|&it| about.count(it) >= least) {
                start(Development::Monopoly, Move::Monopoly(it), &|public, purchases| {
                    purchases.hand += Cards::of(it, about.count(it));
                    for theirs in &mut public.holdings {
                        theirs.counted -= Cards::of(it, theirs.counted.count(it));
                    }
                });
            }
        }
    }

    /// Keeps `purchases` if ending the turn after them is the best so far, and tries what could follow.
    fn visit(
        &mut self,
        public: &Public,
        evaluation: &Evaluation,
        purchases: &Purchases,
        may_add: MayAdd,
    ) {
        let (view, seat, has_laid) = (self.view, self.view.seat, purchases.free_roads < 2);
        if has_laid
            && let Some((agenda, value)) =
                log_odds_after(view, public, evaluation, purchases, &mut self.opponents)
        {
            let value = if value < WON { value + (self.preference)(&agenda) } else { value };
            if value > self.value {
                (self.best, self.value) = (agenda, value);
            }
        }
        if may_add == MayAdd::Nothing || self.value >= WON {
            return;
        }
        if may_add <= MayAdd::Villages
            && public.has_village_left(seat)
            && purchases.affords(view, 0, VILLAGE)
        {
            self.try_villages(public, evaluation, purchases);
        }
        if may_add == MayAdd::Roads
            && public.roads_left(seat) > 0
            && purchases.affords(view, 1, Cards::NONE)
        {
            self.try_roads(public, evaluation, purchases);
        }
        if has_laid && purchases.affords(view, 0, CITY) {
            let best = evaluation.seats[seat].economy.best_city.into_iter().collect();
            // A city hands a village back to a player who had none left.
            let next =
                if public.has_village_left(seat) { MayAdd::Cities } else { MayAdd::Villages };
            for corner in if self.is_wide(purchases) { public.city_places(seat) } else { best } {
                self.step(public, evaluation, &purchases.with_city(corner), |it| {
                    it.put_city(seat, corner);
                    next
                });
            }
        }
        if has_laid && public.deck > 0 && purchases.affords(view, 0, CARD) {
            self.step(public, evaluation, &purchases.with_card(), |it| {
                it.draw_card(seat);
                MayAdd::Nothing
            });
        }
    }

    /// Even a wide search tries every place only for the first two pieces.
    fn is_wide(&self, purchases: &Purchases) -> bool {
        let Agenda { roads, villages, cities, .. } = purchases.agenda;
        self.breadth.is_wide && roads.len() + villages.len() + cities.len() < 2
    }

    /// Tries the best sites, and those that would cut the longest road.
    fn try_villages(&mut self, public: &Public, evaluation: &Evaluation, purchases: &Purchases) {
        let (seat, standing) = (self.view.seat, &evaluation.seats[self.view.seat]);
        let best = standing.sites.best.iter().flatten().map(|site| site.corner);
        let mut corners: CornerSet = best.chain(self.breadth.aim).collect();
        if let Some(holder) = public.longest_road.filter(|&holder| holder != seat) {
            corners |= public.holdings[holder].network;
        }
        if self.is_wide(purchases) && purchases.agenda.roads.is_empty() {
            corners = public.free;
        }
        for (roads, &ring) in (0..).zip(&standing.sites.rings) {
            if !purchases.affords(self.view, roads, VILLAGE) {
                break;
            }
            let here = ring & public.free;
            let worth = |&it: &Corner| standing.economy.worth(public, it);
            let any = here.filter(|_| roads == 0 || self.is_endgame).max_by_key(worth);
            for corner in (here & corners) | any.into_iter().collect() {
                let [route, _] = standing.sites.route(public, seat, corner, roads);
                let purchases = purchases.with_roads(route).with_village(corner);
                self.step(public, evaluation, &purchases, |it| {
                    route.for_each(|edge| it.put_road(seat, edge));
                    it.put_village(seat, corner);
                    if purchases.free_roads > 0 { MayAdd::Roads } else { MayAdd::Villages }
                });
            }
        }
    }

    /// Tries a road toward each of the best sites, those that block, and those that lengthen.
    fn try_roads(&mut self, public: &Public, evaluation: &Evaluation, purchases: &Purchases) {
        let (view, seat) = (self.view, self.view.seat);
        let mut singles = match self.is_wide(purchases) {
            true => public.road_places(seat),
            false => {
                roads::promising(public, |it| &evaluation.seats[it].sites, seat, self.breadth.aim)
            }
        };
        let most = public.roads_left(seat).min(LONGEST_RUN as u8);
        let budget =
            (1..=most).take_while(|&it| purchases.affords(view, it, Cards::NONE)).count() as u8;
        if roads::competes_for_title(public, seat, budget)
            || singles.is_empty() && purchases.free_roads > 0
        {
            for run in roads::lengthenings(public, seat, budget).into_iter().flatten() {
                match run.roads.len() {
                    1 => singles |= run.roads,
                    _ => self.lay(public, evaluation, purchases, run.roads),
                }
            }
        }
        singles.for_each(|edge| self.lay(public, evaluation, purchases, EdgeSet::of(edge)));
    }

    fn lay(
        &mut self,
        public: &Public,
        evaluation: &Evaluation,
        purchases: &Purchases,
        roads: EdgeSet,
    ) {
        let (seat, is_first, purchases) =
            (self.view.seat, purchases.agenda.roads.is_empty(), purchases.with_roads(roads));
        let (is_wide, is_endgame) = (self.breadth.is_wide, self.is_endgame);
        self.step(public, evaluation, &purchases, |after| {
            roads.for_each(|edge| after.put_road(seat, edge));
            let [had_title, has_title] = [public, after].map(|it| it.longest_road == Some(seat));
            let [old, new] = [public, after].map(|it| it.holdings[seat].trail.length);
            // In the endgame, the other end of a longer trail may complete the title.
            let goes_on = is_wide || is_endgame && !has_title && new > old;
            if purchases.free_roads > 0 || goes_on && is_first {
                MayAdd::Roads
            } else if has_title && !had_title || purchases.agenda.play.is_some() {
                MayAdd::Villages
            } else {
                MayAdd::Nothing
            }
        });
    }

    /// Visits `purchases` on a copy of the table. `build` puts the new pieces there, and says what may follow.
    fn step(
        &mut self,
        public: &Public,
        evaluation: &Evaluation,
        purchases: &Purchases,
        build: impl FnOnce(&mut Public) -> MayAdd,
    ) {
        let (mut public, mut evaluation) = (*public, *evaluation);
        let next = build(&mut public);
        evaluation.update(&public);
        self.visit(&public, &evaluation, purchases, next);
    }
}
