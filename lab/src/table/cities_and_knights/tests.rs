use osadnici::Expansion;
use osadnici::internal::{CornerSet, EdgeSet, Kit};

use super::*;
use crate::cities_and_knights::game::building::MAX_WALLS;
use crate::cities_and_knights::game::knights::KNIGHTS_PER_LEVEL;
use crate::cities_and_knights::game::progress::MOST_PROGRESS_CARDS;
use crate::cities_and_knights::game::{Dice, Progress, Track};
use crate::game::building::{MAX_CITIES, MAX_ROADS, MAX_VILLAGES};
use crate::game::cards::Cards;
use crate::opening::{deal, drafts};
use crate::table::tests::check_luck;
use crate::table::tuned_network;

const MIXED: [Skill; 6] = {
    use Skill::*;
    [Expert, Builder, Amateur, Expert, Yardstick, Expert]
};

fn usual_rules() -> Rules {
    Rules::usual(Some(Expansion::CitiesAndKnights))
}

/// Plays game number `seed`, for 2 to 6 players by turns and under rules of every kind.
fn game(seed: u64, skills: [Skill; 6], watch: impl FnMut(&Game, Move)) -> Outcome {
    let (rng, players, mut rules) = (&mut Rng::new(seed), 2 + (seed % 5) as u8, usual_rules());
    (rules.trading, rules.points) = (Some(seed.is_multiple_of(2)), 12 + (seed % 3) as u8);
    (rules.friendly_robber, rules.discard_over) = (seed % 4 == 3, 7 + (seed % 7 / 3) as u8);
    let (_, map) = deal(players, rng);
    let draft = drafts(&map, players, false, 1, rng)[0];
    Table::new(&map, &draft, rules, tuned_network(rules), rng).seat(skills, rng).play_watched(watch)
}

/// Every resource, commodity, progress card and defender point is in one place.
fn check_cards(game: &Game, seed: u64) {
    let (public, kit) = (&game.public, Kit::of(game.public.map.geometry.size()));
    let (commodities, defender_points) = if kit.bank == 19 { (12, 6) } else { (18, 8) };
    let (mut cards, mut progress) = (public.bank, [0; 25]);
    let (mut laid_out, mut defended) = (0, public.defender_points_left);
    for track in Track::ALL {
        game.deck(track).cards().for_each(|card| progress[card as usize] += 1);
        assert_eq!(game.deck(track).size(), public.deck_sizes[track as usize], "seed {seed}");
    }
    for seat in 0..public.players {
        let (own, estate, mut backs) = (game.secrets(seat), &public.estates[seat], [0; 3]);
        for card in own.progress.cards() {
            progress[card as usize] += 1;
            backs[card.track() as usize] += 1;
        }
        cards += own.hand;
        (laid_out, defended) = (laid_out + estate.point_cards, defended + estate.defender_points);
        assert_eq!(
            (own.hand.total(), backs),
            (public.hand_size(seat), estate.progress),
            "seed {seed}"
        );
        assert!(public.phase != Phase::Roll || estate.progress_cards() <= MOST_PROGRESS_CARDS);
    }
    let missing = Progress::ALL.iter().filter(|&&(card, count)| progress[card as usize] != count);
    assert!(missing.clone().all(|&(card, _)| card.is_point() && progress[card as usize] == 0));
    assert_eq!((missing.count() as u8, defended), (laid_out, defender_points), "seed {seed}");
    let all = from_fn(|kind| if kind < 5 { kit.bank } else { commodities });
    assert_eq!(cards, Cards::with_commodities(all), "seed {seed}");
}

