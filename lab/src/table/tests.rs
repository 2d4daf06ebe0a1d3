use osadnici::internal::{Board, Kit, pips};
use osadnici::{Numbers, Setup, Size};

use super::*;
use crate::game::building::{MAX_CITIES, MAX_ROADS, MAX_VILLAGES};
use crate::game::cards::Cards;
use crate::game::tests::game_of_three;
use crate::measure::Mean;
use crate::opening::{deal, drafts};

/// Plays game number `seed`, for 2 to 6 players by turns and under rules of every kind.
fn game(seed: u64, trading: bool, skills: [Skill; 6], watch: impl FnMut(&Game, Move)) -> Outcome {
    let (rng, players, mut rules) = (&mut Rng::new(seed), 2 + (seed % 5) as u8, Rules::default());
    (rules.trading, rules.points) = (Some(trading), 10 + (seed % 3) as u8);
    (rules.friendly_robber, rules.discard_over) = (seed % 4 == 3, 7 + (seed % 7 / 3) as u8);
    let (_, map) = deal(players, rng);
    let draft = drafts(&map, players, false, 1, rng)[0];
    Table::new(&map, &draft, rules, tuned_network(rules), rng)
        .seat(skills, rng)
        .play_with_luck(watch)
}

const PLANNERS: [Skill; 6] = {
    use Skill::*;
    [Expert, Yardstick, Amateur, Builder, Master, Beginner]
};

fn moves(seed: u64, trading: bool) -> Vec<(usize, Option<u8>, Move, bool)> {
    let mut moves = Vec::new();
    game(seed, trading, PLANNERS, |game, step| {
        let (seat, roll) = (game.public.mover(), (step == Move::Roll).then(|| game.next_roll()));
        moves.push((seat, roll, step, seat == game.public.active));
    });
    moves
}

fn check_the_box(game: &Game, seed: u64) {
    let (public, kit) = (&game.public, Kit::of(game.public.map.geometry.size()));
    let (mut cards, mut developments) = (public.bank, public.played);
    game.deck().iter().for_each(|&card| developments[card as usize] += 1);
    for seat in 0..public.players {
        let (own, shown) = (game.view(seat).own, &public.holdings[seat]);
        cards += own.hand;
        (0..5).for_each(|kind| developments[kind] += own.developments[kind]);
        assert_eq!(own.hand.total(), shown.counted.total(), "seed {seed}");
        assert_eq!(own.developments.iter().sum::<u8>(), public.face_down[seat], "seed {seed}");
        assert!(shown.villages.len() <= MAX_VILLAGES && shown.cities.len() <= MAX_CITIES);
        assert!(shown.roads.len() <= MAX_ROADS, "seed {seed}");
    }
    assert_eq!((cards, developments), (Cards::new([kit.bank; 5]), kit.deck), "seed {seed}");
}

#[test]
fn no_card_is_lost_or_made_and_every_game_ends() {
    for seed in 0..100 {
        let outcome = game(seed, seed % 2 == 0, PLANNERS, |game, _| check_the_box(game, seed));
        let winner = outcome.winner.unwrap_or_else(|| panic!("seed {seed} is stuck"));
        assert!(outcome.points[winner] >= 10 + (seed % 3) as u8, "seed {seed}");
    }
}

#[test]
fn every_listed_move_can_be_made_and_every_move_made_is_listed() {
    for seed in 0..5 {
        let mut skills = PLANNERS;
        skills[1] = Skill::Random;
        game(seed, true, skills, |game, step| {
            check_the_box(game, seed);
            let listed = game.view(game.public.mover()).moves();
            assert!(listed.contains(&step) || matches!(step, Move::Ask(_) | Move::Offer(_)));
            listed.into_iter().for_each(|step| game.clone().apply(step).unwrap());
        });
    }
}

#[test]
fn a_seed_repeats_its_game() {
    assert_eq!(moves(2, true), moves(2, true));
    assert_ne!(moves(2, true), moves(7, true));
}

#[test]
fn a_seed_rolls_the_same_dice_however_the_game_is_played() {
    let rolls =
        |trading| moves(2, trading).iter().filter_map(|it| it.1).take(40).collect::<Vec<_>>();
    assert_ne!(moves(2, true), moves(2, false));
    assert_eq!((rolls(true).len(), rolls(true)), (40, rolls(false)));
}

