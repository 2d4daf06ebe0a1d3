//! Random positions, and their facts as a player would count them from the hexes.

use osadnici::Resource::{self, Brick, Ore, Sheep, Wheat, Wood};
use osadnici::{
    Expansion, HarborKind, Input, Layout, Numbers, Opponents, Rules, Seat, Setup, Size,
};

pub const RESOURCES: [Resource; 5] = [Wood, Brick, Sheep, Wheat, Ore];

/// A village and the corner that its road leads to, if that is known.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub owner: Seat,
    pub corner: usize,
    pub road: Option<usize>,
}

pub struct Table {
    pub input: Input,
    pub players: usize,
    /// Whether the game is Cities & Knights.
    pub has_city: bool,
    /// The villages on the board, in order.
    pub pieces: Vec<Piece>,
    layout: Layout,
}

/// A seeded linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, sides: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }
}

fn pips(number: u8) -> i32 {
    6 - (7 - i32::from(number)).abs()
}

impl Table {
    /// Any board, number of players and game. Each village took one of the eight richest corners,
    /// and its road, where known, points anywhere.
    pub fn random(seed: u64, is_finished: bool) -> Self {
        let mut dice = Dice(seed);
        let players = [2, 3, 3, 4, 4, 4, 4, 4, 5, 6][dice.below(10)];
        let size = if players > 4 { Size::Extended } else { Size::Base };
        let mut input = Input::from(Setup::random(size, Numbers::Shuffled, seed));
        let has_city = dice.below(3) == 0;
        input.setup.players = Some(players as u8);
        input.rules = Rules::usual(has_city.then_some(Expansion::CitiesAndKnights));
        input.rules.trading = [None, Some(false), Some(true)][dice.below(3)];
        // The search against strong opponents is slow, so only a few of the drafts have them.
        input.rules.opponents = match seed % 15 {
            0 if players <= 4 => Some(Opponents::Strong),
            1 | 2 => Some(Opponents::Casual),
            _ => None,
        };
        let layout = Layout::of(size);
        let mut table = Self { input, players, has_city, pieces: Vec::new(), layout };
        for turn in 0..if is_finished { 2 * players } else { dice.below(2 * players) } {
            let mut free = table.free(&table.pieces);
            free.sort_by_key(|&corner| -table.total(&[corner]));
            let corner = free[dice.below(8.min(free.len()))];
            let ways = table.neighbors(corner);
            let road = (dice.below(6) > 0).then(|| ways[dice.below(ways.len())]);
            let owner = Seat::ALL[turn.min(2 * players - 1 - turn)];
            table.pieces.push(Piece { owner, corner, road });
            table.input.setup.villages.push(corner as u8);
            table.input.roads.push(road.map(|it| it as u8));
        }
        table
    }

    pub fn neighbors(&self, corner: usize) -> Vec<usize> {
        self.layout.corners[corner].neighbors.iter().map(|it| it.index()).collect()
    }

    /// Whether two corners are the same or neighbours.
    pub fn touch(&self, a: usize, b: usize) -> bool {
        a == b || self.layout.corners[a].neighbors.iter().any(|it| it.index() == b)
    }

    /// The corners that `pieces` leave free.
    pub fn free(&self, pieces: &[Piece]) -> Vec<usize> {
        let is_free = |&corner: &usize| pieces.iter().all(|it| !self.touch(it.corner, corner));
        (0..self.layout.corners.len()).filter(is_free).collect()
    }

    /// How many roads it takes from one of `starts` to `target`, around the villages of `pieces`.
    pub fn roads_between(&self, starts: &[usize], target: usize, pieces: &[Piece]) -> Option<u8> {
        let mut reached = starts.to_vec();
        (0..=4).find(|_| {
            let has_arrived = reached.contains(&target);
            reached = reached.iter().flat_map(|&it| self.neighbors(it)).collect();
            reached.retain(|&corner| pieces.iter().all(|it| it.corner != corner));
            reached.sort();
            reached.dedup();
            has_arrived
        })
    }

    /// The corners where the road of `piece` may end.
    pub fn road_ends(&self, piece: &Piece) -> Vec<usize> {
        piece.road.map_or(self.neighbors(piece.corner), |road| vec![road])
    }

    /// How many more roads `seat` needs to `target`.
    pub fn roads_needed(&self, seat: Seat, target: usize, pieces: &[Piece]) -> Option<u8> {
        let own = pieces.iter().filter(|it| it.owner == seat);
        let starts: Vec<_> =
            own.flat_map(|it| [self.road_ends(it), vec![it.corner]].concat()).collect();
        self.roads_between(&starts, target, pieces)
    }

    /// The producing hexes at `corners`, each with its resource and number.
    fn hexes(&self, corners: &[usize]) -> Vec<(u8, usize, u8)> {
        let hexes = corners.iter().flat_map(|&corner| &self.layout.corners[corner].hexes);
        let producing = |&hex: &u8| {
            let tile = self.input.setup.hexes[usize::from(hex)];
            Some((hex, tile.resource as usize, tile.number?))
        };
        hexes.filter_map(producing).collect()
    }

