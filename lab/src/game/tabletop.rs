//! What lies on the table in the base game and in Cities & Knights alike: the pieces, the tokens, the
//! robber and the bank.

use osadnici::Rules;
use osadnici::internal::{Corner, CornerSet, EdgeSet, Hex, Kit, pips};

use super::cards::Cards;
use super::map::Map;
use super::moves::Offer;
use super::trail::Trail;

/// A friendly robber spares a player who shows no more points than this.
const SPARED_POINTS: u8 = 2;
/// Larger tables have the special building phase.
const LARGEST_PLAIN_TABLE: usize = 4;

/// What one player is seen to own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Holdings {
    pub villages: CornerSet,
    pub cities: CornerSet,
    /// The corners of the knights, which only Cities & Knights has.
    pub knights: CornerSet,
    pub roads: EdgeSet,
    /// The corners that the roads touch, and those of the buildings.
    pub network: CornerSet,
    /// The hand as an onlooker counts it. Its size is right, and so are its cards until one is stolen.
    pub counted: Cards,
    /// Pips by resource, those of cities twice.
    pub pips: Cards,
    /// How many cards of each resource the bank asks for one.
    pub rates: [u8; 5],
    pub has_generic_harbor: bool,
    pub trail: Trail,
    /// One for each village, and two for each city.
    pub building_points: u8,
    /// The points on show apart from buildings and the longest road.
    pub other_points: u8,
}

/// Players are numbered from 0 in the order of their turns.
#[derive(Clone, Copy, Debug)]
pub struct Tabletop<'a> {
    pub map: &'a Map,
    pub rules: Rules,
    pub players: usize,
    pub holdings: [Holdings; 6],
    pub bank: Cards,
    pub robber: Option<Hex>,
    pub longest_road: Option<usize>,
    /// The corners where the distance rule allows a village.
    pub free: CornerSet,
    pub buildings: CornerSet,
    pub knights: CornerSet,
    pub roads: EdgeSet,
    /// How many cards each player draws from each hex.
    pub claims: [[u8; 6]; 30],
    /// The number on each hex, and 0 on a desert.
    pub tokens: [u8; 30],
    /// The corners of the hexes whose tokens have been swapped. The map does not know their pips.
    pub renumbered: CornerSet,
    /// Whose turn it is.
    pub active: usize,
    /// How many turns have begun.
    pub turns: u16,
    /// Each player's answer to the last request.
    pub offers: [Option<Offer>; 6],
    /// Grows whenever more changes than the hands, so that players know when to evaluate again.
    pub changes: u32,
}

impl<'a> Tabletop<'a> {
    /// The board before any village.
    pub fn new(map: &'a Map, players: usize, rules: Rules) -> Self {
        let mut tokens = [0; 30];
        map.geometry.hexes().for_each(|hex| tokens[hex.index()] = map.board.number(hex));
        Self {
            map,
            rules,
            players,
            holdings: [Holdings { rates: [4; 5], ..Holdings::default() }; 6],
            bank: Cards::new([Kit::of(map.geometry.size()).bank; 5]),
            robber: map.numbered(0).first().copied(),
            longest_road: None,
            free: map.geometry.corners(),
            buildings: CornerSet::EMPTY,
            knights: CornerSet::EMPTY,
            roads: EdgeSet::EMPTY,
            claims: [[0; 6]; 30],
            tokens,
            renumbered: CornerSet::EMPTY,
            active: 0,
            turns: 1,
            offers: [None; 6],
            changes: 0,
        }
    }

    /// The player whose turn follows that of `player`.
    pub fn after(&self, player: usize) -> usize {
        if player + 1 < self.players { player + 1 } else { 0 }
    }

    /// Who builds next in the special building phase once `player` has finished, if anybody does.
    pub fn special_builder_after(&self, player: usize) -> Option<usize> {
        let next = self.after(player);
        (self.players > LARGEST_PLAIN_TABLE && next != self.active).then_some(next)
    }

    /// Everybody but `player`, in the order of their turns after that player's.
    pub fn others(&self, player: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let players = self.players;
        (player + 1..player + players).map(move |it| if it < players { it } else { it - players })
    }

    pub fn allows_trading(&self) -> bool {
        self.rules.trading == Some(true)
    }

    pub fn hand_size(&self, player: usize) -> u8 {
        self.holdings[player].counted.total()
    }

    /// The points that the whole table can see.
    pub fn shown_points(&self, player: usize) -> u8 {
        let own = &self.holdings[player];
        own.building_points + own.other_points + 2 * u8::from(self.longest_road == Some(player))
    }

    pub fn hex_pips(&self, hex: Hex) -> u8 {
        pips(self.tokens[hex.index()])
    }

    /// The cards that a village on `corner` draws in 36 rolls.
    #[inline]
    pub fn pips_at(&self, corner: Corner) -> Cards {
        if !self.renumbered.has(corner) {
            return self.map.pips(corner);
        }
        let hexes = self.map.geometry.hexes_at(corner).iter();
        hexes.fold(Cards::NONE, |all, &hex| {
            all + Cards::of(self.map.board.resource(hex) as usize, self.hex_pips(hex))
        })
    }

    /// The hexes to which the robber may move.
    pub fn robber_hexes(&self) -> impl Iterator<Item = Hex> {
        self.map.geometry.hexes().filter(|&hex| self.admits_robber(hex))
    }

    pub fn admits_robber(&self, hex: Hex) -> bool {
        let blocks = |player: usize| self.blocked_pips(hex, player) > 0 && self.is_spared(player);
        self.robber != Some(hex) && !(self.rules.friendly_robber && (0..self.players).any(blocks))
    }

    /// The pips that the robber takes from `player` while it is on `hex`.
    pub fn blocked_pips(&self, hex: Hex, player: usize) -> u8 {
        self.claims[hex.index()][player] * self.hex_pips(hex)
    }

    /// The players from whom the active one could steal at `hex`.
    pub fn victims(&self, hex: Hex) -> impl Iterator<Item = usize> {
        self.others(self.active).filter(move |&player| {
            self.claims[hex.index()][player] > 0
                && self.hand_size(player) > 0
                && !self.is_spared(player)
        })
    }

    pub fn is_spared(&self, player: usize) -> bool {
        self.rules.friendly_robber && self.shown_points(player) <= SPARED_POINTS
    }

    /// Whether the active player may move the robber to `hex` and steal from `victim` there.
    pub fn admits_robbery(&self, hex: Hex, victim: Option<usize>) -> bool {
        let mut victims = self.victims(hex);
        self.admits_robber(hex)
            && match victim {
                Some(victim) => victims.any(|it| it == victim),
                None => victims.next().is_none(),
            }
    }

    /// What the bank pays of the cards that each player is `owed`, which add up to `all`. When it
    /// cannot pay everybody a kind of card, nobody gets that, unless only one player is owed it.
    #[inline]
    pub fn limit_to_bank(&self, mut owed: [Cards; 6], all: Cards) -> [Cards; 6] {
        for kind in all.beyond(self.bank).kinds() {
            for owed in &mut owed {
                let is_alone = owed.count(kind) == all.count(kind);
                let paid = if is_alone { self.bank.count(kind) } else { 0 };
                *owed -= Cards::of(kind, owed.count(kind) - paid);
            }
        }
        owed
    }

    /// All the cards that the opponents of `player` are thought to hold.
    pub fn counted_elsewhere(&self, player: usize) -> Cards {
        self.others(player).fold(Cards::NONE, |all, other| all + self.holdings[other].counted)
    }
}
