//! The board's plane, in hex widths with y down, and how a camera maps it to a picture.

use glam::{Mat2, Mat3, Vec2, Vec3, vec2};
use osadnici::internal::{Corner, Geometry, Hex};

/// From one row of hexes to the next.
pub const ROW: f32 = 0.866_025_4;

pub fn hex_centre(geometry: &Geometry, hex: Hex) -> Vec2 {
    place(geometry.hex_point(hex))
}

pub fn corner_place(geometry: &Geometry, corner: Corner) -> Vec2 {
    place(geometry.corner_point(corner))
}

fn place((x, y): (i8, i8)) -> Vec2 {
    vec2(f32::from(x) / 2.0, f32::from(y) * ROW / 3.0)
}

/// The centres of all hexes, in reading order.
pub fn hex_centres(geometry: &Geometry) -> Vec<Vec2> {
    geometry.hexes().map(|hex| hex_centre(geometry, hex)).collect()
}

/// The point this far out to sea from the middle of a coastal edge, and the angle of the edge.
pub fn offshore(geometry: &Geometry, edge: usize, distance: f32) -> (Vec2, f32) {
    let [from, to] = geometry.coast()[edge].map(|end| corner_place(geometry, end));
    let along = (to - from).normalize();
    (from.midpoint(to) - along.perp() * distance, along.to_angle())
}

/// A point of the plane, where it was seen, and how much that counts.
#[derive(Clone, Copy)]
pub struct Match {
    pub plane: Vec2,
    pub seen: Vec2,
    pub weight: f32,
}

/// A map between two planes that keeps lines straight.
#[derive(Clone, Copy)]
pub struct Homography(pub Mat3);

impl Homography {
    pub fn apply(self, point: Vec2) -> Vec2 {
        let mapped = self.0 * point.extend(1.0);
        mapped.truncate() / mapped.z
    }

    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// The same map, for points given from `origin`, turned by `angle` and in units of `unit`.
    pub fn around(self, origin: Vec2, angle: f32, unit: f32) -> Self {
        Self(self.0 * Mat3::from_scale_angle_translation(Vec2::splat(unit), angle, origin))
    }

    /// The same map, with the plane's left and right exchanged.
    pub fn mirrored(self) -> Self {
        Self(self.0 * Mat3::from_scale(vec2(-1.0, 1.0)))
    }

    /// The Jacobian: what becomes of small steps from `point`.
    pub fn steps_at(self, point: Vec2) -> Mat2 {
        let (mapped, depth) = (self.apply(point), (self.0 * point.extend(1.0)).z);
        let step = |axis: Vec3| (axis.truncate() - mapped * axis.z) / depth;
        Mat2::from_cols(step(self.0.x_axis), step(self.0.y_axis))
    }

    /// By how much the surroundings of `point` are turned, clockwise, once a mirrored picture is
    /// flipped back.
    pub fn angle_at(self, point: Vec2) -> f32 {
        let steps = self.steps_at(point);
        let steps = Mat2::from_diagonal(vec2(steps.determinant().signum(), 1.0)) * steps;
        (steps.x_axis - steps.y_axis.perp()).to_angle()
    }

    /// Least squares, drawn slightly towards no perspective, so that three matches are enough.
    /// `None` if they do not span a plane, or mirror it.
    pub fn fit(matches: &[Match]) -> Option<Self> {
        const FLATNESS: f64 = 0.02;
        let mean = |of: &dyn Fn(&Match) -> Vec2| {
            matches.iter().map(of).sum::<Vec2>() / matches.len() as f32
        };
        let (from, to) = (mean(&|it| it.plane), mean(&|it| it.seen));
        let spread = mean(&|it| vec2(it.plane.distance(from), it.seen.distance(to)));
        let unit = spread.y / spread.x;

        let mut system = [[0.0; 9]; 8];
        (system[6][6], system[7][7]) = (FLATNESS, FLATNESS);
        for it in matches {
            let ([x, y], [u, v]) = ((it.plane - from).into(), ((it.seen - to) / unit).into());
            for row in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v],
            ] {
                for i in 0..8 {
                    for j in 0..9 {
                        system[i][j] += f64::from(it.weight * row[i] * row[j]);
                    }
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(system)?;
        let centred = Mat3::from_cols_array(&[a, d, g, b, e, h, c, f, 1.0]);
        let back = Mat3::from_scale_angle_translation(Vec2::splat(unit), 0.0, to);
        (centred.determinant() > 0.0).then(|| Self(back * centred * Mat3::from_translation(-from)))
    }
}

/// Gauss-Jordan elimination. Normal equations need no pivoting.
fn solve(mut system: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for i in 0..8 {
        let pivot = Some(system[i][i]).filter(|&pivot| pivot > 1e-4)?;
        let row = system[i].map(|value| value / pivot);
        for other in &mut system {
            let factor = other[i];
            (0..9).for_each(|j| other[j] -= factor * row[j]);
        }
        system[i] = row;
    }
    Some(system.map(|row| row[8] as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matches(points: [(f32, f32); 4], map: impl Fn(Vec2) -> Vec2) -> [Match; 4] {
        points.map(Vec2::from).map(|plane| Match { plane, seen: map(plane), weight: 1.0 })
    }

    const CORNERS: [(f32, f32); 4] = [(-1.0, -1.7), (1.0, -1.7), (-1.0, 1.7), (1.0, 1.7)];

    #[test]
    fn four_points_give_the_perspective() {
        let truth = [90.0, 20.0, 0.02, -30.0, 60.0, -0.08, 800.0, 600.0, 1.0];
        let truth = Homography(Mat3::from_cols_array(&truth));
        let fitted = Homography::fit(&matches(CORNERS, |point| truth.apply(point))).unwrap();
        let point = vec2(2.0, 0.0);
        assert!(fitted.apply(point).distance(truth.apply(point)) < 1.0);
    }

    #[test]
    fn a_mirror_or_a_line_is_no_view() {
        assert!(Homography::fit(&matches(CORNERS, |point| point * vec2(-1.0, 1.0))).is_none());
        let line = [(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (3.0, 3.0)];
        assert!(Homography::fit(&matches(line, |point| point)).is_none());
        assert!(Homography::fit(&[]).is_none());
    }
}
