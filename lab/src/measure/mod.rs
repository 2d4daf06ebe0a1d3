//! Reports on the simulator and on the advice. Each prints a Markdown table.

pub mod arena;
pub mod calibration;
pub mod fair;
pub mod forecast;
pub mod gains;
pub mod players;
pub mod search;
pub mod symmetry;

use std::fmt;

use osadnici::internal::{BoardFacts, Corner, Draft, Judge, Rng, Search};
use osadnici::{Choice, Criterion, Input, Opponents, Params, Rules, Seat, Setup, advise};

use crate::game::Map;
use crate::opening::{Drafters, with_village};
use crate::table;

/// The mean of independent values, with its 95% interval.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count
    }

    pub fn margin(&self) -> f64 {
        1.96 * ((self.squares / self.count - self.value().powi(2)).max(0.0) / self.count).sqrt()
    }
}

impl FromIterator<f64> for Mean {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut mean = Self::default();
        values.into_iter().for_each(|value| mean.add(value));
        mean
    }
}

impl fmt::Display for Mean {
    /// In percentage points.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} ± {:.1}", 100.0 * self.value(), 100.0 * self.margin())
    }
}

/// What the advisor can be told of the opponents.
const TABLES: [(&str, Option<Opponents>); 3] =
    [("not known", None), ("casual", Some(Opponents::Casual)), ("strong", Some(Opponents::Strong))];

fn judge_of(map: &Map, players: u8, rules: Rules) -> Judge<'_> {
    Judge::new(BoardFacts::new(&map.board, &map.production), players.into(), rules)
}

fn empty_draft(map: &Map, players: u8) -> Draft {
    Draft::new(map.board.geometry(), players, &[]).expect("the players fit the board")
}

/// The list for the next village of `seat`, as a user of the library gets it.
fn next_list(setup: &Setup, draft: &Draft, seat: Seat, criterion: Criterion) -> Vec<Choice> {
    let villages = draft.villages().iter().map(|corner| corner.number()).collect();
    let mut input = Input::from(Setup { villages, ..setup.clone() });
    input.roads =
        (0..draft.villages().len()).map(|it| draft.road(it).map(Corner::number)).collect();
    let params = Params { player: Some(seat), criterion: Some(criterion), ..Params::default() };
    let advice = advise(&input, &params).expect("a dealt position is possible");
    if advice.placed == 0 { advice.options.first } else { advice.options.second }
}

/// A village, its road and its score.
type Advised = (Corner, Corner, f64);

/// What `best` advises the player who places next in `draft`.
fn best_move(judge: &Judge, draft: &Draft) -> Advised {
    let seat = draft.next().expect("the draft is not over");
    let best = &Search::new(judge, *draft, seat).ranked(draft.villages_of(seat)[0])[0];
    (best.corner, best.road, best.chance.into())
}

/// Finishes `draft` with `seat` building as advised, and gives the score of its first such village.
fn follow_advice(
    drafters: &Drafters,
    mut draft: Draft,
    seat: Seat,
    advice: &dyn Fn(&Draft) -> Advised,
    rng: &mut Rng,
) -> (Draft, Option<f64>) {
    let mut first_score = None;
    while let Some(next) = draft.next() {
        draft = if next == seat {
            let (village, road, score) = advice(&draft);
            first_score.get_or_insert(score);
            with_village(&draft, village, road)
        } else {
            drafters.place_next(&draft, rng)
        };
    }
    (draft, first_score)
}

/// Each seat's share of the wins in `games` games from the finished draft `end`, less their luck.
pub fn win_shares(map: &Map, end: &Draft, rules: Rules, games: usize, rng: &mut Rng) -> [f64; 6] {
    let mut shares = [0.0; 6];
    for _ in 0..games {
        let outcome = table::play(map, end, rules, &mut Rng::new(rng.bits()));
        for (seat, share) in shares.iter_mut().enumerate() {
            *share += outcome.earned(seat) / games as f64;
        }
    }
    shares
}
