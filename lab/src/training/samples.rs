//! Recorded games as the networks see them: the table that `lab/train/` fits to.
//!
//! A row is one game. It starts with the table's features twice: by the rules that the model was told,
//! and by the rules that were played. Then each seat has its pair's inputs, its pace's and its
//! context's, and last whether it won, its luck, and its points as a share of those needed,
//! and its standing at each checkpoint. After the end of a game, the standing is the result.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use half::f16;
use npyz::{WriteOptions, WriterBuilder};
use osadnici::internal::{
    BoardFacts, Income, PairFacts, Rng, TableFeatures, context_inputs, pair_inputs,
};
use rayon::prelude::*;

use super::records::BoardRecord;
use crate::opening::showing_roads;
use crate::table::CHECKPOINTS;

/// Writes the games of `boards`, which have one number of players, to `path` as a NumPy array of
/// 16-bit floats.
pub fn write(path: &Path, boards: &[BoardRecord]) -> io::Result<()> {
    let rows: Vec<Vec<f16>> = boards.par_iter().flat_map_iter(rows).collect();
    let shape = [rows.len(), rows.first().map_or(0, Vec::len)].map(|length| length as u64);
    let options = WriteOptions::<f16>::new().default_dtype().shape(&shape);
    let mut array = options.writer(BufWriter::new(File::create(path)?)).begin_nd()?;
    array.extend(rows.into_iter().flatten())?;
    array.finish()
}

fn rows(board: &BoardRecord) -> Vec<Vec<f16>> {
    let (map, rng) = (board.map(), &mut Rng::new(!board.board_seed));
    let facts = &BoardFacts::new(&map.board, &map.production);
    let table = |rules| TableFeatures::new(facts, board.players.into(), rules).to_array();
    let mut rows = Vec::new();
    for draft in &board.drafts {
        // The model sees all the roads, about half, or none. It always sees those that point in a
        // random direction, so that it takes a road that it does not see to be a sensible one.
        let (end, halves_shown) = (board.draft(&map, draft), [2, 2, 2, 1, 0][rng.below(5)]);
        let is_random = |turn: usize| draft.random_roads >> turn & 1 == 1;
        let seen = showing_roads(&end, |turn| rng.below(2) < halves_shown || is_random(turn));

        let income = |&seat| Income::new(facts, end.pair(seat), board.rules.expansion.is_some());
        let pairs: Vec<_> =
            end.seats().iter().map(|it| PairFacts::new(facts, income(it))).collect();
        let mut seats = Vec::new();
        context_inputs(facts, &seen, &pairs.iter().collect::<Vec<_>>(), &mut |seat, context| {
            let pair = pair_inputs(facts, &pairs[seat].income, |groups| groups.concat());
            seats.push([&pair[..], &pairs[seat].pace.to_array(), &context.concat()].concat());
        });
        for game in &draft.games {
            let mut row = [table(board.rules), table(game.rules)].concat();
            for (seat, inputs) in seats.iter().enumerate() {
                let won = f32::from(game.winner == Some(seat as u8));
                let points = f32::from(game.points[seat]) / f32::from(game.rules.points);
                row.extend(inputs.iter().chain(&[won, game.luck[seat], points]));
                let standing = |it| game.standings.get(it).map(|seats: &Vec<f32>| seats[seat]);
                row.extend(
                    (0..CHECKPOINTS.len()).map(|it| standing(it).unwrap_or(game.earned(seat))),
                );
            }
            rows.push(row.into_iter().map(f16::from_f32).collect());
        }
    }
    rows
}
