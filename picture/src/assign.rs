//! Gives each thing a kind at the least cost, where a kind beyond its count in the box costs extra.
//!
//! This is a minimum-cost flow, solved by successive shortest paths. Its nodes are the kinds and the
//! box. A step from one kind to another moves a thing, a step to the box takes one more of a kind,
//! and a step from the box gives one back.
//!
//! Costs are rounded to whole numbers first. With floats, near ties add up to a cycle of negative
//! cost, and a shortest path then has no end.

/// The whole steps in a cost of 1.
const SCALE: f32 = 1024.0;
/// Above any real cost, and small enough for sums not to overflow.
const GREATEST_COST: f32 = 1000.0;
const UNREACHED: i32 = i32::MAX / 2;

/// The kind of one thing.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub kind: usize,
    /// How much more the best whole assignment costs in which it has another kind.
    pub margin: f32,
}

/// `costs` has a row for each thing. Each one beyond `counts` costs `surplus` more.
pub fn assign(costs: &[Vec<f32>], counts: &[u8], surplus: f32) -> Vec<Choice> {
    let whole = |cost: f32| (cost.clamp(-GREATEST_COST, GREATEST_COST) * SCALE).round() as i32;
    let costs: Vec<Vec<i32>> =
        costs.iter().map(|row| row.iter().map(|&cost| whole(cost)).collect()).collect();
    let mut flow = Flow { costs: &costs, counts, surplus: whole(surplus), kinds: Vec::new() };
    let the_box = counts.len();
    for row in &costs {
        let routes = flow.routes_to(the_box);
        let kind = (0..the_box).min_by_key(|&kind| row[kind] + routes[kind].cost).unwrap_or(0);
        let mut route = routes[kind];
        // A shortest path visits each kind at most once.
        for _ in 0..the_box {
            let Some(thing) = route.moves else { break };
            flow.kinds[thing] = route.next;
            route = routes[route.next];
        }
        flow.kinds.push(kind);
    }
    let routes: Vec<_> = (0..the_box).map(|kind| flow.routes_to(kind)).collect();
    let choice = |(&kind, row): (&usize, &Vec<i32>)| {
        let others = (0..the_box).filter(|&other| other != kind);
        let changes = others.map(|other| row[other] - row[kind] + routes[kind][other].cost);
        Choice { kind, margin: changes.min().unwrap_or(UNREACHED) as f32 / SCALE }
    };
    flow.kinds.iter().zip(&costs).map(choice).collect()
}

/// How many of `kinds` the box does not hold.
pub fn beyond_the_box(kinds: impl Iterator<Item = usize> + Clone, counts: &[u8]) -> usize {
    let taken = |kind| kinds.clone().filter(|&it| it == kind).count();
    (0..counts.len()).map(|kind| taken(kind).saturating_sub(counts[kind].into())).sum()
}

struct Flow<'a> {
    costs: &'a [Vec<i32>],
    counts: &'a [u8],
    surplus: i32,
    kinds: Vec<usize>,
}

/// The cheapest way from a node to the goal, and its first step.
#[derive(Clone, Copy)]
struct Route {
    cost: i32,
    next: usize,
    moves: Option<usize>,
}

impl Flow<'_> {
    /// Bellman-Ford. The assignment so far is the best, so there is no cycle of negative cost.
    fn routes_to(&self, goal: usize) -> Vec<Route> {
        let the_box = self.counts.len();
        let mut routes = vec![Route { cost: UNREACHED, next: goal, moves: None }; the_box + 1];
        routes[goal].cost = 0;
        let mut step = |from: usize, next: usize, cost: i32, moves| {
            let onward = routes[next].cost;
            if from != goal && onward != UNREACHED && cost + onward < routes[from].cost {
                routes[from] = Route { cost: cost + onward, next, moves };
            }
        };
        for _ in 0..=the_box {
            for (kind, &count) in self.counts.iter().enumerate() {
                let taken = self.kinds.iter().filter(|&&it| it == kind).count();
                let price = |nth: usize| if nth > count.into() { self.surplus } else { 0 };
                step(kind, the_box, price(taken + 1), None);
                step(the_box, kind, -price(taken), None);
                for (thing, (&now, row)) in self.kinds.iter().zip(self.costs).enumerate() {
                    step(now, kind, row[kind] - row[now], Some(thing));
                }
            }
        }
        routes
    }
}

#[cfg(test)]
mod tests {
    use osadnici::internal::Rng;

    use super::*;

    const SURPLUS: f32 = 3.0;

    fn total(costs: &[Vec<f32>], counts: &[u8], kinds: &[usize]) -> f32 {
        let own: f32 = kinds.iter().zip(costs).map(|(&kind, row)| row[kind]).sum();
        own + beyond_the_box(kinds.iter().copied(), counts) as f32 * SURPLUS
    }

    fn kinds_of(choices: &[Choice]) -> Vec<usize> {
        choices.iter().map(|it| it.kind).collect()
    }

    #[test]
    fn choices_and_margins_match_trying_every_assignment() {
        const COUNTS: [u8; 3] = [1, 2, 2];
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            // Costs far apart, many equal ones, or all within a hair of each other.
            let (levels, step) = [(80, 0.125), (3, SURPLUS), (6, 1.0 / SCALE)][seed as usize % 3];
            let mut row = || (0..3).map(|_| rng.below(levels) as f32 * step).collect();
            let costs: Vec<Vec<f32>> = (0..5).map(|_| row()).collect();
            let total = |kinds: &[usize]| total(&costs, &COUNTS, kinds);
            let all = || (0..243).map(|code| [1, 3, 9, 27, 81].map(|place| code / place % 3));
            let choices = assign(&costs, &COUNTS, SURPLUS);
            let best = total(&kinds_of(&choices));
            assert!(all().all(|kinds| total(&kinds) >= best), "seed {seed}");
            for (thing, choice) in choices.iter().enumerate() {
                let others = all().filter(|kinds| kinds[thing] != choice.kind);
                let second = others.map(|kinds| total(&kinds)).fold(f32::MAX, f32::min);
                assert_eq!(choice.margin, second - best, "seed {seed}");
            }
        }
    }

    #[test]
    fn many_hidden_tokens_that_nearly_tie_are_dealt_as_the_box_holds_them() {
        const COUNTS: [u8; 10] = [2, 3, 3, 3, 3, 3, 3, 3, 3, 2];
        for seed in 0..100 {
            let mut rng = Rng::new(seed);
            let mut row = || (0..10).map(|_| 1.1 + rng.below(40) as f32 * 1e-4).collect();
            let costs: Vec<Vec<f32>> = (0..28).map(|_| row()).collect();
            let choices = assign(&costs, &COUNTS, SURPLUS);
            assert_eq!(beyond_the_box(kinds_of(&choices).into_iter(), &COUNTS), 0, "seed {seed}");
            assert!(choices.iter().all(|it| (0.0..0.01).contains(&it.margin)), "seed {seed}");
        }
    }

    #[test]
    fn costs_that_are_no_numbers_still_give_each_thing_a_kind() {
        let costs = [vec![f32::INFINITY, 1.0], vec![f32::NAN, f32::NAN]];
        assert_eq!(kinds_of(&assign(&costs, &[1, 1], SURPLUS)), [1, 0]);
    }
}
