//! The players of Cities & Knights. All try what their cards allow, and do what leaves them the best
//! chance to win. A keen player judges that by a network learned from its own games, and a casual one by
//! rules of thumb.

pub mod features;
pub mod rules_of_thumb;

mod economy;
mod races;

pub mod evaluation;

pub mod hand;
pub mod quick;

mod search;

mod progress;
mod purchases;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use osadnici::internal::{Corner, Rng};

use super::game::progress::MOST_PROGRESS_CARDS;
use super::game::{Duty, Move, Phase, Progress, Public, View};
use crate::game::cards::Cards;
use crate::players::hands::{HandJudge, HandStrength, Moment};
use crate::players::network::{Network, Weights};
use crate::players::trade::{self, MOST_DEALS};
use crate::players::{best_of, sites};
use economy::Economy;
use evaluation::Evaluation;
use features::FEATURES;
use hand::Perspective;
use search::Search;

/// The keen player's network, from `weights.bin`.
pub fn tuned_network() -> &'static Network {
    static TUNED: LazyLock<Network> = LazyLock::new(|| {
        Network::new(&Weights::from_bytes(&FEATURES, include_bytes!("weights.bin")).unwrap())
    });
    &TUNED
}

/// The casual player's network.
pub fn casual_network() -> &'static Network {
    static CASUAL: LazyLock<Network> = LazyLock::new(|| Network::new(&rules_of_thumb::weights()));
    &CASUAL
}

/// Where the road of the opening piece on `corner` should lead: toward the best sites.
pub fn opening_road(public: &Public, seat: usize, corner: Corner) -> Corner {
    sites::opening_road(public, seat, corner, Economy::new(public, seat).pip_worth)
}

pub struct Player<'a> {
    evaluation: Rc<RefCell<Evaluation<'a>>>,
    /// The most by which it misjudges a choice, in log odds.
    max_error: f32,
    /// Whether it moves its knights. Otherwise they only defend, and chase the robber.
    moves_knights: bool,
    rng: Rng,
    /// The moves that it has decided on.
    agenda: VecDeque<Move>,
    requests_left: u8,
}

impl<'a> Player<'a> {
    pub fn new(
        evaluation: Rc<RefCell<Evaluation<'a>>>,
        max_error: f32,
        moves_knights: bool,
        rng: Rng,
    ) -> Self {
        Self {
            evaluation,
            max_error,
            moves_knights,
            rng,
            agenda: VecDeque::new(),
            requests_left: 0,
        }
    }

    /// One of the moves that `view` allows.
    pub fn choose(&mut self, view: &View) -> Move {
        if let Some(step) = self.agenda.pop_front_if(|step| view.allows(*step)) {
            return step;
        }
        match view.phase {
            Phase::Roll => {
                self.requests_left = if view.allows_trading() { MOST_DEALS } else { 0 };
                let has_alchemist = view.own.progress.has(Progress::Alchemist);
                has_alchemist
                    .then(|| self.with_evaluation(view, |_, it| progress::alchemist(it)))
                    .flatten()
                    .unwrap_or(Move::Roll)
            }
            Phase::Main => self.with_evaluation(view, Self::take_turn).unwrap_or(Move::Pass),
            Phase::SpecialBuilding(_) if view.own.hand.is_empty() => Move::Pass,
            Phase::SpecialBuilding(_) => {
                let step = self.with_evaluation(view, |own, it| {
                    own.search(it, Moment::Waiting, |it| it.try_purchases())
                });
                step.unwrap_or(Move::Pass)
            }
            Phase::Answer(_, request) if request.wanted.beyond(view.own.hand) != request.wanted => {
                self.with_evaluation(view, |_, it| trade::answer(it, request, false))
                    .map_or(Move::Pass, Move::Offer)
            }
            Phase::Choose => {
                let partner = self.with_evaluation(view, |_, it| trade::partner(it));
                self.requests_left = if partner.is_some() { self.requests_left - 1 } else { 0 };
                partner.map_or(Move::Pass, Move::Accept)
            }
            Phase::Owes(_, duty) => self
                .with_evaluation(view, |_, it| choose_cards(it, duty))
                .unwrap_or_else(|| quick::reply(view)),
            _ => quick::reply(view),
        }
    }

