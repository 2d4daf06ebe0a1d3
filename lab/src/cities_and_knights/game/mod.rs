//! The rules of Cities & Knights. As in the base game, a game lists its legal moves and applies them,
//! and does not know who plays it.

mod apply;
pub mod building;
mod dice;
mod duties;
pub mod knights;
pub mod moves;
mod play;
pub mod progress;
mod public;
#[cfg(test)]
pub mod tests;
mod view;

use osadnici::Rules;
use osadnici::internal::{Corner, Draft, Rng};

use crate::game::cards::Cards;
use crate::game::{Dealer, Holdings, Map, Tabletop};
pub use dice::Dice;
pub use knights::Knight;
pub use moves::{Duty, Move, Phase, Play};
use progress::Deck;
pub use progress::{Progress, Track};
pub use public::{Attack, Estate, Public, SHIP_STEPS};
pub use view::{Secrets, View};

/// A game after its draft.
#[derive(Clone)]
pub struct Game<'a> {
    pub public: Public<'a>,
    secrets: [Secrets; 6],
    decks: [Deck; 3],
    /// Apart from all other luck, so that games with one seed roll alike whatever is played.
    dice: Rng,
    thefts: Rng,
}

impl<'a> Game<'a> {
    /// Sets up the finished `draft`, in which each player's second piece is a city. Where it does not
    /// know a piece's road, `lay` says where that leads.
    pub fn new(
        map: &'a Map,
        draft: &Draft,
        rules: Rules,
        mut rng: Rng,
        lay: impl Fn(&Public, usize, Corner) -> Corner,
    ) -> Self {
        let mut game = Self {
            public: Public::new(map, draft.players(), rules),
            secrets: Default::default(),
            dice: Rng::new(rng.bits()),
            thefts: Rng::new(rng.bits()),
            decks: Track::ALL.map(|track| Deck::shuffled(track, &mut rng)),
        };
        game.public.deck_sizes = game.decks.each_ref().map(Deck::size);
        let pieces = || {
            let corners = draft.villages().iter().enumerate();
            corners.map(|(turn, &corner)| (turn, draft.owner(turn).index(), corner))
        };
        for (turn, player, corner) in pieces() {
            game.public.put_village(player, corner);
            if turn >= draft.players() {
                game.public.put_city(player, corner);
                game.draw(player, Cards::new(map.production.at(corner).cards));
            }
        }
        for (turn, player, corner) in pieces() {
            let toward = draft.road(turn).unwrap_or_else(|| lay(&game.public, player, corner));
            let edge = map.geometry.edge_between(corner, toward).expect("a road joins neighbours");
            game.public.put_road(player, edge);
        }
        game
    }

    /// The game as the player with `view` imagines it, to try moves on. The others hold the cards that
    /// were counted, and no progress cards. The decks are empty.
    pub fn imagined(view: &View<'a>) -> Self {
        let counted = |own: Holdings| Secrets { hand: own.counted, ..Secrets::default() };
        let mut secrets = view.holdings.map(counted);
        secrets[view.seat] = view.own;
        Self {
            public: *view.public,
            secrets,
            decks: [Deck::EMPTY; 3],
            dice: Rng::new(0),
            thefts: Rng::new(view.turns.into()),
        }
    }

    pub fn view(&self, seat: usize) -> View<'_> {
        let shown = match self.public.phase {
            Phase::Owes(player, Duty::TakeCards(victim)) if player == seat => {
                Secrets { hand: self.secrets[victim].hand, ..Secrets::default() }
            }
            Phase::Owes(player, Duty::TakeProgress(victim)) if player == seat => {
                Secrets { progress: self.secrets[victim].progress, ..Secrets::default() }
            }
            _ => Secrets::default(),
        };
        View { public: &self.public, seat, own: self.secrets[seat], shown }
    }

    /// The cards of `player`. Only they see them.
    pub fn secrets(&self, player: usize) -> Secrets {
        self.secrets[player]
    }

    pub fn winner(&self) -> Option<usize> {
        (self.public.phase == Phase::Over).then_some(self.public.active)
    }

    /// What the dice will show. No player sees this.
    pub fn next_dice(&self) -> Dice {
        Dice::throw(&mut self.dice.clone())
    }

    /// What the robber will take from `victim`. No player sees this.
    pub fn next_theft(&self, victim: usize) -> usize {
        self.secrets[victim].hand.any(&mut self.thefts.clone())
    }

    /// No player sees this.
    pub fn deck(&self, track: Track) -> &Deck {
        &self.decks[track as usize]
    }

    /// `player` draws a progress card, if one is left, and lays it out if it is a point.
    fn draw_progress(&mut self, player: usize, track: Track) {
        let Some(card) = self.decks[track as usize].draw() else { return };
        self.public.deck_sizes[track as usize] -= 1;
        if card.is_point() {
            self.public.estates[player].point_cards += 1;
            self.public.holdings[player].other_points += 1;
        } else {
            self.add_progress(player, card);
        }
    }

    fn add_progress(&mut self, player: usize, card: Progress) {
        self.secrets[player].progress.add(card);
        self.public.estates[player].progress[card.track() as usize] += 1;
    }

    fn remove_progress(&mut self, player: usize, card: Progress) {
        self.secrets[player].progress.remove(card);
        self.public.estates[player].progress[card.track() as usize] -= 1;
    }

    /// `player` puts `card` back under its deck.
    fn return_progress(&mut self, player: usize, card: Progress) {
        self.remove_progress(player, card);
        self.decks[card.track() as usize].put_under(card);
        self.public.deck_sizes[card.track() as usize] += 1;
    }
}

impl<'a> Dealer<'a> for Game<'a> {
    fn hand_and_tabletop(&mut self, player: usize) -> (&mut Cards, &mut Tabletop<'a>) {
        (&mut self.secrets[player].hand, &mut self.public.tabletop)
    }
}
