//! The drafts that the model learns from: careless ones, usual ones, and those of a strong search.
//!
//! A search finds the drafts that the model overrates. So many picks here are made by a small search
//! with the model, and the games that follow correct it. This search is separate from the one that
//! ships, because it must cost much less than a game.

use osadnici::internal::{BoardFacts, Corner, CornerSet, Draft, Judge, Rng, highest, ranked};

use crate::opening::{Taste, any_road, unit, with_village};

/// A searched pick tries this many favourites, by the number of players: a duel has fewer picks, so
/// each may cost more.
const FAVOURITES: [usize; 7] = [0, 0, 10, 6, 5, 4, 4];
/// It also tries this many other corners, which may be good for what they deny.
const OUTSIDERS: usize = 2;
/// The outsiders come from this many of the richest free corners.
const OUTSIDERS_AMONG: usize = 16;
/// A searched pick misjudges each corner's chance to win by up to this much, so that drafts vary.
const SEARCH_NOISE: f32 = 0.03;

/// A finished draft with all its roads.
pub struct Opening {
    pub end: Draft,
    /// A bit for each turn whose road points in a random direction.
    pub random_roads: u16,
}

/// Makes drafts on one board.
pub struct Openings<'a> {
    facts: &'a BoardFacts<'a>,
    /// Without one, every pick follows a random taste.
    judge: Option<&'a Judge<'a>>,
    empty: Draft,
    /// All corners, by pips and variety.
    richest: Vec<Corner>,
}

impl<'a> Openings<'a> {
    pub fn new(facts: &'a BoardFacts<'a>, judge: Option<&'a Judge<'a>>, players: u8) -> Self {
        let geometry = facts.board.geometry();
        let richest = ranked(geometry.corners(), &|corner| {
            let there = facts.production.at(corner);
            f32::from(there.total) + there.resources.count_ones() as f32
        });
        let empty = Draft::new(geometry, players, &[]).expect("the players fit the board");
        Self { facts, judge, empty, richest }
    }

    /// In three drafts of ten every pick is searched. In the rest, a pick is as likely to be
    /// searched as to be one of the quick network's favourites, or to follow a random taste.
    pub fn next(&self, rng: &mut Rng) -> Opening {
        let all_search = rng.below(10) < 3;
        let (mut draft, mut random_roads) = (self.empty, 0);
        for turn in 0..draft.length() {
            let village = match (self.judge, if all_search { 0 } else { rng.below(3) }) {
                (Some(judge), 0) => self.searched_pick(judge, &draft, rng),
                (Some(judge), 1) => {
                    let rank = rng.below(4).min(rng.below(6));
                    self.favourites(judge, &draft).take(1 + rank).last().expect("a corner is free")
                }
                _ => Taste::new(rng).pick(self.facts.production, &draft, rng),
            };
            let road = if rng.below(if all_search { 10 } else { 5 }) == 0 {
                random_roads |= 1 << turn;
                any_road(&draft, village, rng)
            } else {
                self.sensible_road(&draft, village, all_search || rng.below(2) == 0)
            };
            draft = with_village(&draft, village, road);
        }
        Opening { end: draft, random_roads }
    }

    /// The free corners that the next player of `draft` wants at first sight, the best first.
    fn favourites(&self, judge: &'a Judge, draft: &Draft) -> impl Iterator<Item = Corner> {
        let first = draft.next().and_then(|seat| draft.villages_of(seat)[0]);
        let partners = first.into_iter().flat_map(|it| judge.partners(it)).map(|it| it.0);
        let free = draft.free();
        let richest = self.richest.iter().copied().filter(move |_| first.is_none());
        partners.chain(richest).filter(move |&corner| free.has(corner))
    }

    /// `draft` finished, with each player taking their favourite.
    fn finish(&self, mut draft: Draft) -> Draft {
        while draft.next().is_some() {
            let favourite = match self.judge {
                Some(judge) => self.favourites(judge, &draft).next(),
                None => self.richest.iter().copied().find(|&it| draft.free().has(it)),
            };
            draft = draft.place(favourite.expect("a corner is free"));
        }
        draft
    }

    fn searched_pick(&self, judge: &'a Judge, draft: &Draft, rng: &mut Rng) -> Corner {
        let seat = draft.next().expect("the draft is not over");
        let mut candidates: CornerSet =
            self.favourites(judge, draft).take(FAVOURITES[draft.players()]).collect();
        for _ in 0..OUTSIDERS {
            let mut free = self.richest.iter().copied().filter(|&it| draft.free().has(it));
            candidates |= free.nth(rng.below(OUTSIDERS_AMONG)).into_iter().collect();
        }
        let chance = |corner| {
            let end = self.finish(draft.place(corner));
            judge.win_chances(&end)[seat.index()] + SEARCH_NOISE * unit(rng)
        };
        highest(candidates, chance).expect("a corner is free")
    }

    /// The road from `village`, which is placed next in `draft`: the model's choice if there is a
    /// model and it is `asked`, and otherwise toward the richest corner that should stay free.
    fn sensible_road(&self, draft: &Draft, village: Corner, asked: bool) -> Corner {
        let (turn, end) = (draft.villages().len(), self.finish(draft.place(village)));
        let richest = |corners: CornerSet| {
            let worth = |corner| {
                let there = self.facts.production.at(corner);
                f32::from(2 + there.total + 3 * u8::from(there.harbors != 0))
            };
            (corners & end.free()).map(worth).fold(0.0, f32::max)
        };
        let worth = |toward| match self.judge.filter(|_| asked) {
            Some(judge) => judge.win_chances(&end.with_road(turn, toward))[end.owner(turn).index()],
            None => {
                let rings = &self.facts.around(toward).rings;
                richest(rings[0]).max(0.6 * richest(rings[1]))
            }
        };
        highest(draft.geometry().neighbors(village), worth).expect("every corner has neighbours")
    }
}
