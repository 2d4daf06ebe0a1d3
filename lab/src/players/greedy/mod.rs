//! A player who saves for one goal at a time. Its style makes it the yardstick or a casual player.

mod bargain;
mod developments;
mod goals;
mod purse;
mod robber;
mod routes;
pub mod style;
mod worth;

use super::Player;
use crate::game::cards::{CARD, Cards, Development, ROAD};
use crate::game::{Move, Phase, View};
use goals::Goals;
use purse::Purse;
use style::Style;
use worth::{Goal, Target};

pub struct Greedy {
    style: &'static Style,
    goals: Goals,
    /// What the player last chose to save for.
    goal: Option<Goal>,
    pursuit: Option<Pursuit>,
}

/// A goal that the player is trading for, until it is built or found out of reach.
#[derive(Clone, Copy)]
struct Pursuit {
    goal: Goal,
    /// Whether the other players are still worth asking.
    asks: bool,
    /// Whether it only serves to spend cards before a seven.
    avoids_seven: bool,
}

impl Player for Greedy {
    fn choose(&mut self, view: &View) -> Move {
        match view.phase {
            Phase::Roll => {
                let blocked = view.robber.map_or(0, |hex| view.blocked_pips(hex, view.seat));
                let plays = blocked >= 2 && view.can_play(Development::Knight);
                if plays { Move::Knight } else { Move::Roll }
            }
            Phase::Discard(_) => Move::Discard(robber::discards(view, self.wants())),
            Phase::Robber => robber::target(view),
            Phase::Main => self.step(view).unwrap_or(Move::Pass),
            Phase::FreeRoads(left) => {
                let planned = self.goal.and_then(|goal| goal.route()?.first).filter(|_| left == 2);
                self.goals.refresh(view, self.style);
                planned.or(self.goals.next_road()).map_or(Move::Pass, Move::Road)
            }
            Phase::Answer(_, request) => {
                bargain::answer(view, request, self.wants()).map_or(Move::Pass, Move::Offer)
            }
            Phase::Choose => {
                let pursuit = self.pursuit.as_mut().expect("a request serves a goal");
                let partner = bargain::cheapest(view, pursuit.goal.cost);
                pursuit.asks = partner.is_some();
                partner.map_or(Move::Pass, Move::Accept)
            }
            Phase::SpecialBuilding(_) if view.own.hand.total() >= ROAD.total() => {
                self.choose_goal(view).and_then(|goal| build(view, goal)).unwrap_or(Move::Pass)
            }
            Phase::SpecialBuilding(_) | Phase::Over => Move::Pass,
        }
    }
}

impl Greedy {
    pub fn new(view: &View, style: &'static Style) -> Self {
        let mut player = Self { style, goals: Goals::default(), goal: None, pursuit: None };
        player.choose_goal(view);
        player
    }

    fn wants(&self) -> Cards {
        self.goal.map_or(Cards::NONE, |goal| goal.cost)
    }

    fn choose_goal(&mut self, view: &View) -> Option<Goal> {
        self.goals.refresh(view, self.style);
        self.goal = self.goals.first(&Purse::new(view), self.style);
        self.goal
    }

    /// The next thing to do on our turn, unless there is nothing left.
    fn step(&mut self, view: &View) -> Option<Move> {
        if self.pursuit.is_none()
            && let Some(goal) = self.choose_goal(view)
        {
            if let Some(step) = self.play_card_for(view, goal) {
                return Some(step);
            }
            self.pursuit = Some(Pursuit { goal, asks: true, avoids_seven: false });
        }
        if self.pursuit.is_some_and(|pursuit| pursuit.avoids_seven) {
            return self.pursue(view);
        }
        self.pursue(view)
            .or_else(|| self.lay_spare_road(view))
            .or_else(|| self.buy_spare_card(view))
            .or_else(|| self.knight_is_due(view).then_some(Move::Knight))
            .or_else(|| self.spend_before_seven(view))
    }

    /// Trades for the goal in pursuit if it is within reach, and then builds what can be built of it.
    fn pursue(&mut self, view: &View) -> Option<Move> {
        let pursuit = self.pursuit.as_mut()?;
        let (goal, cost) = (pursuit.goal, pursuit.goal.cost);
        let affords = view.affords(cost);
        pursuit.asks &=
            view.allows_trading() && (affords || cost.beyond(view.own.hand).total() <= 2);
        let trade = (pursuit.asks.then(|| bargain::request(view, cost)).flatten())
            .or_else(|| (self.style.casual || affords).then(|| bargain::with_bank(view, cost))?);
        trade.or_else(|| {
            self.pursuit = None;
            build(view, goal)
        })
    }

    /// Lays a road with cards that the goal does not need.
    fn lay_spare_road(&self, view: &View) -> Option<Move> {
        let is_spare = view.own.hand.beyond(self.wants()).covers(ROAD);
        is_spare.then(|| self.goals.next_road())?.map(Move::Road)
    }

    /// A casual player buys a development card with cards that the goal does not need.
    fn buy_spare_card(&self, view: &View) -> Option<Move> {
        let is_spare = self.style.casual && view.own.hand.beyond(self.wants()).covers(CARD);
        (is_spare && view.allows(Move::BuyCard)).then_some(Move::BuyCard)
    }

    /// Spends cards rather than lose half of them to a seven.
    fn spend_before_seven(&mut self, view: &View) -> Option<Move> {
        if view.discards(view.seat) == 0 {
            return None;
        }
        if let Some(trade) = bargain::with_bank(view, self.wants()) {
            return Some(trade);
        }
        let payable = |goal: &&Goal| {
            view.affords(goal.cost)
                || goal.route().is_some_and(|route| route.roads > 0) && view.own.hand.covers(ROAD)
        };
        let rank = |goal: &Goal| goal.worth / f32::from(goal.cost.total());
        let others = self.goals.all.iter().filter(payable);
        let goal = *others.max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        self.pursuit = Some(Pursuit { goal, asks: true, avoids_seven: true });
        self.pursue(view)
    }
}

/// The next piece of `goal`, if the hand pays for it.
fn build(view: &View, goal: Goal) -> Option<Move> {
    let step = match (goal.route().and_then(|route| route.first), goal.target) {
        (Some(edge), _) => Move::Road(edge),
        (_, Target::Village(corner, _)) => Move::Village(corner),
        (_, Target::City(corner)) => Move::City(corner),
        (_, Target::Card) => Move::BuyCard,
        (_, Target::LongestRoad(_)) => return None,
    };
    view.allows(step).then_some(step)
}
