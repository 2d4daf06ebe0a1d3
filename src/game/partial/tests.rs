use super::*;
use crate::game::Resource::{Desert, Ore, Sheep, Wheat};

/// The beginners' board with its first `known` hexes.
fn beginners(known: usize) -> PartialBoard {
    let mut board = PartialBoard::blank(Size::Base).framed(0);
    for (hex, tile) in Setup::beginners().hexes.iter().enumerate().take(known) {
        board.set_hex(hex, Some(tile.resource), tile.number);
    }
    board
}

#[test]
fn the_last_hex_follows_from_the_box() {
    assert_eq!(beginners(17).implied(), beginners(17));
    assert_eq!(beginners(18).whole(), None);
    let whole = beginners(18).implied().whole().unwrap();
    assert_eq!(Setup { players: Some(4), ..whole }, Setup::beginners());
}

#[test]
fn an_implied_hex_follows_when_a_slip_is_fixed() {
    let mut board = beginners(18);
    let last = |board: &PartialBoard| (board.implied().tiles[18], board.implied().numbers[18]);
    board.set_hex(0, Some(Sheep), Some(11));
    assert_eq!(last(&board), (Some(Ore), Some(10)));
    board.set_hex(0, Some(Ore), Some(10));
    assert_eq!(last(&board), (Some(Sheep), Some(11)));
}

#[test]
fn nothing_follows_once_the_box_is_overdrawn() {
    let mut board = beginners(18);
    board.set_hex(0, Some(Wheat), Some(12));
    assert_eq!(board.tiles_left(), [0, 0, 1, -1, 1, 0]);
    assert_eq!(board.implied(), board);
}

#[test]
fn an_implied_desert_gives_its_token_back() {
    let mut board = beginners(19);
    board.set_hex(9, None, Some(11));
    board.set_hex(18, Some(Sheep), None);
    let implied = board.implied();
    assert_eq!((implied.tiles[9], implied.numbers[9]), (Some(Desert), None));
    assert_eq!(implied.numbers[18], Some(11));
}

#[test]
fn a_harbour_of_unknown_kind_keeps_the_board_open() {
    let mut board = beginners(19);
    board.set_harbor(HarborSlot { edge: 3, kind: None });
    assert_eq!(board.implied(), beginners(19));
    board.set_harbor(HarborSlot { edge: 7, kind: None });
    assert_eq!(board.implied().whole(), None);
}

#[test]
fn six_turns_bring_the_usual_frame_back() {
    for size in [Size::Base, Size::Extended] {
        let usual = PartialBoard::blank(size).framed(0);
        let turns: Vec<_> =
            std::iter::successors(Some(usual.turned()), |board| Some(board.turned()))
                .take(6)
                .collect();
        assert_eq!(turns.iter().position(|board| *board == usual), Some(5));
    }
}

#[test]
fn any_harbours_turn_with_their_kinds() {
    let mut board = PartialBoard::blank(Size::Base);
    board.set_harbor(HarborSlot { edge: 2, kind: None });
    board.set_harbor(HarborSlot { edge: 28, kind: Some(HarborKind::Ore) });
    assert_eq!(
        board.turned().slots,
        [HarborSlot { edge: 3, kind: Some(HarborKind::Ore) }, HarborSlot { edge: 7, kind: None }]
    );
}

#[test]
fn the_large_frame_is_the_usual_one_and_not_the_dealt_one() {
    let usual = PartialBoard::blank(Size::Extended).framed(0);
    let edges: Vec<_> = usual.slots.iter().map(|slot| slot.edge).collect();
    let kinds: Vec<_> = usual.slots.iter().filter_map(|slot| Some(slot.kind?.name())).collect();
    assert_eq!(edges, [0, 3, 7, 12, 15, 18, 21, 24, 27, 30, 33]);
    assert_eq!(kinds.join(" "), "any sheep any any brick sheep wood any wheat any ore");
}
