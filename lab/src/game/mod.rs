//! The rules of the base game. A game lists its legal moves and applies them, and does not know who
//! plays it. Cities & Knights uses the [`Tabletop`], the [`Dealer`], the cards and the map too.

mod apply;
pub mod building;
pub mod cards;
mod dealer;
pub mod map;
mod moves;
mod public;
mod tabletop;
#[cfg(test)]
pub mod tests;
mod trail;
mod view;

use osadnici::Rules;
use osadnici::internal::{Corner, Draft, Kit, Rng};

use cards::{Cards, Development};
pub use dealer::Dealer;
pub use map::Map;
pub use moves::{Move, Offer, Phase, Request};
pub use public::Public;
pub use tabletop::{Holdings, Tabletop};
pub use view::{Secrets, View};

/// A game after its draft.
#[derive(Clone)]
pub struct Game<'a> {
    pub public: Public<'a>,
    secrets: [Secrets; 6],
    deck: Vec<Development>,
    /// Apart from all other luck, so that games with one seed roll alike whatever is played.
    dice: Rng,
    thefts: Rng,
}

impl<'a> Game<'a> {
    /// Sets up the finished `draft`. Where it does not know a village's road, `lay` says where that leads.
    pub fn new(
        map: &'a Map,
        draft: &Draft,
        rules: Rules,
        mut rng: Rng,
        lay: impl Fn(&Public, usize, Corner) -> Corner,
    ) -> Self {
        let kinds = Development::ALL.into_iter().zip(Kit::of(map.geometry.size()).deck);
        let mut game = Self {
            public: Public::new(map, draft.players(), rules),
            secrets: Default::default(),
            deck: kinds.flat_map(|(card, count)| std::iter::repeat_n(card, count.into())).collect(),
            dice: Rng::new(rng.bits()),
            thefts: Rng::new(rng.bits()),
        };
        rng.shuffle(&mut game.deck);
        let villages = || {
            let villages = draft.villages().iter().enumerate();
            villages.map(|(turn, &village)| (turn, draft.owner(turn).index(), village))
        };
        for (turn, player, village) in villages() {
            game.public.put_village(player, village);
            if turn >= draft.players() {
                game.draw(player, Cards::new(map.production.at(village).cards));
            }
        }
        for (turn, player, village) in villages() {
            let toward = draft.road(turn).unwrap_or_else(|| lay(&game.public, player, village));
            let edge = map.geometry.edge_between(village, toward).expect("a road joins neighbours");
            game.public.put_road(player, edge);
        }
        game
    }

    pub fn view(&self, seat: usize) -> View<'_> {
        View { public: &self.public, seat, own: self.secrets[seat] }
    }

    /// The points of `player`, hidden ones included.
    pub fn points(&self, player: usize) -> u8 {
        self.view(player).points()
    }

    pub fn winner(&self) -> Option<usize> {
        (self.public.phase == Phase::Over).then_some(self.public.active)
    }

    /// What the dice will show. No player sees this.
    pub fn next_roll(&self) -> u8 {
        throw(&mut self.dice.clone())
    }

    /// What the robber will take from `victim`. No player sees this.
    pub fn next_theft(&self, victim: usize) -> usize {
        self.secrets[victim].hand.any(&mut self.thefts.clone())
    }

    /// The development cards, the top one last. No player sees them.
    pub fn deck(&self) -> &[Development] {
        &self.deck
    }
}

impl<'a> Dealer<'a> for Game<'a> {
    fn hand_and_tabletop(&mut self, player: usize) -> (&mut Cards, &mut Tabletop<'a>) {
        (&mut self.secrets[player].hand, &mut self.public.tabletop)
    }
}

fn throw(dice: &mut Rng) -> u8 {
    (2 + dice.below(6) + dice.below(6)) as u8
}
