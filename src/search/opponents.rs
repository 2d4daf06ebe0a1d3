//! How the other players are expected to choose: well, but not predictably.

use std::cell::OnceCell;

use super::road::UsualRoads;
use crate::bits::ones;
use crate::game::{Draft, Seat, Yield};
use crate::grid::{Corner, CornerList, CornerSet, PLACES, PerCorner};
use crate::model::{Judge, Ranking, odds, rank};

/// An opponent chooses among this many of their favourite corners.
const SHORTLIST: usize = 6;
/// A corner that is weaker by this much, about one pip, is chosen e times less often.
const NOISE: f32 = 0.15;
/// For each village of the draft, an expert looks at this many of the richest corners for a first one.
const CANDIDATES: usize = 3;
/// How many drafts show which corners will be left for the second villages.
const PILOTS: u32 = 64;

/// A strength below that of any corner that they look at.
const UNWANTED: f32 = -20.0;

/// What an opponent goes by. Each pick is as likely to follow one as the other.
#[derive(Clone, Copy)]
enum Taste {
    /// Pips and variety, as most people count them.
    Common,
    /// The model, with an eye on what will be left for the second village.
    Expert,
}

fn common_strength(villages: Yield) -> f32 {
    let variety =
        1.75 * villages.resources.count_ones() as f32 + 0.25 * villages.numbers.count_ones() as f32;
    0.17 * (f32::from(villages.total) + variety)
}

/// Corners from the most wanted down, each with its odds of being chosen.
#[derive(Clone, Default)]
struct Odds {
    wanted: Vec<(Corner, f32)>,
    /// The same corners, a list at a time.
    lists: Vec<CornerList>,
}

impl Odds {
    fn new(ranking: &Ranking) -> Self {
        let with_noise = |&(corner, strength)| (corner, odds((ranking[0].1 - strength) / NOISE));
        let list = |run: &[(Corner, f32)]| CornerList::new(run.iter().map(|entry| entry.0));
        Self {
            wanted: ranking.iter().map(with_noise).collect(),
            lists: ranking.chunks(PLACES).map(list).collect(),
        }
    }

    /// One of the favourites among `allowed`, by a `draw` from 0 up to 1.
    fn choose(&self, allowed: CornerSet, draw: f32) -> Corner {
        let (mut corners, mut sums) = ([Corner::default(); SHORTLIST], [f32::MAX; SHORTLIST]);
        let (mut count, mut sum) = (0, 0.0);
        'full: for (run, list) in self.lists.iter().enumerate() {
            for place in ones(list.among(allowed)) {
                let (corner, odds) = self.wanted[run * PLACES + place];
                sum += odds;
                (corners[count], sums[count]) = (corner, sum);
                count += 1;
                if count == SHORTLIST {
                    break 'full;
                }
            }
        }
        let passed: usize = sums.iter().map(|&it| usize::from(it <= sum * draw)).sum();
        corners[passed.min(count - 1)]
    }
}

/// The luck of a turn in draft number `sample`. Every corner that we try meets the same luck, and
/// the samples spread evenly, so few are enough to tell two corners apart.
pub fn luck(sample: u32, turn: usize) -> u32 {
    // The fractions of the square roots of the first twelve primes.
    const STRIDES: [u32; 12] = [
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab,
        0x5be0cd19, 0xcbbb9d5d, 0x629a292a, 0x9159015a, 0x152fecd8,
    ];
    STRIDES[turn].wrapping_mul(sample + 1)
}

/// The players of a draft, from one point of it on.
pub struct Opponents<'a> {
    pub judge: &'a Judge<'a>,
    /// Where they point their roads.
    pub roads: UsualRoads<'a>,
    /// By taste and seat.
    firsts: [[Odds; 6]; 2],
    /// By first village and taste.
    seconds: PerCorner<[OnceCell<Odds>; 2]>,
}

