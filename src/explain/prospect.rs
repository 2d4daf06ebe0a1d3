//! What taking a corner leads to.

use crate::bits::ones;
use crate::game::{Draft, HarborKind, Race, Resource, Yield, pips};
use crate::grid::{Corner, CornerSet, PerCorner, highest};
use crate::search::{Line, Search};

/// Fewer pips than this hardly count as having a resource.
pub const SUPPLY: u8 = 2;

/// The resources that pass `test`, which is given their index.
pub fn resources_where(test: &dyn Fn(usize) -> bool) -> Vec<Resource> {
    (0..5).filter(|&index| test(index)).map(|index| Resource::ALL[index]).collect()
}

/// A corner of a list, seen over the drafts that the look-ahead played from it.
pub struct Prospect<'a> {
    search: &'a Search<'a>,
    pub line: &'a Line,
    pub corner: Corner,
    /// What it yields alone.
    pub own: Yield,
    /// The other village: the first if that is given, and else the likeliest second.
    pub partner: Corner,
    /// Whether `partner` is given.
    pub is_second: bool,
    /// What it yields with `partner`.
    pub pair: Yield,
}

impl<'a> Prospect<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>, line: &'a Line) -> Self {
        let (production, corner) = (search.judge.facts.production, line.corner);
        let seconds = line.ends.iter().map(|end| end.pair(search.seat)[1]);
        let partner = first.or_else(|| commonest(seconds)).expect("a line has samples");
        let (own, pair) = (production.at(corner), production.with(corner, Some(partner)));
        Self { search, line, corner, own, partner, is_second: first.is_some(), pair }
    }

    /// What it yields with the first village, if that is given.
    pub fn sure(&self) -> Yield {
        if self.is_second { self.pair } else { self.own }
    }

    pub fn yield_at(&self, corner: Corner) -> Yield {
        self.search.judge.facts.production.at(corner)
    }

    /// Our two villages in one of the drafts.
    pub fn pair_in(&self, end: &Draft) -> [Corner; 2] {
        end.pair(self.search.seat)
    }

    /// How many in a hundred of the drafts pass `test`.
    pub fn percent(&self, test: &dyn Fn(&Draft) -> bool) -> u8 {
        (100 * self.line.ends.iter().filter(|end| test(end)).count() / self.line.ends.len()) as u8
    }

    /// The harbour at `site`, with the pair's pips to trade there, if that is worth its while.
    pub fn harbor_at(&self, site: Corner) -> Option<(HarborKind, u8)> {
        let kind = HarborKind::ALL.into_iter().find(|&it| self.yield_at(site).has_harbor(it))?;
        let (pips, enough) =
            self.pair.pips.get(kind as usize).map_or((self.pair.total, 14), |&it| (it, 5));
        (pips >= enough).then_some((kind, pips))
    }

    /// How many of the 36 rolls bring the pair a card.
    pub fn paying_rolls(&self) -> u8 {
        ones(self.pair.numbers.into()).map(|number| pips(number as u8)).sum()
    }

    /// The most pips that the robber blocks on one hex of the pair.
    pub fn exposure(&self) -> u8 {
        let board = self.search.judge.facts.board;
        let [ours, others] = [self.corner, self.partner].map(|it| board.geometry().hexes_at(it));
        let blocked =
            |&hex| board.pips(hex) * (1 + u8::from(ours.contains(&hex) && others.contains(&hex)));
        ours.iter().chain(others).map(blocked).max().unwrap_or(0)
    }

    /// For each of the first few drafts, the free corners within two roads that nobody is nearer to.
    pub fn sites(&self) -> Vec<CornerSet> {
        let seat = self.search.seat;
        let in_draft = |end: &Draft| {
            let race = Race::new(end, end.geometry().corners());
            let is_ours = |&site: &Corner| {
                let roads = race.roads(seat, site).filter(|roads| (1..=2).contains(roads));
                roads.is_some_and(|roads| race.others(seat, site, roads - 1).next().is_none())
            };
            end.free().filter(is_ours).collect()
        };
        self.line.ends.iter().take(8).map(in_draft).collect()
    }
}

/// The corner that comes up most often.
pub fn commonest(corners: impl Iterator<Item = Corner>) -> Option<Corner> {
    let (mut times, mut seen) = (PerCorner::<u16>::default(), CornerSet::EMPTY);
    for corner in corners {
        times[corner] += 1;
        seen |= CornerSet::of(corner);
    }
    highest(seen, |corner| times[corner].into())
}
