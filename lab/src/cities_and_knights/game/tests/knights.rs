//! Buying knights, and what they do.

use super::*;

fn march(game: &Game, from: u8, to: u8) -> Move {
    Move::March { from: game.at(from), to: game.at(to) }
}

#[test]
fn a_recruit_is_inactive_and_stands_on_an_empty_corner_of_ones_roads_while_a_piece_is_left() {
    let mut game = game();
    game.roads_along(A, &[24, 30]);
    game.set_hand(A, "sssooo");
    [18, 23, 35].into_iter().for_each(|corner| game.refuses(Move::Recruit(game.at(corner))));
    game.make(Move::Recruit(game.at(24)));
    game.refuses(Move::Recruit(game.at(24)));
    game.make(Move::Recruit(game.at(25)));
    game.refuses(Move::Recruit(game.at(30)));
    assert_eq!(game.knights(A), [(24, 1, false), (25, 1, false)]);
    game.has_hands(["so", "", ""]);
}

#[test]
fn a_knight_is_promoted_once_a_turn_keeps_its_state_and_needs_politics_for_level_three() {
    let mut game = game();
    let promote = Move::Promote(game.at(24));
    game.knight_on(A, 24, 1, true);
    game.set_level(A, Track::Politics, 3);
    game.set_hand(A, "sssooo");
    game.make(promote);
    game.refuses(promote);
    game.make(Move::Pass);
    game.begin_turn(A);
    game.resume();
    game.set_level(A, Track::Politics, 2);
    game.refuses(promote);
    game.set_level(A, Track::Politics, 3);
    game.make(promote);
    game.turn(A);
    game.refuses(promote);
    assert_eq!(game.knights(A), [(24, 3, true)]);
    game.has_hands(["so", "", ""]);
}

#[test]
fn a_promotion_needs_the_piece() {
    let mut game = game();
    game.roads_along(A, &[24, 30]);
    [(24, 2), (25, 2), (30, 1)].into_iter().for_each(|it| game.knight_on(A, it.0, it.1, false));
    game.set_hand(A, "so");
    game.refuses(Move::Promote(game.at(30)));
}

#[test]
fn a_knight_acts_only_if_it_was_active_before_the_turn_and_may_be_activated_again_at_once() {
    let mut game = game();
    game.roads_along(A, &[24, 30]);
    game.knight_on(A, 24, 2, false);
    game.set_hand(A, "ggg");
    game.refuses(march(&game, 24, 30));
    game.make(Move::Activate(game.at(24)));
    game.refuses(Move::Activate(game.at(24)));
    game.refuses(march(&game, 24, 30));
    game.turn(A);
    game.make(march(&game, 24, 30));
    assert_eq!(game.knights(A), [(30, 2, false)]);
    game.make(Move::Activate(game.at(30)));
    game.refuses(march(&game, 30, 24));
    game.has_hands(["g", "", ""]);
}

#[test]
fn a_knight_moves_along_its_own_roads_past_its_own_pieces_but_no_others() {
    let mut game = game();
    game.roads_along(A, &[13, 18]);
    game.roads_along(A, &[24, 30, 35, 29]);
    game.knight_on(A, 13, 1, true);
    game.knight_on(A, 24, 1, false);
    game.knight_on(B, 35, 1, false);
    [18, 24, 25, 35, 29, 36].into_iter().for_each(|to| game.refuses(march(&game, 13, to)));
    game.make(march(&game, 13, 30));
}

#[test]
fn a_displaced_knight_retreats_in_its_state_or_leaves_the_board() {
    for can_retreat in [true, false] {
        let mut game = game();
        game.roads_along(A, &[24, 30, 35, 40]);
        game.knight_on(A, 24, 2, true);
        game.knight_on(B, 40, 1, true);
        if can_retreat {
            game.roads_along(B, &[44, 48]);
        }
        game.make(march(&game, 24, 40));
        if can_retreat {
            game.refuses(Move::Pick(game.at(23)));
            game.make(Move::Pick(game.at(48)));
        }
        assert_eq!((game.knights(A), game.public.phase), (vec![(40, 2, false)], Phase::Main));
        assert_eq!(game.knights(B), if can_retreat { vec![(48, 1, true)] } else { vec![] });
    }
}

#[test]
fn a_knight_chases_the_robber_from_a_corner_of_its_hex_and_steals() {
    let mut game = game();
    game.knight_on(A, 24, 1, true);
    game.knight_on(A, 25, 1, true);
    game.set_hand(B, "C");
    game.refuses(Move::Chase(game.at(25)));
    game.robber_on(11);
    game.refuses(Move::Chase(game.at(24)));
    game.make(Move::Chase(game.at(25)));
    game.refuses(Move::Rob(game.hex(11), None));
    game.make(Move::Rob(game.hex(17), Some(B)));
    assert_eq!(game.knights(A), [(24, 1, true), (25, 1, false)]);
    game.has_hands(["C", "", ""]);
}

#[test]
fn any_knight_keeps_villages_off_its_corner_and_stops_the_roads_of_others() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35]);
    game.set_hand(A, "wwwbbbsg");
    game.knight_on(A, 30, 1, false);
    game.knight_on(B, 35, 1, false);
    [30, 35].into_iter().for_each(|corner| game.refuses(Move::Village(game.at(corner))));
    game.refuses(Move::Road(game.edge(35, 29)));
    game.make(Move::Road(game.edge(30, 36)));
    game.public.lift_knight(B, game.at(35));
    game.make(Move::Village(game.at(35)));
}

#[test]
fn a_knight_cuts_the_longest_road_for_as_long_as_it_stands_there() {
    let mut game = game();
    game.roads_along(A, &[24, 30, 35, 29, 34]);
    game.roads_along(B, &[40, 35]);
    assert_eq!(game.points(), [5, 3, 3]);
    game.turn(B);
    game.set_hand(B, "sog");
    game.make(Move::Recruit(game.at(35)));
    game.make(Move::Activate(game.at(35)));
    assert_eq!((game.public.holdings[A].trail.length, game.points()), (3, [3; 3]));
    game.turn(B);
    game.make(march(&game, 35, 40));
    assert_eq!(game.points(), [5, 3, 3]);
}
