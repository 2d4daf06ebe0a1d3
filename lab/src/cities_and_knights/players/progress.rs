//! The ways to play each progress card that are worth trying. Those that make a purchase cheaper are
//! tried with the purchases: Crane, Engineer, Medicine, Merchant Fleet and Road Building.

use osadnici::Resource;
use osadnici::internal::{CornerSet, Hex, pips};

use super::hand::{HandEvaluator, Perspective};
use super::quick;
use super::search::Search;
use crate::cities_and_knights::game::progress::{MOST_PROGRESS_CARDS, ProgressHand};
use crate::cities_and_knights::game::{Move, Play, Progress, Track, View};
use crate::game::cards::Cards;
use crate::players::best_of;
use crate::players::hands::{HandJudge, HandStrength, Moment};

impl Search<'_> {
    fn try_play(&mut self, play: Play) {
        self.try_moves(&[Move::Play(play)]);
    }

    /// Tries the cards that bring cards or take them from others. They come before any purchase, which
    /// could use those cards, and whose points could put a victim out of reach.
    pub fn try_cards_for_cards(&mut self) {
        let (view, seat) = (self.view, self.view.seat);
        let points = view.shown_points(seat);
        let leaders = view
            .others(seat)
            .filter(|&it| view.shown_points(it) > points && view.hand_size(it) > 0);
        let is_worth_sabotage = |it| view.shown_points(it) >= points && view.hand_size(it) >= 4;
        for card in view.own.progress.kinds() {
            match card {
                Progress::Irrigation if !view.double_harvest(seat, Resource::Wheat).is_empty() => {
                    self.try_play(Play::Irrigation)
                }
                Progress::Mining if !view.double_harvest(seat, Resource::Ore).is_empty() => {
                    self.try_play(Play::Mining)
                }
                Progress::ResourceMonopoly => {
                    self.try_monopoly((0..5).map(|it| (Play::ResourceMonopoly(it), it)), 2)
                }
                Progress::TradeMonopoly => self.try_monopoly(
                    Track::ALL.into_iter().map(|it| (Play::TradeMonopoly(it), it.commodity())),
                    1,
                ),
                Progress::CommercialHarbor => self.try_commercial_harbor(),
                Progress::MasterMerchant => {
                    if let Some(victim) = leaders.clone().max_by_key(|&it| view.hand_size(it)) {
                        self.try_play(Play::MasterMerchant(victim));
                    }
                }
                Progress::Wedding if leaders.clone().next().is_some() => {
                    self.try_play(Play::Wedding)
                }
                Progress::Saboteur if view.others(seat).any(is_worth_sabotage) => {
                    self.try_play(Play::Saboteur)
                }
                Progress::Bishop if view.attacks > 0 => {
                    if let Some((hex, Some(_))) = quick::robbery(view, true) {
                        self.try_play(Play::Bishop(hex));
                    }
                }
                _ => {}
            }
        }
    }

    /// Of the `plays`, each on its kind of card, tries the one that brings most when each opponent gives
    /// up to `most` cards.
    fn try_monopoly(&mut self, plays: impl Iterator<Item = (Play, usize)>, most: u8) {
        let view = self.view;
        let hauls = plays.filter_map(|(play, kind)| {
            let counts =
                view.others(view.seat).map(|it| view.holdings[it].counted.count(kind).min(most));
            Some((play, Cards::of(kind, counts.sum()))).filter(|it| !it.1.is_empty())
        });
        if let Some(((play, _), _)) =
            best_of(hauls, |it| self.own.strength(view.own.hand + it.1, Moment::Acting))
        {
            self.try_play(play);
        }
    }

    /// Gives the resources that we miss least to those who seem to hold a commodity.
    fn try_commercial_harbor(&mut self) {
        let (view, mut hand) = (self.view, self.view.own.hand);
        let mut steps = vec![Move::Play(Play::CommercialHarbor)];
        for with in
            view.others(view.seat).filter(|&it| !view.holdings[it].counted.commodities().is_empty())
        {
            let left = |it| self.own.strength(hand - Cards::one(it), Moment::Acting);
            let Some((resource, _)) = best_of(hand.resources().kinds(), left) else { break };
            hand -= Cards::one(resource);
            steps.push(Move::Exchange { with, resource });
        }
        if steps.len() > 1 {
            self.try_moves(&steps);
        }
    }

    /// Tries the cards that change the board.
    pub fn try_cards_for_the_board(&mut self) {
        let (view, seat) = (self.view, self.view.seat);
        for card in view.own.progress.kinds() {
            match card {
                Progress::Inventor => self.try_inventor(),
                Progress::Smith if quick::promotion(view).is_some() => self.try_play(Play::Smith),
                Progress::Warlord if view.estate().knights().any(|it| !it.is_active) => {
                    self.try_play(Play::Warlord)
                }
                Progress::Merchant => self.try_merchant(),
                Progress::Deserter => {
                    let victims =
                        view.others(seat).filter(|&it| !view.holdings[it].knights.is_empty());
                    victims.for_each(|it| self.try_play(Play::Deserter(it)));
                }
                Progress::Intrigue => {
                    view.rivals_on_roads().for_each(|it| self.try_play(Play::Intrigue(it)))
                }
                Progress::Diplomat => self.try_diplomat(),
                _ => {}
            }
        }
    }

    /// Swaps the tokens that bring us most pips, less those that they bring the others.
    fn try_inventor(&mut self) {
        let (view, stakes) = (self.view, quick::stakes(self.view));
        let interest = |hex: Hex| {
            (0..view.players)
                .map(|it| stakes[it] * f32::from(view.claims[hex.index()][it]))
                .sum::<f32>()
        };
        let movable = view.map.geometry.hexes().filter(|&it| view.has_movable_token(it));
        let hexes: Vec<_> =
            movable.map(|it| (it, interest(it), f32::from(view.hex_pips(it)))).collect();
        let pairs = hexes
            .iter()
            .enumerate()
            .flat_map(|(index, a)| hexes[..index].iter().map(move |b| (a, b)));
        if let Some(((a, b), 0.1..)) = best_of(pairs, |(a, b)| (a.1 - b.1) * (b.2 - a.2)) {
            self.try_play(Play::Inventor(a.0, b.0));
        }
    }

    /// The merchant goes to the resource that we have most of to trade.
    fn try_merchant(&mut self) {
        let (view, seat) = (self.view, self.view.seat);
        let income = self.evaluation.seats[seat].economy.income;
        let saving = |hex: &Hex| {
            let kind = view.map.board.resource(*hex) as usize;
            (view.holdings[seat].rates[kind] - 2).min(1)
                * (income.count(kind) + 2 * view.own.hand.count(kind))
        };
        if let Some(hex) = view.hexes_of(seat).max_by_key(saving)
            && view.merchant.is_none_or(|it| it.0 != seat)
        {
            self.try_play(Play::Merchant(hex));
        }
    }

    /// Removes a road that counts for the longest road, that ends at a site, or that lies in our way.
    /// It moves a road of our own that leads nowhere.
    fn try_diplomat(&mut self) {
        let (view, seat) = (self.view, self.view.seat);
        let own = &view.holdings[seat];
        for player in 0..view.players {
            for edge in view.loose_roads(player) {
                let ends = view.map.geometry.ends(edge);
                let touches = |corners: CornerSet| ends.iter().any(|&it| corners.has(it));
                let is_worth_it = match player == seat {
                    true => !own.trail.edges.has(edge) && !touches(view.free | own.knights),
                    false => {
                        view.longest_road == Some(player)
                            || touches(view.open_sites() | own.network)
                    }
                };
                if is_worth_it {
                    self.try_play(Play::Diplomat(edge));
                }
            }
        }
    }
}

