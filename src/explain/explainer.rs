//! The position that reasons, plans and comparisons are about.

use super::barbarians::knight_percent;
use super::income::income;
use super::list::List;
use super::plan::{Plan, road_goal};
use super::reason::Reason;
use crate::game::{Board, Draft, Production, Rules, Seat, Yield};
use crate::grid::{Corner, CornerSet};

/// Explains the advice for `seat`, with the villages of `draft` on the board.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    board: &'a Board,
    pub(super) production: &'a Production,
    pub(super) rules: Rules,
    pub(super) draft: Draft,
    pub(super) seat: Seat,
}

impl<'a> Explainer<'a> {
    pub fn new(
        board: &'a Board,
        production: &'a Production,
        rules: Rules,
        draft: Draft,
        seat: Seat,
    ) -> Self {
        Self { board, production, rules, draft, seat }
    }

    /// The reasons for each corner of a `ranked` list: for the second village when `first` is given,
    /// else for the first. A corner comes with its line, the finished draft that is expected if we
    /// take it, only where the player is shown that line too.
    pub fn reasons(
        &self,
        first: Option<Corner>,
        ranked: &[(Corner, Option<Draft>)],
    ) -> Vec<Vec<Reason>> {
        let shown =
            |&(corner, line): &(Corner, Option<Draft>)| (corner, line.map(|it| self.as_shown(&it)));
        let ranked: Vec<_> = ranked.iter().map(shown).collect();
        let list = List::new(self, first, &ranked);
        let in_words = |kind| Reason::new(kind, self.is_cities_and_knights());
        (0..ranked.len())
            .map(|rank| list.reasons(rank).into_iter().map(in_words).collect())
            .collect()
    }

    /// The corner to settle on that the road of our `village` leads to, after the finished draft
    /// `end`. None if no corner within three more roads that way is free even now.
    pub fn leads_to(&self, end: &Draft, village: Corner) -> Option<Corner> {
        road_goal(self, &self.as_shown(end), village)
    }

    /// How to play our two villages of the finished draft `end`.
    pub fn plan(&self, end: &Draft) -> Plan {
        Plan::new(self, &self.as_shown(end))
    }

    /// The finished draft `end` as the player can see it. A search may have guessed a road on the
    /// board that is not known, and nothing that we say may rest on that guess.
    fn as_shown(&self, end: &Draft) -> Draft {
        (self.draft.villages().len()..end.length()).fold(self.draft, |draft, turn| {
            let draft = draft.place(end.villages()[turn]);
            end.road(turn).map_or(draft, |road| draft.with_road(turn, road))
        })
    }

    pub(super) fn is_cities_and_knights(&self) -> bool {
        self.rules.expansion.is_some()
    }

    /// What a first and a second village bring in 36 rolls.
    pub(super) fn income(&self, villages: [Corner; 2]) -> Yield {
        income(self.production, self.rules, villages)
    }

    /// Our chance of an active knight before the first attack, with these `villages`.
    pub(super) fn knight_percent(&self, villages: [Corner; 2]) -> u8 {
        knight_percent(self.board, self.production, villages, self.seat, self.draft.players())
    }

    /// The villages of `end` that are more than a forecast: those on the board, and our own.
    pub(super) fn certain_villages(&self, end: &Draft) -> CornerSet {
        self.draft.villages().iter().copied().chain(end.pair(self.seat)).collect()
    }
}
