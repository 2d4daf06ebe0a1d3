//! Resource cards, development cards and prices.

use std::array::from_fn;
use std::fmt;
use std::ops::{Add, AddAssign, Index, Mul, Sub, SubAssign};

use osadnici::internal::Purchase;

/// How many cards of each resource: wood, brick, sheep, wheat, ore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(pub [u8; 5]);

pub const ROAD: Cards = Cards(Purchase::Road.price());
pub const VILLAGE: Cards = Cards(Purchase::Village.price());
pub const CITY: Cards = Cards(Purchase::City.price());
pub const CARD: Cards = Cards(Purchase::Card.price());

impl Cards {
    pub fn of(resource: usize, count: u8) -> Self {
        let mut cards = Self::default();
        cards.0[resource] = count;
        cards
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn covers(self, cost: Self) -> bool {
        (0..5).all(|resource| self[resource] >= cost[resource])
    }

    /// What these hold beyond `other`.
    pub fn beyond(self, other: Self) -> Self {
        Self(from_fn(|resource| self[resource].saturating_sub(other[resource])))
    }

    /// The resources of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = usize> {
        (0..5).filter(move |&resource| self[resource] > 0)
    }

    /// The resource of card number `index`, when the cards lie sorted.
    pub fn nth(self, mut index: u8) -> usize {
        let mut resource = 0;
        while index >= self[resource] {
            index -= self[resource];
            resource += 1;
        }
        resource
    }
}

impl fmt::Display for Cards {
    /// A letter for each card, as in the board code.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = ["w", "b", "s", "g", "o"].iter().zip(self.0);
        write!(
            out,
            "[{}]",
            letters.map(|(letter, count)| letter.repeat(count.into())).collect::<String>()
        )
    }
}

impl Index<usize> for Cards {
    type Output = u8;

    fn index(&self, resource: usize) -> &u8 {
        &self.0[resource]
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|resource| self[resource] + other[resource]))
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        assert!(self.covers(other), "{self:?} cannot pay {other:?}");
        self.beyond(other)
    }
}

impl Mul<u8> for Cards {
    type Output = Self;

    fn mul(self, times: u8) -> Self {
        Self(self.0.map(|count| count * times))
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
