//! Choosing between hands of cards, in the base game and in Cities & Knights alike.

use super::best_of;
use crate::game::Tabletop;
use crate::game::cards::Cards;

/// When a hand is judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// It has to last through the turns of others.
    Waiting,
    /// Its owner has rolled, and may spend it now.
    Acting,
}

/// One player's strength for any hand that they might hold, while all else stays as it is.
pub trait HandStrength {
    /// A softmax over the strengths of all players gives their chances to win.
    fn strength(&self, hand: Cards, moment: Moment) -> f32;

    /// The `count` cards of `hand` that the player misses least, chosen one by one.
    fn least_missed(&self, hand: Cards, count: u8, moment: Moment) -> Cards {
        let mut kept = hand;
        for _ in 0..count {
            let hands = kept.kinds().map(|it| kept - Cards::one(it));
            (kept, _) = best_of(hands, |it| self.strength(it, moment)).expect("there are enough");
        }
        hand - kept
    }
}

/// What one player thinks of their own hand, and of those of their opponents.
pub trait HandJudge {
    type Hands: HandStrength;

    /// What the player sees, their seat, and their hand.
    fn seat(&self) -> (&Tabletop<'_>, usize, Cards);

    fn own(&self) -> Self::Hands;

    /// As far as the player can tell.
    fn opponent(&self, seat: usize) -> Self::Hands;

    /// The odds of each opponent, with the hand that was counted. Our own are left at zero.
    fn opposing_odds(&self) -> [f32; 6] {
        let ((tabletop, seat, _), mut odds) = (self.seat(), [0.0; 6]);
        for other in tabletop.others(seat) {
            let hand = tabletop.holdings[other].counted;
            odds[other] = self.opponent(other).strength(hand, Moment::Waiting).exp();
        }
        odds
    }

    /// Each opponent's share of the games that we lose, which is how much their gain costs us.
    fn threats(&self) -> [f32; 6] {
        let odds = self.opposing_odds();
        let all: f32 = odds.iter().sum();
        odds.map(|it| it / all)
    }
}
