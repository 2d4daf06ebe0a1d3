//! What can speak for a corner, and how to say it.

use super::Reason;
use crate::game::Resource::{self, Brick, Ore, Wheat, Wood};
use crate::game::{Count, HarborKind, Purchase, Seat, Yield};
use crate::grid::Corner;
use crate::search::{Line, Search};

/// Something that can speak for a corner.
#[derive(Clone, Copy)]
pub enum Merit {
    Scarce,
    MostPips,
    AllResources,
    Harbor,
    CityPair,
    RoadPair,
    AddsResources,
    Most(Resource),
    Counted(Count),
    Blocks,
    StartingCards,
}

/// The most telling first.
pub const MERITS: [Merit; 15] = [
    Merit::Scarce,
    Merit::MostPips,
    Merit::AllResources,
    Merit::Harbor,
    Merit::CityPair,
    Merit::RoadPair,
    Merit::AddsResources,
    Merit::Most(Ore),
    Merit::Most(Wheat),
    Merit::Most(Brick),
    Merit::Most(Wood),
    Merit::Counted(Count::Resources),
    Merit::Blocks,
    Merit::StartingCards,
    Merit::Counted(Count::Numbers),
];

/// Weighs the merits of the corners of one list.
pub struct Merits<'a> {
    search: &'a Search<'a>,
    first: Option<Corner>,
    /// The most pips that a corner of the list has, of each resource and in all.
    most: Yield,
    /// The resource that the board is short of, if there is one.
    scarce: Option<Resource>,
    /// Each player who places their second village after ours, and the corner that they want most.
    favourites: Vec<(Seat, Corner)>,
}

