//! Why the model prefers one finished draft to another.

use super::context::ContextFeatures;
use super::features::Topic;
use super::judge::Judge;
use super::network::Sums;
use super::pair::PairFeatures;
use crate::game::{Draft, Seat};

/// The way from one draft to the other is walked in this many steps.
const STEPS: usize = 8;
const OWN: usize = PairFeatures::COUNT + ContextFeatures::COUNT;

impl Judge<'_> {
    /// How much higher the logarithm of the odds that `seat` wins is after the finished draft `a`
    /// than after `b`, split by topic in the order of [`Topic::ALL`]. The shares add up to the whole.
    pub fn account(&self, a: &Draft, b: &Draft, seat: Seat) -> [f32; Topic::ALL.len()] {
        let network = &self.full;
        let changes = changes(self.seen(a, seat), self.seen(b, seat))
            .map(|change| network.see(Sums::ZERO, &change.map(|it| it / STEPS as f32)));
        let mut sums = network.see(network.start, &self.seen(b, seat).0);
        let (mut shares, mut strength) = ([0.0; Topic::ALL.len()], network.strength(sums));
        for step in 0..STEPS {
            for place in 0..changes.len() {
                // Whichever topic moves first is credited differently, so they take turns.
                let topic = if step % 2 == 0 { place } else { changes.len() - 1 - place };
                sums = sums + changes[topic];
                let before = std::mem::replace(&mut strength, network.strength(sums));
                shares[topic] += strength - before;
            }
        }
        let odds = |end| {
            let chance = self.win_chances(end)[seat.index()];
            chance / (1.0 - chance).max(f32::EPSILON)
        };
        shares[Topic::Opponents as usize] =
            libm::logf(odds(a) / odds(b)) - shares.iter().sum::<f32>();
        shares
    }

    /// The features of `seat`, and its pips.
    fn seen(&self, end: &Draft, seat: Seat) -> ([f32; OWN], f32) {
        let (pair, mut all) = (end.pair(seat), [0.0; OWN]);
        let (own, context) = all.split_at_mut(PairFeatures::COUNT);
        own.copy_from_slice(&PairFeatures::new(&self.facts, pair).to_array());
        self.contexts(end, &mut |other, features| {
            if other == seat {
                context.copy_from_slice(&features.to_array());
            }
        });
        (all, self.facts.production.with(pair[0], Some(pair[1])).total.max(1).into())
    }
}

/// The features of `a` less those of `b`, by topic. Most features grow with the pips, and that part
/// of their change counts as production.
fn changes(
    (a, a_pips): ([f32; OWN], f32),
    (b, b_pips): ([f32; OWN], f32),
) -> [[f32; OWN]; Topic::Opponents as usize] {
    let (mut changes, mut index) = ([[0.0; OWN]; Topic::Opponents as usize], 0);
    for &(topic, growth, count) in PairFeatures::FIELDS.iter().chain(ContextFeatures::FIELDS) {
        for _ in 0..count {
            let per_pip = (a[index] + b[index]) / (a_pips + b_pips) * f32::from(growth as u8) / 2.0;
            let grown = per_pip * (a_pips - b_pips);
            changes[Topic::Production as usize][index] = grown;
            changes[topic as usize][index] += a[index] - b[index] - grown;
            index += 1;
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Production, Rules, Setup};
    use crate::model::BoardFacts;

    #[test]
    fn shares_go_to_what_differs() {
        let setup = Setup::beginners();
        let board = Board::new(&setup.hexes, &setup.harbors).unwrap();
        let production = Production::new(&board);
        let judge = Judge::new(BoardFacts::new(&board, &production), 2, Rules::default());
        let end = |villages: [u8; 4]| Draft::new(board.geometry(), 2, &villages).unwrap();
        let account = |a, b| judge.account(&end(a), &end(b), Seat::A);
        let largest = |shares: [f32; 9]| {
            Topic::ALL.into_iter().zip(shares).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
        };
        let usual = [31, 12, 40, 34];
        assert!(account(usual, usual).iter().all(|share| share.abs() < 1e-4));
        assert_eq!(largest(account([31, 1, 2, 34], usual)), Topic::Opponents);
        let swapped = account(usual, [34, 12, 40, 31]);
        let moved = |topic: Topic| swapped[topic as usize].abs() > 1e-4;
        assert!(moved(Topic::StartingCards) && !moved(Topic::Production) && !moved(Topic::Robber));
    }
}
