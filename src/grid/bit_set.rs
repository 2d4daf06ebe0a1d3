//! A set of corners or of edges, as the bits of one number.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Something numbered from 0 to at most 127.
pub trait Member: Copy {
    fn bit(self) -> u8;
    fn from_bit(bit: u8) -> Self;
}

/// A set of `T`. Iterating gives them in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitSet<T>(u128, PhantomData<T>);

impl<T: Member> BitSet<T> {
    /// No members.
    pub const EMPTY: Self = Self::from_bits(0);

    #[inline]
    const fn from_bits(bits: u128) -> Self {
        Self(bits, PhantomData)
    }

    /// Numbers 0 to `count - 1`.
    pub const fn up_to(count: usize) -> Self {
        Self::from_bits((1 << count) - 1)
    }

    /// Just `member`.
    #[inline]
    pub fn of(member: T) -> Self {
        Self::from_bits(1 << member.bit())
    }

    /// Whether `member` is in the set.
    #[inline]
    pub fn has(self, member: T) -> bool {
        // WebAssembly has no 128-bit shift, and calls a library routine for one.
        self.bytes()[usize::from(member.bit()) >> 3 & 15] >> (member.bit() & 7) & 1 == 1
    }

    /// A bit for each member, eight to a byte.
    #[inline]
    pub const fn bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    /// Whether the set has no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl<T: Member> Iterator for BitSet<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        if self.0 == 0 {
            return None;
        }
        let lowest = T::from_bit(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl<T: Member> FromIterator<T> for BitSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T: Member> BitOr for BitSet<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T: Member> BitOrAssign for BitSet<T> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<T: Member> BitAnd for BitSet<T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Member> Sub for BitSet<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}
