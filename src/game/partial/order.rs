//! In which order the pieces on a table were placed, as far as their colours tell.

use serde::Serialize;

use crate::game::{Draft, Seat};
use crate::grid::Geometry;

/// A settlement or a city whose turn in the draft is not known.
#[derive(Clone, Copy, Debug)]
pub struct SeenPiece {
    /// Where it stands.
    pub corner: u8,
    /// Any number that is the same for all the pieces of one player.
    pub color: u8,
    /// Whether it is a city.
    pub city: bool,
}

/// A draft that could have left some pieces. The pieces are named by their index.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PieceOrder {
    /// How many play.
    pub players: u8,
    /// The pieces whose turn is known, in the order of the draft.
    pub ordered: Vec<usize>,
    /// The pieces that could come next: several, or none once all have their turn.
    pub open: Vec<usize>,
    /// Whether some player has a settlement and a city, as in Cities & Knights.
    pub has_city: bool,
}

impl PieceOrder {
    /// The draft of `usual_players` if that fits, and else of the fewest that do. `chosen` are the
    /// first pieces in their order. `None` if no draft leaves these pieces.
    pub fn new(
        geometry: &'static Geometry,
        pieces: &[SeenPiece],
        usual_players: u8,
        chosen: &[usize],
    ) -> Option<Self> {
        let corners: Vec<u8> = pieces.iter().map(|piece| piece.corner).collect();
        let colors: Vec<u8> = pieces.iter().map(|piece| piece.color).collect();
        let sizes = std::iter::once(usual_players).chain(2..=geometry.size().max_players());
        let (players, seats) = sizes.into_iter().find_map(|players| {
            let draft = Draft::new(geometry, players, &corners).ok()?;
            let seats: Vec<Seat> = (0..pieces.len()).map(|turn| draft.owner(turn)).collect();
            (tally(&seats) == tally(&colors)).then_some((players, seats))
        })?;

        let is_second = |piece: &SeenPiece| {
            piece.city && pieces.iter().any(|other| other.color == piece.color && !other.city)
        };
        let (mut ordered, mut open) = (Vec::new(), Vec::new());
        for (turn, seat) in seats.iter().enumerate() {
            let first_turn = seats[..turn].iter().position(|other| other == seat);
            let fits = |&index: &usize| match first_turn {
                Some(first) => colors[index] == colors[ordered[first]] && index != ordered[first],
                None => {
                    ordered.iter().all(|&other| colors[other] != colors[index])
                        && count(&colors, &colors[index]) == count(&seats, seat)
                        && !is_second(&pieces[index])
                }
            };
            open = (0..pieces.len()).filter(fits).collect();
            let picked = chosen.get(turn).filter(|index| open.contains(index));
            let Some(&next) = picked.or(open.first().filter(|_| open.len() == 1)) else { break };
            ordered.push(next);
            open.clear();
        }
        Some(Self { players, ordered, open, has_city: pieces.iter().any(is_second) })
    }
}

fn count<T: PartialEq>(items: &[T], item: &T) -> usize {
    items.iter().filter(|other| *other == item).count()
}

/// How many of the items occur once, twice, and more often.
fn tally<T: PartialEq>(items: &[T]) -> [usize; 3] {
    [1, 2, 3].map(|times| items.iter().filter(|item| count(items, item).min(3) == times).count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    /// Each letter is a colour, and a capital one a city.
    fn order(colors: &str, usual_players: u8, chosen: &[usize]) -> Option<PieceOrder> {
        let piece = |(letter, corner): (u8, u8)| SeenPiece {
            corner,
            color: letter.to_ascii_lowercase(),
            city: letter.is_ascii_uppercase(),
        };
        let pieces: Vec<_> = colors.bytes().zip([0, 1, 2, 7, 8, 9, 10, 16]).map(piece).collect();
        PieceOrder::new(Geometry::of(Size::Base), &pieces, usual_players, chosen)
    }

    #[test]
    fn the_table_keeps_its_size_while_the_pieces_fit_it() {
        let players = |colors, usual| order(colors, usual, &[]).map(|it| it.players);
        assert_eq!([players("", 4), players("rb", 4), players("rb", 3)], [4, 4, 3].map(Some));
        assert_eq!([players("rbw", 2), players("rbww", 4)], [3, 3].map(Some));
    }

    #[test]
    fn pieces_that_no_draft_leaves_have_no_order() {
        for colors in ["rr", "rrrb", "rbwog"] {
            assert_eq!(order(colors, 4, &[]), None, "{colors}");
        }
        let side_by_side = [0, 3].map(|corner| SeenPiece { corner, color: corner, city: false });
        assert_eq!(PieceOrder::new(Geometry::of(Size::Base), &side_by_side, 4, &[]), None);
    }

    #[test]
    fn only_what_the_snake_order_leaves_open_is_open() {
        let steps = |chosen| order("wowb", 4, chosen).map(|it| (it.ordered, it.open)).unwrap();
        assert_eq!(steps(&[]), (vec![], vec![1, 3]));
        assert_eq!(steps(&[3]), (vec![3, 1], vec![0, 2]));
        assert_eq!(steps(&[3, 1, 2]), (vec![3, 1, 2, 0], vec![]));
        assert_eq!(steps(&[0]), steps(&[]), "white has two, so it cannot be first");
    }

    #[test]
    fn a_city_is_its_player_s_second_piece() {
        let known = order("rWw", 4, &[]).unwrap();
        assert_eq!((known.ordered, known.has_city), (vec![0, 2, 1], true));
        assert!(!order("Rw", 4, &[]).unwrap().has_city);
    }
}
