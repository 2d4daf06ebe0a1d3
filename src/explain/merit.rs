//! What can make a corner stand out in its list.

use super::prospect::{Prospect, SUPPLY, resources_where};
use super::reason::Fact;
use crate::game::Resource::{self, Brick, Ore, Sheep, Wheat, Wood};
use crate::game::{Purchase, Seat, Yield};
use crate::grid::{Corner, CornerSet, highest};
use crate::search::Search;

/// Something that can speak for a corner.
#[derive(Clone, Copy)]
pub enum Merit {
    Scarce,
    MostPips,
    AllResources,
    CityPair,
    RoadPair,
    AddsResources,
    LastStrong(Resource),
    Blocks,
    StartingCards,
}

/// The most telling first.
pub const MERITS: [Merit; 13] = [
    Merit::Scarce,
    Merit::MostPips,
    Merit::AllResources,
    Merit::CityPair,
    Merit::RoadPair,
    Merit::AddsResources,
    Merit::LastStrong(Ore),
    Merit::LastStrong(Wheat),
    Merit::LastStrong(Brick),
    Merit::LastStrong(Wood),
    Merit::LastStrong(Sheep),
    Merit::Blocks,
    Merit::StartingCards,
];

/// Finds the merits of the corners of one list.
pub struct Merits<'a> {
    search: &'a Search<'a>,
    free: CornerSet,
    /// The most pips that a corner of the list has, of each resource and in all.
    most: Yield,
    /// The resource that the board is short of, if there is one.
    scarce: Option<Resource>,
    /// Each player who places their second village after ours, and the corner that they want most.
    favourites: Vec<(Seat, Corner)>,
}

impl<'a> Merits<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>) -> Self {
        let (draft, free) = (&search.draft, search.draft.free_after(first));
        let board = search.judge.facts.production.board.map(u16::from);
        let least = (0..5).min_by_key(|&resource| board[resource]).unwrap_or(0);
        let is_short = 25 * board[least] <= 4 * board.iter().sum::<u16>();
        let mut favourites = Vec::new();
        // Before our turn has come, what they want will change with every pick.
        if first.is_some() && draft.villages().len() == draft.turns(search.seat)[1] {
            let later = &draft.seats()[..search.seat.index()];
            favourites.extend(later.iter().map(|&seat| (seat, favourite(search, seat))));
        }
        let scarce = is_short.then_some(Resource::ALL[least]);
        Self { search, free, most: most(search, free), scarce, favourites }
    }

    /// The `merit` of `prospect` and how much of it there is, unless too little to mention.
    pub fn find(&self, merit: Merit, prospect: &Prospect) -> Option<(u8, Fact)> {
        let (own, sure) = (prospect.own, prospect.sure());
        let ruled_out = self.search.draft.geometry().with_neighbors(prospect.corner);
        let has_most = |it: Resource| own.pips[it as usize] >= self.most.pips[it as usize].max(3);
        let pair = |a: Resource, b: Resource| {
            let [of_a, of_b] = [a, b].map(|it| sure.pips[it as usize]);
            let helps = own.pips[a as usize] + own.pips[b as usize] >= SUPPLY;
            (helps && of_a.min(of_b) >= 3 + u8::from(prospect.is_second)).then_some((of_a, of_b))
        };
        let fact = match merit {
            Merit::Scarce => {
                let resource = self.scarce.filter(|&it| has_most(it))?;
                let board = self.search.judge.facts.production.board[resource as usize];
                Fact::ScarceResource {
                    resource,
                    pips: own.pips[resource as usize],
                    boardPips: board,
                }
            }
            Merit::LastStrong(resource) if has_most(resource) => {
                let pips = own.pips[resource as usize];
                let left = most(self.search, self.free - ruled_out).pips[resource as usize];
                (pips >= 5 && pips >= left + 3).then_some(Fact::BestResource {
                    resource,
                    pips,
                    left,
                })?
            }
            Merit::MostPips if own.total == self.most.total => Fact::MostPips { pips: own.total },
            Merit::AllResources if sure.pips.iter().all(|&pips| pips >= SUPPLY) => {
                Fact::AllResources {}
            }
            Merit::CityPair => {
                return pair(Ore, Wheat)
                    .map(|(ore, wheat)| (ore.min(wheat), Fact::CityPair { ore, wheat }));
            }
            Merit::RoadPair => {
                return pair(Wood, Brick)
                    .map(|(wood, brick)| (wood.min(brick), Fact::RoadPair { wood, brick }));
            }
            Merit::AddsResources if prospect.is_second => {
                let resources =
                    resources_where(&|it| own.pips[it] >= SUPPLY && own.pips[it] == sure.pips[it]);
                let count = resources.len() as u8;
                return (count > 0).then_some((count, Fact::AddsResources { resources }));
            }
            Merit::Blocks => {
                let &(player, corner) = self.favourites.iter().find(|it| ruled_out.has(it.1))?;
                Fact::Blocks { player, corner }
            }
            Merit::StartingCards if prospect.is_second => Fact::StartingCards {
                buys: [Purchase::Card, Purchase::Road]
                    .into_iter()
                    .find(|it| it.is_paid_by(own.cards))?,
            },
            _ => return None,
        };
        Some((1, fact))
    }
}

/// The second village that `seat` would like best, if the others took the best partners left.
fn favourite(search: &Search, seat: Seat) -> Corner {
    const TRIED: usize = 8;
    let (judge, draft) = (search.judge, &search.draft);
    let partners = |seat: Seat, allowed: CornerSet| {
        let all = judge.partners(draft.villages()[seat.index()]).iter().map(|partner| partner.0);
        all.filter(move |&corner| allowed.has(corner))
    };
    let chance = |corner| {
        let end = draft.play_on(seat, &[corner], draft.length(), |draft, allowed| {
            let next = draft.owner(draft.villages().len());
            partners(next, allowed).next().expect("a draft never fills the board")
        });
        judge.win_chances(&end)[seat.index()]
    };
    highest(partners(seat, draft.free()).take(TRIED), chance).expect("some corner is free")
}

/// The most pips that one of `corners` has, of each resource and in all.
fn most(search: &Search, corners: CornerSet) -> Yield {
    let mut most = Yield::default();
    for own in corners.map(|corner| search.judge.facts.production.at(corner)) {
        most.total = most.total.max(own.total);
        most.pips = std::array::from_fn(|resource| most.pips[resource].max(own.pips[resource]));
    }
    most
}
