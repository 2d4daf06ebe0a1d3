//! The three tracks of city improvements, and their progress cards.

use osadnici::internal::Rng;

use crate::game::cards::Cards;

/// The most progress cards that a player may keep.
pub const MOST_PROGRESS_CARDS: u8 = 4;
const DECK_SIZE: usize = 18;

/// A track of city improvements, with its colour on the event die, its deck and its metropolis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Science,
    Trade,
    Politics,
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Science, Self::Trade, Self::Politics];
    /// From this level on, a track gives its power.
    pub const POWER_LEVEL: u8 = 3;
    pub const METROPOLIS_LEVEL: u8 = 4;
    pub const TOP_LEVEL: u8 = 5;

    /// The kind of card that pays for it: paper, cloth or coin.
    pub const fn commodity(self) -> usize {
        5 + self as usize
    }

    /// The resource whose hexes give a city that commodity: wood, sheep or ore.
    pub const fn resource(self) -> usize {
        2 * self as usize
    }

    pub fn price(self, level: u8) -> Cards {
        Cards::of(self.commodity(), level)
    }
}

/// A progress card, by the name that it had until 2025.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Alchemist,
    Crane,
    Engineer,
    Inventor,
    Irrigation,
    Medicine,
    Mining,
    Printer,
    RoadBuilding,
    Smith,

    CommercialHarbor,
    MasterMerchant,
    Merchant,
    MerchantFleet,
    ResourceMonopoly,
    TradeMonopoly,

    Bishop,
    Constitution,
    Deserter,
    Diplomat,
    Intrigue,
    Saboteur,
    Spy,
    Warlord,
    Wedding,
}

impl Progress {
    /// Every kind of card, and how many there are of it.
    pub const ALL: [(Self, u8); 25] = [
        (Self::Alchemist, 2),
        (Self::Crane, 2),
        (Self::Engineer, 1),
        (Self::Inventor, 2),
        (Self::Irrigation, 2),
        (Self::Medicine, 2),
        (Self::Mining, 2),
        (Self::Printer, 1),
        (Self::RoadBuilding, 2),
        (Self::Smith, 2),
        (Self::CommercialHarbor, 2),
        (Self::MasterMerchant, 2),
        (Self::Merchant, 6),
        (Self::MerchantFleet, 2),
        (Self::ResourceMonopoly, 4),
        (Self::TradeMonopoly, 2),
        (Self::Bishop, 2),
        (Self::Constitution, 1),
        (Self::Deserter, 2),
        (Self::Diplomat, 2),
        (Self::Intrigue, 2),
        (Self::Saboteur, 2),
        (Self::Spy, 3),
        (Self::Warlord, 2),
        (Self::Wedding, 2),
    ];

    pub fn track(self) -> Track {
        let from = |first: Self| usize::from(self as u8 >= first as u8);
        Track::ALL[from(Self::CommercialHarbor) + from(Self::Bishop)]
    }

    /// Whether it is laid out for a point as soon as it is drawn.
    pub fn is_point(self) -> bool {
        matches!(self, Self::Printer | Self::Constitution)
    }
}

/// The progress cards in one hand. Four bits count each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProgressHand(u128);

impl ProgressHand {
    pub fn has(self, card: Progress) -> bool {
        self.0 >> (4 * card as u8) & 15 > 0
    }

    pub fn add(&mut self, card: Progress) {
        self.0 += 1 << (4 * card as u8);
    }

    pub fn remove(&mut self, card: Progress) {
        assert!(self.has(card), "there is no {card:?} in this hand");
        self.0 -= 1 << (4 * card as u8);
    }

    /// Each card, with equal ones side by side.
    pub fn cards(mut self) -> impl Iterator<Item = Progress> {
        std::iter::from_fn(move || {
            let (card, _) = *Progress::ALL.get(self.0.trailing_zeros() as usize / 4)?;
            self.remove(card);
            Some(card)
        })
    }

    /// Each kind that is held, once.
    pub fn kinds(self) -> impl Iterator<Item = Progress> {
        let mut last = None;
        self.cards().filter(move |&card| last.replace(card) != Some(card))
    }
}

/// A pile of progress cards. Cards are drawn from the top, and go back underneath.
#[derive(Clone, Copy, Debug)]
pub struct Deck {
    /// A ring buffer.
    cards: [Progress; DECK_SIZE],
    top: u8,
    size: u8,
    /// How many of the top cards nobody has seen since the shuffle.
    unseen: u8,
}

impl Deck {
    pub const EMPTY: Self =
        Self { cards: [Progress::Alchemist; DECK_SIZE], top: 0, size: 0, unseen: 0 };

    pub fn shuffled(track: Track, rng: &mut Rng) -> Self {
        let mut deck = Self::EMPTY;
        for (card, count) in Progress::ALL.into_iter().filter(|it| it.0.track() == track) {
            (0..count).for_each(|_| deck.put_under(card));
        }
        rng.shuffle(&mut deck.cards);
        Self { unseen: deck.size, ..deck }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn draw(&mut self) -> Option<Progress> {
        let card = self.cards().next()?;
        self.top = (self.top + 1) % DECK_SIZE as u8;
        self.size -= 1;
        self.unseen = self.unseen.saturating_sub(1);
        Some(card)
    }

    pub fn put_under(&mut self, card: Progress) {
        self.cards[usize::from(self.top + self.size) % DECK_SIZE] = card;
        self.size += 1;
    }

    /// From the top down.
    pub fn cards(&self) -> impl Iterator<Item = Progress> {
        (self.top..self.top + self.size).map(|it| self.cards[usize::from(it) % DECK_SIZE])
    }

    /// The top cards that nobody has seen. Any order of them is as likely as the real one.
    pub fn unseen(&self) -> impl Iterator<Item = Progress> {
        self.cards().take(self.unseen.into())
    }
}
