//! The search's budget. It is counted in steps and not in time, so every device gives one answer.
//!
//! A list is ranked by successive halving: every corner gets a little effort, and then fewer and
//! fewer of the leaders get more.

/// For a player in max^n at level 1, 2, 3 and 4: how many corners they try at each lower level,
/// from 0 up.
pub const LEVEL_WIDTHS: [&[usize]; 4] = [&[5], &[8, 4], &[20, 8, 4], &[32, 12, 5, 3]];
/// The level at which strong opponents are taken to pick before our turn.
pub const MAIN_LINE_LEVEL: usize = 3;
/// The first road of a pair is chosen over so many samples, or by max^n at this level.
pub const PAIR_ROAD_SAMPLES: u32 = 6;
pub const PAIR_ROAD_LEVEL: usize = 2;
/// How many drafts show what will still be free. A power of two, so that the chances are exact.
pub const FREE_SAMPLES: u32 = 512;

/// How a corner is scored.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Over so many samples.
    Samples(u32),
    /// By max^n at this level, from 1 to 4.
    Level(usize),
    /// By solving the draft of two.
    Solved,
    /// For the first village of a player who places twice in a row: by ranking the second
    /// villages, exactly as they will be ranked once the first is built.
    Pairs,
}

impl Effort {
    /// Two strong players are always solved. More are searched at `level`.
    pub fn against_strong(players: usize, level: usize) -> Self {
        if players == 2 { Self::Solved } else { Self::Level(level) }
    }
}

/// So many of the leading corners get this effort.
pub type Stage = (usize, Effort);

/// What decides the budget of a list.
pub struct Task {
    pub is_against_strong: bool,
    pub players: usize,
    /// How many villages are still to be chosen once the corner is.
    pub picks_left: usize,
    pub kind: ListKind,
}

/// Which of our villages a list is for.
#[derive(Clone, Copy, PartialEq)]
pub enum ListKind {
    /// The first of two that we place in a row, starting now.
    FirstOfPair,
    /// The second of those.
    SecondOfPair,
    /// A second village whose first is still to be built, so that the list will be asked for again.
    SecondInAdvance,
    /// Any other.
    Single,
}

const ALL: usize = usize::MAX;

impl Task {
    /// One more stage for the corners after the leaders of a list that is shown. The stages for the
    /// second of a pair are lean, since they also run for each leading first village.
    pub fn runners_up(&self) -> Option<Stage> {
        let is_lean = self.kind == ListKind::SecondOfPair && !self.is_against_strong;
        is_lean.then_some((12, Effort::Samples(12)))
    }

    pub fn stages(&self) -> &'static [Stage] {
        use Effort::{Level, Pairs, Samples, Solved};
        use ListKind::{FirstOfPair, SecondInAdvance, SecondOfPair, Single};
        if !self.is_against_strong {
            return match self.kind {
                FirstOfPair => &[(ALL, Samples(1)), (14, Samples(3)), (8, Pairs)],
                SecondOfPair => &[(ALL, Samples(1)), (8, Samples(4)), (3, Samples(20))],
                Single | SecondInAdvance => &[
                    (ALL, Samples(2)),
                    (16, Samples(5)),
                    (8, Samples(14)),
                    (4, Samples(36)),
                    (3, Samples(64)),
                ],
            };
        }
        match (self.players, self.kind, self.picks_left) {
            (2, FirstOfPair, _) => &[(ALL, Solved), (8, Pairs)],
            (2, _, ..=1) => &[(ALL, Solved)],
            (2, _, _) => &[(ALL, Level(1)), (24, Level(2)), (12, Solved)],
            (_, FirstOfPair, _) => &[(ALL, Level(1)), (24, Level(2)), (8, Pairs)],
            (_, SecondOfPair, ..=3) => &[(ALL, Level(1)), (12, Level(2)), (4, Level(4))],
            (_, SecondOfPair, _) => &[(ALL, Level(1)), (8, Level(2)), (3, Level(3))],
            (_, SecondInAdvance, ..=7) => &[(ALL, Level(1)), (12, Level(2)), (3, Level(3))],
            (_, SecondInAdvance, _) => &[(ALL, Level(1)), (10, Level(2))],
            (_, Single, ..=3) => &[(ALL, Level(2)), (12, Level(4))],
            (_, Single, ..=5) => &[(ALL, Level(1)), (20, Level(2)), (8, Level(3)), (4, Level(4))],
            (_, Single, ..=7) => &[(ALL, Level(1)), (16, Level(2)), (6, Level(3))],
            (_, Single, _) => &[(ALL, Level(1)), (12, Level(2)), (3, Level(3))],
        }
    }
}
