//! The networks' inputs, in groups of named fields.
//!
//! No feature may depend on a corner's number, so that none changes when the board is turned or
//! mirrored. A weights file carries a fingerprint of the names, so rename a feature whenever its
//! meaning changes.

mod income;
mod knights;
mod pair;
mod rivals;
mod robber;
mod table;

pub use income::{Income, PaceFeatures, pace, rolls_to_pay};
pub use knights::{CityFeatures, CityRivalFeatures};
pub use pair::PairFeatures;
pub use rivals::{RivalFeatures, Rivals};
pub use robber::PerHex;
pub use table::TableFeatures;

/// One number, or several that belong together.
pub trait Feature {
    fn numbers(&self) -> &[f32];
}

impl Feature for f32 {
    #[inline(always)]
    fn numbers(&self) -> &[f32] {
        std::slice::from_ref(self)
    }
}

impl<const WIDTH: usize> Feature for [f32; WIDTH] {
    #[inline(always)]
    fn numbers(&self) -> &[f32] {
        self
    }
}

/// Declares a group of features.
macro_rules! features {
    (
        $(#[$about:meta])*
        pub struct $group:ident {
            $($(#[$doc:meta])* $name:ident: $kind:ty;)*
        }
    ) => {
        $(#[$about])*
        pub struct $group {
            $($(#[$doc])* $name: $kind,)*
        }

        impl $group {
            /// How many numbers the group has.
            pub const COUNT: usize = size_of::<Self>() / size_of::<f32>();
            /// Each field's name and type, in order.
            pub const NAMES: &str = concat!($(stringify!($name), ":", stringify!($kind), ","),*);

            /// The numbers, as a network takes them.
            #[inline(always)]
            pub fn to_array(&self) -> [f32; Self::COUNT] {
                let (mut all, mut end) = ([0.0; Self::COUNT], 0);
                $(
                    let numbers = $crate::model::features::Feature::numbers(&self.$name);
                    end += numbers.len();
                    all[end - numbers.len()..end].copy_from_slice(numbers);
                )*
                all
            }
        }
    };
}

pub(super) use features;

#[inline(always)]
pub(super) fn flag(on: bool) -> f32 {
    f32::from(u8::from(on))
}

#[inline(always)]
fn floats<const COUNT: usize>(counts: [u8; COUNT]) -> [f32; COUNT] {
    std::array::from_fn(|index| counts[index].into())
}
