//! Positions to test on, and their facts as counted apart from the library.
// Each test uses some of these.
#![allow(dead_code)]

use osadnici::Resource::{self, Brick, Ore, Sheep, Wheat, Wood};
use osadnici::{
    Advice, Choice, Criterion, HarborKind, Input, Layout, Numbers, Params, Setup, Size, advise,
};

pub const RESOURCES: [Resource; 5] = [Wood, Brick, Sheep, Wheat, Ore];

pub fn next_list(advice: &Advice) -> &[Choice] {
    if advice.placed == 0 { &advice.options.first } else { &advice.options.second }
}

/// A random board for four, on which `villages` and their roads were placed by a simple count.
pub fn drafted(seed: u64, villages: usize) -> Table {
    let mut input = Input::from(Setup::random(Size::Base, Numbers::Shuffled, seed));
    for turn in 0..villages {
        let criterion = Some([Criterion::Resources, Criterion::Production][turn % 2]);
        let advice = advise(&input, &Params { criterion, ..Params::default() }).unwrap();
        let choice = &next_list(&advice)[0];
        input.setup.villages.push(choice.corner.number());
        input.roads.push(Some(choice.road.number()));
    }
    Table { input, layout: Layout::of(Size::Base) }
}

pub struct Table {
    pub input: Input,
    pub layout: Layout,
}

fn pips(number: u8) -> i32 {
    6 - (7 - i32::from(number)).abs()
}

impl Table {
    /// The producing hexes at `corners`, each with its resource and number.
    fn hexes(&self, corners: &[usize]) -> Vec<(u8, usize, u8)> {
        let hexes = corners.iter().flat_map(|&corner| &self.layout.corners[corner].hexes);
        let producing = |&hex: &u8| {
            let tile = self.input.setup.hexes[usize::from(hex)];
            Some((hex, tile.resource as usize, tile.number?))
        };
        hexes.filter_map(producing).collect()
    }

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

    pub fn cards(&self, corner: usize) -> Vec<usize> {
        let mut cards: Vec<_> = self.hexes(&[corner]).iter().map(|hex| hex.1).collect();
        cards.sort();
        cards
    }

    pub fn paying_rolls(&self, corners: &[usize]) -> i32 {
        (2..=12)
            .filter(|&number| self.hexes(corners).iter().any(|hex| hex.2 == number))
            .map(pips)
            .sum()
    }

    /// The most pips that the robber can block.
    pub fn exposure(&self, corners: &[usize]) -> i32 {
        let hexes = self.hexes(corners);
        let blocked = |hex| hexes.iter().filter(|it| it.0 == hex).map(|it| pips(it.2)).sum();
        hexes.iter().map(|hex| blocked(hex.0)).max().unwrap_or(0)
    }

    pub fn harbor(&self, corner: usize) -> Option<HarborKind> {
        let mut harbors = self.input.setup.harbors.iter();
        harbors.find(|harbor| harbor.corners.contains(&(corner as u8))).map(|harbor| harbor.kind)
    }

    /// Whether two corners are the same or neighbours.
    pub fn touch(&self, a: usize, b: usize) -> bool {
        a == b || self.layout.corners[a].neighbors.iter().any(|it| it.index() == b)
    }
}
