//! Small convolutional networks, as train/nets.py writes them.
//!
//! A file has a line of text with the network's name, its crop and its outputs, then a byte that
//! counts its layers. A layer is six bytes (inputs, outputs, kernel, stride, padding, dilation), a
//! scale and then a bias for each output as little-endian `f32`, and signed bytes for the weights by
//! row, column, input and output. Last come the trainer's outputs for a test pattern.

use wide::f32x4;

/// Outputs are computed eight at a time, for four pixels at a time.
type Eight = [f32x4; 2];

/// Rows of pixels, each with its channels together.
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

pub struct Net {
    /// Its crop has this many pixels each way,
    pub side: usize,
    /// and covers this many hex widths.
    pub span: f32,
    layers: Vec<Layer>,
}

struct Layer {
    outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    dilation: usize,
    /// For each eight outputs, the biases and the weights.
    blocks: Vec<(Eight, Vec<Eight>)>,
}

impl Net {
    pub fn load(file: &[u8], side: usize, span: f32) -> Self {
        let mut rest = file.splitn(2, |&byte| byte == b'\n').nth(1).expect("the file has a header");
        let mut take = |count: usize| rest.split_off(..count).expect("the file is whole");
        let layers = (0..take(1)[0]).map(|_| {
            let shape = take(6);
            let [inputs, outputs, kernel, stride, padding, dilation] =
                std::array::from_fn(|i| usize::from(shape[i]));
            let (scales, biases) = (floats(take(4 * outputs)), floats(take(4 * outputs)));
            let steps = take(kernel * kernel * inputs * outputs);
            let blocks = (0..outputs).step_by(8).map(|first| {
                let eight = |of: &dyn Fn(usize) -> f32| {
                    let value = |output| if output < outputs { of(output) } else { 0.0 };
                    [0, 4].map(|half| f32x4::from([0, 1, 2, 3].map(|i| value(first + half + i))))
                };
                let weights = |row: &[u8]| eight(&|i| f32::from(row[i].cast_signed()) * scales[i]);
                (eight(&|i| biases[i]), steps.chunks(outputs).map(weights).collect())
            });
            Layer { outputs, kernel, stride, padding, dilation, blocks: blocks.collect() }
        });
        Self { side, span, layers: layers.collect() }
    }

    pub fn run(&self, mut image: Image) -> Image {
        for (index, layer) in self.layers.iter().enumerate() {
            let floor = if index + 1 < self.layers.len() { 0.0 } else { f32::MIN };
            image = layer.apply(&image.padded(layer.padding), f32x4::splat(floor));
        }
        image
    }
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect()
}

impl Image {
    fn padded(self, by: usize) -> Self {
        let (width, height, channels) = (self.width + 2 * by, self.height + 2 * by, self.channels);
        let mut values = vec![0.0; width * height * channels];
        for (y, row) in self.values.chunks(self.width * channels).enumerate() {
            values[((y + by) * width + by) * channels..][..row.len()].copy_from_slice(row);
        }
        Self { width, height, channels, values }
    }
}

impl Layer {
    fn apply(&self, input: &Image, floor: f32x4) -> Image {
        let fitting = |side| (side - self.dilation * (self.kernel - 1) - 1) / self.stride + 1;
        let (width, height, channels) = (fitting(input.width), fitting(input.height), self.outputs);
        let offset = |x: usize, y: usize| (y * input.width + x) * input.channels;
        // Without dilation, a row of the kernel meets one unbroken run of the input.
        let joined = if self.dilation == 1 { self.kernel } else { 1 };
        let taps = (0..self.kernel * self.kernel).step_by(joined);
        let runs: Vec<usize> =
            taps.map(|tap| offset(tap % self.kernel, tap / self.kernel) * self.dilation).collect();

        let mut values = vec![0.0; width * height * channels];
        for (group, pixels) in values.chunks_mut(4 * channels).enumerate() {
            let windows = [0, 1, 2, 3].map(|i| {
                let pixel = (4 * group + i).min(width * height - 1);
                &input.values[offset(pixel % width, pixel / width) * self.stride..]
            });
            for (block, (biases, weights)) in self.blocks.iter().enumerate() {
                let mut sums = [*biases; 4];
                for (&run, weights) in runs.iter().zip(weights.chunks(joined * input.channels)) {
                    let [a, b, c, d] = windows;
                    sums =
                        add_products(sums, [&a[run..], &b[run..], &c[run..], &d[run..]], weights);
                }
                for (pixel, [low, high]) in pixels.chunks_mut(channels).zip(sums) {
                    let eight = [low.fast_max(floor).to_array(), high.fast_max(floor).to_array()];
                    pixel[8 * block..]
                        .iter_mut()
                        .zip(eight.as_flattened())
                        .for_each(|(to, sum)| *to = *sum);
                }
            }
        }
        Image { width, height, channels, values }
    }
}

#[inline(always)]
fn add_products(mut sums: [Eight; 4], [a, b, c, d]: [&[f32]; 4], weights: &[Eight]) -> [Eight; 4] {
    let count = weights.len();
    let (a, b, c, d) = (&a[..count], &b[..count], &c[..count], &d[..count]);
    for i in 0..count {
        let [low, high] = weights[i];
        let add = |[x, y]: Eight, input: f32| [x + low * input, y + high * input];
        sums = [add(sums[0], a[i]), add(sums[1], b[i]), add(sums[2], c[i]), add(sums[3], d[i])];
    }
    sums
}
