//! Warnings for boards that can be played but did not come out of the box this way.

use std::fmt::Arguments;

use crate::game::{Board, HarborKind, Kit, Resource};
use crate::problem::{Cause, Problem};

/// Everything unusual about `board`. Each is worth a second look, since it is often a slip.
pub fn warnings(board: &Board) -> Vec<Problem> {
    let kit = Kit::of(board.geometry().size());
    let mut warnings = Vec::new();
    let mut compare = |cause: Cause, path, what: Arguments, found: usize, usual: usize| {
        if found != usual {
            warnings.push(
                cause.at(path, &format!("{what}: {found} on this board, {usual} in the box")),
            );
        }
    };
    for (resource, usual) in Resource::ALL.into_iter().zip(kit.tiles) {
        let found = board.tiles().iter().filter(|tile| tile.resource == resource).count();
        let (resource, usual) = (resource.name(), usual.into());
        let what = format_args!("{resource} hexes");
        compare(Cause::UnusualTiles { resource, found, usual }, "hexes", what, found, usual);
    }
    for number in 2..=12 {
        let found = board.tiles().iter().filter(|tile| tile.number == Some(number)).count();
        let usual = kit.tokens.iter().filter(|&&token| token == number).count();
        let what = format_args!("tokens with {number}");
        compare(Cause::UnusualTokens { number, found, usual }, "hexes", what, found, usual);
    }
    if board.harbors().next().is_some() {
        for kind in HarborKind::ALL {
            let found = board.harbors().filter(|harbor| harbor.0 == kind).count();
            let usual = kit.harbors.iter().filter(|harbor| harbor.0 == kind).count();
            let name = if kind == HarborKind::Any { "3:1" } else { kind.name() };
            let what = format_args!("harbours for {name}");
            let cause = Cause::UnusualHarbors { kind: kind.name(), found, usual };
            compare(cause, "harbors", what, found, usual);
        }
    }
    warnings.extend(touching_reds(board));
    warnings.extend(touching_harbors(board));
    warnings
}

fn touching_reds(board: &Board) -> Option<Problem> {
    let hexes = board.touching_reds()?;
    let [a, b] = hexes.map(|hex| hex.index());
    let [first, second] = hexes.map(|hex| board.number(hex));
    let message = format!(
        "the {first} on hex {a} touches the {second} on hex {b}; red numbers usually lie apart"
    );
    let cause = Cause::TouchingReds { hexes: [a, b], numbers: [first, second] };
    Some(cause.at(&format!("hexes[{a}].number"), &message))
}

fn touching_harbors(board: &Board) -> Option<Problem> {
    let mut ends = board.harbors().map(|(_, [_, to])| to);
    let corner = ends.find(|&end| board.harbors().any(|(_, [from, _])| from == end))?.number();
    let message = format!("two harbours serve corner {corner}; they usually lie apart");
    Some(Cause::TouchingHarbors { corner }.at("harbors", &message))
}
