//! The two neural networks. Each gives a seat a *strength*: the logarithm of its odds to win, up to a
//! constant.
//!
//! The table's features set the biases of every layer and the weights of the output. So a rule can
//! change what any feature is worth, at no cost to the search.
//!
//! Every sum runs in a fixed order and nothing is fused, so all platforms get the same bits.

use std::array::from_fn;

use wide::f32x16;

use super::inputs::{Groups, InputCounts};
use super::weights::Reader;

/// One number for each unit of a layer, in `BLOCKS` blocks of 16.
#[derive(Clone, Copy)]
pub struct Units<const BLOCKS: usize>(pub [f32x16; BLOCKS]);

impl<const BLOCKS: usize> Units<BLOCKS> {
    const COUNT: usize = 16 * BLOCKS;

    /// These sums, plus each input of `groups` times its own one of `rows`.
    #[inline(never)]
    fn plus(&self, groups: Groups, mut rows: &[Self]) -> Self {
        let mut sums = self.0;
        for &inputs in groups {
            let own;
            (own, rows) = rows.split_at(inputs.len());
            for (&input, row) in inputs.iter().zip(own) {
                let input = f32x16::splat(input);
                for block in 0..BLOCKS {
                    sums[block] += input * row.0[block];
                }
            }
        }
        Self(sums)
    }

    /// The units' outputs (ReLU).
    #[inline(always)]
    fn rectified(&self) -> [[f32; 16]; BLOCKS] {
        let mut outputs = [[0.0; 16]; BLOCKS];
        for block in 0..BLOCKS {
            outputs[block] = self.0[block].fast_max(f32x16::ZERO).to_array();
        }
        outputs
    }
}

/// The weights of a fully connected layer.
struct Layer<const BLOCKS: usize> {
    bias: Units<BLOCKS>,
    from_table: Vec<Units<BLOCKS>>,
    from_inputs: Vec<Units<BLOCKS>>,
}

impl<const BLOCKS: usize> Layer<BLOCKS> {
    fn read(file: &mut Reader, counts: InputCounts, inputs: usize) -> Option<Self> {
        let mut rows = |count, read: fn(&mut Reader, &mut [f32]) -> Option<()>| -> Option<Vec<_>> {
            let mut row = [[0.0; 16]; BLOCKS];
            (0..count)
                .map(|_| {
                    read(file, row.as_flattened_mut()).map(|()| Units(row.map(f32x16::from_array)))
                })
                .collect()
        };
        Some(Self {
            bias: rows(1, |file, row| file.exact_row(row))?[0],
            from_table: rows(counts.table, |file, row| file.rounded_row(row))?,
            from_inputs: rows(inputs, |file, row| file.rounded_row(row))?,
        })
    }

    fn at(&self, table: &[f32]) -> LayerAtTable<'_, BLOCKS> {
        LayerAtTable { bias: self.bias.plus(&[table], &self.from_table), rows: &self.from_inputs }
    }
}

/// A layer whose bias includes the table's features.
struct LayerAtTable<'a, const BLOCKS: usize> {
    bias: Units<BLOCKS>,
    rows: &'a [Units<BLOCKS>],
}

impl<const BLOCKS: usize> LayerAtTable<'_, BLOCKS> {
    #[inline(always)]
    fn sums(&self, groups: Groups) -> Units<BLOCKS> {
        self.bias.plus(groups, self.rows)
    }
}

/// The last layer, which has no inputs of its own: its biases are the weights of the output.
#[inline(always)]
fn strength(top: &Units<1>, output: &LayerAtTable<1>) -> f32 {
    (top.0[0].fast_max(f32x16::ZERO) * output.bias.0[0]).to_array().iter().sum()
}

const QUICK: usize = 2;
const PAIR: usize = 4;
const SEAT: usize = 3;

/// The sums of a seat's layer, after its pair and before its context.
pub type PairSums = Units<SEAT>;

