//! Resource cards, development cards and prices.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use osadnici::internal::{Purchase, Rng};

/// The kinds of card: wood, brick, sheep, wheat and ore, and then the commodities of Cities & Knights,
/// which are paper, cloth and coin.
pub const KINDS: usize = 8;
pub const KIND_NAMES: [&str; KINDS] =
    ["wood", "brick", "sheep", "wheat", "ore", "paper", "cloth", "coin"];

/// How many cards of each kind. The counts are the bytes of one number, and each stays under 128, so
/// one operation serves all kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(u64);

pub const ROAD: Cards = Cards::new(Purchase::Road.price());
pub const VILLAGE: Cards = Cards::new(Purchase::Village.price());
pub const CITY: Cards = Cards::new(Purchase::City.price());
pub const CARD: Cards = Cards::new(Purchase::Card.price());

const ONE_OF_EACH: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = ONE_OF_EACH << 7;

impl Cards {
    pub const NONE: Self = Self(0);

    pub const fn new([wood, brick, sheep, wheat, ore]: [u8; 5]) -> Self {
        Self(u64::from_le_bytes([wood, brick, sheep, wheat, ore, 0, 0, 0]))
    }

    pub const fn with_commodities(counts: [u8; KINDS]) -> Self {
        Self(u64::from_le_bytes(counts))
    }

    pub fn of(kind: usize, count: u8) -> Self {
        Self(u64::from(count) << (8 * kind))
    }

    pub fn one(kind: usize) -> Self {
        Self::of(kind, 1)
    }

    pub fn count(self, kind: usize) -> u8 {
        (self.0 >> (8 * kind)) as u8
    }

    /// These cards without the commodities.
    pub fn resources(self) -> Self {
        Self(self.0 & 0xff_ffff_ffff)
    }

    /// These cards without the resources.
    pub fn commodities(self) -> Self {
        Self(self.0 - self.resources().0)
    }

    /// The count of each resource.
    pub fn counts(self) -> [u8; 5] {
        std::array::from_fn(|resource| self.count(resource))
    }

    pub fn total(self) -> u8 {
        (self.0.wrapping_mul(ONE_OF_EACH) >> 56) as u8
    }

    /// The total of the resources, when each card counts for its resource's weight. It must stay under 256.
    pub fn weighted(self, weights: Self) -> u8 {
        (self.0.wrapping_mul(weights.0.swap_bytes() >> 24) >> 32) as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn covers(self, cost: Self) -> bool {
        ((self.0 | TOP_BITS) - cost.0) & TOP_BITS == TOP_BITS
    }

    /// What these hold beyond `other`.
    pub fn beyond(self, other: Self) -> Self {
        let differences = (self.0 | TOP_BITS) - other.0;
        Self(differences & (((differences & TOP_BITS) >> 7) * 0x7f))
    }

    /// The kinds of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = usize> + Clone {
        let mut held = ((self.0 | TOP_BITS) - ONE_OF_EACH) & TOP_BITS;
        std::iter::from_fn(move || {
            let kind = (held != 0).then_some(held.trailing_zeros() as usize / 8);
            held &= held.wrapping_sub(1);
            kind
        })
    }

    /// The kind of card number `index`, when the cards lie sorted.
    pub fn nth(self, mut index: u8) -> usize {
        let mut kind = 0;
        while index >= self.count(kind) {
            index -= self.count(kind);
            kind += 1;
        }
        kind
    }

    /// The kind of a card that is picked at random.
    pub fn any(self, rng: &mut Rng) -> usize {
        self.nth(rng.below(self.total().into()) as u8)
    }

    /// The kind with the most cards.
    pub fn commonest(self) -> usize {
        (0..KINDS).max_by_key(|&kind| self.count(kind)).unwrap_or(0)
    }

    /// Every way to pick `size` of these cards.
    pub fn choices(self, size: u8) -> Vec<Self> {
        let Some(kind) = self.kinds().next().filter(|_| size > 0) else {
            return if size == 0 { vec![Self::NONE] } else { Vec::new() };
        };
        let rest = self - Self::of(kind, self.count(kind));
        let with = |count| {
            rest.choices(size - count).into_iter().map(move |it| it + Self::of(kind, count))
        };
        (0..=size.min(self.count(kind))).flat_map(with).collect()
    }

    /// How many cards the bank gives for these resources, at `rates`.
    pub fn cards_bought(self, rates: [u8; 5]) -> u8 {
        self.cards_bought_at(Self::new(rates))
    }

    /// How many cards the bank gives for these. `rates` has 2, 3 or 4 for every kind that is held.
    pub fn cards_bought_at(self, rates: Self) -> u8 {
        // Dividing by three is multiplying by 11 / 32.
        let (rates, each) = (rates.0, ONE_OF_EACH);
        let (at_four, at_three) = (rates >> 2 & each, rates & each);
        let at_two = each - at_four - at_three;
        let thirds = (self.0 & (at_three * 0xff)) * 11;
        let lots = [
            (self.0 >> 1, at_two * 0x7f),
            (thirds >> 5, at_three * 7),
            (self.0 >> 2, at_four * 0x3f),
        ];
        Self(lots.iter().map(|(lots, mask)| lots & mask).sum()).total()
    }
}

impl fmt::Display for Cards {
    /// A letter for each card, as in the board code. P is paper, L cloth and C coin.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = ["w", "b", "s", "g", "o", "P", "L", "C"].iter().zip(self.0.to_le_bytes());
        write!(
            out,
            "[{}]",
            letters.map(|(letter, count)| letter.repeat(count.into())).collect::<String>()
        )
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        assert!(self.covers(other), "{self} cannot pay {other}");
        Self(self.0 - other.0)
    }
}

impl Mul<u8> for Cards {
    type Output = Self;

    fn mul(self, times: u8) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl AddAssign for Cards {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Development {
    Knight,
    Point,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
}

impl Development {
    pub const ALL: [Self; 5] =
        [Self::Knight, Self::Point, Self::RoadBuilding, Self::YearOfPlenty, Self::Monopoly];
}
