//! What players like to build.

/// One way to play. The weights multiply what a goal is worth to an even-handed player.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub name: &'static str,
    pub city: f32,
    pub village: f32,
    pub card: f32,
    pub longest_road: f32,
    pub harbor: f32,
    /// How much each resource is wanted: wood, brick, sheep, wheat, ore.
    pub taste: [f32; 5],
    /// Plays as beginners do: cannot hold on to cards, goes for the nearest building whatever it
    /// yields, and trades with the bank as soon as they can.
    pub casual: bool,
}

const BALANCED: Style = Style {
    name: "balanced",
    city: 1.0,
    village: 1.0,
    card: 1.0,
    longest_road: 1.0,
    harbor: 1.0,
    taste: [0.75, 0.75, 0.85, 1.35, 1.45],
    casual: false,
};

pub const CASUAL: Style =
    Style { name: "casual", harbor: 0.3, taste: [1.0; 5], casual: true, ..BALANCED };

pub const STYLES: [Style; 5] = [
    BALANCED,
    Style {
        name: "cities and cards",
        city: 1.4,
        card: 1.4,
        longest_road: 0.6,
        taste: [0.55, 0.55, 0.9, 1.5, 1.65],
        ..BALANCED
    },
    Style {
        name: "expansion",
        village: 1.4,
        card: 0.5,
        longest_road: 3.0,
        taste: [1.15, 1.15, 0.85, 1.1, 0.9],
        ..BALANCED
    },
    Style { name: "harbours", village: 1.2, card: 0.7, harbor: 2.2, ..BALANCED },
    CASUAL,
];
