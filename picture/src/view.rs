//! The board's plane as a picture shows it, and the crops of it that the networks see.

use glam::{Vec2, Vec3};

use crate::nets::{Image, Net};
use crate::picture::Picture;
use crate::plane::Homography;

/// A board's plane in a picture.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub picture: &'a Picture,
    pub homography: Homography,
}

impl View<'_> {
    /// The crop that `net` expects around `centre`, turned by `angle` and widened by `zoom`.
    pub fn crop(self, net: &Net, centre: Vec2, angle: f32, zoom: f32) -> Image {
        let unit = net.span * zoom / net.side as f32;
        self.picture.cut(self.homography.around(centre, angle, unit), net.side, net.side)
    }

    /// The angle of a crop whose top is the picture's.
    pub fn upright(self) -> f32 {
        -self.homography.angle_at(Vec2::ZERO)
    }

    /// Whether all within `reach` of `point` lies inside the picture.
    pub fn shows(self, point: Vec2, reach: f32) -> bool {
        let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        ways.iter().all(|way| self.picture.shows(self.homography.apply(point + way * reach)))
    }

    /// The mean red, green and blue in a square of this `side` around `centre`.
    pub fn color(self, centre: Vec2, side: f32) -> Vec3 {
        let patch = self.picture.cut(self.homography.around(centre, 0.0, side / 4.0), 4, 4);
        patch.values.chunks(3).map(Vec3::from_slice).sum::<Vec3>() / 16.0
    }

    /// The same board as a mirror would show it.
    pub fn mirrored(self) -> Self {
        Self { homography: self.homography.mirrored(), ..self }
    }
}
