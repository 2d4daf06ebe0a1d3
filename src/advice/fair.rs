//! Boards on which every seat has about the same chance.

use crate::game::{Board, Draft, Numbers, Production, Rules, Setup, even_board};
use crate::grid::{Geometry, Size};
use crate::model::{BoardFacts, Judge};
use crate::problem::Problem;
use crate::rng::Rng;
use crate::search::{Search, forecast, rough_forecast};

/// How many boards that look fair get a rough forecast.
const SIFTED: usize = 48;
/// How many of the closest get a full forecast.
const FORECAST: usize = 14;
/// How many of the closest of those have their draft played, at most.
const DRAFTED: usize = 5;
/// A gap after the draft counts for this much of a gap in the forecast.
const DRAFT_WEIGHT: f32 = 0.4;
/// A board whose gaps are both within this, so weighed, ends the search.
const FAIR_ENOUGH: f32 = 0.018;

impl Setup {
    /// A random board that looks fair, and on which the seats' forecasts lie close together for
    /// these `players` and `rules`. Which board a seed gives may change when the model does.
    ///
    /// # Errors
    ///
    /// When the players do not fit the board, or a rule is impossible.
    pub fn fair(
        size: Size,
        numbers: Numbers,
        players: u8,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, Problem> {
        let table =
            Table { empty: Draft::new(Geometry::of(size), players, &[])?, rules: rules.checked()? };
        let rng = &mut Rng::new(seed);
        let dealt = (0..SIFTED).map(|_| even_board(size, numbers, rng)).collect();
        let sifted = table.closest(dealt, rough_forecast, FORECAST).into_iter().map(|it| it.1);
        let mut fairest: Option<(f32, Self)> = None;
        for (before, setup) in table.closest(sifted.collect(), forecast, DRAFTED) {
            if fairest.as_ref().is_some_and(|fairest| fairest.0 <= before.max(FAIR_ENOUGH)) {
                break;
            }
            let gap = before.max(DRAFT_WEIGHT * table.gap(&setup, after_best));
            if fairest.as_ref().is_none_or(|fairest| gap < fairest.0) {
                fairest = Some((gap, setup));
            }
        }
        Ok(Self { players: Some(players), ..fairest.expect("some boards were dealt").1 })
    }
}

/// A way to tell each seat's chance to win.
type Chances = fn(&Judge, &Draft) -> [f32; 6];

/// Who plays, and by which rules.
struct Table {
    empty: Draft,
    rules: Rules,
}

impl Table {
    /// How far the best seat is ahead of the worst.
    fn gap(&self, setup: &Setup, chances: Chances) -> f32 {
        let board = Board::new(&setup.hexes, &setup.harbors).expect("a dealt board is possible");
        let (production, players) = (Production::new(&board), self.empty.players());
        let judge = Judge::new(BoardFacts::new(&board, &production), players, self.rules);
        let seats = chances(&judge, &self.empty).into_iter().take(players);
        seats.clone().fold(0.0, f32::max) - seats.fold(1.0, f32::min)
    }

    /// The `count` of `boards` with the smallest gaps, each with its gap, the smallest first.
    fn closest(&self, boards: Vec<Setup>, chances: Chances, count: usize) -> Vec<(f32, Setup)> {
        let mut closest = Vec::<(f32, Setup)>::new();
        for setup in boards {
            let gap = self.gap(&setup, chances);
            closest.insert(closest.partition_point(|it| it.0 <= gap), (gap, setup));
        }
        closest.truncate(count);
        closest
    }
}

/// The chances once every seat has followed `best`.
fn after_best(judge: &Judge, draft: &Draft) -> [f32; 6] {
    let Some(seat) = draft.next() else {
        return judge.win_chances(draft);
    };
    let lines = Search::new(judge, *draft, seat).lines(draft.villages_of(seat)[0]);
    after_best(
        judge,
        &draft.place(lines[0].corner).with_road(draft.villages().len(), lines[0].road),
    )
}
