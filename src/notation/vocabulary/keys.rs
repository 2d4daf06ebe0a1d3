//! Closed sets of words, such as the keys of an object, as enums.

use super::lookup::{self, Vocabulary};

/// A word of a set that [`keys!`] defines.
pub trait Key: Copy + 'static {
    const ALL: &[Self];
    /// In the order of `ALL`.
    const SPELLINGS: Vocabulary<'static>;

    fn index(self) -> usize;

    fn spellings(self) -> &'static str {
        Self::SPELLINGS[self.index()]
    }

    /// The key that `word` spells, if any.
    fn find(word: &str) -> Option<Self> {
        lookup::find(word, Self::SPELLINGS).map(|index| Self::ALL[index])
    }
}

/// Defines an enum of keys, each with its spellings between spaces. The first is the one we write.
macro_rules! keys {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($key:ident = $spellings:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visibility enum $name { $($key),* }

        impl $crate::notation::vocabulary::keys::Key for $name {
            const ALL: &[Self] = &[$(Self::$key),*];
            const SPELLINGS: &[&str] = &[$($spellings),*];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use keys;