    /// Decides something with the evaluation up to date.
    fn with_evaluation<T>(
        &mut self,
        view: &View,
        decide: impl FnOnce(&mut Self, &Perspective) -> T,
    ) -> T {
        let evaluation = Rc::clone(&self.evaluation);
        let mut evaluation = evaluation.borrow_mut();
        evaluation.update(view);
        decide(self, &Perspective { view, evaluation: &evaluation })
    }

    /// Puts the best of what `try_all` tries on the agenda, and gives its first move.
    fn search(
        &mut self,
        perspective: &Perspective,
        moment: Moment,
        try_all: impl FnOnce(&mut Search),
    ) -> Option<Move> {
        let mut search = Search::new(
            perspective.view,
            perspective.evaluation,
            moment,
            self.max_error,
            &mut self.rng,
        );
        try_all(&mut search);
        self.agenda = search.best().into();
        self.agenda.pop_front()
    }

    /// First the progress cards that bring cards, then deals, then everything else.
    fn take_turn(&mut self, perspective: &Perspective) -> Option<Move> {
        let (view, moves_knights) = (perspective.view, self.moves_knights);
        let held = view.estate().progress_cards();
        self.agenda.clear();
        if held > 0
            && let Some(step) = progress::spy(view)
                .or_else(|| self.search(perspective, Moment::Acting, |it| it.try_cards_for_cards()))
        {
            return Some(step);
        }
        if self.requests_left > 0 && !view.own.hand.is_empty() {
            match trade::request(perspective) {
                Some(request) => return Some(Move::Ask(request)),
                None => self.requests_left = 0,
            }
        }
        let step = self.search(perspective, Moment::Waiting, |search| {
            search.try_purchases();
            search.try_knight_actions(moves_knights);
            search.try_cards_for_the_board();
        });
        step.or_else(|| trade_before_seven(perspective)).or_else(|| {
            (held > MOST_PROGRESS_CARDS)
                .then(|| progress::least_missed(perspective))?
                .map(Move::DiscardProgress)
        })
    }
}

/// The trade at the bank that most improves a hand which a seven would halve, if any does.
fn trade_before_seven(perspective: &Perspective) -> Option<Move> {
    let (view, hand) = (perspective.view, perspective.view.own.hand);
    if hand.total() <= view.hand_limit(view.seat) {
        return None;
    }
    let (own, rates) = (perspective.own(), view.rates());
    let lots = hand.kinds().filter(|&it| hand.count(it) >= rates.count(it));
    let trades = lots.flat_map(|give| {
        view.bank.kinds().filter(move |&it| it != give).map(move |get| (give, get))
    });
    let ((give, get), strength) = best_of(trades, |(give, get)| {
        own.strength(hand - Cards::of(give, rates.count(give)) + Cards::one(get), Moment::Waiting)
    })?;
    (strength > own.strength(hand, Moment::Waiting)).then_some(Move::Bank { give, get })
}

/// The answer to a `duty` that is about cards.
fn choose_cards(perspective: &Perspective, duty: Duty) -> Option<Move> {
    let (view, hand, own) = (perspective.view, perspective.view.own.hand, perspective.own());
    let moment = if view.seat == view.active { Moment::Acting } else { Moment::Waiting };
    let (pool, count) = (view.cards_for(duty), view.cards_due(view.seat, duty));
    match duty {
        Duty::Seven | Duty::Sabotage | Duty::Wedding => {
            Some(Move::Give(own.least_missed(hand, count, moment)))
        }
        Duty::PayCommodity(_) => {
            let cards = pool.kinds().map(Cards::one);
            best_of(cards, |it| own.strength(hand - it, moment)).map(|it| Move::Give(it.0))
        }
        Duty::Aqueduct | Duty::TakeCards(_) => {
            let taken = (0..count).try_fold(Cards::NONE, |taken, _| {
                let more = (pool - taken).kinds().map(|it| taken + Cards::one(it));
                best_of(more, |it| own.strength(hand + it, moment)).map(|it| it.0)
            });
            taken.map(Move::Take)
        }
        Duty::DiscardProgress => progress::least_missed(perspective).map(Move::DiscardProgress),
        Duty::TakeProgress(_) => progress::most_wanted(perspective).map(Move::TakeProgress),
        _ => None,
    }
}
