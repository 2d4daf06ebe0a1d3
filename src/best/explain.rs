//! What sets a corner apart from its rivals in a list.

use super::search::{Line, Search};
use crate::corner::{Corner, PerCorner, highest};
use crate::criteria::Count;
use crate::details::Detail;
use crate::production::Yield;
use crate::reason::Reason;
use crate::resource::HarborKind;
use crate::resource::Resource::{self, Brick, Ore, Sheep, Wheat, Wood};
use crate::seat::Seat;

/// A corner is compared with this many of the list's leaders.
const RIVALS: usize = 4;
const MAX_REASONS: usize = 3;
/// Fewer samples than this give no percentage worth quoting.
const ENOUGH_SAMPLES: usize = 50;

/// Something that can speak for a corner.
#[derive(Clone, Copy)]
enum Merit {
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
const MERITS: [Merit; 16] = [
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
    Merit::Counted(Count::Pips),
];

/// Gives the reasons for the corners of one list.
pub struct Explainer<'a> {
    search: &'a Search<'a>,
    first: Option<Corner>,
    lines: &'a [Line],
    /// The most pips that a corner of the list has, of each resource and in all.
    most: Yield,
    /// The resource that the board is short of, if there is one.
    scarce: Option<Resource>,
    /// Each player who places their second village after ours, and the corner that they want most.
    wishes: Vec<(Seat, Corner)>,
}

impl<'a> Explainer<'a> {
    pub fn new(search: &'a Search, first: Option<Corner>, lines: &'a [Line]) -> Self {
        let (draft, production) = (&search.draft, search.judge.land.production);
        let mut most = Yield::default();
        for own in lines.iter().map(|line| production.at(line.corner)) {
            most.total = most.total.max(own.total);
            most.pips = std::array::from_fn(|resource| most.pips[resource].max(own.pips[resource]));
        }
        let board = production.board.map(u16::from);
        let least = (0..5).min_by_key(|&resource| board[resource]).unwrap_or(0);
        let is_short = 25 * board[least] <= 4 * board.iter().sum::<u16>();
        let mut wishes = Vec::new();
        for &seat in &draft.seats()[..search.seat.index()] {
            if let (Some(_), [Some(theirs), None]) = (first, draft.villages_of(seat)) {
                let mut wanted = search.judge.partners(theirs).iter().map(|partner| partner.0);
                wishes.extend(
                    wanted.find(|&it| draft.free_after(first).has(it)).map(|corner| (seat, corner)),
                );
            }
        }
        Self {
            search,
            first,
            lines,
            most,
            scarce: is_short.then_some(Resource::ALL[least]),
            wishes,
        }
    }

    /// Why the corner of `line`, whose road points at `road`, ranks where it does.
    pub fn reasons(&self, line: &Line, road: Corner) -> Vec<Reason> {
        let corner = line.corner;
        let rivals = self
            .lines
            .iter()
            .map(|rival| rival.corner)
            .filter(|&rival| rival != corner)
            .take(RIVALS);
        let mut reasons = Vec::new();
        // The resources that a reason has already praised, so that the next says something new.
        let (mut praised, mut pips_praised) = (0, false);
        for merit in MERITS {
            let level = self.level(merit, corner);
            let topic = self.topic(merit, corner);
            if level > 0
                && topic & praised == 0
                && !(pips_praised && matches!(merit, Merit::Counted(Count::Pips)))
                && rivals.clone().filter(|&rival| self.level(merit, rival) >= level).count() <= 1
            {
                reasons.push(self.praise(merit, corner));
                praised |= topic;
                pips_praised |= matches!(merit, Merit::MostPips);
            }
        }
        let is_leader = self.lines.iter().take(RIVALS).any(|leader| leader.corner == corner);
        reasons.truncate(
            MAX_REASONS - 1 + usize::from(corner == self.lines[0].corner && self.first.is_some()),
        );
        if is_leader && line.ends.len() >= ENOUGH_SAMPLES {
            reasons.extend(self.partner(line));
            reasons.extend(self.room(line, road));
        }
        if let Some(weakness) = self.weakness(corner) {
            reasons
                .insert(if is_leader { reasons.len().min(MAX_REASONS - 1) } else { 0 }, weakness);
        }
        if reasons.is_empty() {
            reasons.push(self.praise(Merit::Counted(Count::Pips), corner));
        }
        reasons.truncate(MAX_REASONS);
        reasons
    }

