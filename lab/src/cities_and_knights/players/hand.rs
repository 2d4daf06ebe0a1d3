//! One player's strength, for any hand that they might hold.

use std::array::from_fn;

use super::evaluation::Evaluation;
use super::features::Feature;
use super::races::nearness;
use crate::cities_and_knights::game::moves::{ACTIVATION, KNIGHT};
use crate::cities_and_knights::game::progress::ProgressHand;
use crate::cities_and_knights::game::{Public, Track, View};
use crate::game::Tabletop;
use crate::game::cards::{CITY, Cards, ROAD, VILLAGE};
use crate::players::features::{Row, lead};
use crate::players::hands::{HandJudge, HandStrength, Moment};
use crate::players::network::{Network, Units};

pub const CARD_ROWS: usize = 4;
pub const HAND_ROWS: usize = 17;

/// The rows of the first four progress cards.
pub fn card_rows(progress: ProgressHand) -> [Row; CARD_ROWS] {
    let mut cards = progress.cards();
    from_fn(|_| cards.next().map_or(0, |card| Feature::Held.row_of(card as usize, 1)))
}

pub struct HandEvaluator<'a> {
    network: &'a Network,
    /// The sum of all rows but the hand's.
    sums: Units,
    rates: Cards,
    effort: Cards,
    limit: u8,
    levels: [u8; 3],
    /// The cost of a city and of a village on the best site, if they can be had.
    buildings: [Option<Cards>; 2],
    /// The cost of one more active level of knights, and how badly that is needed, from 0 to 2.
    defence: (Option<Cards>, usize),
    /// The cost of each track's next level, and its kind of `Feature::LevelMissing`.
    improvements: [(Option<Cards>, usize); 3],
}

impl<'a> HandEvaluator<'a> {
    /// For `seat` with these `progress` cards. The evaluation must be up to date.
    pub fn new(
        public: &Public,
        evaluation: &Evaluation<'a>,
        seat: usize,
        progress: ProgressHand,
    ) -> Self {
        let (standing, estate) = (&evaluation.seats[seat], &public.estates[seat]);
        let site = standing.sites.best[0].filter(|_| public.has_village_left(seat));
        let defence = if estate.knights().any(|it| !it.is_active) {
            Some(ACTIVATION)
        } else if estate.knights().any(|it| estate.can_promote(it)) {
            Some(KNIGHT)
        } else {
            (!public.recruit_places(seat).is_empty()).then_some(KNIGHT + ACTIVATION)
        };
        let urgency = if standing.shortfall == 0 { 0 } else { 1 + nearness(public).min(1) };
        let improvement = |track: Track| {
            let level = public.next_level(seat, track);
            let wins_metropolis = level.is_some_and(|it| it >= Track::METROPOLIS_LEVEL)
                && level == public.metropolis_level(track)
                && public.metropolis_owner(track) != Some(seat);
            (level.map(|it| track.price(it)), if wins_metropolis { 3 } else { track as usize })
        };
        Self {
            network: evaluation.network,
            sums: evaluation.network.plus(standing.sums, &card_rows(progress)),
            rates: standing.economy.rates,
            effort: standing.economy.effort,
            limit: public.hand_limit(seat),
            levels: estate.levels,
            buildings: [
                (!public.city_places(seat).is_empty()).then_some(CITY),
                site.map(|site| VILLAGE + ROAD * site.roads),
            ],
            defence: (defence, urgency),
            improvements: Track::ALL.map(improvement),
        }
    }

    #[inline(always)]
    pub fn hand_rows(&self, hand: Cards, moment: Moment) -> [Row; HAND_ROWS] {
        let (moment, mut rows) = (moment as usize, [0; HAND_ROWS]);
        let missing = |cost: Option<Cards>| {
            cost.map_or(u8::MAX, |cost| {
                cost.beyond(hand)
                    .total()
                    .saturating_sub(hand.beyond(cost).cards_bought_at(self.rates))
            })
        };
        for it in 0..5 {
            rows[it] = Feature::Hand.row_of(5 * moment + it, hand.count(it));
        }
        for (it, (cost, kind)) in self.improvements.into_iter().enumerate() {
            let held = hand.count(Track::ALL[it].commodity());
            rows[5 + it] = Feature::Commodities.row_of(6 * it + usize::from(self.levels[it]), held);
            rows[8 + it] = Feature::LevelMissing.row_of(4 * moment + kind, missing(cost));
        }
        for (it, cost) in self.buildings.into_iter().enumerate() {
            let effort = cost.map_or(u8::MAX, |cost| cost.beyond(hand).weighted(self.effort));
            rows[11 + it] = Feature::Missing.row_of(2 * moment + it, missing(cost));
            rows[13 + it] = Feature::MissingEffort.row_of(2 * moment + it, effort);
        }
        rows[15] =
            Feature::DefenceMissing.row_of(3 * moment + self.defence.1, missing(self.defence.0));
        rows[16] = Feature::HandSize.row_of(moment, lead(hand.total(), self.limit));
        rows
    }

    #[inline(always)]
    pub fn sums(&self, hand: Cards, moment: Moment) -> Units {
        self.network.plus(self.sums, &self.hand_rows(hand, moment))
    }
}

impl HandStrength for HandEvaluator<'_> {
    fn strength(&self, hand: Cards, moment: Moment) -> f32 {
        self.network.strength(&self.sums(hand, moment))
    }
}

/// The opinion of hands that the player with `view` has.
pub struct Perspective<'a> {
    pub view: &'a View<'a>,
    pub evaluation: &'a Evaluation<'a>,
}

impl<'a> HandJudge for Perspective<'a> {
    type Hands = HandEvaluator<'a>;

    fn seat(&self) -> (&Tabletop<'_>, usize, Cards) {
        (self.view, self.view.seat, self.view.own.hand)
    }

    fn own(&self) -> HandEvaluator<'a> {
        HandEvaluator::new(self.view, self.evaluation, self.view.seat, self.view.own.progress)
    }

    fn opponent(&self, seat: usize) -> HandEvaluator<'a> {
        HandEvaluator::new(self.view, self.evaluation, seat, ProgressHand::default())
    }
}
