//! Which edges of the coast have the harbours.

use osadnici::Size;
use osadnici::internal::Kit;

/// The edges along one of the six pieces of the small board's frame.
pub const PIECE_LENGTH: usize = 5;
/// The cost of each distance from one harbour to the next, from one edge on, in a free spacing.
const GAPS: [f32; 7] = [7.0, 2.5, 0.0, 0.0, 2.5, 5.0, 7.0];
/// What the other spacings cost more than that of the frame as it is printed.
const SHUFFLED_PIECES: f32 = 2.5;
const SHIFTED: f32 = 3.0;
const FREE: f32 = 7.0;
/// A spacing that costs this much more than the best is not worth reading its signs.
const HOPELESS: f32 = 9.0;
const MOST_SPACINGS: usize = 6;

/// The edges of all harbours, in order.
#[derive(Clone, Debug)]
pub struct Spacing {
    pub edges: Vec<usize>,
    /// By the look of the edges, and by how usual it is.
    pub cost: f32,
}

/// The best spacing and its close rivals, the best first. `odds` has the log of the odds of a harbour
/// for each edge.
pub fn likely_spacings(odds: &[f32], size: Size) -> Vec<Spacing> {
    let (kit, length) = (Kit::of(size), odds.len());
    let spacing = |mut edges: Vec<usize>, oddness: f32| {
        edges.sort_unstable();
        Spacing { cost: oddness - edges.iter().map(|&edge| odds[edge]).sum::<f32>(), edges }
    };
    let mut all = Vec::new();
    for shift in 0..length {
        let edges = kit.harbors.iter().map(|&(_, edge)| (usize::from(edge) + shift) % length);
        let is_turned = size == Size::Base && shift % PIECE_LENGTH == 0;
        all.push(spacing(edges.collect(), if is_turned { 0.0 } else { SHIFTED }));
    }
    if size == Size::Base {
        // Any three of the six sides may have the pieces with two harbours.
        for doubles in (0..64_u8).filter(|sides| sides.count_ones() == 3) {
            let on_side = |side: usize| {
                let places: &[usize] = if doubles >> side & 1 == 1 { &[0, 3] } else { &[2] };
                places.iter().map(move |place| side * PIECE_LENGTH + place)
            };
            all.push(spacing((0..6).flat_map(on_side).collect(), SHUFFLED_PIECES));
        }
    }
    // The best free spacing, and the best without each of its edges.
    let best = free_spacing(odds, kit.harbors.len());
    for &edge in &best.edges {
        let mut without = odds.to_vec();
        without[edge] = -1e3;
        all.push(free_spacing(&without, kit.harbors.len()));
    }
    all.push(best);

    all.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let limit = all[0].cost + HOPELESS;
    let mut likely: Vec<Spacing> = Vec::new();
    for spacing in all.into_iter().take_while(|it| it.cost <= limit) {
        if likely.len() < MOST_SPACINGS && likely.iter().all(|it| it.edges != spacing.edges) {
            likely.push(spacing);
        }
    }
    likely
}

/// The best `count` edges by their odds and their gaps, found by dynamic programming.
fn free_spacing(odds: &[f32], count: usize) -> Spacing {
    let length = odds.len();
    let none = Spacing { edges: Vec::new(), cost: f32::INFINITY };
    let mut best = none.clone();
    for first in 0..GAPS.len() {
        // For each edge, the best way to arrive there from `first` past as many harbours as so far.
        let mut ways = vec![none.clone(); first + length + 1];
        ways[first].cost = FREE;
        for _ in 0..count {
            for to in (0..ways.len()).rev() {
                let cost = |from: usize| ways[from].cost - odds[from] + GAPS[to - from - 1];
                let starts = to.saturating_sub(GAPS.len())..to.min(length);
                ways[to] = match starts.min_by(|&a, &b| cost(a).total_cmp(&cost(b))) {
                    Some(from) => Spacing {
                        edges: [&ways[from].edges[..], &[from]].concat(),
                        cost: cost(from),
                    },
                    None => none.clone(),
                };
            }
        }
        if let Some(round) = ways.pop().filter(|round| round.cost < best.cost) {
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

    fn best(odds: &[f32]) -> Vec<usize> {
        likely_spacings(odds, Size::Base).swap_remove(0).edges
    }

    #[test]
    fn harbors_that_no_frame_has_are_read_as_they_lie() {
        let loose = [2, 5, 7, 10, 15, 18, 22, 25, 29];
        assert_eq!(best(&odds(&loose)), loose);
    }

    #[test]
    fn the_frame_fills_in_a_side_that_is_cut_off() {
        for edges in [USUAL, [0, 3, 5, 8, 12, 17, 22, 25, 28]] {
            let mut odds = odds(&edges);
            odds[10..15].fill(0.0);
            assert_eq!(best(&odds), edges);
        }
    }
}
