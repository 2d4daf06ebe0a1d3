//! The harbours: first which edges of the coast have one, then what their signs say.

use glam::{Vec2, vec2};
use osadnici::HarborKind;
use osadnici::internal::{Corner, Geometry, HARBOR_KINDS, Kit};

use crate::assign::assign;
use crate::nets::{COAST, SIGNS, View, chance, cheapest, costs, levelled, plain};
use crate::plane::corner_place;

/// The cost of each distance from one harbour to the next, from one edge on.
const GAPS: [f32; 7] = [7.0, 2.5, 0.0, 0.0, 2.5, 5.0, 7.0];
/// What speaks for the spacing of the box's frame over any other.
const USUAL_FRAME: f32 = 3.0;
/// The most that the look of one edge counts.
const CLEAREST: f32 = 6.0;
const SURPLUS: f32 = 6.0;
const SURE: f32 = 3.0;

/// A harbour whose place is sure.
pub struct Sighting {
    pub ends: [Corner; 2],
    pub sign: Vec2,
    pub likeliest: HarborKind,
    pub is_sure: bool,
}

/// All the box's harbours in the order of the coast, or none if any place is unsure.
pub fn harbors(view: View, geometry: &Geometry) -> Vec<Sighting> {
    let (kit, coast) = (Kit::of(geometry.size()), geometry.coast());
    let (odds, signs): (Vec<f32>, Vec<Vec2>) =
        coast.iter().map(|ends| look_at(view, ends.map(|end| corner_place(geometry, end)))).unzip();
    let usual: Vec<usize> = kit.harbors.iter().map(|&(_, edge)| edge.into()).collect();
    let Some(edges) = sure_places(&odds, &usual) else { return Vec::new() };

    let (signs, seen): (Vec<_>, Vec<_>) =
        edges.iter().map(|&edge| read_sign(view, signs[edge])).unzip();
    let counts =
        HARBOR_KINDS.map(|kind| kit.harbors.iter().filter(|it| it.0 == kind).count() as u8);
    let choices = assign(&seen, &counts, SURPLUS);
    let sighting = |i: usize| Sighting {
        ends: coast[edges[i]],
        sign: signs[i],
        likeliest: HARBOR_KINDS[choices[i].kind],
        is_sure: choices[i].margin > SURE && cheapest(&seen[i]) == choices[i].kind,
    };
    (0..edges.len()).map(sighting).collect()
}

/// The log of the odds that an edge has a harbour, and where its sign would stand.
fn look_at(view: View, [from, to]: [Vec2; 2]) -> (f32, Vec2) {
    let along = (to - from).normalize();
    let centre = from.midpoint(to) - along.perp() * 0.3;
    let looks = [0.96, 1.04].map(|zoom| {
        let said = COAST.run(plain(view.crop(&COAST, centre, along.to_angle(), zoom))).values;
        (vec2(said[1], said[2]) * zoom / 10.0).extend(said[0])
    });
    let said = looks[0].midpoint(looks[1]);
    let odds = if view.shows(centre) { said.z.clamp(-CLEAREST, CLEAREST) } else { 0.0 };
    (odds, centre + along.rotate(said.truncate()))
}

/// Where the sign near `at` stands exactly, and the cost of each kind. One that cannot be seen may be any.
fn read_sign(view: View, mut at: Vec2) -> (Vec2, Vec<f32>) {
    let look = |at, zoom| SIGNS.run(levelled(view.crop(&SIGNS, at, view.upright(), zoom)));
    for _ in 0..2 {
        let said = look(at, 1.0).values;
        at += Vec2::from_angle(view.upright()).rotate(vec2(said[7], said[8]) / 10.0);
    }
    let [kinds @ .., none] = costs::<7>(&[0.88, 0.94, 1.0, 1.08].map(|zoom| look(at, zoom)));
    (at, kinds.iter().map(|&cost| -(chance(cost) + chance(none) + 1e-4).ln()).collect())
}

/// The best edges, if most were seen and none could nearly as well be left out.
fn sure_places(odds: &[f32], usual: &[usize]) -> Option<Vec<usize>> {
    let (merit, edges) = best_places(odds, usual);
    let is_needed = |&edge: &usize| {
        let mut without = odds.to_vec();
        without[edge] = -1e3;
        merit - best_places(&without, usual).0 > SURE
    };
    let seen = edges.iter().filter(|&&edge| odds[edge] > 0.0).count();
    (seen * 3 >= usual.len() * 2 && edges.iter().all(is_needed)).then_some(edges)
}

/// As many edges as `usual` has, in order, with the best sum of odds and spacing.
fn best_places(odds: &[f32], usual: &[usize]) -> (f32, Vec<usize>) {
    let length = odds.len();
    let mut best = (f32::MIN, Vec::new());
    for shift in 0..length {
        let has = |edge: &usize| usual.contains(&((edge + shift) % length));
        let edges: Vec<usize> = (0..length).filter(has).collect();
        let merit = USUAL_FRAME + edges.iter().map(|&edge| odds[edge]).sum::<f32>();
        if merit > best.0 {
            best = (merit, edges);
        }
    }
    for first in 0..GAPS.len() {
        // For each edge, the best way to arrive there from `first` past as many harbours as so far.
        let mut ways = vec![(f32::MIN, Vec::new()); first + length + 1];
        ways[first].0 = 0.0;
        for _ in usual {
            for to in (0..ways.len()).rev() {
                let merit = |from: usize| ways[from].0 + odds[from % length] - GAPS[to - from - 1];
                let starts = to.saturating_sub(GAPS.len())..to.min(length);
                ways[to] = match starts.max_by(|&a, &b| merit(a).total_cmp(&merit(b))) {
                    Some(from) => (merit(from), [&ways[from].1[..], &[from]].concat()),
                    None => (f32::MIN, Vec::new()),
                };
            }
        }
        if let Some(round) = ways.pop().filter(|round| round.0 > best.0) {
            best = round;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: [usize; 9] = [0, 3, 7, 10, 13, 17, 20, 23, 27];

    fn odds(harbors: &[usize]) -> Vec<f32> {
        (0..30).map(|edge| if harbors.contains(&edge) { 5.0 } else { -5.0 }).collect()
    }

    #[test]
    fn a_shuffled_frame_is_read_as_it_lies() {
        let shuffled = [2, 5, 7, 10, 15, 18, 22, 25, 29];
        assert_eq!(sure_places(&odds(&shuffled), &USUAL), Some(shuffled.to_vec()));
    }

    #[test]
    fn the_spacing_fills_in_a_harbour_that_is_cut_off() {
        let mut odds = odds(&USUAL);
        odds[9..12].fill(0.0);
        odds[10] = 0.5;
        assert_eq!(sure_places(&odds, &USUAL), Some(USUAL.to_vec()));
    }

    #[test]
    fn a_bare_or_unseen_coast_has_no_places() {
        assert_eq!(sure_places(&odds(&[]), &USUAL), None);
        assert_eq!(sure_places(&[0.0; 30], &USUAL), None);
    }
}
