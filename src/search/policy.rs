//! A fast guess at how each player picks: well, but not predictably.
//!
//! Sampling draws the opponents' picks from it. The searches against strong opponents use it to
//! order the corners that they try, and to finish a draft at the lowest level of max^n.

use std::cell::OnceCell;

use super::candidate::Outcome;
use super::reserved::Reserved;
use super::road::UsualRoads;
use crate::bits::set_bits;
use crate::game::{Draft, Opponents, Yield};
use crate::grid::{Corner, CornerList, CornerSet, LIST_CAPACITY, PerCorner, highest};
use crate::model::{Judge, Ranking, odds, rank};

/// A player chooses among this many of their favourite corners.
const SHORTLIST: usize = 6;
/// A corner that is weaker by this much, about one pip, is chosen e times less often.
const TEMPERATURE: f32 = 0.15;
/// For each village of the draft, the model is asked about this many of the richest corners as a
/// first village.
const FIRSTS_PER_VILLAGE: usize = 3;
/// Taken off the strength of the other first villages, which puts them after all of those.
const NOT_CONSIDERED: f32 = 20.0;
/// How many trial drafts show which corners will be left for the second villages.
const TRIAL_DRAFTS: u32 = 64;

/// What a pick goes by.
#[derive(Clone, Copy, PartialEq)]
enum Taste {
    /// Pips and variety, as most people count them.
    Pips,
    /// The same, with a liking for ore and wheat.
    Cities,
    /// The same, with a liking for wood and brick.
    Roads,
    /// The quick network, with an eye on what will be left for the second village.
    Model,
}

impl Taste {
    const COUNT: usize = 4;

    /// Each pick at a table follows one of these, with equal odds.
    fn all_of(opponents: Option<Opponents>) -> &'static [Self] {
        match opponents {
            Some(Opponents::Casual) => &[Self::Pips, Self::Pips, Self::Cities, Self::Roads],
            Some(Opponents::Strong) => &[Self::Model],
            None => &[Self::Pips, Self::Model],
        }
    }

    /// The strength of `villages` by counting, on the model's scale.
    fn count(self, villages: Yield) -> f32 {
        let [wood, brick, _, wheat, ore] = villages.pips.map(f32::from);
        let liking = match self {
            Self::Cities => 0.25 * (ore + wheat - wood - brick),
            Self::Roads => 0.25 * (wood + brick - ore - wheat),
            Self::Pips | Self::Model => 0.0,
        };
        let variety = 1.75 * villages.resources.count_ones() as f32
            + 0.25 * villages.numbers.count_ones() as f32;
        0.17 * (f32::from(villages.total) + liking + variety)
    }
}

/// Corners from the most wanted down, each with its odds of being chosen.
#[derive(Clone, Default)]
struct Preferences {
    wanted: Vec<(Corner, f32)>,
    /// The same corners, a list at a time.
    lists: Vec<CornerList>,
}

/// The favourites that a player may take now, with the running sum of their odds.
struct Shortlist {
    corners: [Corner; SHORTLIST],
    sums: [f32; SHORTLIST],
    count: usize,
}

impl Preferences {
    fn new(ranking: &Ranking) -> Self {
        let with_odds =
            |&(corner, strength)| (corner, odds((ranking[0].1 - strength) / TEMPERATURE));
        let list = |run: &[(Corner, f32)]| CornerList::new(run.iter().map(|entry| entry.0));
        Self {
            wanted: ranking.iter().map(with_odds).collect(),
            lists: ranking.chunks(LIST_CAPACITY).map(list).collect(),
        }
    }

    #[inline]
    fn shortlist(&self, allowed: CornerSet) -> Shortlist {
        let (mut corners, mut sums) = ([Corner::default(); SHORTLIST], [f32::MAX; SHORTLIST]);
        let (mut count, mut sum) = (0, 0.0);
        'full: for (run, list) in self.lists.iter().enumerate() {
            for place in set_bits(list.among(allowed)) {
                let (corner, odds) = self.wanted[run * LIST_CAPACITY + place];
                sum += odds;
                (corners[count], sums[count]) = (corner, sum);
                count += 1;
                if count == SHORTLIST {
                    break 'full;
                }
            }
        }
        Shortlist { corners, sums, count }
    }
}

