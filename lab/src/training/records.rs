//! Played games, kept as they happened: the board, the rules, the draft and each seat's result.
//!
//! Records hold no features, so the features can change without playing the games again.

use std::io;
use std::path::Path;

use osadnici::internal::{BoardFacts, Draft, Judge, Model, Rng};
use osadnici::{Expansion, Opponents, Rules};
use serde::{Deserialize, Serialize};

use super::openings::{Opening, Openings};
use crate::game::Map;
use crate::opening::{any_rules, deal};
use crate::{jobs, table};

/// Drafts on each training board. Measuring a board takes as long as several games.
const DRAFTS_ON_A_BOARD: usize = 32;

/// The games that were played on one board.
#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    /// The seed of [`deal`].
    pub board_seed: u64,
    pub players: u8,
    /// The rules as the model is told them, which may leave the kind of table open.
    #[serde(with = "stored_rules")]
    pub rules: Rules,
    pub drafts: Vec<DraftRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct DraftRecord {
    pub villages: Vec<u8>,
    pub roads: Vec<u8>,
    /// A bit for each turn whose road points in a random direction.
    pub random_roads: u16,
    pub games: Vec<GameRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    /// The rules as they were played, with trading and the opponents settled.
    #[serde(with = "stored_rules")]
    pub rules: Rules,
    pub winner: Option<u8>,
    /// By seat, as in [`table::Outcome`].
    pub luck: Vec<f32>,
    pub points: Vec<u8>,
    /// By checkpoint and seat. Only the checkpoints that the game reached are here.
    pub standings: Vec<Vec<f32>>,
}

impl GameRecord {
    /// Whether `seat` won, less its luck.
    pub fn earned(&self, seat: usize) -> f32 {
        f32::from(self.winner == Some(seat as u8)) - self.luck[seat]
    }
}

impl BoardRecord {
    /// Deals a board, and plays `games` games from each of `drafts` drafts on it. With a `model`,
    /// that chooses most villages and roads.
    pub fn play(
        model: Option<&Model>,
        players: u8,
        rules: Rules,
        [drafts, games]: [usize; 2],
        rng: &mut Rng,
    ) -> Self {
        let mut record = Self { board_seed: rng.bits(), players, rules, drafts: Vec::new() };
        let map = record.map();
        let measure = || BoardFacts::new(&map.board, &map.production);
        let (facts, judge) =
            (measure(), model.map(|model| Judge::by(model, measure(), players.into(), rules)));
        let openings = Openings::new(&facts, judge.as_ref(), players);
        for _ in 0..drafts {
            let Opening { end, random_roads } = openings.next(rng);
            record.drafts.push(DraftRecord {
                villages: end.villages().iter().map(|it| it.number()).collect(),
                roads: (0..end.length())
                    .flat_map(|it| end.road(it))
                    .map(|it| it.number())
                    .collect(),
                random_roads,
                games: (0..games).map(|_| play_game(&map, &end, rules, rng)).collect(),
            });
        }
        record
    }

    pub fn map(&self) -> Map {
        deal(self.players, &mut Rng::new(self.board_seed)).1
    }

    /// One of this board's drafts, on its `map`.
    pub fn draft(&self, map: &Map, draft: &DraftRecord) -> Draft {
        let roads: Vec<_> = draft.roads.iter().copied().map(Some).collect();
        Draft::new(map.geometry, self.players, &draft.villages)
            .and_then(|it| it.with_roads(&roads))
            .expect("a recorded draft is legal")
    }
}

fn play_game(map: &Map, end: &Draft, mut rules: Rules, rng: &mut Rng) -> GameRecord {
    let (players, trades) = (end.players(), *rules.trading.get_or_insert(rng.below(2) == 0));
    let is_casual = rng.below(4) < table::casual_quarters(players, trades);
    rules.opponents.get_or_insert(if is_casual { Opponents::Casual } else { Opponents::Strong });
    let outcome = table::play(map, end, rules, &mut Rng::new(rng.bits()));
    GameRecord {
        rules,
        winner: outcome.winner.map(|seat| seat as u8),
        luck: outcome.luck[..players].to_vec(),
        points: outcome.points[..players].to_vec(),
        standings: outcome.standings.iter().flatten().map(|it| it[..players].to_vec()).collect(),
    }
}

/// About `games` training games, one from each draft, at tables of every kind.
pub fn for_training(
    model: Option<&Model>,
    expansion: Option<Expansion>,
    players: u8,
    games: usize,
    seed: u64,
) -> Vec<BoardRecord> {
    jobs::run(seed, games.div_ceil(DRAFTS_ON_A_BOARD), |rng| {
        let mut rules = any_rules(players, expansion, rng);
        // Most tables that are left open are casual, so more of the others are strong.
        rules.opponents = match rng.below(20) {
            0..10 => None,
            10..17 => Some(Opponents::Strong),
            _ => Some(Opponents::Casual),
        };
        BoardRecord::play(model, players, rules, [DRAFTS_ON_A_BOARD, 1], rng)
    })
}

pub fn write(path: &Path, boards: &[BoardRecord]) -> io::Result<()> {
    std::fs::write(path, postcard::to_stdvec(boards).map_err(io::Error::other)?)
}

pub fn read(path: &Path) -> io::Result<Vec<BoardRecord>> {
    postcard::from_bytes(&std::fs::read(path)?).map_err(|cause| {
        io::Error::other(format!("{} is not a file of games: {cause}", path.display()))
    })
}

/// [`Rules`] as plain values. Their own serialised form is for JSON, and cannot be read back.
mod stored_rules {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(rules: &Rules, out: S) -> Result<S::Ok, S::Error> {
        let strong = rules.opponents.map(|it| it == Opponents::Strong);
        let knights = rules.expansion.is_some();
        (rules.trading, rules.points, rules.friendly_robber, rules.discard_over, strong, knights)
            .serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
        let mut rules = Rules::default();
        let (strong, knights): (Option<bool>, bool);
        (rules.trading, rules.points, rules.friendly_robber, rules.discard_over, strong, knights) =
            Deserialize::deserialize(input)?;
        rules.opponents = strong.map(|it| if it { Opponents::Strong } else { Opponents::Casual });
        rules.expansion = knights.then_some(Expansion::CitiesAndKnights);
        Ok(rules)
    }
}