impl<'a> Opponents<'a> {
    /// The players who will finish `draft`.
    pub fn new(judge: &'a Judge<'a>, draft: &Draft) -> Self {
        let mut opponents = Self {
            judge,
            roads: UsualRoads::new(&judge.facts),
            firsts: Default::default(),
            seconds: PerCorner::default(),
        };
        let waiting = draft.seats().get(draft.villages().len()..).unwrap_or_default();
        let common = Odds::new(&rank(&judge.facts, draft.free(), &|corner| {
            common_strength(judge.facts.production.at(corner))
        }));
        let candidates: CornerSet =
            common.wanted.iter().take(CANDIDATES * draft.length()).map(|it| it.0).collect();
        for seat in waiting {
            opponents.firsts.iter_mut().for_each(|by_seat| by_seat[seat.index()] = common.clone());
        }
        // What experts take first depends on what will be left, and that on what they take first.
        for _ in 0..2 {
            for &seat in waiting {
                let left = opponents.still_free(draft, seat, &[], draft.turns(seat)[1], PILOTS);
                let ranking = rank(&judge.facts, draft.free(), &|first| {
                    if !candidates.has(first) {
                        return UNWANTED;
                    }
                    outlook(judge.partners(first), &left)
                });
                opponents.firsts[Taste::Expert as usize][seat.index()] = Odds::new(&ranking);
            }
        }
        opponents
    }

    /// The corner that the next player of `draft` takes among `allowed`, given 32 bits of `luck`.
    pub fn pick(&self, draft: &Draft, allowed: CornerSet, luck: u32) -> Corner {
        let taste = if luck >> 31 == 0 { Taste::Common } else { Taste::Expert };
        self.odds(draft, taste).choose(allowed, (luck << 1 >> 8) as f32 / (1 << 24) as f32)
    }

    /// The free corners that an expert who places next in `draft` wants most. The last one repeats
    /// when too few are free.
    pub fn favourites<const COUNT: usize>(&self, draft: &Draft) -> [Corner; COUNT] {
        let wanted = self.odds(draft, Taste::Expert).wanted.iter().map(|it| it.0);
        let (mut free, mut last) = (wanted.filter(|&it| draft.free().has(it)), Corner::default());
        std::array::from_fn(|_| {
            last = free.next().unwrap_or(last);
            last
        })
    }

    /// What the next player of `draft` wants.
    #[inline]
    fn odds(&self, draft: &Draft, taste: Taste) -> &Odds {
        let seat = draft.owner(draft.villages().len());
        match draft.villages().get(seat.index()) {
            None => &self.firsts[taste as usize][seat.index()],
            Some(&first) => {
                self.seconds[first][taste as usize].get_or_init(|| self.second_odds(first, taste))
            }
        }
    }

    fn second_odds(&self, first: Corner, taste: Taste) -> Odds {
        let facts = &self.judge.facts;
        let corners = facts.board.geometry().corners();
        match taste {
            Taste::Common => Odds::new(&rank(facts, corners, &|it| {
                common_strength(facts.production.with(it, Some(first)))
            })),
            Taste::Expert => Odds::new(self.judge.partners(first)),
        }
    }

    /// `draft` played on, as sample number `sample`, until it has `length` villages. `seat` builds
    /// its next ones on `plan`, which the others leave free.
    pub fn play(
        &self,
        draft: &Draft,
        seat: Seat,
        plan: &[Corner],
        length: usize,
        sample: u32,
    ) -> Draft {
        draft.play_on(seat, plan, length, |draft, allowed| {
            self.pick(draft, allowed, luck(sample, draft.villages().len()))
        })
    }

    /// `draft` played to its end, as sample number `sample`, by experts alone.
    pub fn play_as_experts(&self, draft: &Draft, sample: u32) -> Draft {
        draft.play_on(Seat::A, &[], draft.length(), |draft, allowed| {
            self.pick(draft, allowed, luck(sample, draft.villages().len()) >> 1 | 1 << 31)
        })
    }

    /// Each corner's chance to be free on `turn`, when `seat` follows `plan`.
    pub fn still_free(
        &self,
        draft: &Draft,
        seat: Seat,
        plan: &[Corner],
        turn: usize,
        samples: u32,
    ) -> PerCorner<f32> {
        let mut chances = PerCorner::<f32>::default();
        for sample in 0..samples {
            for corner in self.play(draft, seat, plan, turn, sample).free() {
                chances[corner] += 1.0 / samples as f32;
            }
        }
        chances
    }
}

/// The strength to expect of the best of `partners` that is `left`.
fn outlook(partners: &Ranking, left: &PerCorner<f32>) -> f32 {
    let (mut expected, mut none_yet) = (0.0, 1.0);
    for &(second, strength) in partners {
        expected += none_yet * left[second] * strength;
        none_yet *= 1.0 - left[second];
        if none_yet < 0.01 {
            break;
        }
    }
    expected / (1.0 - none_yet)
}
