//! An opponent to practise against.

use super::{Choice, advise};
use crate::explain::Grade;
use crate::game::{Criterion, Input, Params};
use crate::problem::Problem;
use crate::rng::Rng;

/// The opponent chooses among at most this many corners.
const FAVOURITES: usize = 4;

/// What a strong player who places next might pick: the advised corner or a near tie. `None` once
/// the draft is over.
pub fn opponent_pick(input: &Input, rng: &mut Rng) -> Result<Option<Choice>, Problem> {
    let mut list = next_choices(input)?;
    let top = list.first().map_or(0.0, |choice| choice.score);
    list.truncate(FAVOURITES);
    list.retain(|choice| Grade::of(top - choice.score) <= Grade::Excellent);
    Ok((!list.is_empty()).then(|| list.swap_remove(rng.below(list.len()))))
}

/// The list by `best` for the village that is placed next.
pub fn next_choices(input: &Input) -> Result<Vec<Choice>, Problem> {
    let input = Input { player: None, criterion: Some(Criterion::Best), ..input.clone() };
    let advice = advise(&input, &Params::default())?;
    Ok(if advice.placed == 0 { advice.options.first } else { advice.options.second })
}
