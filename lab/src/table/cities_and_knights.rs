//! A game of Cities & Knights played out from a finished draft, and its luck.

use std::array::from_fn;
use std::cell::RefCell;
use std::rc::Rc;

use osadnici::Rules;
use osadnici::internal::{Draft, Rng, pips};

use super::luck::ROBBERY;
use super::{AMATEUR_SLIP, Luck, MAX_ROUNDS, Outcome, Skill, with_trading_decided};
use crate::cities_and_knights::game::{
    Attack, Dice, Duty, Game, Move, Phase, Play, Public, SHIP_STEPS, Track,
};
use crate::cities_and_knights::players::hand::HandEvaluator;
use crate::cities_and_knights::players::rules_of_thumb::POINT;
use crate::cities_and_knights::players::survey::Survey;
use crate::cities_and_knights::players::{Player, casual_network, opening_road};
use crate::game::Map;
use crate::game::cards::Cards;
use crate::players::hands::{HandStrength, Moment};
use crate::players::network::{Network, Units};

/// The most by which a casual player misjudges a choice, in log odds.
const CASUAL_SLIP: f32 = 0.1;
/// About what a progress card adds to a player's strength.
const PROGRESS_CARD: f32 = 0.15;

pub struct Table<'a> {
    pub game: Game<'a>,
    /// A seat without a player makes random moves.
    pub players: Vec<Option<Player<'a>>>,
    /// The survey of the keen players, by which luck is judged too.
    pub survey: Rc<RefCell<Survey<'a>>>,
    random_moves: Rng,
}

impl<'a> Table<'a> {
    /// A table without its players. A coin says whether they trade, unless the rules do.
    pub fn new(
        map: &'a Map,
        draft: &Draft,
        rules: Rules,
        network: &'a Network,
        rng: &mut Rng,
    ) -> Self {
        let rules = with_trading_decided(rules, rng);
        Self {
            game: Game::new(map, draft, rules, Rng::new(rng.bits()), opening_road),
            players: Vec::with_capacity(draft.players()),
            survey: Rc::new(RefCell::new(Survey::new(network))),
            random_moves: Rng::new(rng.bits()),
        }
    }

    /// Fills the seats. Masters, experts and amateurs are keen players here, and the three who save for
    /// one goal at a time are casual ones. It draws as much from `rng` whoever plays.
    pub fn seat(mut self, skills: [Skill; 6], rng: &mut Rng) -> Self {
        let (keen, casual) = (&self.survey, Rc::new(RefCell::new(Survey::new(casual_network()))));
        let mut seeds = Rng::new(rng.bits());
        for skill in &skills[..self.game.public.players] {
            let rng = Rng::new(seeds.bits());
            self.players.push(match skill {
                Skill::Master | Skill::Expert => Some(Player::new(keen.clone(), 0.0, true, rng)),
                Skill::Amateur => Some(Player::new(keen.clone(), AMATEUR_SLIP, true, rng)),
                Skill::Yardstick => Some(Player::new(casual.clone(), 0.0, true, rng)),
                Skill::Beginner | Skill::Builder => {
                    Some(Player::new(casual.clone(), CASUAL_SLIP, false, rng))
                }
                Skill::Random => None,
            });
        }
        self
    }

    /// Plays to the end. `watch` sees each move just before it is made.
    pub fn play_watched(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (game, players) = (&mut self.game, self.players.len());
        while game.public.phase != Phase::Over && game.public.turns <= MAX_ROUNDS * players as u16 {
            let view = game.view(game.public.mover());
            let step = match &mut self.players[view.seat] {
                Some(player) => player.choose(&view),
                None => {
                    let moves = view.moves();
                    moves[self.random_moves.below(moves.len())]
                }
            };
            watch(game, step);
            game.apply(step).expect("players make legal moves");
        }
        Outcome::new(
            game.winner(),
            from_fn(|seat| game.public.shown_points(seat)),
            game.public.turns,
        )
    }

    /// Plays to the end, and counts the luck.
    pub fn play_with_luck(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let (survey, mut luck) = (self.survey.clone(), Luck::default());
        let outcome = self.play_watched(|game, step| {
            count_luck(&mut luck, game, step, &mut survey.borrow_mut());
            watch(game, step);
        });
        Outcome { luck: luck.so_far, standings: luck.standings, ..outcome }
    }
}

/// Counts the luck of `step`, which is about to be made.
pub fn count_luck(luck: &mut Luck, game: &Game, step: Move, survey: &mut Survey) {
    if !matches!(step, Move::Roll | Move::Rob(_, Some(_)) | Move::Play(Play::Alchemist { .. })) {
        return;
    }
    survey.update(&game.public);
    let odds = Odds::new(game, survey);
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
    survey: &'a Survey<'a>,
    evaluators: [Option<HandEvaluator<'a>>; 6],
    /// The sums of each player's rows.
    sums: [Units; 6],
    before: [f32; 6],
}

impl<'a> Odds<'a> {
    fn new(game: &'a Game<'a>, survey: &'a Survey<'a>) -> Self {
        let mut odds = Self {
            game,
            survey,
            evaluators: Default::default(),
            sums: [Units::ZERO; 6],
            before: [0.0; 6],
        };
        for seat in 0..game.public.players {
            let own = game.secrets(seat);
            let evaluator = HandEvaluator::new(&game.public, survey, seat, own.progress);
            odds.sums[seat] = evaluator.sums(own.hand, odds.moment(seat));
            odds.before[seat] = survey.network.strength(&odds.sums[seat]).exp();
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
                    after[seat] *= 1.0 + ROBBERY / 2.0;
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
        let (mut public, mut survey): (Public, _) = (self.game.public, *self.survey);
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
        survey.update(&public);
        let mut after = [0.0; 6];
        for (seat, mut sums) in self.sums.into_iter().enumerate().take(public.players) {
            sums.add(&survey.standings[seat].sums, 1.0);
            sums.add(&self.survey.standings[seat].sums, -1.0);
            after[seat] = survey.network.strength(&sums).exp();
        }
        after
    }
}
