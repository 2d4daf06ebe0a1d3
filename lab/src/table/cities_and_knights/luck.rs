//! The luck of the three dice, of the progress cards drawn, and of the robber's thefts.

use std::array::from_fn;

use osadnici::internal::pips;

use crate::cities_and_knights::game::{
    Attack, Dice, Duty, Game, Move, Phase, Play, SHIP_STEPS, Track,
};
use crate::cities_and_knights::players::evaluation::Evaluation;
use crate::cities_and_knights::players::hand::HandEvaluator;
use crate::cities_and_knights::players::rules_of_thumb::POINT;
use crate::game::cards::Cards;
use crate::players::hands::{HandStrength, Moment};
use crate::players::network::Units;
use crate::table::luck::{Luck, ROBBERY};

/// About what a progress card adds to a player's strength.
const PROGRESS_CARD: f32 = 0.15;
/// About what the resource for a roll that brings nothing adds to it.
const AQUEDUCT: f32 = 0.1;

/// Counts the luck of `step`, which is about to be made.
pub fn count_luck(luck: &mut Luck, game: &Game, step: Move, evaluation: &mut Evaluation) {
    if !matches!(step, Move::Roll | Move::Rob(_, Some(_)) | Move::Play(Play::Alchemist { .. })) {
        return;
    }
    evaluation.update(&game.public);
    let odds = Odds::new(game, evaluation);
    if game.public.phase == Phase::Roll {
        luck.note_standings(game.public.turns, odds.before);
    }
    match step {
        Move::Rob(_, Some(victim)) => odds.count_theft(luck, victim),
        Move::Play(Play::Alchemist { red, white }) => {
            odds.count_event(luck, Dice { red, white, ..game.next_dice() }, &[red])
        }
        _ => {
            odds.count_event(luck, game.next_dice(), &[1, 2, 3, 4, 5, 6]);
            odds.count_production(luck);
        }
    }
}

/// Every player's odds just before a random event, and what each outcome would make of them.
struct Odds<'a> {
    game: &'a Game<'a>,
    evaluation: &'a Evaluation<'a>,
    evaluators: [Option<HandEvaluator<'a>>; 6],
    /// The sums of each player's rows.
    sums: [Units; 6],
    before: [f32; 6],
}

impl<'a> Odds<'a> {
    fn new(game: &'a Game<'a>, evaluation: &'a Evaluation<'a>) -> Self {
        let mut odds = Self {
            game,
            evaluation,
            evaluators: Default::default(),
            sums: [Units::ZERO; 6],
            before: [0.0; 6],
        };
        for seat in 0..game.public.players {
            let own = game.secrets(seat);
            let evaluator = HandEvaluator::new(&game.public, evaluation, seat, own.progress);
            odds.sums[seat] = evaluator.sums(own.hand, odds.moment(seat));
            odds.before[seat] = evaluation.network.strength(&odds.sums[seat]).exp();
            odds.evaluators[seat] = Some(evaluator);
        }
        odds
    }

    fn moment(&self, seat: usize) -> Moment {
        if seat == self.game.public.active { Moment::Acting } else { Moment::Waiting }
    }

    fn with_hand(&self, seat: usize, hand: Cards) -> f32 {
        self.evaluators[seat].as_ref().map_or(0.0, |it| it.strength(hand, self.moment(seat)).exp())
    }

    fn count_theft(&self, luck: &mut Luck, victim: usize) {
        let (thief, stolen) = (self.game.public.active, self.game.next_theft(victim));
        let [ours, theirs] = [thief, victim].map(|it| self.game.secrets(it).hand);
        for kind in theirs.kinds() {
            let mut after = self.before;
            after[thief] = self.with_hand(thief, ours + Cards::one(kind));
            after[victim] = self.with_hand(victim, theirs - Cards::one(kind));
            luck.add(after, kind == stolen, theirs.count(kind), theirs.total());
        }
    }

    fn count_production(&self, luck: &mut Luck) {
        let (public, rolled) = (&self.game.public, self.game.next_dice().number());
        for number in 2..=12 {
            let (mut after, payout) = (self.before, public.payout(number));
            for seat in 0..public.players {
                let hand = self.game.secrets(seat).hand;
                if number == 7 && public.cards_due(seat, Duty::Seven) > 0 {
                    let halves = Cards::with_commodities(from_fn(|it| hand.count(it).div_ceil(2)));
                    after[seat] = self.with_hand(seat, halves);
                } else if !payout[seat].is_empty() {
                    after[seat] = self.with_hand(seat, hand + payout[seat]);
                } else if number != 7 && public.estates[seat].has_power(Track::Science) {
                    after[seat] *= 1.0 + AQUEDUCT;
                }
            }
            after[public.active] *=
                if number == 7 && public.attacks > 0 { 1.0 + ROBBERY } else { 1.0 };
            luck.add(after, number == rolled, pips(number), 36);
        }
    }

    /// Counts the event of `dice`, whose red die could have shown any of `reds`.
    fn count_event(&self, luck: &mut Luck, dice: Dice, reds: &[u8]) {
        let public = &self.game.public;
        let mut gains = [0.0; 6];
        for track in Track::ALL.into_iter().filter(|&it| public.deck_sizes[it as usize] > 0) {
            let (deck, mut drawn) = (self.game.deck(track), 0);
            for seat in public.in_turn() {
                let draws = |red| public.estates[seat].draws(track, red);
                let chance =
                    reds.iter().filter(|&&it| draws(it)).count() as f32 / (6 * reds.len()) as f32;
                let has_drawn = dice.event == Some(track) && draws(dice.red);
                gains[seat] += PROGRESS_CARD * (f32::from(has_drawn) - chance);
                // The card may be a point. Only of cards that nobody has seen is that a matter of luck.
                if let Some(card) = deck.unseen().nth(drawn).filter(|_| has_drawn) {
                    let left = || deck.unseen().skip(drawn);
                    let share =
                        left().filter(|it| it.is_point()).count() as f32 / left().count() as f32;
                    gains[seat] += (POINT - PROGRESS_CARD) * (f32::from(card.is_point()) - share);
                    drawn += 1;
                }
            }
        }
        luck.add_small(self.before, gains);
        // While the ship is far off, a step more or less hardly matters.
        if public.ship + 3 >= SHIP_STEPS {
            for sails in [false, true] {
                luck.add(self.after_ship(sails), dice.event.is_none() == sails, 1, 2);
            }
        }
    }

    fn after_ship(&self, sails: bool) -> [f32; 6] {
        let (mut public, mut evaluation) = (self.game.public, *self.evaluation);
        (public.roll, public.ship) = (Some(0), public.ship + u8::from(sails));
        public.changes += 1;
        if public.ship == SHIP_STEPS
            && let Attack::Pillage(losers) = public.land_barbarians()
        {
            for seat in (0..public.players).filter(|&it| losers[it]) {
                let city = public.plain_cities(seat).min_by_key(|&it| public.pips_at(it).total());
                public.pillage(seat, city.expect("a loser has a city"));
            }
        }
        evaluation.update(&public);
        let mut after = [0.0; 6];
        for (seat, mut sums) in self.sums.into_iter().enumerate().take(public.players) {
            sums.add(&evaluation.seats[seat].sums, 1.0);
            sums.add(&self.evaluation.seats[seat].sums, -1.0);
            after[seat] = evaluation.network.strength(&sums).exp();
        }
        after
    }
}
