//! The harbours: what the coast and the signs look like, weighed against the frames that boxes have.

mod frame;
mod spacing;

use glam::{Vec2, vec2};
use osadnici::HarborKind;
use osadnici::internal::{Geometry, HARBOR_KINDS};

use self::frame::{Guess, KindCosts, likeliest_frame};
use self::spacing::likely_spacings;
use crate::nets::{COAST, Image, SIGNS, chance, cheapest, costs, levelled, plain};
use crate::plane::offshore;
use crate::view::View;

/// The most that the look of one edge counts, as the log of the odds of a harbour.
const CLEAREST_EDGE: f32 = 6.0;
/// The chance of each kind, whatever a sign looks like. It may be of an edition that we never drew.
const MISREAD_SIGN: f32 = 0.002;
/// How much clearer signs must be upright than turned with their edges, to be read so.
const UPRIGHT_SIGNS: f32 = 0.25;

/// A harbour as read.
pub struct SeenHarbor {
    /// Its place on the coast.
    pub edge: usize,
    pub kind: HarborKind,
    pub sign: Vec2,
    pub sure: bool,
}

/// All the box's harbours in the order of the coast, or none if under a third of them were seen.
pub fn harbors(view: View, geometry: &Geometry) -> Vec<SeenHarbor> {
    let size = geometry.size();
    let (odds, mut signs): (Vec<f32>, Vec<Vec2>) =
        (0..geometry.coast().len()).map(|edge| look_at_edge(view, geometry, edge)).unzip();
    let spacings = likely_spacings(&odds, size);
    let seen = spacings[0].edges.iter().filter(|&&edge| odds[edge] > 0.0).count();
    if seen * 3 < spacings[0].edges.len() {
        return Vec::new();
    }

    // On a screen the signs stand upright, and on a table they turn with their edges. A few clear
    // harbours tell which.
    let angle =
        |edge, upright| if upright { view.upright() } else { offshore(geometry, edge, 0.0).1 };
    let mut clearest = spacings[0].edges.clone();
    clearest.sort_by(|&a, &b| odds[b].total_cmp(&odds[a]));
    clearest.truncate(4);
    let unclarity = |upright| -> f32 {
        let look = |&edge: &usize| {
            costs::<7>(&[look_at_sign(view, signs[edge], angle(edge, upright), 1.0)])
        };
        clearest.iter().map(look).map(|said| said[cheapest(&said[..6])].min(2.0)).sum()
    };
    let upright = unclarity(true) + UPRIGHT_SIGNS < unclarity(false);

    let mut kinds = vec![KindCosts::default(); odds.len()];
    for edge in 0..odds.len() {
        if spacings.iter().any(|spacing| spacing.edges.contains(&edge)) {
            (signs[edge], kinds[edge]) = read_sign(view, signs[edge], angle(edge, upright));
        }
    }
    let frame = likeliest_frame(&spacings, &kinds, size);
    let harbor = |it: Guess| SeenHarbor {
        edge: it.edge,
        kind: HARBOR_KINDS[it.kind],
        sign: signs[it.edge],
        sure: it.sure,
    };
    frame.into_iter().map(harbor).collect()
}

/// The log of the odds that an edge has a harbour, and where its sign would stand.
fn look_at_edge(view: View, geometry: &Geometry, edge: usize) -> (f32, Vec2) {
    let (centre, angle) = offshore(geometry, edge, 0.3);
    if !view.shows(centre, 0.0) {
        return (0.0, centre);
    }
    let look = |zoom| {
        let said = COAST.run(plain(view.crop(&COAST, centre, angle, zoom))).values;
        (vec2(said[1], said[2]) * zoom / 10.0).extend(said[0])
    };
    let first = look(0.97);
    let said = if first.z < -CLEAREST_EDGE { first } else { first.midpoint(look(1.04)) };
    let sign = centre + Vec2::from_angle(angle).rotate(said.truncate());
    (said.z.clamp(-CLEAREST_EDGE, CLEAREST_EDGE), sign)
}

fn look_at_sign(view: View, at: Vec2, angle: f32, zoom: f32) -> Image {
    SIGNS.run(levelled(view.crop(&SIGNS, at, angle, zoom)))
}

/// Where the sign near `at` stands exactly, and the cost of each kind against a sign that cannot be
/// seen, which may be any.
fn read_sign(view: View, mut at: Vec2, angle: f32) -> (Vec2, KindCosts) {
    for _ in 0..2 {
        let said = look_at_sign(view, at, angle, 1.0).values;
        at += Vec2::from_angle(angle).rotate(vec2(said[7], said[8]) / 10.0);
    }
    if !view.shows(at, 0.05) {
        return (at, KindCosts::default());
    }
    let looks = [0.9, 1.0, 1.1].map(|zoom| look_at_sign(view, at, angle, zoom));
    let [kinds @ .., none] = costs::<7>(&looks);
    (at, kinds.map(|cost| -(6.0 * (chance(cost) + MISREAD_SIGN) + chance(none)).ln()))
}
