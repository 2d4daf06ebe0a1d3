//! A picture, kept at a bounded size and at every half of that.

use glam::{Vec2, Vec3, vec2};

use crate::nets::Image;
use crate::plane::Homography;

/// A board that fills a fifth of this still has legible tokens.
const MOST_PIXELS: usize = 4_200_000;
const OUTSIDE: Vec3 = Vec3::splat(128.0);

/// The pixels in which a board is sought.
pub struct Picture {
    size: Vec2,
    levels: Vec<Level>,
}

struct Level {
    width: usize,
    height: usize,
    /// How many of the picture's pixels go into one of these, each way.
    shrink: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// `read_row` fills in the RGBA bytes of one row, so that a large picture is never copied whole.
    /// What is transparent counts as white.
    pub fn new(width: usize, height: usize, read_row: &mut dyn FnMut(usize, &mut [u8])) -> Self {
        let mut shrink = 1;
        while (width / shrink) * (height / shrink) > MOST_PIXELS {
            shrink += 1;
        }
        let mut level =
            Level { width: width / shrink, height: height / shrink, shrink, pixels: vec![] };
        level.pixels.reserve_exact(level.width * level.height);
        let (mut row, mut sums) = (vec![0; width * 4], vec![[0; 3]; level.width]);
        let whole = (255 * shrink * shrink) as f32;
        for y in 0..level.height * shrink {
            read_row(y, &mut row);
            for (sum, block) in sums.iter_mut().zip(row.as_chunks::<4>().0.chunks_exact(shrink)) {
                for pixel in block {
                    (0..3).for_each(|i| sum[i] += u32::from(!pixel[i]) * u32::from(pixel[3]));
                }
            }
            if (y + 1) % shrink == 0 {
                let mean = |sum: &[u32; 3]| sum.map(|ink| !((ink as f32 / whole + 0.5) as u8));
                level.pixels.extend(sums.iter().map(mean));
                sums.fill([0; 3]);
            }
        }
        let levels = std::iter::successors(Some(level), Level::halved).collect();
        Self { size: vec2(width as f32, height as f32), levels }
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.size
    }

    pub(crate) fn shows(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmple(self.size).all()
    }

    /// Resamples the picture. `view` takes the new pixels, counted from their centre, to its own.
    pub(crate) fn cut(&self, view: Homography, width: usize, height: usize) -> Image {
        let step = view.steps_at(Vec2::ZERO).determinant().abs().sqrt();
        let fine_enough = |level: &&Level| level.shrink as f32 <= step * 0.75;
        let level = self.levels.iter().rfind(fine_enough).unwrap_or(&self.levels[0]);
        let (centre, scale) = (vec2(width as f32, height as f32) / 2.0, 1.0 / level.shrink as f32);
        let mut values = Vec::with_capacity(width * height * 3);
        for y in 0..height {
            for x in 0..width {
                let corner = vec2(x as f32, y as f32) - centre;
                let mut sum = Vec3::ZERO;
                for within in
                    [vec2(0.25, 0.25), vec2(0.75, 0.25), vec2(0.25, 0.75), vec2(0.75, 0.75)]
                {
                    sum += level.color_at(view.apply(corner + within) * scale);
                }
                values.extend((sum / 4.0).to_array());
            }
        }
        Image { width, height, channels: 3, values }
    }
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        if width.min(height) < 16 {
            return None;
        }
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            pixels.extend(blocks.map(|([a, b], [c, d])| {
                let sum = |i: usize| {
                    u16::from(a[i]) + u16::from(b[i]) + u16::from(c[i]) + u16::from(d[i])
                };
                [0, 1, 2].map(|i| ((sum(i) + 2) / 4) as u8)
            }));
        }
        Some(Self { width, height, shrink: self.shrink * 2, pixels })
    }

    #[inline]
    fn color_at(&self, point: Vec2) -> Vec3 {
        let Vec2 { x, y } = point - 0.5;
        let (column, row) = (x as i32, y as i32);
        if !(x >= 0.0 && y >= 0.0 && column < self.width as i32 - 1 && row < self.height as i32 - 1)
        {
            return OUTSIDE;
        }
        let at = row as usize * self.width + column as usize;
        let color = |at: usize| Vec3::from(self.pixels[at].map(f32::from));
        let across = |at: usize| color(at).lerp(color(at + 1), x - column as f32);
        across(at).lerp(across(at + self.width), y - row as f32)
    }
}
