//! Ready-made boards: the beginners' one, and random ones.

use super::{Board, Kit, Setup, Tile};
use crate::game::Resource::{self, Brick, Desert, Ore, Sheep, Wheat, Wood};
use crate::grid::{Geometry, Size, spiral};
use crate::rng::Rng;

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
        let (kit, rng) = (Kit::of(size), &mut Rng::new(seed));
        let paths = spiral::paths(Geometry::of(size));
        let mut resources = Vec::new();
        for (resource, count) in Resource::ALL.into_iter().zip(kit.tiles) {
            resources.resize(resources.len() + usize::from(count), resource);
        }
        let mut tokens = kit.tokens.to_vec();
        let hexes = loop {
            rng.shuffle(&mut resources);
            if numbers == Numbers::Shuffled {
                rng.shuffle(&mut tokens);
            }
            let path = &paths[rng.below(paths.len())];
            let laid = spiral::lay(path, &tokens, &|hex| resources[hex.index()] == Desert);
            let hexes =
                tiles(&resources, &laid.expect("the kit has a token for every hex but deserts"));
            if Board::new(&hexes, &[]).is_ok_and(|board| board.touching_reds().is_none()) {
                break hexes;
            }
        };
        let mut harbors = kit.frame(rng.below(6));
        let mut kinds: Vec<_> = harbors.iter().map(|harbor| harbor.kind).collect();
        rng.shuffle(&mut kinds);
        for (harbor, kind) in harbors.iter_mut().zip(kinds) {
            harbor.kind = kind;
        }
        Self { hexes, harbors, villages: Vec::new(), players: Some(size.max_players()) }
    }
}

fn tiles(resources: &[Resource], numbers: &[u8]) -> Vec<Tile> {
    let tile = |(&resource, &number)| Tile { resource, number: (number > 0).then_some(number) };
    resources.iter().zip(numbers).map(tile).collect()
}
