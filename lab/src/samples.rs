//! Training data: finished drafts, and how their games ended.

use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use half::f16;
use osadnici::internal::{
    BoardFacts, CONTEXT, FORK, FinishedDraft, KnownPairs, ROAD, Rng, RoadChoices, features,
};

use crate::game::map::Map;
use crate::jobs;
use crate::opening::{Drafters, Opening, deal};

/// Drafts on each board. Measuring a board takes as long as several games.
const DRAFTS: usize = 32;
/// Games played from each draft.
const GAMES: usize = 2;

/// What a file of samples teaches. A row is one draft: the board's features, then a part for each seat.
#[derive(Clone, Copy, ValueEnum)]
pub enum Lesson {
    /// A seat has its pair's features, its context's, its share of the wins and its mean points.
    /// One game is at a table that trades, and one at a table that does not.
    Villages,
    /// Both games have the same players and dice, and differ only in their roads. For each game, a
    /// seat has the features of its two forks with their roads, whether it won, and its points.
    Roads,
}

/// Plays about `games` games of `players`, and writes them to `path` as a NumPy array of 16-bit floats.
pub fn write(
    path: &Path,
    lesson: Lesson,
    players: u8,
    games: usize,
    with_model: bool,
    seed: u64,
) -> io::Result<()> {
    let boards = jobs::run(seed, games.div_ceil(DRAFTS * GAMES), |rng| {
        board_rows(lesson, players, with_model, rng)
    });
    let of_seat = match lesson {
        Lesson::Villages => features::PAIR + CONTEXT + 2,
        Lesson::Roads => GAMES * (2 * (FORK + ROAD) + 2),
    };
    let (rows, width) = (boards.len() * DRAFTS, features::BOARD + usize::from(players) * of_seat);
    let header = format!("{{'descr': '<f2', 'fortran_order': False, 'shape': ({rows}, {width})}}");
    let mut file = std::fs::File::create(path)?;
    file.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    file.write_all(format!("{header:117}\n").as_bytes())?;
    boards.iter().try_for_each(|bytes| file.write_all(bytes))
}

fn board_rows(lesson: Lesson, players: u8, with_model: bool, rng: &mut Rng) -> Vec<u8> {
    let (_, map) = deal(players, rng);
    let facts = BoardFacts::new(&map.board, &map.production);
    let mut rows = Vec::new();
    Drafters::with(&map, players, with_model, |drafters| {
        for _ in 0..DRAFTS {
            let opening = drafters.whole_draft(rng);
            rows.extend(features::board(&facts, players.into()));
            match lesson {
                Lesson::Villages => add_villages(&mut rows, &map, &facts, &opening, rng),
                Lesson::Roads => add_roads(&mut rows, &map, &facts, &opening, rng),
            }
        }
    });
    rows.into_iter().flat_map(|value| f16::from_f32(value).to_le_bytes()).collect()
}

fn add_villages(
    row: &mut Vec<f32>,
    map: &Map,
    facts: &BoardFacts,
    opening: &Opening,
    rng: &mut Rng,
) {
    let [a, b] = [false, true].map(|trades| outcomes(map, opening, trades, rng));
    let holdings = KnownPairs::default();
    let table = FinishedDraft::new(facts, &holdings, &opening.draft);
    for &seat in opening.draft.seats() {
        row.extend(features::pair(facts, opening.draft.pair(seat)));
        row.extend(table.features(seat));
        row.extend(a[seat.index()].iter().zip(b[seat.index()]).map(|(a, b)| (a + b) / 2.0));
    }
}

fn add_roads(row: &mut Vec<f32>, map: &Map, facts: &BoardFacts, opening: &Opening, rng: &mut Rng) {
    let (draft, trades, luck) = (&opening.draft, rng.below(2) == 0, rng.bits());
    let games = [(); GAMES].map(|()| {
        let opening = opening.with_other_roads(rng);
        (outcomes(map, &opening, trades, &mut Rng::new(luck)), opening.roads)
    });
    for &seat in draft.seats() {
        for (outcomes, roads) in &games {
            for turn in draft.turns(seat) {
                let choices = RoadChoices::new(facts, draft, seat, draft.villages()[turn]);
                row.extend(choices.features());
                row.extend(choices.road(roads[turn]));
            }
            row.extend(outcomes[seat.index()]);
        }
    }
}

/// Plays one game, and gives for each seat whether it won, and its points.
fn outcomes(map: &Map, opening: &Opening, trades: bool, rng: &mut Rng) -> Vec<[f32; 2]> {
    let mut table = opening.table(map, trades, rng);
    let winner = table.play();
    let outcome = |player| [u8::from(winner == Some(player)), table.game.points(player)];
    (0..opening.draft.players()).map(|player| outcome(player).map(f32::from)).collect()
}