impl Shortlist {
    /// One of the corners, by a `draw` from 0 up to 1.
    #[inline]
    fn choose(&self, draw: f32) -> Corner {
        let point = self.sums[self.count - 1] * draw;
        let before: usize = self.sums.iter().map(|&sum| usize::from(sum <= point)).sum();
        self.corners[before.min(self.count - 1)]
    }

    /// Each corner with its chance of being chosen.
    fn chances(&self) -> impl Iterator<Item = (Corner, f32)> {
        (0..self.count).map(|place| {
            let before = place.checked_sub(1).map_or(0.0, |it| self.sums[it]);
            (self.corners[place], (self.sums[place] - before) / self.sums[self.count - 1])
        })
    }
}

/// The random bits for `turn` in sample number `sample`.
///
/// Sample i uses the same bits for every corner that we try (common random numbers), and the
/// samples spread evenly (a Kronecker sequence). So few samples are enough to compare two corners.
pub fn random_bits(sample: u32, turn: usize) -> u32 {
    // The fractions of the square roots of the first twelve primes.
    const STRIDES: [u32; 12] = [
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab,
        0x5be0cd19, 0xcbbb9d5d, 0x629a292a, 0x9159015a, 0x152fecd8,
    ];
    STRIDES[turn].wrapping_mul(sample + 1)
}

/// How the players pick, from one point of a draft on.
pub struct PickPolicy<'a> {
    pub judge: &'a Judge<'a>,
    /// Where they point their roads.
    pub roads: UsualRoads<'a>,
    tastes: &'static [Taste],
    /// For a first village by counting, by taste.
    counted_firsts: [OnceCell<Preferences>; Taste::COUNT],
    /// For a first village by the model, by seat.
    model_firsts: [Preferences; 6],
    /// For a second village, by first village and taste.
    seconds: PerCorner<[OnceCell<Preferences>; Taste::COUNT]>,
}

impl<'a> PickPolicy<'a> {
    /// The players who will finish `draft`, of the kind that the judge's rules name.
    pub fn new(judge: &'a Judge<'a>, draft: &Draft) -> Self {
        let mut policy = Self {
            judge,
            roads: UsualRoads::new(&judge.facts),
            tastes: Taste::all_of(judge.rules.opponents),
            counted_firsts: Default::default(),
            model_firsts: Default::default(),
            seconds: PerCorner::default(),
        };
        let waiting = draft.seats().get(draft.villages().len()..).unwrap_or_default();
        let by_pips = policy.by_counting(Taste::Pips, None);
        let richest = by_pips.wanted.iter().map(|it| it.0).filter(|&it| draft.free().has(it));
        let considered: CornerSet = richest.take(FIRSTS_PER_VILLAGE * draft.length()).collect();
        for seat in waiting {
            policy.model_firsts[seat.index()] = by_pips.clone();
        }
        // What a player takes first depends on what will be left, and that on what the others take
        // first. Two rounds of best responses settle it well enough.
        for _ in 0..2 {
            for &seat in waiting {
                let second_turn = draft.turns(seat)[1];
                let left =
                    policy.still_free(draft, &Reserved::default(), second_turn, TRIAL_DRAFTS);
                let ranking = rank(&judge.facts, draft.free(), &|first| {
                    if considered.has(first) {
                        expected_pair_strength(judge.partners(first), &left)
                    } else {
                        Taste::Pips.count(judge.facts.production.at(first)) - NOT_CONSIDERED
                    }
                });
                policy.model_firsts[seat.index()] = Preferences::new(&ranking);
            }
        }
        policy
    }

    /// The corner that the next player of `draft` takes among `allowed`, given 32 random `bits`.
    #[inline]
    pub fn pick(&self, draft: &Draft, allowed: CornerSet, bits: u32) -> Corner {
        // The highest bits choose the taste, and the rest the corner.
        let scaled = u64::from(bits) * self.tastes.len() as u64;
        self.pick_by(self.tastes[(scaled >> 32) as usize], draft, allowed, scaled as u32)
    }

