//! Training data: finished drafts, and how their games ended.
//!
//! A row is one game. It has the table's features, and then for each seat its pair's features, its
//! context's, whether it won less its luck, and its points as a share of those needed.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use half::f16;
use npyz::{WriteOptions, WriterBuilder};
use osadnici::Rules;
use osadnici::internal::{
    BoardFacts, Draft, Model, PairFacts, PairFeatures, Rng, TableFeatures, contexts,
};

use crate::game::Map;
use crate::opening::{Drafters, any_road, any_rules, deal, showing_roads};
use crate::{jobs, table};

/// Games on each board. Measuring a board takes as long as several of them.
const GAMES: usize = 32;

/// Plays about `games` games of `players`, and writes them to `path` as a NumPy array of 16-bit
/// floats. With a `model`, it chooses most villages and roads.
pub fn write(
    path: &Path,
    model: Option<&Model>,
    players: u8,
    games: usize,
    seed: u64,
) -> io::Result<()> {
    let boards = jobs::run(seed, games.div_ceil(GAMES).max(1), |rng| rows(model, players, rng));
    let shape = [boards.len() * GAMES, boards[0].len() / GAMES].map(|length| length as u64);
    let options = WriteOptions::<f16>::new().default_dtype().shape(&shape);
    let mut array = options.writer(BufWriter::new(File::create(path)?)).begin_nd()?;
    array.extend(boards.into_iter().flatten())?;
    array.finish()
}

/// The rows of one board.
fn rows(model: Option<&Model>, players: u8, rng: &mut Rng) -> Vec<f16> {
    let ((_, map), rules) = (deal(players, rng), any_rules(players, rng));
    let mut rows = Vec::new();
    Drafters::by(model, &map, players, rules, |drafters| {
        for _ in 0..GAMES {
            let end = drafters.whole_draft(rng);
            add_row(&mut rows, &map, drafters.facts, end, rules, rng);
        }
    });
    rows.into_iter().map(f16::from_f32).collect()
}

fn add_row(
    row: &mut Vec<f32>,
    map: &Map,
    facts: &BoardFacts,
    mut end: Draft,
    rules: Rules,
    rng: &mut Rng,
) {
    // The model sees all the roads, most, or none. Of those that it sees, one in four is turned at
    // random, to show what a road is worth. Those that it does not see stay sensible.
    let quarters_shown = [4, 4, 3, 2, 0][rng.below(5)];
    let mut seen = showing_roads(&end, |_| rng.below(4) < quarters_shown);
    for turn in 0..end.length() {
        if seen.road(turn).is_some() && rng.below(4) == 0 {
            let road = any_road(&end, end.villages()[turn], rng);
            (end, seen) = (end.with_road(turn, road), seen.with_road(turn, road));
        }
    }
    let outcome = table::play(map, &end, rules, &mut Rng::new(rng.bits()));
    let pairs: Vec<_> = end.seats().iter().map(|&it| PairFacts::new(facts, end.pair(it))).collect();
    row.extend(TableFeatures::new(facts, end.players(), rules).to_array());
    contexts(facts, &seen, &pairs.iter().collect::<Vec<_>>(), &mut |seat, context| {
        row.extend(PairFeatures::new(facts, end.pair(seat)).to_array());
        row.extend(context.to_array());
        let points = f32::from(outcome.points[seat.index()]) / f32::from(rules.points);
        row.extend([outcome.earned(seat.index()) as f32, points]);
    });
}
