//! Which kind of plan suits an opening, and what to buy first.

use serde::Serialize;

use crate::game::{HarborKind, Purchase, Rules, Yield};

/// A kind of opening, as players name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlanKind {
    /// Cities, development cards and the largest army.
    OreWheatSheep,
    /// Early villages and the longest road.
    Roads,
    /// Much of one resource, and its harbour.
    Harbor,
    /// Some of every resource, so whatever the dice pay for.
    AllFive,
    /// Villages and cities alike, without all five resources.
    Balanced,
}

/// The heart of a plan.
pub struct Strategy {
    pub kind: PlanKind,
    pub harbor: Option<HarborKind>,
    pub build: Purchase,
}

impl Strategy {
    /// For villages that yield `held` and start with `cards`. `near` are the corners that they can
    /// grow to, the most promising first.
    pub fn new(held: Yield, _cards: [u8; 5], near: &[Yield], _rules: Rules) -> Self {
        let [wood, brick, sheep, wheat, ore] = held.pips;
        let harbor = HarborKind::ALL[..5].iter().copied().find(|&kind| {
            held.pips[kind as usize] >= 7
                && (held.has_harbor(kind) || near.iter().any(|site| site.has_harbor(kind)))
        });
        let kind = match harbor {
            Some(_) => PlanKind::Harbor,
            None if ore >= 5 && wheat >= 4 && sheep >= 2 => PlanKind::OreWheatSheep,
            None if wood.min(brick) >= 4 && wood + brick > ore + wheat => PlanKind::Roads,
            None if held.resources == 0b11111 => PlanKind::AllFive,
            None => PlanKind::Balanced,
        };
        let builds_city = near.is_empty() || ore.min(wheat) > wood.min(brick) + 1;
        Self { kind, harbor, build: if builds_city { Purchase::City } else { Purchase::Village } }
    }
}
