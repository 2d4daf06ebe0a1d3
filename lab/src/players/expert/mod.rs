//! The strong player. It has no goals or style: it tries what its cards allow, and keeps what leaves
//! it the best chance to win, by a strength that was learned from its own games.

pub mod features;

mod economy;

pub mod evaluation;

pub mod hand;

mod agenda;
mod log_odds;
pub mod plan;
mod purchases;
mod robber;
mod search;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use osadnici::internal::{Corner, Rng};

use super::network::{Network, Weights};
use super::trade::{self, MOST_DEALS};
use super::{Player, sites};
use crate::game::cards::{CARD, CITY, Cards, Development, ROAD};
use crate::game::{Move, Phase, Public, View};
use agenda::Agenda;
use economy::Economy;
use evaluation::Evaluation;
use features::FEATURES;
use hand::Perspective;
use log_odds::WON;
use plan::Plan;
use search::{Breadth, Search};

/// What freeing a pip for our own roll adds to our log odds.
const FREED_PIP: f32 = 0.003;
/// What a thorough player adds for a road or a card, which the learned strength rates a little low.
const EAGERNESS: f32 = 0.03;

/// The network in `weights.bin`.
pub fn tuned_network() -> &'static Network {
    static TUNED: LazyLock<Network> = LazyLock::new(|| {
        Network::new(&Weights::from_bytes(&FEATURES, include_bytes!("weights.bin")).unwrap())
    });
    &TUNED
}

/// Where the road of the opening `village` should lead: toward the best sites.
pub fn opening_road(public: &Public, seat: usize, village: Corner) -> Corner {
    sites::opening_road(public, seat, village, Economy::new(public, seat).pip_worth)
}

pub struct Expert<'a> {
    evaluation: Rc<RefCell<Evaluation<'a>>>,
    /// The most by which it misjudges a choice, in log odds.
    max_error: f32,
    rng: Rng,
    /// Whether it searches widely, which takes several times as long, and haggles.
    pub is_thorough: bool,
    /// What it has been told to favour, if anything.
    pub plan: Plan,
    agenda: Agenda,
    /// Where the robber goes, once a knight has been played for that.
    rob: Option<Move>,
    requests_left: u8,
    weighs_knight: bool,
    /// The last hand with which it found nothing to build.
    idle_hand: Cards,
}

impl Player for Expert<'_> {
    fn choose(&mut self, view: &View) -> Move {
        match view.phase {
            Phase::Roll => self.before_roll(view),
            Phase::Discard(_) => Move::Discard(
                self.with_evaluation(view, |_, evaluation| robber::discards(view, evaluation)),
            ),
            Phase::Robber => self.rob.take().unwrap_or_else(|| {
                self.with_evaluation(view, |own, evaluation| {
                    robber::target(view, evaluation, || own.error()).0
                })
            }),
            Phase::Main => self.agenda.next(view).unwrap_or_else(|| self.think(view)),
            Phase::FreeRoads(_) => self.agenda.next(view).unwrap_or(Move::Pass),
            Phase::Answer(_, request) if request.wanted.beyond(view.own.hand) != request.wanted => {
                let offer = self.with_evaluation(view, |own, evaluation| {
                    trade::answer(&Perspective { view, evaluation }, request, own.is_thorough)
                });
                offer.map_or(Move::Pass, Move::Offer)
            }
            Phase::Choose => {
                let partner = self.with_evaluation(view, |_, evaluation| {
                    trade::partner(&Perspective { view, evaluation })
                });
                self.requests_left = if partner.is_some() { self.requests_left - 1 } else { 0 };
                partner.map_or(Move::Pass, Move::Accept)
            }
            Phase::SpecialBuilding(_) => self.agenda.next(view).unwrap_or_else(|| {
                if view.own.hand == self.idle_hand { Move::Pass } else { self.spend(view) }
            }),
            Phase::Answer(..) | Phase::Over => Move::Pass,
        }
    }
}

