//! What players like to build.

/// One way to play. The weights multiply what a goal is worth to an even-handed player.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub city: f32,
    pub card: f32,
    pub longest_road: f32,
    pub harbor: f32,
    /// How much each resource is wanted: wood, brick, sheep, wheat, ore.
    pub taste: [f32; 5],
    /// Plays as beginners do: goes for the nearest building whatever it yields, and trades with the
    /// bank as soon as they can.
    pub casual: bool,
}

/// Favours cities and development cards.
pub const YARDSTICK: Style = Style {
    city: 1.4,
    card: 1.4,
    longest_road: 0.6,
    harbor: 1.0,
    taste: [0.55, 0.55, 0.9, 1.5, 1.65],
    casual: false,
};

/// Buys a development card whenever the hand pays for one.
pub const BEGINNER: Style =
    Style { city: 1.0, card: 1.0, longest_road: 1.0, harbor: 0.3, taste: [1.0; 5], casual: true };

/// Wants pieces on the board, and buys a development card only with what is left over.
pub const BUILDER: Style = Style { card: 0.0, ..BEGINNER };
