//! Gives each thing a kind at the least cost, where a kind beyond its count in the box costs extra.
//!
//! This is a flow of least cost. Its nodes are the kinds and the box. A step from one kind to
//! another moves a thing, a step to the box takes one more of a kind, and one from it gives one back.

/// The kind of one thing.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub kind: usize,
    /// How much more the best whole assignment costs in which it has another kind.
    pub margin: f32,
}

/// `costs` has a row for each thing. Each one beyond `counts` costs `surplus` more.
pub fn assign(costs: &[Vec<f32>], counts: &[u8], surplus: f32) -> Vec<Choice> {
    let mut flow = Flow { costs, counts, surplus, kinds: Vec::new() };
    let the_box = counts.len();
    for row in costs {
        let routes = flow.routes_to(the_box);
        let totals: Vec<f32> =
            row.iter().zip(&routes).map(|(cost, route)| cost + route.cost).collect();
        let kind = crate::nets::cheapest(&totals);
        let mut route = routes[kind];
        while let Some(thing) = route.moves {
            flow.kinds[thing] = route.next;
            route = routes[route.next];
        }
        flow.kinds.push(kind);
    }
    let routes: Vec<_> = (0..the_box).map(|kind| flow.routes_to(kind)).collect();
    let choice = |(&kind, row): (&usize, &Vec<f32>)| {
        let others = (0..the_box).filter(|&other| other != kind);
        let changes = others.map(|other| row[other] - row[kind] + routes[kind][other].cost);
        Choice { kind, margin: changes.fold(f32::INFINITY, f32::min) }
    };
    flow.kinds.iter().zip(costs).map(choice).collect()
}

struct Flow<'a> {
    costs: &'a [Vec<f32>],
    counts: &'a [u8],
    surplus: f32,
    kinds: Vec<usize>,
}

/// The cheapest way from a node to the goal, and its first step.
#[derive(Clone, Copy)]
struct Route {
    cost: f32,
    next: usize,
    moves: Option<usize>,
}

impl Flow<'_> {
    /// Bellman-Ford. The assignment so far is the best, so no cycle gains more than rounding does.
    fn routes_to(&self, goal: usize) -> Vec<Route> {
        let the_box = self.counts.len();
        let mut routes = vec![Route { cost: f32::INFINITY, next: goal, moves: None }; the_box + 1];
        routes[goal].cost = 0.0;
        let mut step = |from: usize, next: usize, cost: f32, moves| {
            let cost = cost + routes[next].cost;
            if from != goal && cost < routes[from].cost - 1e-3 {
                routes[from] = Route { cost, next, moves };
            }
        };
        for _ in 0..=the_box {
            for (kind, &count) in self.counts.iter().enumerate() {
                let taken = self.kinds.iter().filter(|&&it| it == kind).count();
                let price = |nth: usize| if nth > count.into() { self.surplus } else { 0.0 };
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

    #[test]
    fn choices_and_margins_match_trying_every_assignment() {
        const COUNTS: [u8; 3] = [1, 2, 2];
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let mut row = || (0..3).map(|_| rng.below(80) as f32 / 8.0).collect();
            let costs: Vec<Vec<f32>> = (0..5).map(|_| row()).collect();
            let total = |kinds: &[usize]| {
                let taken = |kind| kinds.iter().filter(|&&it| it == kind).count() as u8;
                let beyond: u8 = (0..3).map(|kind| taken(kind).saturating_sub(COUNTS[kind])).sum();
                kinds.iter().zip(&costs).map(|(&kind, row)| row[kind]).sum::<f32>()
                    + f32::from(beyond) * 3.0
            };
            let all = || (0..243).map(|code| [1, 3, 9, 27, 81].map(|place| code / place % 3));
            let choices = assign(&costs, &COUNTS, 3.0);
            let best = total(&choices.iter().map(|it| it.kind).collect::<Vec<_>>());
            assert!(all().all(|kinds| total(&kinds) >= best), "seed {seed}");
            for (thing, choice) in choices.iter().enumerate() {
                let others = all().filter(|kinds| kinds[thing] != choice.kind);
                let second = others.map(|kinds| total(&kinds)).fold(f32::MAX, f32::min);
                assert_eq!(choice.margin, second - best, "seed {seed}");
            }
        }
    }
}
