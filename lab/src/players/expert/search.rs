//! The search of one turn: the combinations of a development card, roads, villages, cities and a
//! new card that the hand pays for, judged by the chance to win once the turn is over.

use osadnici::internal::{Corner, CornerSet, EdgeSet};

use super::agenda::Agenda;
use super::line::Line;
use super::prospect::Opponents;
use super::survey::Survey;
use super::verdict::{WON, verdict};
use crate::game::cards::{CARD, CITY, Cards, Development, VILLAGE};
use crate::game::{Move, Public, View};
use crate::players::roads::{self, LONGEST_RUN};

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
    pub fn new(view: &'a View<'a>, survey: &Survey, breadth: Breadth, liking: F) -> Self {
        let mut search = Self {
            view,
            breadth,
            liking,
            is_closing: view.points() + HOME_STRETCH >= view.rules.points,
            opponents: Opponents::default(),
            best: Agenda::default(),
            value: f32::MIN,
        };
        search.visit(view, survey, &Line::new(view), Stage::Roads);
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
            self.visit(&public, &survey, &line, Stage::Roads);
        };
        if view.can_play(Development::RoadBuilding) {
            start(Development::RoadBuilding, Move::RoadBuilding, &|_, line| line.free_roads = 2);
        }
        if view.can_play(Development::YearOfPlenty) {
            let step = Move::YearOfPlenty(Cards::NONE);
            start(Development::YearOfPlenty, step, &|_, line| line.free_cards = 2);
        }
        if view.can_play(Development::Monopoly) {
            let about = view.counted_elsewhere(view.seat);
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

    /// Keeps `line` if ending the turn after it is the best so far, and tries what could follow it.
    fn visit(&mut self, public: &Public, survey: &Survey, line: &Line, stage: Stage) {
        let (view, seat, has_laid) = (self.view, self.view.seat, line.free_roads < 2);
        if has_laid
            && let Some((agenda, value)) = verdict(view, public, survey, line, &mut self.opponents)
        {
            let value = if value < WON { value + (self.liking)(&agenda) } else { value };
            if value > self.value {
                (self.best, self.value) = (agenda, value);
            }
        }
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
        if has_laid && line.affords(view, 0, CITY) {
            let best = survey.standings[seat].economy.best_city.into_iter().collect();
            // A city hands a village back to a player who had none left.
            let next = if public.has_village_left(seat) { Stage::Cities } else { Stage::Villages };
            for corner in if self.is_wide(line) { public.city_places(seat) } else { best } {
                self.step(public, survey, &line.with_city(corner), |it| {
                    it.put_city(seat, corner);
                    next
                });
            }
        }
        if has_laid && public.deck > 0 && line.affords(view, 0, CARD) {
            self.step(public, survey, &line.with_card(), |it| {
                it.draw_card(seat);
                Stage::Done
            });
        }
    }

    /// Even a wide search tries every place only for the first two pieces.
    fn is_wide(&self, line: &Line) -> bool {
        let Agenda { roads, villages, cities, .. } = line.agenda;
        self.breadth.is_wide && roads.len() + villages.len() + cities.len() < 2
    }

    /// Tries the best sites, and those that would cut the longest road.
    fn try_villages(&mut self, public: &Public, survey: &Survey, line: &Line) {
        let (seat, standing) = (self.view.seat, &survey.standings[self.view.seat]);
        let best = standing.sites.best.iter().flatten().map(|site| site.corner);
        let mut corners: CornerSet = best.chain(self.breadth.aim).collect();
        if let Some(holder) = public.longest_road.filter(|&holder| holder != seat) {
            corners |= public.holdings[holder].network;
        }
        if self.is_wide(line) && line.agenda.roads.is_empty() {
            corners = public.free;
        }
        for (roads, &ring) in (0..).zip(&standing.sites.rings) {
            if !line.affords(self.view, roads, VILLAGE) {
                break;
            }
            let here = ring & public.free;
            let worth = |&it: &Corner| standing.economy.worth(public, it);
            let any = here.filter(|_| roads == 0 || self.is_closing).max_by_key(worth);
            for corner in (here & corners) | any.into_iter().collect() {
                let [route, _] = standing.sites.route(public, seat, corner, roads);
                let line = line.with_roads(route).with_village(corner);
                self.step(public, survey, &line, |it| {
                    route.for_each(|edge| it.put_road(seat, edge));
                    it.put_village(seat, corner);
                    if line.free_roads > 0 { Stage::Roads } else { Stage::Villages }
                });
            }
        }
    }

    /// Tries a road toward each of the best sites, those that block, and those that lengthen.
    fn try_roads(&mut self, public: &Public, survey: &Survey, line: &Line) {
        let (view, seat) = (self.view, self.view.seat);
        let mut singles = match self.is_wide(line) {
            true => public.road_places(seat),
            false => {
                roads::promising(public, |it| &survey.standings[it].sites, seat, self.breadth.aim)
            }
        };
        let most = public.roads_left(seat).min(LONGEST_RUN as u8);
        let budget = (1..=most).take_while(|&it| line.affords(view, it, Cards::NONE)).count() as u8;
        if roads::races(public, seat, budget) || singles.is_empty() && line.free_roads > 0 {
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
        let (seat, is_first, line) =
            (self.view.seat, line.agenda.roads.is_empty(), line.with_roads(roads));
        let (is_wide, is_closing) = (self.breadth.is_wide, self.is_closing);
        self.step(public, survey, &line, |after| {
            roads.for_each(|edge| after.put_road(seat, edge));
            let [had_title, has_title] = [public, after].map(|it| it.longest_road == Some(seat));
            let [old, new] = [public, after].map(|it| it.holdings[seat].trail.length);
            // In the home stretch, the other end of a longer trail may complete the title.
            let goes_on = is_wide || is_closing && !has_title && new > old;
            if line.free_roads > 0 || goes_on && is_first {
                Stage::Roads
            } else if has_title && !had_title || line.agenda.play.is_some() {
                Stage::Villages
            } else {
                Stage::Done
            }
        });
    }

    /// Visits `line` on a copy of the table. `build` puts its new pieces there, and says what may follow.
    fn step(
        &mut self,
        public: &Public,
        survey: &Survey,
        line: &Line,
        build: impl FnOnce(&mut Public) -> Stage,
    ) {
        let (mut public, mut survey) = (*public, *survey);
        let next = build(&mut public);
        survey.update(&public);
        self.visit(&public, &survey, line, next);
    }
}
