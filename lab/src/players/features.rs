//! The inputs of a network. Every feature is a small whole number, and each of its values has a row
//! of weights.

/// A row of weights.
pub type Row = u16;

/// How a feature's rows are laid out and learned.
pub struct Shape {
    pub name: &'static str,
    /// How many versions it has, such as one for each resource.
    pub kinds: usize,
    /// A common value, whose row is zero.
    pub usual: u8,
    /// The rows of these values are learned, and those between them lie on straight lines. A value
    /// past the last counts as the last.
    pub knots: &'static [u8],
}

impl Shape {
    /// How many rows each kind has.
    pub const fn values(&self) -> usize {
        self.knots[self.knots.len() - 1] as usize + 1
    }
}

/// The stretch of a feature from one knot to the next, over which its rows lie on a straight line.
pub struct Ramp {
    /// The index of the feature's shape, and which of its kinds this is.
    pub feature: (usize, usize),
    pub knots: [u8; 2],
    /// The row of the feature's value 0.
    pub first_row: usize,
    /// How much of the ramp's weights each value's row has.
    pub shares: Vec<f32>,
}

/// All the features of one network.
pub struct FeatureSet {
    pub shapes: &'static [Shape],
    pub ramps: Vec<Ramp>,
    pub rows: usize,
}

impl FeatureSet {
    pub fn new(shapes: &'static [Shape]) -> Self {
        let (mut ramps, mut rows) = (Vec::new(), 0);
        for (index, shape) in shapes.iter().enumerate() {
            for kind in 0..shape.kinds {
                for pair in shape.knots.windows(2) {
                    let (from, to) = (f32::from(pair[0]), f32::from(pair[1]));
                    let climb =
                        |value: usize| ((value as f32 - from) / (to - from)).clamp(0.0, 1.0);
                    let shares =
                        (0..shape.values()).map(|it| climb(it) - climb(shape.usual.into()));
                    ramps.push(Ramp {
                        feature: (index, kind),
                        knots: [pair[0], pair[1]],
                        first_row: rows,
                        shares: shares.collect(),
                    });
                }
                rows += shape.values();
            }
        }
        Self { shapes, ramps, rows }
    }
}

/// Defines the enum `Feature`, which finds the row of a value, and the [`FeatureSet`] `FEATURES`.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident: $kinds:literal, $usual:literal, $knots:expr;)*) => {
        use $crate::players::features::{FeatureSet, Row, Shape};

        #[derive(Clone, Copy)]
        pub enum Feature { $($(#[$doc])* $name),* }

        const SHAPES: &[Shape] =
            &[$(Shape { name: stringify!($name), kinds: $kinds, usual: $usual, knots: &$knots }),*];

        pub static FEATURES: std::sync::LazyLock<FeatureSet> =
            std::sync::LazyLock::new(|| FeatureSet::new(SHAPES));

        /// The first row of each feature.
        const FIRST_ROWS: [usize; SHAPES.len()] = {
            let (mut firsts, mut index) = ([0; SHAPES.len()], 1);
            while index < SHAPES.len() {
                let before = &SHAPES[index - 1];
                firsts[index] = firsts[index - 1] + before.kinds * before.values();
                index += 1;
            }
            firsts
        };

        impl Feature {
            #[allow(dead_code)]
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline(always)]
            pub fn row(self, value: impl Into<u8>) -> Row {
                self.row_of(0, value)
            }

            #[inline(always)]
            pub fn row_of(self, kind: usize, value: impl Into<u8>) -> Row {
                debug_assert!(kind < SHAPES[self as usize].kinds);
                let values = SHAPES[self as usize].values();
                let value = usize::from(value.into()).min(values - 1);
                (FIRST_ROWS[self as usize] + kind * values + value) as Row
            }
        }
    };
}
pub(crate) use features;

/// The value that stands for no lead.
pub const NO_LEAD: u8 = 8;

/// The value for the lead of `own` over `other`.
pub fn lead(own: u8, other: u8) -> u8 {
    (own + NO_LEAD).saturating_sub(other)
}

/// The highest two of the players' counts.
#[derive(Clone, Copy, Default)]
pub struct TopTwo(pub u8, u8);

impl TopTwo {
    pub fn of(counts: impl Iterator<Item = u8>) -> Self {
        counts.fold(Self(0, 0), |top, count| Self(top.0.max(count), top.1.max(count.min(top.0))))
    }

    /// The highest count among the opponents of a player whose own is `own`.
    pub fn besides(self, own: u8) -> u8 {
        if own == self.0 { self.1 } else { self.0 }
    }

    pub fn lead(self, own: u8) -> u8 {
        lead(own, self.besides(own))
    }
}

/// The rows of all `parts`, which are `N` in all.
pub fn joined<const N: usize>(parts: &[&[Row]]) -> [Row; N] {
    let (mut rows, mut filled) = ([0; N], 0);
    for part in parts {
        rows[filled..][..part.len()].copy_from_slice(part);
        filled += part.len();
    }
    assert_eq!(filled, N);
    rows
}
