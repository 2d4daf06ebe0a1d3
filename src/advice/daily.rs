//! A position that makes a good puzzle.

use super::practice::next_choices;
use crate::game::{Input, Numbers, Setup};
use crate::grid::Size;
use crate::problem::Problem;
use crate::rng::Rng;

/// The answer gives at least this much more chance to win than any other corner.
const CLEAR_LEAD: f64 = 0.025;
/// The villages before it are drawn from so many of the best corners.
const PLAUSIBLE: usize = 3;

/// A draft under way with one clear answer, which is not the corner with the most pips.
pub fn puzzle(seed: u64) -> Result<Input, Problem> {
    let rng = &mut Rng::new(seed);
    loop {
        let mut input = Input::from(Setup::random(Size::Base, Numbers::Spiral, rng.bits()));
        // Most turns come up about as often, though the late ones are clear more often.
        let earliest = 1 + rng.below(6);
        while let choices @ [top, next, ..] = &next_choices(&input)?[..] {
            let is_plain = choices.iter().all(|choice| choice.pips <= top.pips);
            let is_due = input.setup.villages.len() >= earliest;
            if is_due && top.score - next.score >= CLEAR_LEAD && !is_plain {
                return Ok(input);
            }
            let pick = &choices[rng.below(PLAUSIBLE)];
            input.setup.villages.push(pick.corner.number());
            input.roads.push(Some(pick.road.number()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_has_its_own_puzzle_with_a_clear_answer_that_is_not_the_richest() {
        let puzzles = [20261224, 20261225, 20261226].map(|day| puzzle(day).unwrap());
        assert_eq!(puzzles[1], puzzle(20261225).unwrap());
        assert_ne!(puzzles[0].setup.hexes, puzzles[1].setup.hexes);
        for input in &puzzles {
            let choices = next_choices(input).unwrap();
            assert!(choices[0].score - choices[1].score > 0.02);
            assert!(choices.iter().any(|choice| choice.pips > choices[0].pips));
        }
    }
}