/// No player has more pieces than the box, no two share a place, and a recount gives the points.
fn check_pieces(game: &Game, seed: u64) {
    let (public, mut corners, mut roads) = (&game.public, CornerSet::EMPTY, EdgeSet::EMPTY);
    for seat in 0..public.players {
        let (own, estate) = (&public.holdings[seat], &public.estates[seat]);
        assert!((own.villages - estate.toppled).len() <= MAX_VILLAGES, "seed {seed}");
        assert!((own.cities | estate.toppled).len() <= MAX_CITIES, "seed {seed}");
        assert!(own.roads.len() <= MAX_ROADS && estate.walls.len() <= MAX_WALLS, "seed {seed}");
        assert!(((estate.walls | estate.metropolises) - own.cities).is_empty(), "seed {seed}");
        for level in 1..=3 {
            assert!(estate.knights().filter(|it| it.level == level).count() <= KNIGHTS_PER_LEVEL);
        }
        assert_eq!(estate.knights().map(|it| it.corner).collect::<CornerSet>(), own.knights);
        for pieces in [own.villages, own.cities, own.knights] {
            assert!((corners & pieces).is_empty(), "seed {seed}");
            corners |= pieces;
        }
        assert!((roads & own.roads).is_empty(), "seed {seed}");
        roads |= own.roads;
        let metropolises =
            Track::ALL.iter().filter(|&&it| public.metropolis_owner(it) == Some(seat));
        assert_eq!(metropolises.count(), estate.metropolises.len(), "seed {seed}");
        let buildings = own.villages.len() + 2 * (own.cities.len() + estate.metropolises.len());
        let titles = 2 * u8::from(public.longest_road == Some(seat))
            + u8::from(public.merchant.is_some_and(|it| it.0 == seat));
        let points = buildings as u8 + titles + estate.defender_points + estate.point_cards;
        assert_eq!(public.shown_points(seat), points, "seed {seed}");
        let pips =
            (own.villages.chain(own.cities).chain(own.cities)).map(|it| public.pips_at(it).total());
        assert_eq!(pips.sum::<u8>(), public.income(seat).total(), "seed {seed}");
    }
    assert_eq!((corners, roads), (public.buildings | public.knights, public.roads), "seed {seed}");
}

#[test]
fn no_card_or_piece_is_lost_or_made_every_game_ends_and_every_card_gets_played() {
    let mut played = [false; 25];
    for seed in 0..25 {
        let outcome = game(seed, MIXED, |game, step| {
            check_cards(game, seed);
            check_pieces(game, seed);
            if let Move::Play(play) = step {
                played[play.card() as usize] = true;
            }
        });
        let winner = outcome.winner.unwrap_or_else(|| panic!("seed {seed} is stuck"));
        assert!(outcome.points[winner] >= 12 + (seed % 3) as u8, "seed {seed}");
    }
    for (card, _) in Progress::ALL {
        assert_eq!(played[card as usize], !card.is_point(), "{card:?}");
    }
}

#[test]
fn random_moves_lose_nothing_and_every_move_made_is_listed() {
    for seed in [1, 2, 3] {
        let mut skills = [Skill::Random; 6];
        skills[0] = Skill::Expert;
        game(seed, skills, |game, step| {
            check_cards(game, seed);
            check_pieces(game, seed);
            let listed = game.view(game.public.mover()).moves();
            assert!(listed.contains(&step) || matches!(step, Move::Ask(_) | Move::Offer(_)));
        });
    }
}

#[test]
fn a_seed_repeats_its_game_and_rolls_the_same_dice_whoever_plays() {
    let record = |skills| {
        let (mut moves, mut dice) = (Vec::new(), Vec::new());
        game(2, skills, |game, step| {
            moves.push(step);
            dice.extend((game.public.phase == Phase::Roll).then(|| game.next_dice()));
        });
        (moves, dice[..40].to_vec())
    };
    let (mixed, casual) = (record(MIXED), record([Skill::Builder; 6]));
    assert_eq!(mixed, record(MIXED));
    assert_ne!(mixed.0, casual.0);
    assert_eq!(mixed.1, casual.1);
}

#[test]
fn the_luck_of_the_three_dice_averages_exactly_zero() {
    let mut game = crate::cities_and_knights::game::tests::game();
    game.set_hands(["so", "wwwwggPP", "b"]);
    game.set_level(0, Track::Trade, 2);
    game.knight_on(1, 40, 1, true);
    game.public.ship = 6;
    let (mut mean, mut largest) = ([0.0; 6], 0f32);
    for throw in 0..216 {
        let event = Track::ALL.get(usize::from(throw / 36)).copied();
        game.load_dice(Dice { red: 1 + throw % 6, white: 1 + throw / 6 % 6, event });
        let mut luck = Luck::default();
        count_luck(
            &mut luck,
            &game,
            Move::Roll,
            &mut Evaluation::new(tuned_network(usual_rules())),
        );
        (0..6).for_each(|seat| mean[seat] += luck.so_far[seat] / 216.0);
        largest = largest.max(luck.so_far[0].abs());
    }
    assert!(mean.iter().all(|it| it.abs() < 1e-6) && largest > 0.01, "{mean:?}, {largest}");
}

#[test]
fn luck_averages_zero_and_explains_much_of_a_result() {
    check_luck(usual_rules());
}
