//! Which corners of a ranked list deserve a player's attention, and how they compare with the first.

use serde::Serialize;

use crate::explain::Grade;
use crate::search::PROBABLY_FREE;

/// How many corners are shown on our own turn: the advised one and two runners-up.
const LEADERS: usize = 3;
/// From this chance of staying free, a corner is worth hoping for.
const POSSIBLE: f64 = 0.15;

/// The figures of one [`Choice`](super::Choice) that decide how it is shown.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub score: f64,
    pub pips: u8,
    /// The chance that it is still free on our turn. A fixed criterion takes it to be 1.
    pub still_free: f64,
}

/// Whether a corner will still be free on our turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    Unlikely,
    Possible,
    Probable,
}

impl Outlook {
    pub fn of(still_free: f64) -> Self {
        match still_free {
            _ if still_free >= PROBABLY_FREE.into() => Self::Probable,
            POSSIBLE.. => Self::Possible,
            _ => Self::Unlikely,
        }
    }
}

/// How to show a ranked list. A corner is given by its index in the list.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Shortlist {
    /// The best corner that will probably still be free, or the best of all if none will.
    pub likeliest: usize,
    /// The corners to keep in mind, in the list's order: those that may stay free down to the
    /// likeliest, and at least one to fall back on. On our own turn these are the best three.
    pub kept: Vec<usize>,
    /// The runners-up that are as good as the first, as far as the estimate can tell.
    pub near_ties: Vec<usize>,
    /// For each corner, its grade against the first. A count is no chance to win, so a fixed
    /// criterion grades only what is level with the first in both count and pips.
    #[cfg_attr(feature = "wasm", tsify(type = "(Grade | null)[]"))]
    pub grades: Vec<Option<Grade>>,
    /// For each corner, whether it will stay free.
    pub outlooks: Vec<Outlook>,
}

impl Shortlist {
    /// `by_chance` says that the scores are chances to win rather than counts.
    pub fn of(list: &[Standing], by_chance: bool) -> Self {
        let grade = |it: &Standing| {
            let top = list[0];
            if by_chance {
                return Some(Grade::of(top.score - it.score));
            }
            (top.score == it.score && top.pips == it.pips).then_some(Grade::Best)
        };
        let grades: Vec<_> = list.iter().map(grade).collect();
        let outlooks: Vec<_> = list.iter().map(|it| Outlook::of(it.still_free)).collect();
        let leaders = 0..list.len().min(LEADERS);
        let is_tie = |&index: &usize| grades[index].is_some_and(|it| it <= Grade::Excellent);
        let near_ties = leaders.clone().skip(1).filter(is_tie).collect();

        let likeliest = outlooks.iter().position(|&it| it == Outlook::Probable);
        let kept = likeliest.map_or(leaders.collect(), |likeliest| {
            let hopeful = (0..list.len()).filter(|&index| outlooks[index] != Outlook::Unlikely);
            let better = hopeful.clone().take_while(|&index| index < likeliest).count();
            hopeful.take(LEADERS.max(better + 2)).collect()
        });
        Self { likeliest: likeliest.unwrap_or(0), kept, near_ties, grades, outlooks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(still_free: &[f64]) -> Shortlist {
        let standing = |&still_free| Standing { score: 0.3, pips: 10, still_free };
        Shortlist::of(&still_free.iter().map(standing).collect::<Vec<_>>(), true)
    }

    #[test]
    fn on_our_turn_the_best_three_are_kept() {
        let list = waiting(&[1.0; 6]);
        assert_eq!((list.likeliest, list.kept), (0, vec![0, 1, 2]));
    }

    #[test]
    fn long_shots_are_left_out_and_one_fallback_is_kept() {
        let list = waiting(&[0.04, 0.15, 0.3, 0.14, 0.49, 0.5, 0.1, 0.9, 0.9]);
        assert_eq!((list.likeliest, list.kept), (5, vec![1, 2, 4, 5, 7]));
    }

    #[test]
    fn when_nothing_will_last_the_best_three_are_kept() {
        let list = waiting(&[0.1, 0.2, 0.3, 0.4]);
        assert_eq!((list.likeliest, list.kept), (0, vec![0, 1, 2]));
        assert_eq!(waiting(&[]).kept, [0_usize; 0]);
    }

    #[test]
    fn a_count_ties_only_with_the_same_pips() {
        let list = [(3.0, 12), (3.0, 12), (3.0, 11), (2.0, 12)].map(|(score, pips)| Standing {
            score,
            pips,
            still_free: 1.0,
        });
        let list = Shortlist::of(&list, false);
        assert_eq!(list.grades, [Some(Grade::Best), Some(Grade::Best), None, None]);
        assert_eq!(list.near_ties, [1]);
    }

    #[test]
    fn a_chance_ties_when_it_is_within_the_error() {
        let list = [0.3, 0.299, 0.1].map(|score| Standing { score, pips: 10, still_free: 1.0 });
        assert_eq!(Shortlist::of(&list, true).near_ties, [1]);
    }
}
