//! Who sits at the tables that the advice is for.
//!
//! People who play well trade. So when three or more play and are not known to trade, seven tables in
//! ten are beginners who do not, as children and simple programs play. The rest are of mixed skill.

use osadnici::Rules;
use osadnici::internal::{Draft, Rng};

use crate::game::Map;
use crate::players::expert::network::Network;
use crate::table::{self, Outcome, Skill, Table};

/// Plays the finished draft `end` at a random table. `lab/train/train.py` mixes its games likewise.
pub fn play(map: &Map, end: &Draft, rules: Rules, rng: &mut Rng) -> Outcome {
    if rng.below(10) < 7 && end.players() > 2 && rules.trading != Some(true) {
        play_beginners(map, end, rules, rng)
    } else {
        table::play(map, end, rules, rng)
    }
}

/// Plays it among beginners who do not trade.
pub fn play_beginners(map: &Map, end: &Draft, mut rules: Rules, rng: &mut Rng) -> Outcome {
    rules.trading = Some(false);
    let table = Table::new(map, end, rules, Network::tuned(), rng);
    table.seat([Skill::Beginner; 6], rng).play_with_luck(|_, _| {})
}
