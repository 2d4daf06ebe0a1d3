//! Choices that are made by rule, without a search: where the robber and knights go, and the answers
//! to most duties.

use std::array::from_fn;

use osadnici::internal::{Corner, CornerSet, Edge, Hex};

use super::economy::{Economy, city_worth};
use crate::cities_and_knights::game::{Duty, Move, Phase, Track, View};
use crate::game::cards::Cards;
use crate::players::sites::{ReachableSites, frontier};
use crate::players::{best_of, roads};

/// A stolen card is worth about as much as blocking this many pips.
const THEFT_PIPS: f32 = 6.0;

/// How much each player's gain counts for the one with `view`: 1 for their own, and -1 in all for the
/// opponents', most of it for the leader's.
pub fn stakes(view: &View) -> [f32; 6] {
    let mut stakes = [0.0; 6];
    for other in view.others(view.seat) {
        let standing = view.shown_points(other) + view.holdings[other].pips.total() / 10;
        stakes[other] = f32::from(standing).powi(4);
    }
    let all: f32 = stakes.iter().sum();
    from_fn(|it| if it == view.seat { 1.0 } else { -stakes[it] / all })
}

/// The best hex for the robber, and the best victim there. A Bishop `robs_all`.
pub fn robbery(view: &View, robs_all: bool) -> Option<(Hex, Option<usize>)> {
    let stakes = stakes(view);
    let theft = |victim: usize| THEFT_PIPS * (1.0 - stakes[victim]);
    let victim = |hex| best_of(view.victims(hex), theft);
    let (hex, _) = best_of(view.robber_hexes(), |hex| {
        let corners: CornerSet = view.map.geometry.corners_of(hex).into_iter().collect();
        let blocks = (0..view.players).map(|player| {
            // A knight at the hex will soon chase the robber off.
            let is_guarded =
                player != view.seat && !(view.holdings[player].knights & corners).is_empty();
            stakes[player]
                * f32::from(view.blocked_pips(hex, player))
                * if is_guarded { 0.6 } else { 1.0 }
        });
        let thefts = match robs_all {
            true => view.victims(hex).map(theft).sum(),
            false => victim(hex).map_or(0.0, |it| it.1),
        };
        thefts - blocks.sum::<f32>()
    })?;
    Some((hex, victim(hex).map(|it| it.0)))
}

/// The best of `corners` for a knight: next to our best hexes and to the robber, in an opponent's way,
/// and not on a site for a village of our own.
pub fn knight_post(view: &View, corners: CornerSet) -> Option<Corner> {
    let worth = |corner: Corner| {
        let guarded = view.map.geometry.hexes_at(corner).iter().map(|&hex| {
            f32::from(view.blocked_pips(hex, view.seat))
                * if view.robber == Some(hex) { 3.0 } else { 1.0 }
        });
        let edges = view.map.geometry.edges_at(corner);
        let cut = ((edges & view.roads) - view.holdings[view.seat].roads).len() as f32;
        let site =
            f32::from(view.free.has(corner)) * f32::from(8 + 2 * view.pips_at(corner).total());
        guarded.sum::<f32>() + 5.0 * cut * cut - site
    };
    best_of(corners, worth).map(|it| it.0)
}

/// The knight that gains most from a promotion: an active one, and the stronger.
pub fn promotion(view: &View) -> Option<Corner> {
    let knights = view.estate().knights().filter(|&it| view.estate().can_promote(it));
    knights.max_by_key(|it| (it.is_active, it.level)).map(|it| it.corner)
}

/// A road toward the best site that needs one, or else one that lengthens our trail.
fn free_road(view: &View) -> Option<Edge> {
    let (seat, mut places) = (view.seat, view.road_places(view.seat));
    let frontiers = from_fn(|seat| frontier(view, seat));
    let sites = ReachableSites::new(view, seat, Economy::new(view, seat).pip_worth, &frontiers);
    let site =
        sites.best.into_iter().flatten().find(|it| it.roads > 0 && view.has_village_left(seat));
    let toward_site = site.map(|it| sites.route(view, seat, it.corner, it.roads)[1]);
    let chosen = toward_site.or_else(|| Some(roads::lengthenings(view, seat, 1)[0]?.roads));
    chosen.and_then(|it| (it & places).next()).or(places.next())
}

/// `count` cards of `pool`, each time of the commonest kind.
fn commonest(pool: Cards, count: u8) -> Cards {
    (0..count).fold(Cards::NONE, |taken, _| taken + Cards::one((pool - taken).commonest()))
}

/// A sensible move for whoever must answer the dice, a card or a knight.
pub fn reply(view: &View) -> Move {
    let step = match view.phase {
        Phase::Robber => robbery(view, false).map(|(hex, victim)| Move::Rob(hex, victim)),
        Phase::FreeRoads(_) => free_road(view).map(Move::Road),
        Phase::FreePromotions(_) => promotion(view).map(Move::Promote),
        Phase::Owes(_, duty) => meet(view, duty),
        _ => None,
    };
    step.unwrap_or(Move::Pass)
}

fn meet(view: &View, duty: Duty) -> Option<Move> {
    let (estate, corners) = (view.estate(), view.corners_for(duty));
    let worth =
        |&city: &Corner| u16::from(city_worth(view, city)) + 20 * u16::from(estate.walls.has(city));
    let cards = || commonest(view.cards_for(duty), view.cards_due(view.seat, duty));
    match duty {
        Duty::LoseCity => corners.min_by_key(worth).map(Move::Pick),
        Duty::PlaceMetropolis(_) => corners.max_by_key(worth).map(Move::Pick),
        Duty::Retreat(_) => knight_post(view, corners).map(Move::Pick),
        Duty::Desert => estate
            .knights()
            .min_by_key(|it| (it.level, it.is_active))
            .map(|it| Move::Pick(it.corner)),
        Duty::PlaceDeserter(deserter) => {
            let level = (1..=deserter.level).rfind(|&it| estate.has_spare_knight(it))?;
            Some(Move::PlaceKnight(knight_post(view, view.knight_places(view.seat))?, level))
        }
        // Near the end, the merchant's point is the likeliest to be drawn.
        Duty::DrawProgress => {
            let is_late = view.shown_points(view.seat) + 4 >= view.rules.points;
            let first = if is_late { Track::Trade } else { Track::Science };
            [first].into_iter().chain(Track::ALL).map(Move::Draw).find(|&it| view.allows(it))
        }
        Duty::Seven | Duty::Sabotage | Duty::Wedding | Duty::PayCommodity(_) => {
            Some(Move::Give(cards()))
        }
        Duty::Aqueduct if view.bank.resources().is_empty() => None,
        Duty::Aqueduct | Duty::TakeCards(_) => Some(Move::Take(cards())),
        Duty::DiscardProgress => view.own.progress.cards().next().map(Move::DiscardProgress),
        Duty::TakeProgress(_) => view.shown.progress.cards().next().map(Move::TakeProgress),
    }
}
