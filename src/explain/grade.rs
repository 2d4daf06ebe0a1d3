//! How a difference in score is put to a player.

use serde::Serialize;

/// Win chances closer than this are within the estimate's own error.
const NEAR_TIE: f64 = 0.01;

/// A chance as we report it. More digits would only be noise.
pub fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}

/// How good a pick was, against the advised one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    /// A near tie with the best.
    Excellent,
    Good,
    Doubtful,
    Mistake,
}

impl Grade {
    /// The grade of a pick that gives up `loss` of the chance to win.
    pub fn of(loss: f64) -> Self {
        match loss {
            ..=0.0 => Self::Best,
            ..NEAR_TIE => Self::Excellent,
            ..0.03 => Self::Good,
            ..0.06 => Self::Doubtful,
            _ => Self::Mistake,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{self, *};

    #[test]
    fn a_level_pick_is_as_good_as_the_best() {
        let grades = [0.0, 0.0001, 0.01, 0.03, 0.06].map(Grade::of);
        assert_eq!(grades, [Best, Excellent, Good, Doubtful, Mistake]);
    }
}