/// The weights of both networks for one game.
pub struct Weights {
    quick_pair: Layer<QUICK>,
    quick_top: Layer<1>,
    quick_output: Layer<1>,
    pair: Layer<PAIR>,
    seat: Layer<SEAT>,
    top: Layer<1>,
    output: Layer<1>,
}

impl Weights {
    pub fn read(file: &mut Reader, counts: InputCounts) -> Option<Self> {
        Some(Self {
            quick_pair: Layer::read(file, counts, counts.pair)?,
            quick_top: Layer::read(file, counts, Units::<QUICK>::COUNT)?,
            quick_output: Layer::read(file, counts, 0)?,
            pair: Layer::read(file, counts, counts.pair + counts.pace)?,
            seat: Layer::read(file, counts, Units::<PAIR>::COUNT + counts.context)?,
            top: Layer::read(file, counts, 2 * Units::<SEAT>::COUNT)?,
            output: Layer::read(file, counts, 0)?,
        })
    }

    /// The networks for a table with these features.
    pub fn at(&self, table: &[f32]) -> Networks<'_> {
        Networks {
            quick_pair: self.quick_pair.at(table),
            quick_top: self.quick_top.at(table),
            quick_output: self.quick_output.at(table),
            pair: self.pair.at(table),
            seat: self.seat.at(table),
            top: self.top.at(table),
            output: self.output.at(table),
        }
    }
}

/// Both networks, for one table.
pub struct Networks<'a> {
    quick_pair: LayerAtTable<'a, QUICK>,
    quick_top: LayerAtTable<'a, 1>,
    quick_output: LayerAtTable<'a, 1>,
    pair: LayerAtTable<'a, PAIR>,
    seat: LayerAtTable<'a, SEAT>,
    top: LayerAtTable<'a, 1>,
    output: LayerAtTable<'a, 1>,
}

impl Networks<'_> {
    /// The quick network: the strength of a `pair` alone.
    pub fn quick_strength(&self, pair: Groups) -> f32 {
        let hidden = self.quick_pair.sums(pair).rectified();
        strength(&self.quick_top.sums(&[hidden.as_flattened()]), &self.quick_output)
    }

    /// The full network's first step, which is the same in every draft that has this `pair`.
    pub fn see_pair(&self, pair: Groups, pace: &[f32]) -> PairSums {
        let pace_rows = &self.pair.rows[self.pair.rows.len() - pace.len()..];
        let hidden = self.pair.sums(pair).plus(&[pace], pace_rows).rectified();
        self.seat.sums(&[hidden.as_flattened()])
    }

    /// Its second step, for each seat.
    #[inline]
    pub fn see_context(&self, pair: &PairSums, context: Groups) -> SeatOutputs {
        pair.plus(context, &self.seat.rows[Units::<PAIR>::COUNT..]).rectified()
    }

    /// Its last step: the strength of each of `seats`. Each also sees the mean of them all, which tells
    /// it whom it plays against.
    pub fn strengths(&self, seats: &[SeatOutputs]) -> [f32; 6] {
        let share = f32x16::splat(1.0 / seats.len() as f32);
        let mean: SeatOutputs = from_fn(|block| {
            let sum =
                seats.iter().fold(f32x16::ZERO, |sum, it| sum + f32x16::from_array(it[block]));
            (sum * share).to_array()
        });
        let (shared, own_rows) =
            (self.top.sums(&[mean.as_flattened()]), &self.top.rows[Units::<SEAT>::COUNT..]);
        let mut strengths = [0.0; 6];
        for (result, own) in strengths.iter_mut().zip(seats) {
            *result = strength(&shared.plus(&[own.as_flattened()], own_rows), &self.output);
        }
        strengths
    }
}

/// The outputs of a seat's layer.
pub type SeatOutputs = [[f32; 16]; SEAT];

/// How much rarer something is when its logarithm is lower by `gap`. Never 0, so that it can divide.
pub fn odds(gap: f32) -> f32 {
    libm::expf(-gap.min(60.0))
}