    /// What `corner` yields alone, and together with the first village.
    fn yields(&self, corner: Corner) -> (Yield, Yield) {
        let production = self.search.judge.land.production;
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
        self.wishes.iter().find(|wish| ruled_out.has(wish.1)).map(|wish| wish.0)
    }

    /// How much of `merit` there is at `corner`: 0 when too little to mention.
    fn level(&self, merit: Merit, corner: Corner) -> u8 {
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

    /// The resources that `merit` is about.
    fn topic(&self, merit: Merit, corner: Corner) -> u8 {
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

    fn praise(&self, merit: Merit, corner: Corner) -> Reason {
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
                    (resource.name(), self.search.judge.land.production.board[resource as usize]);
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
            Merit::AddsResources => listing("adds-resources", "Adds", " and ", self.added(corner)),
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

    /// The likeliest second village for a first one.
    fn partner(&self, line: &Line) -> Option<Reason> {
        let mut times = PerCorner::<u16>::default();
        line.ends.iter().for_each(|end| times[end.pair(self.search.seat)[1]] += 1);
        let corner = highest(self.search.draft.free(), |it| times[it].into())
            .filter(|_| self.first.is_none())?;
        let (corner, percent) =
            (corner.number(), 100 * usize::from(times[corner]) / line.ends.len());
        let text =
            format!("Goes with corner {corner}, which it gets in {percent}% of simulated drafts");
        (percent >= 25)
            .then(|| Reason::new("partner", text).with("corner", corner).with("percent", percent))
    }

    /// A good corner that the road leads to, and that will probably still be free after the draft.
    fn room(&self, line: &Line, road: Corner) -> Option<Reason> {
        let percent = |site| {
            100 * line.ends.iter().filter(|end| end.free().has(site)).count() / line.ends.len()
        };
        let pips = |site| self.yields(site).0.total;
        let sites = self
            .search
            .draft
            .geometry()
            .neighbors(road)
            .filter(|&it| pips(it) >= 6 && percent(it) >= 60);
        let site = highest(sites, |site| pips(site).into())?;
        let (corner, percent) = (site.number(), percent(site));
        let text = format!(
            "Its road leads to corner {corner}, left free by {percent}% of simulated drafts"
        );
        Some(Reason::new("room", text).with("corner", corner).with("percent", percent))
    }

    /// Where `corner` falls furthest short of the list's leader.
    fn weakness(&self, corner: Corner) -> Option<Reason> {
        let ((own, both), (leader, leader_both)) =
            (self.yields(corner), self.yields(self.lines[0].corner));
        let (lacking, behind) =
            (leader_both.resources & !both.resources, leader.total.saturating_sub(own.total));
        let gap = |resource: usize| leader.pips[resource].saturating_sub(own.pips[resource]);
        let widest =
            (0..5).max_by_key(|&resource| gap(resource)).filter(|&resource| gap(resource) > 0)?;
        Some(if behind >= 3 || behind >= 2 && lacking == 0 {
            let text = format!("{behind} pips fewer than the leading corner");
            Reason::new("fewer-pips", text).with("pips", own.total).with("behind", behind)
        } else if lacking != 0 {
            listing("lacks", "Unlike the leading corner, it leaves you without", " or ", lacking)
        } else {
            let (name, behind) = (Resource::ALL[widest].name(), gap(widest));
            let text = format!("Less {name} than the leading corner, by {behind} of its pips");
            Reason::new("less-resource", text).with("resource", name).with("behind", behind)
        })
    }
}

fn bits(resources: &[Resource]) -> u8 {
    resources.iter().fold(0, |bits, &resource| bits | 1 << resource as u8)
}

/// What the starting cards of a second village pay for: its word in the details, and in English.
fn buys(village: Yield) -> Option<(&'static str, &'static str)> {
    let pays = |cost: &[Resource]| village.resources & bits(cost) == bits(cost);
    let card = pays(&[Sheep, Wheat, Ore]).then_some(("card", "development card"));
    card.or(pays(&[Wood, Brick]).then_some(("road", "road")))
}

fn listing(code: &'static str, opening: &str, last_joint: &str, resources: u8) -> Reason {
    let names =
        Resource::ALL.into_iter().filter(|&it| resources & bits(&[it]) != 0).map(Resource::name);
    let mut text = String::from(opening);
    for (index, name) in (1..).zip(names.clone()) {
        text += if index == 1 {
            " "
        } else if index == resources.count_ones() {
            last_joint
        } else {
            ", "
        };
        text += name;
    }
    Reason::new(code, text).with("resources", Detail::from_iter(names))
}
