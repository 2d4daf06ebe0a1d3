//! The barbarians, and the robber who waits for them.

use osadnici::internal::CornerSet;

use super::*;

#[test]
fn the_barbarians_attack_on_the_seventh_ship_and_start_again() {
    let mut game = game();
    game.knight_on(A, 24, 3, true);
    for _ in 0..6 {
        game.throw(1, 1, None);
        game.throw(1, 1, Some(Track::Trade));
    }
    assert_eq!((game.public.ship, game.public.attacks), (6, 0));
    game.throw(1, 1, None);
    assert_eq!((game.public.ship, game.public.attacks), (0, 1));
    assert_eq!(game.knights(A), [(24, 3, false)]);
}

#[test]
fn all_who_have_the_least_active_strength_lose_a_city_with_its_wall_before_it_produces() {
    let mut game = game();
    game.set_hand(A, "bb");
    game.make(Move::Wall(game.at(31)));
    game.set_level(A, Track::Science, 2);
    game.knight_on(A, 24, 2, false);
    game.knight_on(B, 40, 2, true);
    game.public.ship = 6;
    game.throw(4, 4, None);
    game.awaits(A, Duty::LoseCity);
    game.make(Move::Pick(game.at(31)));
    game.awaits(C, Duty::LoseCity);
    game.make(Move::Pick(game.at(28)));
    assert_eq!(game.points(), [2, 3, 2]);
    assert_eq!((game.public.hand_limit(A), game.public.estates[A].levels), (7, [2, 0, 0]));
    game.has_hands(["o", "", "w"]);
}

#[test]
fn a_metropolis_strengthens_the_barbarians_but_is_safe_so_the_next_weakest_loses() {
    let mut game = game();
    game.public.put_metropolis(A, Track::Trade, game.at(31));
    game.city_on(B, 44);
    game.knight_on(B, 40, 1, true);
    game.knight_on(C, 14, 2, true);
    game.attack();
    game.awaits(B, Duty::LoseCity);
    game.make(Move::Pick(game.at(44)));
    assert_eq!((game.points(), game.public.phase), ([5, 3, 3], Phase::Main));
}

#[test]
fn an_equal_defence_wins_and_its_strongest_player_gains_a_point_while_any_is_left() {
    for (left, points) in [(6, [3, 4, 3]), (0, [3; 3])] {
        let mut game = game();
        game.public.defender_points_left = left;
        game.knight_on(A, 24, 1, true);
        game.knight_on(B, 40, 2, true);
        game.attack();
        assert_eq!((game.points(), game.public.phase), (points, Phase::Main));
    }
}

#[test]
fn defenders_who_tie_draw_from_any_deck_instead() {
    let mut game = game();
    game.knight_on(A, 24, 1, true);
    game.knight_on(B, 40, 2, true);
    game.knight_on(C, 14, 2, true);
    game.stack(Progress::Spy);
    game.stack(Progress::Merchant);
    game.attack();
    game.awaits(B, Duty::DrawProgress);
    game.make(Move::Draw(Track::Politics));
    game.make(Move::Draw(Track::Trade));
    assert_eq!((game.held(B), game.held(C)), (vec![Progress::Spy], vec![Progress::Merchant]));
    assert_eq!((game.points(), game.public.phase), ([3; 3], Phase::Main));
}

#[test]
fn without_a_village_piece_the_city_lies_on_its_side_and_is_rebuilt_first() {
    let mut game = game();
    [0, 1, 2, 41].into_iter().for_each(|corner| game.village_on(A, corner));
    game.public.pillage(A, game.at(31));
    assert_eq!((game.points()[A], game.public.has_village_left(A)), (6, false));
    game.set_hand(A, "ggggoooooo");
    game.refuses(Move::City(game.at(18)));
    game.make(Move::City(game.at(31)));
    assert_eq!(
        (game.public.estates[A].toppled, game.public.has_village_left(A)),
        (CornerSet::EMPTY, false)
    );
    game.make(Move::City(game.at(18)));
}

#[test]
fn the_robber_comes_to_the_desert_with_the_first_attack_and_only_then_moves() {
    let mut game = game();
    game.set_hand(B, "wwwwgggg");
    game.throw(3, 4, None);
    game.make(Move::Give(cards("wwww")));
    assert_eq!((game.public.robber, game.public.phase), (None, Phase::Main));
    game.refuses_play(Play::Bishop(game.hex(17)));
    game.knight_on(A, 24, 3, true);
    game.public.ship = 6;
    game.throw(3, 4, None);
    assert_eq!((game.public.robber, game.public.phase), (Some(game.hex(9)), Phase::Robber));
    game.make(Move::Rob(game.hex(17), Some(B)));
    game.has_hands(["g", "ggg", ""]);
}

#[test]
fn a_friendly_robber_spares_a_player_who_has_fallen_to_two_points() {
    let mut game = game();
    game.robber_on(9);
    game.public.rules.friendly_robber = true;
    game.public.pillage(C, game.at(28));
    game.throw(3, 4, None);
    game.refuses(Move::Rob(game.hex(12), None));
    game.make(Move::Rob(game.hex(17), None));
}
