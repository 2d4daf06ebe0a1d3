//! Whether the advice stays the same when the board is turned or mirrored.

use osadnici::internal::{Draft, Rng};
use osadnici::{Criterion, Layout, Seat, Setup};

use super::next_list;
use crate::jobs;
use crate::opening::{Drafters, deal};

pub fn report(boards: usize, seed: u64) {
    let gaps = jobs::run(seed, boards, gaps).concat();
    let (mean, worst) =
        (gaps.iter().sum::<f64>() / gaps.len() as f64, gaps.iter().copied().fold(0.0, f64::max));
    println!("| views | mean gap | worst gap |\n| --- | --- | --- |");
    println!("| {} | {:.3} | {:.2} |", gaps.len(), 100.0 * mean, 100.0 * worst);
}

/// For each other view of a random position, how far the corner advised there is from our first
/// advice: in its own score there, or in its score on the board as it first lay.
fn gaps(rng: &mut Rng) -> Vec<f64> {
    let players = 2 + rng.below(5) as u8;
    let (setup, map) = deal(players, rng);
    let length = rng.below(2 * usize::from(players));
    let draft = Drafters::with(&map, players, true, |drafters| drafters.draft(length, rng));
    let seat = draft.next().unwrap_or(Seat::A);
    let list = next_list(&setup, &draft, seat, Criterion::Best);
    let layout = Layout::of(map.board.geometry().size());
    let hexes: Vec<_> = layout.hexes.iter().map(|hex| (hex.x, hex.y)).collect();
    let corners: Vec<_> = layout.corners.iter().map(|corner| (corner.x, corner.y)).collect();
    let gap = |view| {
        let (hex_to, corner_to) = (moved(&hexes, view)?, moved(&corners, view)?);
        let corner_to = |corner: u8| corner_to[usize::from(corner)] as u8;
        let mut turned: Setup = setup.clone();
        hex_to.iter().zip(&setup.hexes).for_each(|(&to, &tile)| turned.hexes[to] = tile);
        turned.harbors.iter_mut().for_each(|harbor| harbor.corners = harbor.corners.map(corner_to));
        let villages: Vec<_> =
            draft.villages().iter().map(|village| corner_to(village.number())).collect();
        let road = |turn| draft.road(turn).map(|toward| corner_to(toward.number()));
        let draft = Draft::new(draft.geometry(), players, &villages)
            .and_then(|turned| turned.with_roads(&(0..length).map(road).collect::<Vec<_>>()))
            .expect("turning keeps a draft legal");
        let advised = &next_list(&turned, &draft, seat, Criterion::Best)[0];
        let same = list.iter().find(|it| corner_to(it.corner.number()) == advised.corner.number());
        Some(
            (list[0].score - advised.score)
                .abs()
                .max(list[0].score - same.map_or(0.0, |it| it.score)),
        )
    };
    (1..12).filter_map(gap).collect()
}

/// Where each point goes in one of the twelve views, unless the board has no such symmetry.
fn moved(points: &[(f64, f64)], view: u8) -> Option<Vec<usize>> {
    let (sin, cos) = (f64::from(view % 6) * 60.0).to_radians().sin_cos();
    let target = |&(x, y): &(f64, f64)| {
        let x = if view < 6 { x } else { -x };
        points
            .iter()
            .position(|to| (to.0 - x * cos + y * sin).hypot(to.1 - x * sin - y * cos) < 0.01)
    };
    points.iter().map(target).collect()
}

#[test]
fn a_turned_or_mirrored_board_gets_the_same_advice() {
    for seed in 0..12 {
        let gaps = gaps(&mut Rng::new(seed));
        assert!(
            matches!(gaps.len(), 3 | 11) && gaps.iter().all(|&gap| gap < 0.001),
            "seed {seed}: {gaps:?}"
        );
    }
}
