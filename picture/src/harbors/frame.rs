//! The likeliest whole frame. The small board's frame is six pieces with their harbours printed on
//! them, so a few clear signs often settle the rest. Loose harbours may lie in any order.

use osadnici::internal::{HARBOR_KINDS, Kit};
use osadnici::{HarborKind, Size};

use super::spacing::{PIECE_LENGTH, Spacing};
use crate::assign::{assign, beyond_the_box};
use crate::nets::cheapest;

/// For each of `HARBOR_KINDS`.
pub type KindCosts = [f32; 6];

/// The costs of one order of the kinds on given edges. The pieces have 3 turns as printed, and 36
/// orders when shuffled. Loose harbours have 15,120.
const AS_PRINTED: f32 = 2.5;
const SHUFFLED_PIECES: f32 = 4.5;
const LOOSE: f32 = 10.5;
/// The cost of each harbour that the box does not hold.
const SURPLUS: f32 = 6.0;
/// A smaller margin is a doubt.
const SURE: f32 = 3.0;
/// So is a kind that its own sign speaks against by this much.
const OVERRULED: f32 = 2.5;

/// One harbour of the likeliest frame.
#[derive(Debug, PartialEq, Eq)]
pub struct Guess {
    pub edge: usize,
    pub kind: usize,
    pub sure: bool,
}

struct Frame {
    cost: f32,
    /// Each with its edge, its kind, and how much more this frame costs if that kind is another.
    harbors: Vec<(usize, usize, f32)>,
}

/// `signs` has a row for each edge of the coast.
pub fn likeliest_frame(spacings: &[Spacing], signs: &[KindCosts], size: Size) -> Vec<Guess> {
    let kit = &Kit::of(size);
    let mut frames: Vec<Frame> = spacings.iter().map(|it| loose(it, signs, kit)).collect();
    if size == Size::Base {
        frames.extend(printed(spacings, signs, kit));
    }
    let best = &frames[cheapest(&frames.iter().map(|frame| frame.cost).collect::<Vec<_>>())];
    let guess = |&(edge, kind, _): &(usize, usize, f32)| {
        let cost_without = |frame: &Frame| {
            let same = frame.harbors.iter().find(|it| (it.0, it.1) == (edge, kind));
            frame.cost + same.map_or(0.0, |it| it.2)
        };
        let margin = frames.iter().map(cost_without).fold(f32::INFINITY, f32::min) - best.cost;
        let overruled = signs[edge][kind] - signs[edge][cheapest(&signs[edge])] > OVERRULED;
        Guess { edge, kind, sure: margin > SURE && !overruled }
    };
    best.harbors.iter().map(guess).collect()
}

fn loose(spacing: &Spacing, signs: &[KindCosts], kit: &Kit) -> Frame {
    let counts =
        HARBOR_KINDS.map(|kind| kit.harbors.iter().filter(|it| it.0 == kind).count() as u8);
    let rows: Vec<Vec<f32>> = spacing.edges.iter().map(|&edge| signs[edge].to_vec()).collect();
    let choices = assign(&rows, &counts, SURPLUS);
    let surplus = beyond_the_box(choices.iter().map(|it| it.kind), &counts) as f32 * SURPLUS;
    let looks: f32 = choices.iter().zip(&rows).map(|(choice, row)| row[choice.kind]).sum();
    let harbors = spacing.edges.iter().zip(choices).map(|(&edge, it)| (edge, it.kind, it.margin));
    Frame { cost: spacing.cost + LOOSE + surplus + looks, harbors: harbors.collect() }
}

/// Each of the 720 orders of the six pieces that has one of these spacings.
fn printed(spacings: &[Spacing], signs: &[KindCosts], kit: &Kit) -> impl Iterator<Item = Frame> {
    (0..720).filter_map(move |code| {
        let sides = permutation(code);
        let moved = |&(kind, edge): &(HarborKind, u8)| {
            let (piece, place) =
                (usize::from(edge) / PIECE_LENGTH, usize::from(edge) % PIECE_LENGTH);
            let kind = HARBOR_KINDS.iter().position(|&it| it == kind).unwrap_or_default();
            (sides[piece] * PIECE_LENGTH + place, kind, f32::INFINITY)
        };
        let mut harbors: Vec<_> = kit.harbors.iter().map(moved).collect();
        harbors.sort_by_key(|it| it.0);
        let edges = || harbors.iter().map(|it| &it.0);
        let spacing = spacings.iter().find(|it| it.edges.iter().eq(edges()))?;
        let is_as_printed = (0..6).all(|piece| sides[piece] == (sides[0] + piece) % 6);
        let order = if is_as_printed { AS_PRINTED } else { SHUFFLED_PIECES };
        let looks: f32 = harbors.iter().map(|it| signs[it.0][it.1]).sum();
        Some(Frame { cost: spacing.cost + order + looks, harbors })
    })
}

/// The order of six things that has this Lehmer code.
fn permutation(mut code: usize) -> [usize; 6] {
    let mut left = vec![0, 1, 2, 3, 4, 5];
    std::array::from_fn(|_| {
        let index = code % left.len();
        code /= left.len();
        left.remove(index)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const EDGES: [usize; 9] = [0, 3, 5, 8, 12, 17, 22, 25, 28];
    const KINDS: &str = "wbsgoa";

    /// Reads signs that show these letters, with `?` for a blur. A kind in doubt is a capital.
    fn read(shown: &str) -> String {
        let mut signs = vec![KindCosts::default(); 30];
        for (edge, kind) in EDGES.into_iter().zip(shown.chars().map(|it| KINDS.find(it))) {
            if let Some(kind) = kind {
                signs[edge] = std::array::from_fn(|it| if it == kind { -1.8 } else { 4.4 });
            }
        }
        let spacing = Spacing { edges: EDGES.to_vec(), cost: 0.0 };
        let letter = |guess: Guess| {
            let letter = char::from(KINDS.as_bytes()[guess.kind]);
            if guess.sure { letter } else { letter.to_ascii_uppercase() }
        };
        likeliest_frame(&[spacing], &signs, Size::Base).into_iter().map(letter).collect()
    }

    #[test]
    fn four_clear_signs_settle_the_six_pieces() {
        assert_eq!(read("?g?swo???"), "agaswoaab");
    }

    #[test]
    fn two_blurred_pieces_that_could_change_places_are_in_doubt() {
        assert!(["agasWOaab", "agasOWaab"].contains(&read("agas??aab").as_str()));
    }

    #[test]
    fn clear_signs_win_over_the_printed_frame() {
        assert_eq!(read("waoagsaba"), "waoagsaba");
    }
}
