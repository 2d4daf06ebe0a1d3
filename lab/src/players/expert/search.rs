//! The search of one turn: every combination of a development card, roads, villages, cities and a
//! new card that the hand pays for, judged by the chance to win once the turn is over.

use osadnici::internal::{Corner, CornerSet, EdgeSet, Kit};

use super::agenda::Agenda;
use super::line::Line;
use super::prospect::{Moment, Opponents, Prospect, best_of};
use super::roads::{self, LONGEST_RUN};
use super::survey::Survey;
use crate::game::building::SHORTEST_TITLE;
use crate::game::cards::{CARD, CITY, Cards, Development, VILLAGE};
use crate::game::{Move, Phase, Public, View};

/// The log odds of a game that is won.
pub const WON: f32 = 20.0;
/// With no more points than this to go, the search leaves out less.
const HOME_STRETCH: u8 = 4;

/// What a line may still add. Pieces are tried in this order, so that no set of them is tried twice.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Roads,
    Villages,
    Cities,
    Done,
}

pub struct Search<'a, F> {
    view: &'a View<'a>,
    /// What the player adds to a line's log odds, for reasons of their own.
    liking: F,
    is_closing: bool,
    opponents: Opponents,
    pub best: Agenda,
    /// The log odds after the best line.
    pub value: f32,
}

impl<'a, F: FnMut(&Agenda) -> f32> Search<'a, F> {
    /// Searches the lines that play no development card.
    pub fn new(view: &'a View<'a>, survey: &Survey, liking: F) -> Self {
        let is_closing = view.points() + HOME_STRETCH >= view.rules.points;
        let mut search = Self {
            view,
            liking,
            is_closing,
            opponents: Opponents::default(),
            best: Agenda::default(),
            value: f32::MIN,
        };
        let line = Line::new(view);
        search.judge(view, survey, &line);
        search.explore(view, survey, &line, Stage::Roads);
        search
    }

    /// Searches those that start with road building, year of plenty or monopoly.
    pub fn try_cards(&mut self, survey: &Survey) {
        let view = self.view;
        let mut start = |card: Development, step, prepare: &dyn Fn(&mut Public, &mut Line)| {
            let (mut public, mut survey, mut line) = (*view.public, *survey, Line::new(view));
            public.reveal(card);
            line.developments[card as usize] -= 1;
            line.agenda.play = Some(step);
            prepare(&mut public, &mut line);
            survey.update(&public);
            if line.free_roads == 0 {
                self.judge(&public, &survey, &line);
            }
            self.explore(&public, &survey, &line, Stage::Roads);
        };
        if view.can_play(Development::RoadBuilding) {
            start(Development::RoadBuilding, Move::RoadBuilding, &|_, line| line.free_roads = 2);
        }
        if view.can_play(Development::YearOfPlenty) {
            let step = Move::YearOfPlenty(Cards::NONE);
            start(Development::YearOfPlenty, step, &|_, line| line.free_cards = 2);
        }
        if view.can_play(Development::Monopoly) {
            let counted = view.others(view.seat).map(|other| view.holdings[other].counted);
            let about = counted.fold(Cards::NONE, |all, hand| all + hand);
            let least = if view.points() + 2 >= view.rules.points { 1 } else { 3 };
            for it in about.kinds().filter(|&it| about.count(it) >= least) {
                start(Development::Monopoly, Move::Monopoly(it), &|public, line| {
                    line.hand += Cards::of(it, about.count(it));
                    for theirs in &mut public.holdings {
                        theirs.counted -= Cards::of(it, theirs.counted.count(it));
                    }
                });
            }
        }
    }

    fn explore(&mut self, public: &Public, survey: &Survey, line: &Line, stage: Stage) {
        let (view, seat) = (self.view, self.view.seat);
        if stage == Stage::Done || self.value >= WON {
            return;
        }
        if stage <= Stage::Villages
            && public.has_village_left(seat)
            && line.affords(view, 0, VILLAGE)
        {
            self.try_villages(public, survey, line);
        }
        if stage == Stage::Roads
            && public.roads_left(seat) > 0
            && line.affords(view, 1, Cards::NONE)
        {
            self.try_roads(public, survey, line);
        }
        if line.free_roads == 2 {
            return;
        }
        if let Some(corner) = survey.standings[seat].economy.best_city
            && line.affords(view, 0, CITY)
        {
            // A city hands a village back to a player who had none left.
            let next = if public.has_village_left(seat) { Stage::Cities } else { Stage::Villages };
            self.step(public, survey, &line.with_city(corner), next, |it| {
                it.put_city(seat, corner)
            });
        }
        if public.deck > 0 && line.affords(view, 0, CARD) {
            self.step(public, survey, &line.with_card(), Stage::Done, |it| it.draw_card(seat));
        }
    }

