//! A search of one step: it tries short sequences of moves on an imagined game, and keeps the one that
//! leaves the best chance to win. A player repeats it until nothing gains any more.

use osadnici::internal::Rng;

use super::evaluation::Evaluation;
use super::hand::HandEvaluator;
use super::quick;
use crate::cities_and_knights::game::progress::{MOST_PROGRESS_CARDS, ProgressHand};
use crate::cities_and_knights::game::{Game, Move, Phase, Play, Progress, Public, View};
use crate::game::cards::Cards;
use crate::players::hands::{HandStrength, Moment};
use crate::players::network::Units;
use crate::players::{best_of, error};

/// The log odds of a game that is won.
const WON: f32 = 20.0;
/// What a player adds to the log odds for doing something rather than nothing.
const EAGERNESS: f32 = 0.01;
/// Likewise for playing a progress card: with room for more, with a full hand, and with one too
/// many or in the endgame.
const CARD_EAGERNESS: [f32; 3] = [0.02, 0.08, 0.5];
/// Likewise for each point that it builds. The network rates a hand that nearly pays for a point almost
/// as high as the point, and a search of one step would then spend that hand on smaller things.
const POINT_EAGERNESS: f32 = 0.1;
/// With no more points than this to go, a card is of no use unless it is played.
const ENDGAME_POINTS: u8 = 2;

pub struct Search<'a> {
    pub view: &'a View<'a>,
    pub evaluation: &'a Evaluation<'a>,
    pub own: HandEvaluator<'a>,
    /// The rates at the bank, if the player may trade now.
    rates: Option<Cards>,
    /// When the hand is judged that the moves leave.
    moment: Moment,
    /// The most by which the player misjudges a choice, in log odds.
    max_error: f32,
    rng: &'a mut Rng,
    /// Each opponent's hand as it was last seen, and the sum of its rows.
    opponents: [Option<(Cards, Units)>; 6],
    /// The log odds after the best moves so far, or after none. They are worked out when first needed.
    value: Option<f32>,
    best: Vec<Move>,
    trial: Vec<Move>,
}

impl<'a> Search<'a> {
    pub fn new(
        view: &'a View<'a>,
        evaluation: &'a Evaluation<'a>,
        moment: Moment,
        max_error: f32,
        rng: &'a mut Rng,
    ) -> Self {
        Self {
            view,
            evaluation,
            own: HandEvaluator::new(view, evaluation, view.seat, view.own.progress),
            rates: (view.phase == Phase::Main).then(|| view.rates()),
            moment,
            max_error,
            rng,
            opponents: [None; 6],
            value: None,
            best: Vec::new(),
            trial: Vec::new(),
        }
    }

    /// The best moves, which are none if nothing gains.
    pub fn best(self) -> Vec<Move> {
        self.best
    }

    pub fn holds(&self, card: Progress) -> bool {
        self.rates.is_some() && self.view.own.progress.has(card)
    }

    /// Whether the hand pays `cost`, with trades at the bank and a Merchant Fleet if there is one.
    pub fn affords(&self, cost: Cards) -> bool {
        self.view.own.hand.covers(cost)
            || self.rates.is_some_and(|rates| self.affords_at(cost, rates))
            || self.fleet_for(cost).is_some()
    }

    fn affords_at(&self, cost: Cards, rates: Cards) -> bool {
        let (hand, missing) = (self.view.own.hand, cost.beyond(self.view.own.hand));
        hand.beyond(cost).cards_bought_at(rates) >= missing.total()
            && self.view.bank.covers(missing)
    }

    /// The kind for which a Merchant Fleet would help to pay `cost`, and the rates with it.
    fn fleet_for(&self, cost: Cards) -> Option<(usize, Cards)> {
        let rates = self.rates.filter(|_| self.holds(Progress::MerchantFleet))?;
        let spare = self.view.own.hand.beyond(cost);
        let kinds = spare.kinds().filter(|&it| rates.count(it) > 2 && spare.count(it) >= 2);
        let kind = kinds.max_by_key(|&it| spare.count(it))?;
        let rates = rates - Cards::of(kind, rates.count(kind) - 2);
        self.affords_at(cost, rates).then_some((kind, rates))
    }

    /// Tries `steps`, which `cost` so much in all, after the trades at the bank that pay for them.
    pub fn try_buying(&mut self, steps: &[Move], cost: Cards) {
        if self.view.own.hand.covers(cost) {
            return self.try_moves(steps);
        }
        if let Some(rates) = self.rates.filter(|&it| self.affords_at(cost, it)) {
            self.trial.clear();
            self.try_after_trades(steps, cost, rates);
        }
        if let Some((kind, rates)) = self.fleet_for(cost) {
            self.trial.clear();
            self.trial.push(Move::Play(Play::MerchantFleet(kind)));
            self.try_after_trades(steps, cost, rates);
        }
    }

