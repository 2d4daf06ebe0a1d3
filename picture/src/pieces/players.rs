//! Which corners have a piece, and whose. A table has few players, and an opening two pieces of each,
//! so one piece helps to tell another.

/// In the order of the network's outputs.
pub const COLORS: [&str; 10] =
    ["red", "blue", "orange", "white", "green", "brown", "black", "purple", "pink", "yellow"];
/// For each colour, the cost of a piece against none.
pub type ColorCosts = [f32; COLORS.len()];

/// The cost of somebody playing each colour. The first four come in every box.
const PLAYER: ColorCosts = [2.0, 2.0, 2.0, 2.0, 3.0, 3.0, 3.0, 3.5, 3.5, 3.5];
/// The cost of there being any piece at all, since many pictures are of an empty board.
const ANY_PIECE: f32 = 1.5;
/// The cost of two pieces on neighbouring corners. The rules forbid it, but hands do not.
const TOO_CLOSE: f32 = 3.0;
/// The cost of a player's second piece, and of each further one.
const SECOND_PIECE: f32 = -1.0;
const FURTHER_PIECE: f32 = 1.5;
/// The search ends far sooner, since each step lowers the cost.
const MOST_STEPS: usize = 100;

/// What stands on one corner.
#[derive(Debug)]
pub struct Choice {
    pub color: Option<usize>,
    /// How much more the best reading that is one step away costs, if it differs on this corner.
    pub margin: f32,
}

type Reading = Vec<Option<usize>>;

/// A local search by steepest descent. `touch` says whether two corners are neighbours.
pub fn choose(corners: &[ColorCosts], touch: &dyn Fn(usize, usize) -> bool) -> Vec<Choice> {
    let mut best: Reading = vec![None; corners.len()];
    let mut rivals = Vec::new();
    for _ in 0..MOST_STEPS {
        let now = cost(corners, &best, touch);
        rivals = steps(&best, touch)
            .into_iter()
            .map(|it| (cost(corners, &it, touch) - now, it))
            .collect();
        match rivals.iter().min_by(|a: &&(f32, Reading), b| a.0.total_cmp(&b.0)) {
            Some((change, better)) if *change < 0.0 => best.clone_from(better),
            _ => break,
        }
    }
    let choice = |(corner, &color): (usize, &Option<usize>)| {
        let others = rivals.iter().filter(|(_, reading)| reading[corner] != color);
        Choice { color, margin: others.map(|rival| rival.0).fold(f32::INFINITY, f32::min) }
    };
    best.iter().enumerate().map(choice).collect()
}

fn cost(corners: &[ColorCosts], reading: &Reading, touch: &dyn Fn(usize, usize) -> bool) -> f32 {
    let mut counts = [0; COLORS.len()];
    let mut total = if reading.iter().any(Option::is_some) { ANY_PIECE } else { 0.0 };
    for (corner, (costs, color)) in corners.iter().zip(reading).enumerate() {
        let Some(color) = *color else { continue };
        let close = (0..corner).filter(|&other| reading[other].is_some() && touch(corner, other));
        total += costs[color] + [PLAYER[color], SECOND_PIECE, FURTHER_PIECE][counts[color].min(2)];
        total += TOO_CLOSE * close.count() as f32;
        counts[color] += 1;
    }
    total
}

/// The readings in which one corner changes, perhaps clearing its neighbours, one player has another
/// colour, or two pieces exchange their colours.
fn steps(reading: &Reading, touch: &dyn Fn(usize, usize) -> bool) -> Vec<Reading> {
    let changed = |to: &dyn Fn(usize, Option<usize>) -> Option<usize>| -> Reading {
        reading.iter().enumerate().map(|(corner, &color)| to(corner, color)).collect()
    };
    let mut steps = Vec::new();
    for (corner, &old) in reading.iter().enumerate() {
        for new in (0..COLORS.len()).map(Some).chain([None]).filter(|&new| new != old) {
            steps.push(changed(&|at, color| if at == corner { new } else { color }));
            let kept = |other, color: Option<usize>| color.filter(|_| !touch(corner, other));
            steps.push(changed(&|at, color| if at == corner { new } else { kept(at, color) }));
            if old.is_some() && !reading[..corner].contains(&old) {
                steps.push(changed(&|_, color| if color == old { new } else { color }));
            }
        }
        for other in (0..corner).filter(|&it| old.is_some() && reading[it].is_some()) {
            let mut exchanged = reading.clone();
            exchanged.swap(corner, other);
            steps.push(exchanged);
        }
    }
    steps.retain(|step| step != reading);
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: usize = 0;
    const ORANGE: usize = 2;
    const WHITE: usize = 3;

    /// A corner that could have a piece of these colours, at these costs.
    fn corner(looks: &[(usize, f32)]) -> ColorCosts {
        let mut costs = [12.0; COLORS.len()];
        looks.iter().for_each(|&(color, cost)| costs[color] = cost);
        costs
    }

    fn colors(corners: &[ColorCosts]) -> Reading {
        choose(corners, &|_, _| false).iter().map(|choice| choice.color).collect()
    }

    #[test]
    fn a_faint_piece_counts_only_as_a_player_s_second() {
        let (clear, faint) = (corner(&[(WHITE, -9.0)]), corner(&[(WHITE, 0.0)]));
        assert_eq!(colors(&[faint]), [None]);
        assert_eq!(colors(&[clear, faint]), [Some(WHITE); 2]);
        assert_eq!(colors(&[clear, clear, faint]), [Some(WHITE), Some(WHITE), None]);
    }

    #[test]
    fn a_third_orange_piece_is_rather_the_second_red_one() {
        let (red, orange) = (corner(&[(RED, -9.0)]), corner(&[(ORANGE, -9.0)]));
        let either = corner(&[(ORANGE, -9.0), (RED, -7.5)]);
        let choices = choose(&[red, orange, orange, either], &|_, _| false);
        assert_eq!((choices[3].color, choices[3].margin), (Some(RED), 1.0));
    }

    #[test]
    fn a_piece_beside_another_counts_only_if_it_is_clear() {
        for (cost, color) in [(-1.0, None), (-5.0, Some(RED))] {
            let corners = [corner(&[(RED, cost)]), corner(&[(RED, -9.0)])];
            let choices = choose(&corners, &|a, b| a != b);
            assert_eq!([choices[0].color, choices[1].color], [color, Some(RED)]);
        }
    }
}
