//! Training data: finished drafts, and how their games ended.

use std::io::{self, BufWriter};
use std::path::Path;

use clap::ValueEnum;
use half::f16;
use npyz::{WriteOptions, WriterBuilder};
use osadnici::internal::{
    BoardFacts, ContextFeatures, FinishedDraft, KnownPairs, PairFeatures, Rng, RoadChoices,
    RoadFeatures, TableFeatures, VillageFeatures,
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
pub enum Subject {
    /// A seat has its pair's features, its context's, its share of the wins and its mean points.
    /// One game is at a table that trades, and one at a table that does not.
    Villages,
    /// Both games have the same players and dice, and differ only in their roads. For each game, a
    /// seat has the features of its two villages with their roads, whether it won, and its points.
    Roads,
}

/// Plays about `games` games of `players`, and writes them to `path` as a NumPy array of 16-bit floats.
pub fn write(
    path: &Path,
    subject: Subject,
    players: u8,
    games: usize,
    with_model: bool,
    seed: u64,
) -> io::Result<()> {
    let boards = jobs::run(seed, games.div_ceil(DRAFTS * GAMES), |rng| {
        board_rows(subject, players, with_model, rng)
    });
    let of_seat = match subject {
        Subject::Villages => PairFeatures::COUNT + ContextFeatures::COUNT + 2,
        Subject::Roads => GAMES * (2 * (VillageFeatures::COUNT + RoadFeatures::COUNT) + 2),
    };
    let (rows, width) =
        (boards.len() * DRAFTS, TableFeatures::COUNT + usize::from(players) * of_seat);
    let (file, shape) = (BufWriter::new(std::fs::File::create(path)?), [rows as u64, width as u64]);
    let mut array =
        WriteOptions::<f16>::new().default_dtype().shape(&shape).writer(file).begin_nd()?;
    array.extend(boards.into_iter().flatten())?;
    array.finish()
}

fn board_rows(subject: Subject, players: u8, with_model: bool, rng: &mut Rng) -> Vec<f16> {
    let (_, map) = deal(players, rng);
    let facts = BoardFacts::new(&map.board, &map.production);
    let mut rows = Vec::new();
    Drafters::with(&map, players, with_model, |drafters| {
        for _ in 0..DRAFTS {
            let opening = drafters.whole_draft(rng);
            rows.extend(TableFeatures::new(&facts, players.into()).to_array());
            match subject {
                Subject::Villages => add_villages(&mut rows, &map, &facts, &opening, rng),
                Subject::Roads => add_roads(&mut rows, &map, &facts, &opening, rng),
            }
        }
    });
    rows.into_iter().map(f16::from_f32).collect()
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
        row.extend(PairFeatures::new(facts, opening.draft.pair(seat)).to_array());
        row.extend(table.features(seat).to_array());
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
                row.extend(choices.features().to_array());
                row.extend(choices.road(roads[turn]).to_array());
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