    /// Tries the best sites, and those that would cut the longest road.
    fn try_villages(&mut self, public: &Public, survey: &Survey, line: &Line) {
        let (seat, sites) = (self.view.seat, &survey.standings[self.view.seat].sites);
        let mut corners: CornerSet = sites.best.iter().flatten().map(|site| site.corner).collect();
        if let Some(holder) = public.longest_road.filter(|&holder| holder != seat) {
            corners |= public.holdings[holder].network;
        }
        for (roads, &ring) in (0..).zip(&sites.rings) {
            if !line.affords(self.view, roads, VILLAGE) {
                break;
            }
            let here = ring & public.free;
            let worth = |&it: &Corner| survey.standings[seat].economy.worth(public, it);
            let any = here.filter(|_| roads == 0 || self.is_closing).max_by_key(worth);
            for corner in (here & corners) | any.into_iter().collect() {
                let [route, _] = sites.route(public, seat, corner, roads);
                let line = line.with_roads(route).with_village(corner);
                let next = if line.free_roads > 0 { Stage::Roads } else { Stage::Villages };
                self.step(public, survey, &line, next, |it| {
                    route.for_each(|edge| it.put_road(seat, edge));
                    it.put_village(seat, corner);
                });
            }
        }
    }

    /// Tries a road toward each of the best sites, those that block, and those that lengthen.
    fn try_roads(&mut self, public: &Public, survey: &Survey, line: &Line) {
        let (view, seat, sites) =
            (self.view, self.view.seat, &survey.standings[self.view.seat].sites);
        let mut singles = roads::blocks(public, survey, seat);
        for site in sites.best.iter().flatten().filter(|site| site.roads > 0).take(2) {
            singles |= sites.route(public, seat, site.corner, site.roads)[1];
        }
        let most = public.roads_left(seat).min(LONGEST_RUN as u8);
        let budget = (1..=most).take_while(|&it| line.affords(view, it, Cards::NONE)).count() as u8;
        let rival = public.others(seat).map(|it| public.holdings[it].trail.length).max();
        let needed = (rival.unwrap_or(0) + 1).max(SHORTEST_TITLE);
        let own = &public.holdings[seat];
        let could_lead = own.roads.len() as u8 + budget + 1 >= needed;
        let is_safe = own.trail.length >= needed + 2;
        if could_lead && !is_safe || singles.is_empty() && line.free_roads > 0 {
            for run in roads::lengthenings(public, seat, budget).into_iter().flatten() {
                match run.roads.len() {
                    1 => singles |= run.roads,
                    _ => self.lay(public, survey, line, run.roads),
                }
            }
        }
        singles.for_each(|edge| self.lay(public, survey, line, EdgeSet::of(edge)));
    }

    fn lay(&mut self, public: &Public, survey: &Survey, line: &Line, roads: EdgeSet) {
        let (seat, line) = (self.view.seat, line.with_roads(roads));
        let (mut public, mut survey) = (*public, *survey);
        let had_title = public.longest_road == Some(seat);
        let length = public.holdings[seat].trail.length;
        roads.for_each(|edge| public.put_road(seat, edge));
        let has_title = public.longest_road == Some(seat);
        // In the home stretch, the other end of a longer trail may complete the title.
        let races = self.is_closing && !has_title && public.holdings[seat].trail.length > length;
        let next = if line.free_roads > 0 || races && line.agenda.roads == roads {
            Stage::Roads
        } else if has_title && !had_title || line.agenda.play.is_some() {
            Stage::Villages
        } else {
            Stage::Done
        };
        survey.update(&public);
        self.judge(&public, &survey, &line);
        self.explore(&public, &survey, &line, next);
    }

    fn step(
        &mut self,
        public: &Public,
        survey: &Survey,
        line: &Line,
        next: Stage,
        change: impl FnOnce(&mut Public),
    ) {
        let (mut public, mut survey) = (*public, *survey);
        change(&mut public);
        survey.update(&public);
        self.judge(&public, &survey, line);
        self.explore(&public, &survey, line, next);
    }

    /// Keeps `line` if ending the turn after it is the best so far.
    fn judge(&mut self, public: &Public, survey: &Survey, line: &Line) {
        let (view, seat) = (self.view, self.view.seat);
        let own = Prospect::new(public, survey, seat, line.developments);
        let Some((mut agenda, mut hand)) = line.settle(view, &own) else { return };
        let points = public.shown_points(seat) + line.developments[Development::Point as usize];
        let wins = |more| view.phase == Phase::Main && points + more >= view.rules.points;
        let opposed = self.opponents.odds(public, survey, seat);
        let value = if wins(0) {
            WON
        } else if agenda.buys_card {
            let strengths = own.with_each_card(public, survey, seat, line.developments, hand);
            let (mut chance, mut cards) = (0.0, 0.0);
            for (kind, count) in unseen(view).into_iter().enumerate().filter(|it| it.1 > 0) {
                let odds = strengths[kind].exp();
                let is_last = kind == Development::Point as usize && wins(1);
                chance += f32::from(count) * if is_last { 1.0 } else { odds / (odds + opposed) };
                cards += f32::from(count);
            }
            (chance / (cards - chance)).ln().min(WON - 1.0)
        } else {
            if agenda == Agenda::default() && view.phase == Phase::Main {
                (agenda, hand) = idle_trade(view, &own);
            }
            own.strength(hand, Moment::Waiting) - opposed.ln()
        };
        let value = if value < WON { value + (self.liking)(&agenda) } else { value };
        if value > self.value {
            (self.best, self.value) = (agenda, value);
        }
    }
}

/// The development cards that we have not seen, by kind.
fn unseen(view: &View) -> [u8; 5] {
    let all = Kit::of(view.map.geometry.size()).deck;
    std::array::from_fn(|kind| all[kind] - view.played[kind] - view.own.developments[kind])
}

/// The trade at the bank that leaves the best hand to wait with, which may be none, and that hand.
fn idle_trade(view: &View, own: &Prospect) -> (Agenda, Cards) {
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
