//! What everybody at the table can see or count.

use osadnici::Rules;
use osadnici::internal::{CornerSet, EdgeSet, Hex, Kit};

use super::cards::Cards;
use super::map::Map;
use super::moves::{Offer, Phase};
use super::trail::Trail;

/// A friendly robber spares a player who shows no more points than this.
const SPARED_POINTS: u8 = 2;
/// The largest army takes at least this many knights.
const SMALLEST_ARMY: u8 = 3;

/// What one player is seen to own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Holdings {
    pub villages: CornerSet,
    pub cities: CornerSet,
    pub roads: EdgeSet,
    /// The corners that the roads touch.
    pub network: CornerSet,
    /// The hand as an onlooker counts it. Its size is right, and so are its cards until one is stolen.
    pub counted: Cards,
    /// Pips by resource, those of cities twice.
    pub pips: Cards,
    /// How many cards of each resource the bank asks for one.
    pub rates: [u8; 5],
    pub trail: Trail,
    /// One for each village, and two for each city.
    pub building_points: u8,
    /// Development cards, face down.
    pub developments: u8,
    pub knights: u8,
}

/// The game without its secrets. Players are numbered from 0 in the order of their turns. A player
/// may copy it, to try pieces on the copy.
#[derive(Clone, Copy, Debug)]
pub struct Public<'a> {
    pub map: &'a Map,
    pub rules: Rules,
    pub players: usize,
    pub holdings: [Holdings; 6],
    pub bank: Cards,
    /// How many development cards are left to buy.
    pub deck: u8,
    /// The development cards that have been played, by kind.
    pub played: [u8; 5],
    pub robber: Option<Hex>,
    pub longest_road: Option<usize>,
    pub largest_army: Option<usize>,
    /// The corners where the distance rule allows a village.
    pub free: CornerSet,
    pub buildings: CornerSet,
    pub roads: EdgeSet,
    /// How many cards each player draws from each hex.
    pub claims: [[u8; 6]; 30],
    /// Whose turn it is.
    pub active: usize,
    pub phase: Phase,
    /// How many turns have begun.
    pub turns: u16,
    /// What was rolled on this turn, once it has been.
    pub roll: Option<u8>,
    /// Each player's answer to the last request.
    pub offers: [Option<Offer>; 6],
    /// Grows whenever a piece or a development card moves, so that players know when to look again.
    pub changes: u32,
}

impl<'a> Public<'a> {
    /// The board before any village.
    pub fn new(map: &'a Map, players: usize, rules: Rules) -> Self {
        let kit = Kit::of(map.geometry.size());
        Self {
            map,
            rules,
            players,
            holdings: [Holdings { rates: [4; 5], ..Holdings::default() }; 6],
            bank: Cards::new([kit.bank; 5]),
            deck: kit.deck.iter().sum(),
            played: [0; 5],
            robber: map.numbered(0).first().copied(),
            longest_road: None,
            largest_army: None,
            free: map.geometry.corners(),
            buildings: CornerSet::EMPTY,
            roads: EdgeSet::EMPTY,
            claims: [[0; 6]; 30],
            active: 0,
            phase: Phase::Roll,
            turns: 1,
            roll: None,
            offers: [None; 6],
            changes: 0,
        }
    }

    /// Who must move now.
    pub fn mover(&self) -> usize {
        match self.phase {
            Phase::Discard(player) | Phase::Answer(player, _) | Phase::SpecialBuilding(player) => {
                player
            }
            _ => self.active,
        }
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
        let titles = u8::from(self.longest_road == Some(player))
            + u8::from(self.largest_army == Some(player));
        self.holdings[player].building_points + 2 * titles
    }

    /// How many cards a seven takes from `player`.
    pub fn discards(&self, player: usize) -> u8 {
        let held = self.hand_size(player);
        if held > self.rules.discard_over { held / 2 } else { 0 }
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
        self.claims[hex.index()][player] * self.map.board.pips(hex)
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

    /// What `number` brings each player. When the bank cannot pay everybody a resource, nobody gets
    /// it, unless only one player is owed.
    pub fn payout(&self, number: u8) -> [Cards; 6] {
        let (mut owed, mut all) = ([Cards::NONE; 6], Cards::NONE);
        for &hex in self.map.numbered(number).iter().filter(|&&hex| Some(hex) != self.robber) {
            let card = Cards::one(self.map.board.resource(hex) as usize);
            for (owed, claim) in owed.iter_mut().zip(self.claims[hex.index()]) {
                *owed += card * claim;
                all += card * claim;
            }
        }
        for resource in all.beyond(self.bank).kinds() {
            for owed in &mut owed {
                let is_alone = owed.count(resource) == all.count(resource);
                let paid = if is_alone { self.bank.count(resource) } else { 0 };
                *owed -= Cards::of(resource, owed.count(resource) - paid);
            }
        }
        owed
    }

    /// How many knights it takes to get the largest army from whoever has it.
    pub fn army_to_beat(&self) -> u8 {
        self.largest_army.map_or(SMALLEST_ARMY, |holder| self.holdings[holder].knights + 1)
    }
}
