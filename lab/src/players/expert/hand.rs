//! One player's strength, for any hand that they might hold.

use super::evaluation::Evaluation;
use super::features::Feature;
use crate::game::cards::{CARD, CITY, Cards, Development, ROAD, VILLAGE};
use crate::game::{Public, Tabletop, View};
use crate::players::features::{Row, lead};
use crate::players::hands::{HandJudge, HandStrength, Moment};
use crate::players::network::{Network, Units};

pub const CARD_ROWS: usize = 8;
pub const HAND_ROWS: usize = 12;

pub struct HandEvaluator<'a> {
    network: &'a Network,
    /// The sum of all rows but the hand's.
    sums: Units,
    pub card_rows: [Row; CARD_ROWS],
    rates: [u8; 5],
    effort: Cards,
    /// The cost of a city, of a village on the best site and of a card, if they can be had.
    costs: [Option<Cards>; 3],
    discard_over: u8,
}

impl<'a> HandEvaluator<'a> {
    /// For `seat` with these `developments` in hand. The evaluation must be up to date.
    pub fn new(
        public: &Public,
        evaluation: &Evaluation<'a>,
        seat: usize,
        developments: [u8; 5],
    ) -> Self {
        let (own, standing) = (&public.holdings[seat], &evaluation.seats[seat]);
        let card_rows = card_rows(public, evaluation, seat, developments);
        let site = standing.sites.best[0].filter(|_| public.has_village_left(seat));
        Self {
            network: evaluation.network,
            sums: evaluation.network.plus(standing.sums, &card_rows),
            card_rows,
            rates: own.rates,
            effort: standing.economy.effort,
            costs: [
                standing.economy.best_city.map(|_| CITY),
                site.map(|site| VILLAGE + ROAD * site.roads),
                (public.deck > 0).then_some(CARD),
            ],
            discard_over: public.rules.discard_over,
        }
    }

    /// For an opponent, whose hidden cards are taken for knights and points by turns.
    pub fn guessed(public: &Public, evaluation: &Evaluation<'a>, seat: usize) -> Self {
        let held = public.face_down[seat];
        let short = public.rules.points.saturating_sub(public.shown_points(seat));
        let points = (held / 2).min(short.saturating_sub(1));
        Self::new(public, evaluation, seat, [held - points, points, 0, 0, 0])
    }

    /// The strength with `hand` and one more development card, for each kind.
    pub fn with_each_card(
        &self,
        public: &Public,
        evaluation: &Evaluation,
        seat: usize,
        held: [u8; 5],
        hand: Cards,
    ) -> [f32; 5] {
        let sums = self.sums(hand, Moment::Waiting);
        std::array::from_fn(|kind| {
            let (mut sums, mut held) = (sums, held);
            held[kind] += 1;
            self.network.update_sums(
                &mut sums,
                &self.card_rows,
                &card_rows(public, evaluation, seat, held),
            );
            self.network.strength(&sums)
        })
    }

    #[inline(always)]
    pub fn hand_rows(&self, hand: Cards, moment: Moment) -> [Row; HAND_ROWS] {
        let (moment, mut rows) = (moment as usize, [0; HAND_ROWS]);
        for it in 0..5 {
            rows[it] = Feature::Hand.row_of(5 * moment + it, hand.count(it));
        }
        rows[5] = Feature::HandSize.row_of(moment, lead(hand.total(), self.discard_over));
        for (index, cost) in self.costs.into_iter().enumerate() {
            let (missing, effort) = cost.map_or((u8::MAX, u8::MAX), |cost| {
                let (missing, bought) =
                    (cost.beyond(hand), hand.beyond(cost).cards_bought(self.rates));
                (missing.total().saturating_sub(bought), missing.weighted(self.effort))
            });
            rows[6 + index] = Feature::Missing.row_of(3 * moment + index, missing);
            rows[9 + index] = Feature::MissingEffort.row_of(3 * moment + index, effort);
        }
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

#[inline]
fn card_rows(
    public: &Public,
    evaluation: &Evaluation,
    seat: usize,
    developments: [u8; 5],
) -> [Row; CARD_ROWS] {
    let standing = &evaluation.seats[seat];
    let points = public.shown_points(seat) + developments[Development::Point as usize];
    let army = public.knights_played[seat] + developments[Development::Knight as usize];
    let has_army = public.largest_army == Some(seat);
    let next = if seat > public.active { seat } else { seat + public.players };
    let held = |it| Feature::Held.row_of(it, developments[it]);
    [
        Feature::PointsShort.row(public.rules.points.saturating_sub(points)),
        held(0),
        held(1),
        held(2),
        held(3),
        held(4),
        Feature::ArmyProspect.row_of(has_army.into(), lead(army, standing.rival_army)),
        Feature::Wait.row((next - public.active - 1) as u8),
    ]
}

/// What the cards of each opponent add to their sums. A search asks again and again, and they seldom change.
#[derive(Default)]
pub struct OpponentCache([Option<([u8; 4], Cards, Units)>; 6]);

impl OpponentCache {
    /// The sum of the odds of those who play against `seat`.
    pub fn odds(&mut self, public: &Public, evaluation: &Evaluation, seat: usize) -> f32 {
        let mut odds = 0.0;
        for other in public.others(seat) {
            let (standing, hand) = (&evaluation.seats[other], public.holdings[other].counted);
            let roads = standing.sites.best[0].map_or(u8::MAX, |site| site.roads);
            let facts =
                [public.shown_points(other), standing.rival_army, roads, public.deck.min(1)];
            self.0[other].take_if(|known| (known.0, known.1) != (facts, hand));
            let (.., added) = self.0[other].get_or_insert_with(|| {
                let mut added =
                    HandEvaluator::guessed(public, evaluation, other).sums(hand, Moment::Waiting);
                added.add(&standing.sums, -1.0);
                (facts, hand, added)
            });
            let mut sums = standing.sums;
            sums.add(added, 1.0);
            odds += evaluation.network.strength(&sums).exp();
        }
        odds
    }
}

/// The expert's opinion of hands, for the player with `view`.
pub struct Perspective<'a> {
    pub view: &'a View<'a>,
    pub evaluation: &'a Evaluation<'a>,
}

impl<'a> HandJudge for Perspective<'a> {
    type Hands = HandEvaluator<'a>;

    fn own(&self) -> HandEvaluator<'a> {
        HandEvaluator::new(self.view, self.evaluation, self.view.seat, self.view.own.developments)
    }

    fn opponent(&self, seat: usize) -> HandEvaluator<'a> {
        HandEvaluator::guessed(self.view, self.evaluation, seat)
    }

    fn seat(&self) -> (&Tabletop<'_>, usize, Cards) {
        (self.view, self.view.seat, self.view.own.hand)
    }
}