    /// The same for a player who goes by the model, whoever is at the table.
    pub fn pick_by_model(&self, draft: &Draft, allowed: CornerSet, bits: u32) -> Corner {
        self.pick_by(Taste::Model, draft, allowed, bits)
    }

    /// The corner among `allowed` that the next player of `draft` takes most often.
    pub fn likeliest_pick(&self, draft: &Draft, allowed: CornerSet) -> Corner {
        let (mut chances, mut listed) = (PerCorner::<f32>::default(), CornerSet::EMPTY);
        for &taste in self.tastes {
            for (corner, chance) in self.preferences(draft, taste).shortlist(allowed).chances() {
                chances[corner] += chance;
                listed |= CornerSet::of(corner);
            }
        }
        highest(listed, |corner| self.judge.facts.tie_broken(corner, chances[corner]))
            .expect("a draft never fills the board")
    }

    /// The corners among `allowed`, in the model's order for the next player of `draft`.
    #[inline]
    pub fn favourites(&self, draft: &Draft, allowed: CornerSet) -> impl Iterator<Item = Corner> {
        let wanted = self.preferences(draft, Taste::Model).wanted.iter().map(|it| it.0);
        wanted.filter(move |&corner| allowed.has(corner))
    }

    /// `draft` played on, as sample number `sample`, until it has `length` villages.
    pub fn play(&self, draft: &Draft, reserved: &Reserved, length: usize, sample: u32) -> Draft {
        reserved.play_on(*draft, length, |draft, allowed| {
            self.pick(draft, allowed, random_bits(sample, draft.villages().len()))
        })
    }

    /// Judges the finished draft `end`, with the usual road for each village from `turn` on that
    /// has none.
    #[inline]
    pub fn outcome(&self, end: Draft, turn: usize) -> Outcome {
        let end = self.roads.lay(end, turn);
        Outcome { end, chances: self.judge.win_chances(&end) }
    }

    /// Each corner's chance to be free on `turn`, over so many `samples`.
    pub fn still_free(
        &self,
        draft: &Draft,
        reserved: &Reserved,
        turn: usize,
        samples: u32,
    ) -> PerCorner<f32> {
        let mut chances = PerCorner::<f32>::default();
        for sample in 0..samples {
            for corner in self.play(draft, reserved, turn, sample).free() {
                chances[corner] += 1.0 / samples as f32;
            }
        }
        chances
    }

    #[inline]
    fn pick_by(&self, taste: Taste, draft: &Draft, allowed: CornerSet, bits: u32) -> Corner {
        let draw = (bits >> 8) as f32 / (1 << 24) as f32;
        self.preferences(draft, taste).shortlist(allowed).choose(draw)
    }

    /// What the next player of `draft` wants.
    #[inline]
    fn preferences(&self, draft: &Draft, taste: Taste) -> &Preferences {
        let seat = draft.owner(draft.villages().len());
        match draft.villages().get(seat.index()) {
            None if taste == Taste::Model => &self.model_firsts[seat.index()],
            None => {
                self.counted_firsts[taste as usize].get_or_init(|| self.by_counting(taste, None))
            }
            Some(&first) => self.seconds[first][taste as usize].get_or_init(|| match taste {
                Taste::Model => Preferences::new(self.judge.partners(first)),
                _ => self.by_counting(taste, Some(first)),
            }),
        }
    }

    /// Every corner by what it yields, together with the village `first` if there is one.
    fn by_counting(&self, taste: Taste, first: Option<Corner>) -> Preferences {
        let facts = &self.judge.facts;
        Preferences::new(&rank(facts, facts.board.geometry().corners(), &|corner| {
            taste.count(facts.production.with(corner, first))
        }))
    }
}

/// The strength to expect of the best of `partners` that is free, given each one's chance to be.
fn expected_pair_strength(partners: &Ranking, still_free: &PerCorner<f32>) -> f32 {
    let (mut expected, mut none_yet) = (0.0, 1.0);
    for &(second, strength) in partners {
        expected += none_yet * still_free[second] * strength;
        none_yet *= 1.0 - still_free[second];
        if none_yet < 0.01 {
            break;
        }
    }
    expected / (1.0 - none_yet)
}
