//! Ready-made boards: the beginners' one, and random ones.

mod balanced;

use std::rc::Rc;

use super::{Board, Kit, Setup, Tile};
use crate::game::Resource::{self, Brick, Desert, Ore, Sheep, Wheat, Wood};
use crate::grid::{Geometry, Hex, Size, spiral};
use crate::rng::Rng;
pub use balanced::BalancedBoard;

/// How the number tokens of a random board go down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbers {
    /// In letter order, inward from a corner hex.
    #[default]
    Spiral,
    /// In any order.
    Shuffled,
}

impl Setup {
    /// The rule book's board for beginners, for four players.
    pub fn beginners() -> Self {
        let resources = [
            Ore, Sheep, Wood, Wheat, Brick, Sheep, Brick, Wheat, Wood, Desert, Wood, Ore, Wood,
            Ore, Wheat, Sheep, Brick, Wheat, Sheep,
        ];
        let numbers = [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11];
        let harbors = Kit::of(Size::Base).frame(0);
        Self { hexes: tiles(&resources, &numbers), harbors, villages: Vec::new(), players: Some(4) }
    }

    /// A random board for as many players as fit, with the red numbers apart and the harbours
    /// shuffled. A seed deals the same board in every release.
    pub fn random(size: Size, numbers: Numbers, seed: u64) -> Self {
        let (mut arrangement, rng) = (Arrangement::new(size, numbers), &mut Rng::new(seed));
        loop {
            arrangement.shuffle(rng);
            let board = Board::new(&arrangement.hexes(), &[]);
            if board.is_ok_and(|board| board.touching_reds().is_none()) {
                return arrangement.framed(rng);
            }
        }
    }
}

/// The box's hexes and tokens in some order.
#[derive(Clone)]
struct Arrangement {
    size: Size,
    numbers: Numbers,
    resources: Vec<Resource>,
    tokens: Vec<u8>,
    /// The spirals along which the tokens can be laid, and the index of the one in use.
    paths: Rc<[Vec<Hex>]>,
    path: usize,
}

impl Arrangement {
    fn new(size: Size, numbers: Numbers) -> Self {
        let (kit, mut resources) = (Kit::of(size), Vec::new());
        for (resource, count) in Resource::ALL.into_iter().zip(kit.tiles) {
            resources.resize(resources.len() + usize::from(count), resource);
        }
        let paths = spiral::paths(Geometry::of(size)).into();
        Self { size, numbers, resources, tokens: kit.tokens.to_vec(), paths, path: 0 }
    }

    fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.resources);
        if self.numbers == Numbers::Shuffled {
            rng.shuffle(&mut self.tokens);
        }
        self.path = rng.below(self.paths.len());
    }

    /// The same with two hexes swapped, or two tokens if they may lie in any order.
    fn with_a_swap(&self, rng: &mut Rng) -> Self {
        let (mut changed, hexes, tokens) = (self.clone(), self.resources.len(), self.tokens.len());
        if self.numbers == Numbers::Shuffled && rng.below(2) == 0 {
            changed.tokens.swap(rng.below(tokens), rng.below(tokens));
        } else {
            changed.resources.swap(rng.below(hexes), rng.below(hexes));
        }
        changed
    }

    fn hexes(&self) -> Vec<Tile> {
        let is_desert = |hex: Hex| self.resources[hex.index()] == Desert;
        let laid = spiral::lay(&self.paths[self.path], &self.tokens, &is_desert);
        tiles(&self.resources, &laid.expect("the kit has a token for every hex but deserts"))
    }

    /// The board in a frame that is turned at random, with the harbours shuffled.
    fn framed(&self, rng: &mut Rng) -> Setup {
        let mut harbors = Kit::of(self.size).frame(rng.below(6));
        let mut kinds: Vec<_> = harbors.iter().map(|harbor| harbor.kind).collect();
        rng.shuffle(&mut kinds);
        for (harbor, kind) in harbors.iter_mut().zip(kinds) {
            harbor.kind = kind;
        }
        let players = Some(self.size.max_players());
        Setup { hexes: self.hexes(), harbors, villages: Vec::new(), players }
    }
}

fn tiles(resources: &[Resource], numbers: &[u8]) -> Vec<Tile> {
    let tile = |(&resource, &number)| Tile { resource, number: (number > 0).then_some(number) };
    resources.iter().zip(numbers).map(tile).collect()
}
