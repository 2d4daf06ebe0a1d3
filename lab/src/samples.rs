//! Training data: finished drafts, and how their games ended.

use std::io::{self, Write};
use std::path::Path;

use half::f16;
use osadnici::lab::{CONTEXT, Land, Rng, Table, features};

use crate::jobs;
use crate::opening::{Drafters, deal};

/// Drafts on each board. Measuring a board takes as long as several games.
const DRAFTS: usize = 32;
/// Each draft is played at a table that trades and at one that does not.
const TABLES: [bool; 2] = [false, true];

/// Plays about `games` games of `players`, and writes them to `path` as a NumPy array of 16-bit
/// floats. A row is a draft: the board's features, then for each seat its pair's features, its
/// context's, its share of the wins and its mean final points.
pub fn write(
    path: &Path,
    players: u8,
    games: usize,
    with_model: bool,
    seed: u64,
) -> io::Result<()> {
    let boards = jobs::run(seed, games.div_ceil(DRAFTS * TABLES.len()), |rng| {
        board_rows(players, with_model, rng)
    });
    let width = features::BOARD + usize::from(players) * (features::PAIR + CONTEXT + 2);
    let rows = boards.iter().map(Vec::len).sum::<usize>() / (2 * width);
    let header = format!("{{'descr': '<f2', 'fortran_order': False, 'shape': ({rows}, {width})}}");
    let mut file = std::fs::File::create(path)?;
    file.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    file.write_all(format!("{header:117}\n").as_bytes())?;
    boards.iter().try_for_each(|bytes| file.write_all(bytes))
}

fn board_rows(players: u8, with_model: bool, rng: &mut Rng) -> Vec<u8> {
    let (_, map) = deal(players, rng);
    let land = Land::new(&map.board, &map.production);
    let mut rows = Vec::new();
    Drafters::with(&map, players, with_model, |drafters| {
        for _ in 0..DRAFTS {
            let opening = drafters.whole_draft(rng);
            let mut outcomes = [[0.0; 2]; 6];
            for trades in TABLES {
                let mut table = opening.table(&map, trades, rng);
                let winner = table.play();
                for (player, [wins, points]) in outcomes.iter_mut().enumerate().take(players.into())
                {
                    *wins += f32::from(u8::from(winner == Some(player))) / TABLES.len() as f32;
                    *points += f32::from(table.game.points(player)) / TABLES.len() as f32;
                }
            }
            let context = Table::new(&land, &opening.draft);
            rows.extend(features::board(&land, players.into()));
            for &seat in opening.draft.seats() {
                rows.extend(features::pair(&land, opening.draft.pair(seat)));
                rows.extend(context.features(seat));
                rows.extend(outcomes[seat.index()]);
            }
        }
    });
    rows.into_iter().flat_map(|value| f16::from_f32(value).to_le_bytes()).collect()
}
