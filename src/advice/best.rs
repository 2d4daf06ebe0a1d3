//! The ranked lists of `best`.

use super::advise::{FirstVillage, Lists, Options};
use super::choice::{Choice, rounded_chances};
use super::shortlist::{Shortlist, Standing};
use crate::explain::{Explainer, rest_of_line, rounded};
use crate::grid::Corner;
use crate::search::{Candidate, Search};

/// So many options at the top of a list always give their line.
const WITH_LINE: usize = 3;

/// The lists that the seat of `search` still needs.
pub fn lists(search: &Search, explainer: &Explainer, rule: FirstVillage) -> Lists {
    let [built, last] = search.draft.villages_of(search.seat);
    let mut firsts = built.is_none().then(|| Ranking::new(search, None));
    let index =
        firsts.as_ref().filter(|_| rule == FirstVillage::Likeliest).map_or(0, Ranking::likeliest);
    let first = built.or(firsts.as_ref().map(|it| it.candidates[index].corner));
    let seconds = last.is_none().then(|| Ranking::new(search, first));
    let end = seconds.as_ref().map_or(search.draft, |it| it.candidates[it.likeliest()].line);
    if let Some(firsts) = &mut firsts {
        // The line, the second list and the plan must name one second village. The list has looked
        // at that village most closely.
        firsts.candidates[index].line = end;
    }
    let choices =
        |list: Option<Ranking>| list.map_or(Vec::new(), |it| it.choices(search, explainer));
    let options = Options { first: choices(firsts), second: choices(seconds) };
    Lists { first: first.expect("it is built or advised"), options, end }
}

/// The corners for one village, the best first.
struct Ranking {
    /// Our first village, if the list is for the second.
    first: Option<Corner>,
    candidates: Vec<Candidate>,
    standings: Vec<Standing>,
    shortlist: Shortlist,
}

impl Ranking {
    fn new(search: &Search, first: Option<Corner>) -> Self {
        let (candidates, still_free) = (search.ranked(first), search.still_free(first));
        let standing = |candidate: &Candidate| Standing {
            score: rounded(candidate.chance),
            pips: search.judge.facts.production.at(candidate.corner).total,
            still_free: rounded(still_free[candidate.corner]),
        };
        let standings: Vec<_> = candidates.iter().map(standing).collect();
        Self { first, shortlist: Shortlist::of(&standings, true), candidates, standings }
    }

    /// The index of the best corner that will probably still be free.
    fn likeliest(&self) -> usize {
        self.shortlist.likeliest
    }

    /// Whether the corner at `index` gives its line: the leaders, and what a waiting player may get.
    fn has_line(&self, index: usize) -> bool {
        index < WITH_LINE || self.shortlist.kept.contains(&index)
    }

    fn choices(&self, search: &Search, explainer: &Explainer) -> Vec<Choice> {
        let candidates = self.candidates.iter().enumerate();
        let shown =
            candidates.clone().map(|(at, it)| (it.corner, self.has_line(at).then_some(it.line)));
        let reasons = explainer.reasons(self.first, &shown.collect::<Vec<_>>());
        let choice = |((index, candidate), reasons): ((usize, &Candidate), _)| {
            let (Standing { score, pips, still_free }, has_line) =
                (self.standings[index], self.has_line(index));
            Choice {
                corner: candidate.corner,
                score,
                pips,
                road: candidate.road,
                leads_to: explainer.leads_to(&candidate.line, candidate.corner),
                reasons,
                still_free: Some(still_free),
                line: has_line.then(|| rest_of_line(&search.draft, &candidate.line)),
                chances: has_line.then(|| rounded_chances(candidate, search.seat)),
            }
        };
        candidates.zip(reasons).map(choice).collect()
    }
}
