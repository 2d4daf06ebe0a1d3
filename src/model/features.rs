//! How the networks' inputs are declared: as named fields, each about one topic.
//!
//! No feature may depend on a corner's number, so that none changes when the board is turned or
//! mirrored. The weights file carries a fingerprint of the names, so rename a feature whenever its
//! meaning changes.

/// What a difference between two openings is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// How many pips the villages have, whatever their kind.
    Production,
    /// Which resources those pips are, and how well they go together.
    Mix,
    /// How the pips are spread over the numbers.
    Numbers,
    /// The harbours that the villages have, or can get.
    Harbor,
    /// The corners left to grow to, and the roads and races to them.
    Room,
    /// How much the robber can block, and how likely he is to come.
    Robber,
    /// The starting cards, and how soon they buy something.
    StartingCards,
    /// Who else has each resource, and the order of turns.
    Competition,
    /// How strong the others' openings are. No feature is about this.
    Opponents,
}

impl Topic {
    pub const ALL: [Self; 9] = [
        Self::Production,
        Self::Mix,
        Self::Numbers,
        Self::Harbor,
        Self::Room,
        Self::Robber,
        Self::StartingCards,
        Self::Competition,
        Self::Opponents,
    ];
}

/// How a feature grows when the villages yield more of everything.
#[derive(Clone, Copy)]
pub enum Growth {
    /// Not at all.
    Flat = 0,
    /// As the square root of their pips.
    Root = 1,
    /// In step with their pips.
    Linear = 2,
}

/// A field of features: its topic, its growth, and how many numbers it has.
pub type Field = (Topic, Growth, u8);

/// One number, or several that belong together.
pub trait Feature {
    fn numbers(&self) -> &[f32];
}

impl Feature for f32 {
    #[inline]
    fn numbers(&self) -> &[f32] {
        std::slice::from_ref(self)
    }
}

impl<const WIDTH: usize> Feature for [f32; WIDTH] {
    #[inline]
    fn numbers(&self) -> &[f32] {
        self
    }
}

/// Declares a group of features. Those that differ between seats are followed by `=> Topic, Growth`.
macro_rules! features {
    (
        $(#[$about:meta])*
        pub struct $group:ident {
            $($(#[$doc:meta])* $name:ident: $kind:ty $(=> $topic:ident, $growth:ident)?;)*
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
            pub const NAMES: &str = concat!($(stringify!($name), stringify!($kind)),*);
            /// What each field is about, in order.
            pub const FIELDS: &[$crate::model::features::Field] = &[$($((
                $crate::model::features::Topic::$topic,
                $crate::model::features::Growth::$growth,
                (size_of::<$kind>() / size_of::<f32>()) as u8,
            ),)?)*];

            /// The numbers, as a network takes them.
            #[inline]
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

#[inline]
pub(super) fn flag(on: bool) -> f32 {
    f32::from(u8::from(on))
}