impl<'a> Merits<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>, lines: &[Line]) -> Self {
        let (draft, production) = (&search.draft, search.judge.facts.production);
        let mut most = Yield::default();
        for own in lines.iter().map(|line| production.at(line.corner)) {
            most.total = most.total.max(own.total);
            most.pips = std::array::from_fn(|resource| most.pips[resource].max(own.pips[resource]));
        }
        let board = production.board.map(u16::from);
        let least = (0..5).min_by_key(|&resource| board[resource]).unwrap_or(0);
        let is_short = 25 * board[least] <= 4 * board.iter().sum::<u16>();
        let mut favourites = Vec::new();
        for &seat in &draft.seats()[..search.seat.index()] {
            if let (Some(_), [Some(theirs), None]) = (first, draft.villages_of(seat)) {
                let mut wanted = search.judge.partners(theirs).iter().map(|partner| partner.0);
                favourites.extend(
                    wanted.find(|&it| draft.free_after(first).has(it)).map(|corner| (seat, corner)),
                );
            }
        }
        Self { search, first, most, scarce: is_short.then_some(Resource::ALL[least]), favourites }
    }

    /// What `corner` yields alone, and together with the first village.
    pub fn yields(&self, corner: Corner) -> (Yield, Yield) {
        let production = self.search.judge.facts.production;
        (production.at(corner), production.with(corner, self.first))
    }

    /// The resources that `corner` has and the first village lacks.
    fn added(&self, corner: Corner) -> u8 {
        self.first
            .map_or(0, |first| self.yields(corner).0.resources & !self.yields(first).0.resources)
    }

    /// The harbour at `corner` with the most pips to trade there.
    fn harbor(&self, corner: Corner) -> Option<(HarborKind, u8)> {
        let (own, both) = self.yields(corner);
        let kind = HarborKind::ALL.into_iter().find(|&kind| own.has_harbor(kind))?;
        Some((kind, both.pips.get(kind as usize).copied().unwrap_or(both.total)))
    }

    fn blocked(&self, corner: Corner) -> Option<Seat> {
        let ruled_out = self.search.draft.geometry().with_neighbors(corner);
        self.favourites
            .iter()
            .find(|favourite| ruled_out.has(favourite.1))
            .map(|favourite| favourite.0)
    }

    /// How much of `merit` there is at `corner`: 0 when too little to mention.
    pub fn level(&self, merit: Merit, corner: Corner) -> u8 {
        let (own, both) = self.yields(corner);
        let is_second = self.first.is_some();
        let at_least = |value: u8, least: u8| if value >= least { value } else { 0 };
        let pair = |a: Resource, b: Resource| {
            let helps = own.pips[a as usize] + own.pips[b as usize] > 0;
            at_least(
                u8::from(helps) * both.pips[a as usize].min(both.pips[b as usize]),
                3 + u8::from(is_second),
            )
        };
        match merit {
            Merit::Scarce => {
                self.scarce.map_or(0, |resource| self.level(Merit::Most(resource), corner))
            }
            Merit::Most(it) => at_least(own.pips[it as usize], self.most.pips[it as usize].max(3)),
            Merit::MostPips => at_least(own.total, self.most.total),
            Merit::AllResources => u8::from(both.resources == 0b11111),
            Merit::Harbor => match self.harbor(corner) {
                Some((HarborKind::Any, pips)) => u8::from(pips >= 16),
                Some((_, pips)) => at_least(pips, 5),
                None => 0,
            },
            Merit::CityPair => pair(Ore, Wheat),
            Merit::RoadPair => pair(Wood, Brick),
            Merit::AddsResources => self.added(corner).count_ones() as u8,
            Merit::Counted(count) => count.of(both),
            Merit::Blocks => u8::from(self.blocked(corner).is_some()),
            Merit::StartingCards => u8::from(is_second && buys(own).is_some()),
        }
    }

    /// What `merit` is about, as bits: each resource, and their variety.
    pub fn topic(&self, merit: Merit, corner: Corner) -> u8 {
        const VARIETY: u8 = 1 << 5;
        match merit {
            Merit::Scarce => self.scarce.map_or(0, |resource| bits(&[resource])),
            Merit::Most(resource) => bits(&[resource]),
            Merit::CityPair => bits(&[Ore, Wheat]),
            Merit::RoadPair => bits(&[Wood, Brick]),
            Merit::AllResources | Merit::Counted(Count::Resources) => VARIETY,
            Merit::AddsResources => VARIETY | self.added(corner),
            _ => 0,
        }
    }

    pub fn praise(&self, merit: Merit, corner: Corner) -> Reason {
        let (own, both) = self.yields(corner);
        let pair = |code, a: Resource, b: Resource, purpose: &str| {
            let (of_a, of_b, a, b) =
                (both.pips[a as usize], both.pips[b as usize], a.name(), b.name());
            Reason::new(code, format!("{of_a} pips of {a} and {of_b} of {b}, for {purpose}"))
                .with(a, of_a)
                .with(b, of_b)
        };
        match merit {
            Merit::Scarce => {
                let resource = self.scarce.unwrap_or(Wood);
                let (name, board) =
                    (resource.name(), self.search.judge.facts.production.board[resource as usize]);
                let reason = Reason::new(
                    "scarce-resource",
                    format!("The best {name} on a board short of {name}"),
                );
                reason
                    .with("resource", name)
                    .with("pips", own.pips[resource as usize])
                    .with("boardPips", board)
            }
            Merit::Most(resource) => {
                let (name, pips) = (resource.name(), own.pips[resource as usize]);
                let text = format!("No free corner has more {name}: {pips} pips");
                Reason::new("best-resource", text).with("resource", name).with("pips", pips)
            }
            Merit::MostPips => {
                Reason::new("most-pips", format!("No free corner has more pips: {}", own.total))
                    .with("pips", own.total)
            }
            Merit::AllResources => {
                Reason::new("all-resources", "Completes all five resources".into())
            }
            Merit::Harbor => {
                let (kind, pips) = self.harbor(corner).unwrap_or((HarborKind::Any, 0));
                let name = if kind == HarborKind::Any { "3:1" } else { kind.name() };
                let text = format!("On the {name} harbour, with {pips} pips to trade there");
                Reason::new("harbor", text).with("kind", kind.name()).with("pips", pips)
            }
            Merit::CityPair => pair("city-pair", Ore, Wheat, "cities and cards"),
            Merit::RoadPair => pair("road-pair", Wood, Brick, "roads and villages"),
            Merit::AddsResources => {
                Reason::listing("adds-resources", ["Adds ", " and ", ""], self.added(corner))
            }
            Merit::Counted(count) => Reason::count(count, both, self.first.is_some()),
            Merit::Blocks => {
                let player = self.blocked(corner).map_or("", Seat::name);
                Reason::new("blocks", format!("Denies {player} their best second village"))
                    .with("player", player)
            }
            Merit::StartingCards => {
                let (buys, name) = buys(own).unwrap_or_default();
                Reason::new("starting-cards", format!("Its starting cards pay for a {name}"))
                    .with("buys", buys)
            }
        }
    }
}

fn bits(resources: &[Resource]) -> u8 {
    resources.iter().fold(0, |bits, &resource| bits | 1 << resource as u8)
}

/// What the starting cards of a second village pay for: its word in the details, and in English.
fn buys(village: Yield) -> Option<(&'static str, &'static str)> {
    let card = Purchase::Card.is_paid_by(village.cards).then_some(("card", "development card"));
    card.or(Purchase::Road.is_paid_by(village.cards).then_some(("road", "road")))
}
