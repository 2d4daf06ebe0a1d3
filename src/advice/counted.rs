//! The ranked lists of the fixed criteria, which count hexes, resources, numbers or pips.

use std::cell::OnceCell;

use super::Choice;
use super::advise::{Lists, Options};
use crate::explain::{Explainer, Reason};
use crate::game::{Draft, FixedCriterion, Seat};
use crate::grid::Corner;
use crate::model::Judge;
use crate::search::{Search, quick_line};

/// Ranks the corners for one seat by one count.
pub struct Counter<'a> {
    count: FixedCriterion,
    judge: &'a Judge<'a>,
    draft: Draft,
    seat: Seat,
    /// The free corners, the richest first.
    by_pips: Vec<Corner>,
    search: OnceCell<Search<'a>>,
}

impl<'a> Counter<'a> {
    pub fn new(count: FixedCriterion, judge: &'a Judge<'a>, draft: Draft, seat: Seat) -> Self {
        let by_pips = FixedCriterion::Pips.rank(judge.facts.production, draft.free(), None);
        Self { count, judge, draft, seat, by_pips, search: OnceCell::new() }
    }

    /// The lists that the seat still needs.
    pub fn lists(&self, explainer: &Explainer) -> Lists {
        let (mut options, built) = (Options::default(), self.draft.villages_of(self.seat));
        let first = built[0].unwrap_or_else(|| {
            options.first = self.choices(explainer, None);
            options.first[0].corner
        });
        let mut end = self.draft;
        if built[1].is_none() {
            options.second = self.choices(explainer, Some(first));
            end = self.line(Some(first), options.second[0].corner);
        }
        for (turn, list) in end.turns(self.seat).into_iter().zip([&options.first, &options.second])
        {
            end = list.first().map_or(end, |choice| end.with_road(turn, choice.road));
        }
        // The advised roads lead where the plan grows.
        for choice in options.first.first_mut().into_iter().chain(options.second.first_mut()) {
            choice.leads_to = explainer.leads_to(&end, choice.corner);
        }
        Lists { first, options, end }
    }

    /// A guess at the finished draft if we take `choice` and go on by the criterion, while the other
    /// picks go by pips. It is for our second village when `first` is given.
    pub fn line_by_count(&self, first: Option<Corner>, choice: &Choice) -> Draft {
        let (turns, corner) = (self.draft.turns(self.seat), choice.corner);
        let mut end = self.line(first, corner);
        if first.is_none() {
            let (geometry, earlier) = (end.geometry(), &end.villages()[..turns[1]]);
            let free = earlier
                .iter()
                .fold(geometry.corners(), |free, &it| free - geometry.with_neighbors(it));
            let second = self.count.rank(self.judge.facts.production, free, Some(corner))[0];
            end = self.line(Some(corner), second);
        }
        end.with_road(turns[usize::from(first.is_some())], choice.road)
    }

    /// A guess at the finished draft if we take `corner`, for our second village when `first` is
    /// given: the other picks go by pips, and `corner` has the road that is best for that.
    fn line(&self, first: Option<Corner>, corner: Corner) -> Draft {
        let plan = self.draft.corners_to_build(first, corner);
        quick_line(self.judge, &self.draft, self.seat, &plan, &self.by_pips)
    }

    /// The list for the second village when `first` is given, else for the first.
    fn choices(&self, explainer: &Explainer, first: Option<Corner>) -> Vec<Choice> {
        let (count, production) = (self.count, self.judge.facts.production);
        let turn = self.draft.turns(self.seat)[usize::from(first.is_some())];
        let is_due =
            (self.draft.villages().len()..turn).all(|it| self.draft.owner(it) == self.seat);
        let choice = |(index, corner)| {
            let (own, both) = (production.at(corner), production.with(corner, first));
            let mut reasons = vec![Reason::count(count, both, first.is_some())];
            if count != FixedCriterion::Pips {
                reasons.push(Reason::count(FixedCriterion::Pips, own, false));
            }
            let mut end = self.line(first, corner);
            // The village to build now gets the road that `review` will hold best. That takes a
            // search, which would make the whole list many times slower.
            if index == 0 && is_due {
                let search =
                    self.search.get_or_init(|| Search::new(self.judge, self.draft, self.seat));
                end = end.with_road(turn, search.candidate(first, corner).road);
            }
            Choice {
                corner,
                score: count.of(both).into(),
                pips: own.total,
                road: end.road(turn).expect("the line has this road"),
                leads_to: explainer.leads_to(&end, corner),
                reasons,
                still_free: None,
                line: None,
                chances: None,
            }
        };
        let ranked = count.rank(production, self.draft.free_after(first), first);
        ranked.into_iter().enumerate().map(choice).collect()
    }
}
