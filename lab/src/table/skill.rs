//! The kinds of player, and who sits at the tables that the advice is for.

use clap::ValueEnum;
use osadnici::Opponents;
use osadnici::internal::Rng;

use crate::game::Tabletop;

/// How well somebody plays, from the best down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Skill {
    /// The expert with a wider search, too slow to train on.
    Master,
    /// Searches its turn with a learned strength.
    Expert,
    /// The expert, misjudging every choice a little.
    Amateur,
    /// Saves for one goal at a time.
    Yardstick,
    /// Buys whatever is nearest, and trades with the bank at once.
    Beginner,
    /// The beginner who neglects development cards.
    Builder,
    /// Makes any legal move.
    Random,
}

impl Skill {
    /// The players of a random table, who mostly play with their like.
    pub fn mix(tabletop: &Tabletop, rng: &mut Rng) -> [Self; 6] {
        use Skill::{Amateur, Beginner, Builder, Expert, Yardstick};
        const CASUAL: &[Skill] = &[Builder, Builder, Builder, Beginner];
        const KEEN: [&[Skill]; 3] =
            [&[Expert], &[Expert, Amateur], &[Expert, Amateur, Yardstick, Builder]];
        let keen = KEEN[rng.below(KEEN.len())];
        let pool = if is_casual_table(tabletop, rng) { CASUAL } else { keen };
        [(); 6].map(|()| pool[rng.below(pool.len())])
    }
}

/// Of four tables whose opponents are not known, how many are casual. We suppose that keen players
/// meet in duels and trade where they can, so other tables are more often casual.
pub fn casual_quarters(players: usize, trades: bool) -> usize {
    match (players, trades) {
        (2, _) => 1,
        (_, true) => 2,
        (_, false) => 3,
    }
}

/// The rules decide where they name the opponents, and chance otherwise. It draws once from `rng` either way.
pub fn is_casual_table(tabletop: &Tabletop, rng: &mut Rng) -> bool {
    let by_chance = rng.below(4) < casual_quarters(tabletop.players, tabletop.allows_trading());
    tabletop.rules.opponents.map_or(by_chance, |it| it == Opponents::Casual)
}