    fn try_after_trades(&mut self, steps: &[Move], cost: Cards, rates: Cards) {
        let (mut spare, missing) =
            (self.view.own.hand.beyond(cost), cost.beyond(self.view.own.hand));
        for index in 0..missing.total() {
            let mut lots = spare.kinds().filter(|&it| spare.count(it) >= rates.count(it));
            let without = |it| spare - Cards::of(it, rates.count(it));
            let give = match lots.clone().count() {
                1 => lots.next(),
                _ => best_of(lots, |it| self.own.strength(without(it), Moment::Waiting))
                    .map(|it| it.0),
            };
            let give = give.expect("the spare cards pay for the missing ones");
            spare = without(give);
            self.trial.push(Move::Bank { give, get: missing.nth(index) });
        }
        self.trial.extend(steps);
        self.judge_trial();
    }

    /// Tries `steps` as they are. It drops them if one turns out not to be legal.
    pub fn try_moves(&mut self, steps: &[Move]) {
        self.trial.clear();
        self.trial.extend(steps);
        self.judge_trial();
    }

    fn judge_trial(&mut self) {
        let mut game = Game::imagined(self.view);
        if self.value.is_none() {
            self.value = Some(self.log_odds(&game, self.evaluation));
        }
        if !play_out(&mut game, self.view.seat, &self.trial) {
            return;
        }
        let value = if game.winner().is_some() {
            WON
        } else {
            let mut evaluation = *self.evaluation;
            evaluation.update(&game.public);
            self.log_odds(&game, &evaluation)
                + self.eagerness(&game)
                + error(self.max_error, self.rng)
        };
        if Some(value) > self.value {
            self.value = Some(value);
            std::mem::swap(&mut self.best, &mut self.trial);
        }
    }

    /// What the player adds to the log odds of the trial, which has led to `game`.
    fn eagerness(&self, game: &Game) -> f32 {
        let (view, seat) = (self.view, self.view.seat);
        let is_endgame = view.shown_points(seat) + ENDGAME_POINTS >= view.rules.points;
        let room = (MOST_PROGRESS_CARDS + 1).saturating_sub(view.estate().progress_cards());
        let for_moves = match self.trial.iter().any(|it| matches!(it, Move::Play(_))) {
            true if is_endgame => CARD_EAGERNESS[2],
            true => CARD_EAGERNESS[2 - usize::from(room.min(2))],
            false => EAGERNESS,
        };
        let built = |public: &Public| {
            f32::from(public.holdings[seat].building_points)
                + 2.0 * public.estates[seat].metropolises.len() as f32
        };
        for_moves + POINT_EAGERNESS * (built(&game.public) - built(view))
    }

    /// Our log odds in `game`.
    fn log_odds(&mut self, game: &Game, evaluation: &Evaluation) -> f32 {
        let (public, seat, network) = (&game.public, self.view.seat, evaluation.network);
        let mut opposed = 0.0;
        for other in public.others(seat) {
            let (mut sums, hand) = (evaluation.seats[other].sums, public.holdings[other].counted);
            self.opponents[other].take_if(|known| known.0 != hand);
            let (_, added) = self.opponents[other].get_or_insert_with(|| {
                let theirs =
                    HandEvaluator::new(self.view, self.evaluation, other, ProgressHand::default());
                (hand, network.plus(Units::ZERO, &theirs.hand_rows(hand, Moment::Waiting)))
            });
            sums.add(added, 1.0);
            opposed += network.strength(&sums).exp();
        }
        let own = game.secrets(seat);
        HandEvaluator::new(public, evaluation, seat, own.progress).strength(own.hand, self.moment)
            - opposed.ln()
    }
}

/// Makes the `steps` of `seat`, and a quick reply wherever the game waits for something else. It tells
/// whether all steps were legal.
fn play_out(game: &mut Game, seat: usize, steps: &[Move]) -> bool {
    let mut steps = steps.iter().copied().peekable();
    loop {
        let step = match game.public.phase {
            Phase::Over => None,
            Phase::Main | Phase::SpecialBuilding(_) => steps.next(),
            _ => {
                let view = game.view(game.public.mover());
                let planned = steps.next_if(|&it| view.seat == seat && view.allows(it));
                Some(planned.unwrap_or_else(|| quick::reply(&view)))
            }
        };
        match step.map(|it| game.apply(it)) {
            Some(Ok(())) => {}
            Some(Err(_)) => return false,
            None => return true,
        }
    }
}