    /// How many hexes `corners` touch, deserts included. One that two of them touch counts twice.
    pub fn land(&self, corners: &[usize]) -> i32 {
        corners.iter().map(|&corner| self.layout.corners[corner].hexes.len() as i32).sum()
    }

    /// The pips printed around `corners`, by resource.
    pub fn pips(&self, corners: &[usize]) -> [i32; 5] {
        let mut all = [0; 5];
        self.hexes(corners).iter().for_each(|&(_, resource, number)| all[resource] += pips(number));
        all
    }

    pub fn total(&self, corners: &[usize]) -> i32 {
        self.pips(corners).iter().sum()
    }

    pub fn board_pips(&self) -> [i32; 5] {
        self.pips(&(0..self.layout.corners.len()).collect::<Vec<_>>()).map(|pips| pips / 6)
    }

    /// What a first village, and a second if given, collect on `roll`: each resource, and then
    /// paper, cloth and coin.
    fn collected(&self, villages: &[usize], roll: u8) -> [i32; 8] {
        let mut cards = [0; 8];
        for (place, &village) in villages.iter().enumerate() {
            for (_, resource, _) in self.hexes(&[village]).into_iter().filter(|it| it.2 == roll) {
                cards[resource] += 1;
                if self.has_city && place == 1 {
                    let commodity =
                        [Wood, Sheep, Ore].iter().position(|&it| it as usize == resource);
                    cards[commodity.map_or(resource, |it| 5 + it)] += 1;
                }
            }
        }
        cards
    }

    /// What they collect over the 36 ways that two dice fall.
    pub fn income(&self, villages: &[usize]) -> [i32; 8] {
        let by_roll: Vec<_> =
            (2..=12).map(|roll| (pips(roll), self.collected(villages, roll))).collect();
        std::array::from_fn(|kind| by_roll.iter().map(|(ways, cards)| ways * cards[kind]).sum())
    }

    pub fn lacks(&self, villages: &[usize]) -> Vec<usize> {
        (0..5).filter(|&it| self.pips(villages)[it] == 0).collect()
    }

    /// The starting hand, if `corner` is the second village.
    pub fn cards(&self, corner: usize) -> Vec<usize> {
        let mut cards: Vec<_> = self.hexes(&[corner]).iter().map(|hex| hex.1).collect();
        cards.sort();
        cards
    }

    pub fn pays_for(&self, corner: usize, price: &[Resource]) -> bool {
        price.iter().all(|&it| self.cards(corner).contains(&(it as usize)))
    }

    pub fn numbers(&self, corners: &[usize]) -> Vec<u8> {
        (2..=12).filter(|&number| self.hexes(corners).iter().any(|hex| hex.2 == number)).collect()
    }

    pub fn harbor(&self, corner: usize) -> Option<HarborKind> {
        let mut harbors = self.input.setup.harbors.iter();
        harbors.find(|harbor| harbor.corners.contains(&(corner as u8))).map(|harbor| harbor.kind)
    }

    /// How many cards of a kind buy one, with villages on `corners`.
    pub fn rate(&self, corners: &[usize], kind: usize) -> i32 {
        let rate = |&corner: &usize| match self.harbor(corner) {
            Some(HarborKind::Any) => 3,
            Some(harbor) if harbor as usize == kind => 2,
            _ => 4,
        };
        corners.iter().map(rate).min().unwrap()
    }

    /// Whether `percent` is the chance that `seat` has an active knight before the first attack, as
    /// playing the game of docs/reasons.md with dice shows it, within four standard errors.
    pub fn is_knight_chance(&self, seat: Seat, villages: &[usize], percent: f64) -> bool {
        const GAMES: usize = 4_000;
        let by_roll: Vec<_> = (2..=12).map(|roll| self.collected(villages, roll)).collect();
        let rates: Vec<_> = (0..8).map(|kind| self.rate(villages, kind)).collect();
        let mut start = [0; 8];
        self.cards(villages[1]).into_iter().for_each(|card| start[card] += 1);
        // Paid from the hand, so that a missing card counts as -1.
        [Sheep, Wheat, Ore].into_iter().for_each(|card| start[card as usize] -= 1);
        let mut dice = Dice(1);
        let mut play = || {
            let (mut hand, mut ships) = (start, 0);
            for roller in (0..self.players).cycle() {
                ships += usize::from(dice.below(6) < 3);
                if ships == 7 {
                    break;
                }
                let cards = by_roll[dice.below(6) + dice.below(6)];
                (0..8).for_each(|kind| hand[kind] += cards[kind]);
                let worth = |kind: usize| hand[kind].min(hand[kind] / rates[kind]);
                if roller == seat.index() && (0..8).map(worth).sum::<i32>() >= 0 {
                    return true;
                }
            }
            false
        };
        let (share, told) =
            ((0..GAMES).filter(|_| play()).count() as f64 / GAMES as f64, percent / 100.0);
        (share - told).abs() <= 0.01 + 4.0 * (told * (1.0 - told) / GAMES as f64).sqrt()
    }
}
