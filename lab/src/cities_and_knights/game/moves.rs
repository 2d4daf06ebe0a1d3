//! What a player may do, when, and at what price.

use osadnici::internal::{Corner, Edge, Hex};

use super::knights::Knight;
use super::progress::{Progress, Track};
use crate::game::cards::Cards;
use crate::game::{Offer, Request};

/// The price of a new knight, and of each promotion.
pub const KNIGHT: Cards = Cards::new([0, 0, 1, 0, 1]);
pub const ACTIVATION: Cards = Cards::new([0, 0, 0, 1, 0]);
pub const WALL: Cards = Cards::new([0, 2, 0, 0, 0]);
pub const CITY_BY_MEDICINE: Cards = Cards::new([0, 0, 0, 1, 2]);

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The active player rolls, or plays an Alchemist.
    Roll,
    /// The active player trades, builds, uses knights and plays progress cards.
    Main,
    /// The active player moves the robber.
    Robber,
    /// The active player lays this many more roads for nothing.
    FreeRoads(u8),
    /// The active player promotes this many more knights for nothing.
    FreePromotions(u8),
    /// This player must settle something before the game goes on.
    Owes(usize, Duty),
    /// This player answers the active one's request.
    Answer(usize, Request),
    /// The active player takes one of the offers, or none.
    Choose,
    /// With five or six players, this one may build after another's turn.
    SpecialBuilding(usize),
    /// The active player has won.
    Over,
}

/// A choice that the dice, a card or a knight has forced on a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Pick the city that the barbarians turn into a village.
    LoseCity,
    /// Draw from any deck, as one of the strongest defenders.
    DrawProgress,
    /// Discard a progress card above the limit.
    DiscardProgress,
    /// Give half the hand to the bank, for a seven.
    Seven,
    /// Take a resource for a roll that brought nothing, by the power of science.
    Aqueduct,
    /// Pick the city for this track's metropolis.
    PlaceMetropolis(Track),
    /// Pick a new corner for this knight, which was displaced from its own.
    Retreat(Knight),
    /// Pick the knight that is lost to a Deserter.
    Desert,
    /// Place a knight no stronger than this one, which has deserted.
    PlaceDeserter(Knight),
    /// Give half the hand to the bank, for a Saboteur.
    Sabotage,
    /// Give two cards to the active player.
    Wedding,
    /// Give the active player a commodity for this resource, for a Commercial Harbor.
    PayCommodity(usize),
    /// Take two cards from this player's open hand, for a Master Merchant.
    TakeCards(usize),
    /// Take one of this player's open progress cards, for a Spy.
    TakeProgress(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    Road(Edge),
    Village(Corner),
    City(Corner),
    Wall(Corner),
    /// Buys the next level of this track.
    Improve(Track),
    Recruit(Corner),
    Promote(Corner),
    Activate(Corner),
    /// Moves a knight to an empty corner, or displaces the weaker knight there.
    March {
        from: Corner,
        to: Corner,
    },
    /// The knight on this corner chases the robber away.
    Chase(Corner),
    /// Moves the robber to a hex, and takes a random card from a player there.
    Rob(Hex, Option<usize>),
    Play(Play),
    /// After a Commercial Harbor: hands this player a resource, for a commodity of their choice.
    Exchange {
        with: usize,
        resource: usize,
    },
    /// Trades one kind of card for a card of another, at the player's best rate.
    Bank {
        give: usize,
        get: usize,
    },
    Ask(Request),
    Offer(Offer),
    /// Takes this player's offer.
    Accept(usize),
    /// The cards that a duty takes from the player.
    Give(Cards),
    /// The cards that a duty brings the player.
    Take(Cards),
    /// The city, the knight or the empty corner that a duty asks for.
    Pick(Corner),
    /// Places a knight of this level, in place of a deserter.
    PlaceKnight(Corner, u8),
    Draw(Track),
    TakeProgress(Progress),
    DiscardProgress(Progress),
    /// Ends the turn, or declines.
    Pass,
}

impl Move {
    /// Whether it can change more than the hands, and whose turn it is.
    pub fn changes_the_table(self) -> bool {
        use Move::*;
        !matches!(
            self,
            Bank { .. }
                | Ask(_)
                | Offer(_)
                | Accept(_)
                | Exchange { .. }
                | Give(_)
                | Take(_)
                | Pass
        )
    }
}

/// A progress card as it is played, with what its player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Rolls, with the production dice set to these.
    Alchemist {
        red: u8,
        white: u8,
    },
    Crane(Track),
    Engineer(Corner),
    Inventor(Hex, Hex),
    Irrigation,
    Medicine(Corner),
    Mining,
    RoadBuilding,
    Smith,
    CommercialHarbor,
    /// Against this player.
    MasterMerchant(usize),
    Merchant(Hex),
    /// For this kind of card.
    MerchantFleet(usize),
    /// On this kind of card.
    ResourceMonopoly(usize),
    /// On the commodity of this track.
    TradeMonopoly(Track),
    Bishop(Hex),
    /// Against this player.
    Deserter(usize),
    Diplomat(Edge),
    Intrigue(Corner),
    Saboteur,
    /// Against this player.
    Spy(usize),
    Warlord,
    Wedding,
}

impl Play {
    pub fn card(self) -> Progress {
        match self {
            Self::Alchemist { .. } => Progress::Alchemist,
            Self::Crane(_) => Progress::Crane,
            Self::Engineer(_) => Progress::Engineer,
            Self::Inventor(..) => Progress::Inventor,
            Self::Irrigation => Progress::Irrigation,
            Self::Medicine(_) => Progress::Medicine,
            Self::Mining => Progress::Mining,
            Self::RoadBuilding => Progress::RoadBuilding,
            Self::Smith => Progress::Smith,
            Self::CommercialHarbor => Progress::CommercialHarbor,
            Self::MasterMerchant(_) => Progress::MasterMerchant,
            Self::Merchant(_) => Progress::Merchant,
            Self::MerchantFleet(_) => Progress::MerchantFleet,
            Self::ResourceMonopoly(_) => Progress::ResourceMonopoly,
            Self::TradeMonopoly(_) => Progress::TradeMonopoly,
            Self::Bishop(_) => Progress::Bishop,
            Self::Deserter(_) => Progress::Deserter,
            Self::Diplomat(_) => Progress::Diplomat,
            Self::Intrigue(_) => Progress::Intrigue,
            Self::Saboteur => Progress::Saboteur,
            Self::Spy(_) => Progress::Spy,
            Self::Warlord => Progress::Warlord,
            Self::Wedding => Progress::Wedding,
        }
    }
}