#[test]
fn players_trade_with_each_other_only_at_tables_that_trade() {
    let deals = |trading| {
        let moves = (0..10).flat_map(|seed| moves(seed, trading));
        moves.filter(|it| matches!(it.2, Move::Accept(_))).count()
    };
    assert_eq!(deals(false), 0);
    assert!(deals(true) > 10);
}

#[test]
fn only_five_or_six_players_build_out_of_turn() {
    for seed in 0..10 {
        let builds =
            |step| matches!(step, Move::Road(_) | Move::Village(_) | Move::City(_) | Move::BuyCard);
        let out_of_turn =
            moves(seed, false).iter().any(|&(.., step, is_active)| builds(step) && !is_active);
        assert_eq!(out_of_turn, 2 + seed % 5 > 4, "seed {seed}");
    }
}

/// The model was trained on these players' games, so a change here calls for training it again.
#[test]
fn the_games_of_these_seeds_stay_the_same() {
    let results = [2, 3, 4, 6].map(|players| {
        let (rng, mut rules) = (&mut Rng::new(players.into()), Rules::default());
        rules.trading = Some(players > 3);
        let size = if players > 4 { Size::Extended } else { Size::Base };
        let setup = Setup::random(size, Numbers::Spiral, players.into());
        let map = Map::new(Board::new(&setup.hexes, &setup.harbors).unwrap());
        let mut draft = Draft::new(map.geometry, players, &[]).unwrap();
        while draft.next().is_some() {
            draft = draft.place(draft.free().max_by_key(|&it| map.pips(it).total()).unwrap());
        }
        let outcome = play_among(&map, &draft, rules, tuned_network(rules), |_, _| PLANNERS, rng);
        (outcome.points, outcome.turns)
    });
    assert_eq!(
        results,
        [
            ([10, 9, 0, 0, 0, 0], 71),
            ([8, 4, 10, 0, 0, 0], 69),
            ([5, 10, 7, 9, 0, 0], 78),
            ([9, 5, 5, 8, 10, 7], 65)
        ]
    );
}

#[test]
fn the_luck_of_a_roll_averages_exactly_zero() {
    let mut game = game_of_three();
    game.set_hand(1, [4, 0, 1, 2, 2]);
    let (mut mean, mut largest) = ([0.0; 6], 0f32);
    for number in 2..=12 {
        game.load_dice(0, number);
        let mut luck = Luck::default();
        luck.watch(&game, Move::Roll, &mut Evaluation::new(expert::tuned_network()));
        (0..6).for_each(|seat| mean[seat] += f32::from(pips(number)) / 36.0 * luck.so_far[seat]);
        largest = largest.max(luck.so_far[0].abs());
    }
    assert!(mean.iter().all(|it| it.abs() < 1e-6) && largest > 0.01, "{mean:?}, {largest}");
}

/// Over whole games under `rules`, luck averages zero, and a win less its luck is steadier than a win.
pub fn check_luck(rules: Rules) {
    // All games start from one draft, since what differs between openings is no luck.
    let rng = &mut Rng::new(0);
    let (_, map) = deal(2, rng);
    let draft = drafts(&map, 2, false, 1, rng)[0];
    let outcomes: Vec<_> = (0..200).map(|_| play(&map, &draft, rules, rng)).collect();
    let mean = |of: fn(&Outcome) -> f64| outcomes.iter().map(of).collect::<Mean>();
    // The margin is 1.96 standard errors, so this bound is three. New weights for the players make
    // these other games, and sound luck then fails by chance once in 370 times.
    let luck = mean(|it| it.luck[0].into());
    assert!(luck.value().abs() < 1.53 * luck.margin(), "{luck}");
    let (won, earned) = (mean(|it| f64::from(it.winner == Some(0))), mean(|it| it.earned(0)));
    assert!(earned.margin() < 0.8 * won.margin(), "{earned} against {won}");
}

#[test]
fn luck_averages_zero_and_explains_much_of_a_result() {
    check_luck(Rules::default());
}