impl<'a> Expert<'a> {
    pub fn new(evaluation: Rc<RefCell<Evaluation<'a>>>, max_error: f32, rng: Rng) -> Self {
        Self {
            evaluation,
            max_error,
            rng,
            is_thorough: false,
            plan: Plan::default(),
            agenda: Agenda::default(),
            rob: None,
            requests_left: 0,
            weighs_knight: false,
            idle_hand: Cards::NONE,
        }
    }

    /// Decides something with the evaluation up to date.
    fn with_evaluation<T>(
        &mut self,
        view: &View,
        decide: impl FnOnce(&mut Self, &Evaluation) -> T,
    ) -> T {
        let evaluation = Rc::clone(&self.evaluation);
        let mut evaluation = evaluation.borrow_mut();
        evaluation.update(view);
        decide(self, &evaluation)
    }

    fn error(&mut self) -> f32 {
        super::error(self.max_error, &mut self.rng)
    }

    fn before_roll(&mut self, view: &View) -> Move {
        self.requests_left = if view.allows_trading() { MOST_DEALS } else { 0 };
        self.weighs_knight = true;
        let blocked = view.robber.map_or(0, |hex| view.blocked_pips(hex, view.seat));
        // In the last turns, another card may be the one that wins.
        let waits = can_play_other_card(view) && view.points() + 2 >= view.rules.points;
        if blocked > 0 && !waits && self.plays_knight(view, -FREED_PIP * f32::from(blocked)) {
            return Move::Knight;
        }
        Move::Roll
    }

    /// Whether a knight gains more than `bar` now.
    fn plays_knight(&mut self, view: &View, bar: f32) -> bool {
        view.can_play(Development::Knight) && {
            let (rob, gain) = self.with_evaluation(view, |own, evaluation| {
                robber::knight(view, evaluation, || own.error())
            });
            self.rob = (gain > bar).then_some(rob);
            gain > bar
        }
    }

    /// A knight comes first, since its card may be spent; then deals; then building.
    fn think(&mut self, view: &View) -> Move {
        if !can_play_other_card(view)
            && std::mem::take(&mut self.weighs_knight)
            && self.plays_knight(view, 0.0)
        {
            return Move::Knight;
        }
        if self.requests_left > 0 && !view.own.hand.is_empty() {
            match self.with_evaluation(view, |_, evaluation| {
                trade::request(&Perspective { view, evaluation })
            }) {
                Some(request) => return Move::Ask(request),
                None => self.requests_left = 0,
            }
        }
        self.spend(view)
    }

    fn spend(&mut self, view: &View) -> Move {
        let (hand, rates) = (view.own.hand, view.holdings[view.seat].rates);
        let can_buy = [ROAD, CARD, CITY].iter().any(|&price| hand.covers(price));
        let can_trade = view.phase == Phase::Main && hand.cards_bought(rates) > 0;
        if !can_buy && !can_trade && !can_play_other_card(view) {
            return Move::Pass;
        }
        let (agenda, card_gain, is_won) = self.with_evaluation(view, |own, evaluation| {
            let aim = own.plan.aim(view, &evaluation.seats[view.seat].sites);
            let breadth = Breadth { aim: aim.map(|it| it.0), is_wide: own.is_thorough };
            let eagerness = if own.is_thorough { EAGERNESS } else { 0.0 };
            let mut search = Search::new(view, evaluation, breadth, |agenda| {
                let bought = agenda.roads.len() + usize::from(agenda.buys_card);
                own.plan.preference(view, agenda, aim) + own.error() + eagerness * bought as f32
            });
            let without_card = search.value;
            search.try_cards(evaluation);
            (search.best, search.value - without_card, search.value >= WON)
        });
        if !is_won && std::mem::take(&mut self.weighs_knight) && self.plays_knight(view, card_gain)
        {
            return Move::Knight;
        }
        self.agenda = agenda;
        self.plan.note(view, &agenda);
        self.agenda.next(view).unwrap_or_else(|| {
            self.idle_hand = hand;
            Move::Pass
        })
    }
}

/// Whether a card other than a knight can be played.
fn can_play_other_card(view: &View) -> bool {
    let cards = [Development::RoadBuilding, Development::YearOfPlenty, Development::Monopoly];
    cards.into_iter().any(|card| view.can_play(card))
}