/// The Spy's victim is the opponent with most progress cards. With only one to see, it waits unless our
/// hand is full.
pub fn spy(view: &View) -> Option<Move> {
    let held = |player: usize| view.estates[player].progress_cards();
    let victim = view.others(view.seat).max_by_key(|&it| (held(it), view.shown_points(it)))?;
    let is_late = view.others(view.seat).any(|it| view.shown_points(it) + 3 >= view.rules.points);
    let least = if held(view.seat) >= MOST_PROGRESS_CARDS || is_late { 1 } else { 2 };
    (view.own.progress.has(Progress::Spy) && held(victim) >= least)
        .then_some(Move::Play(Play::Spy(victim)))
}

/// The roll that an Alchemist should set, if that gains more over a plain roll than the card is worth.
pub fn alchemist(perspective: &Perspective) -> Option<Move> {
    let (view, own, threats) = (perspective.view, perspective.own(), perspective.threats());
    let opponents: Vec<_> =
        view.others(view.seat).map(|it| (it, perspective.opponent(it))).collect();
    let value = |number| {
        let payout = view.payout(number);
        let opposed = opponents.iter().map(|(other, theirs)| {
            threats[*other]
                * theirs.strength(view.holdings[*other].counted + payout[*other], Moment::Waiting)
        });
        own.strength(view.own.hand + payout[view.seat], Moment::Acting) - opposed.sum::<f32>()
    };
    let values: Vec<_> = (2..=12).map(|number| (number, value(number))).collect();
    let mean: f32 =
        values.iter().map(|&(number, value)| f32::from(pips(number)) / 36.0 * value).sum();
    let (&(number, _), best) = best_of(values.iter().filter(|it| it.0 != 7), |it| it.1)?;
    let mut rest = view.own.progress;
    rest.remove(Progress::Alchemist);
    let keeping = strength_with(perspective, view.own.progress) - strength_with(perspective, rest);
    // A low red die draws most progress cards.
    let red = number.saturating_sub(6).max(1);
    (best - mean > keeping).then_some(Move::Play(Play::Alchemist { red, white: number - red }))
}

/// The progress card that we would miss least.
pub fn least_missed(perspective: &Perspective) -> Option<Progress> {
    let held = perspective.view.own.progress;
    let without = |card| {
        let mut rest = held;
        rest.remove(card);
        strength_with(perspective, rest)
    };
    best_of(held.kinds(), without).map(|it| it.0)
}

/// The best of the progress cards that a Spy's victim shows.
pub fn most_wanted(perspective: &Perspective) -> Option<Progress> {
    let alone = |card| {
        let mut hand = ProgressHand::default();
        hand.add(card);
        strength_with(perspective, hand)
    };
    best_of(perspective.view.shown.progress.kinds(), alone).map(|it| it.0)
}

fn strength_with(&Perspective { view, evaluation }: &Perspective, progress: ProgressHand) -> f32 {
    HandEvaluator::new(view, evaluation, view.seat, progress)
        .strength(view.own.hand, Moment::Acting)
}
