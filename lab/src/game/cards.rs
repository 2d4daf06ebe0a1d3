//! Resource cards, development cards and prices.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use osadnici::internal::Purchase;

/// How many cards of each resource: wood, brick, sheep, wheat, ore. The counts are the bytes of one
/// number, and each stays under 128, so one operation serves all five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(u64);

pub const ROAD: Cards = Cards::new(Purchase::Road.price());
pub const VILLAGE: Cards = Cards::new(Purchase::Village.price());
pub const CITY: Cards = Cards::new(Purchase::City.price());
pub const CARD: Cards = Cards::new(Purchase::Card.price());

const ONE_OF_EACH: u64 = 0x01_0101_0101;
const TOP_BITS: u64 = ONE_OF_EACH << 7;

impl Cards {
    pub const NONE: Self = Self(0);

    pub const fn new([wood, brick, sheep, wheat, ore]: [u8; 5]) -> Self {
        Self(u64::from_le_bytes([wood, brick, sheep, wheat, ore, 0, 0, 0]))
    }

    pub fn of(resource: usize, count: u8) -> Self {
        Self(u64::from(count) << (8 * resource))
    }

    pub fn one(resource: usize) -> Self {
        Self::of(resource, 1)
    }

    pub fn count(self, resource: usize) -> u8 {
        (self.0 >> (8 * resource)) as u8
    }

    pub fn counts(self) -> [u8; 5] {
        std::array::from_fn(|resource| self.count(resource))
    }

    pub fn total(self) -> u8 {
        (self.0.wrapping_mul(ONE_OF_EACH) >> 32) as u8
    }

    /// The total, when each card counts for its resource's weight. It must stay under 256.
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

    /// The resources of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = usize> + Clone {
        let mut held = ((self.0 | TOP_BITS) - ONE_OF_EACH) & TOP_BITS;
        std::iter::from_fn(move || {
            let resource = (held != 0).then_some(held.trailing_zeros() as usize / 8);
            held &= held.wrapping_sub(1);
            resource
        })
    }

    /// The resource of card number `index`, when the cards lie sorted.
    pub fn nth(self, mut index: u8) -> usize {
        let mut resource = 0;
        while index >= self.count(resource) {
            index -= self.count(resource);
            resource += 1;
        }
        resource
    }

    /// The resource with the most cards.
    pub fn commonest(self) -> usize {
        (0..5).max_by_key(|&resource| self.count(resource)).unwrap_or(0)
    }

    /// Every way to pick `size` of these cards.
    pub fn choices(self, size: u8) -> Vec<Self> {
        let Some(resource) = self.kinds().next().filter(|_| size > 0) else {
            return if size == 0 { vec![Self::NONE] } else { Vec::new() };
        };
        let rest = self - Self::of(resource, self.count(resource));
        let with = |count| {
            rest.choices(size - count).into_iter().map(move |it| it + Self::of(resource, count))
        };
        (0..=size.min(self.count(resource))).flat_map(with).collect()
    }

    /// How many cards the bank gives for these, at `rates`.
    pub fn fetch(self, rates: [u8; 5]) -> u8 {
        // Dividing by three is multiplying by 11 / 32.
        let (rates, each) = (Self::new(rates).0, ONE_OF_EACH);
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
    /// A letter for each card, as in the board code.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = ["w", "b", "s", "g", "o"].iter().zip(self.counts());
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
