//! One game, for a person to read.

use osadnici::internal::Rng;
use osadnici::{Input, Rules, Seat};

use crate::game::{Game, Move, Phase};
use crate::opening::{deal, drafts};
use crate::players::expert::tuned_network;
use crate::table::{Skill, Table};

pub fn game(skill: Skill, players: u8, rules: Rules, rng: &mut Rng) {
    let (mut setup, map) = deal(players, rng);
    let draft = drafts(&map, players, true, 1, rng)[0];
    setup.villages = draft.villages().iter().map(|village| village.number()).collect();
    println!("{}", Input::from(setup).code().expect("a dealt position is possible"));
    let mut table = Table::new(&map, &draft, rules, tuned_network(), rng).seat([skill; 6], rng);
    let outcome = table.play_watched(|game, step| {
        if let Some(words) = describe(game, step) {
            let seat = game.public.mover();
            let (points, hand) = (game.points(seat), game.view(seat).own.hand);
            println!("{} ({points} points; {hand}) {words}", letter(seat));
        }
    });
    println!("{} wins on turn {}", outcome.winner.map_or("Nobody", letter), outcome.turns);
}

fn letter(seat: usize) -> &'static str {
    Seat::ALL[seat].name()
}

/// What `step` is about to do, unless it only declines.
fn describe(game: &Game, step: Move) -> Option<String> {
    let (public, name) = (&game.public, |it: usize| ["wood", "brick", "sheep", "wheat", "ore"][it]);
    let site = |corner| {
        format!("{} {:?}", osadnici::Corner::number(corner), public.map.pips(corner).counts())
    };
    Some(match step {
        Move::Roll => format!("rolls {}", game.next_roll()),
        Move::Discard(cards) => format!("discards {cards}"),
        Move::Rob(hex, victim) => {
            let (resource, number) = (public.map.board.resource(hex), public.map.board.number(hex));
            format!("robs {} on {} {number}", victim.map_or("nobody", letter), resource.name())
        }
        Move::Road(edge) => {
            let [a, b] = public.map.geometry.ends(edge).map(|end| end.number());
            format!("lays a road between {a} and {b}")
        }
        Move::Village(corner) => format!("builds a village on {}", site(corner)),
        Move::City(corner) => format!("builds a city on {}", site(corner)),
        Move::BuyCard => "buys a card".into(),
        Move::Knight => "plays a knight".into(),
        Move::RoadBuilding => "plays road building".into(),
        Move::YearOfPlenty(cards) => format!("plays year of plenty for {cards}"),
        Move::Monopoly(resource) => format!("plays monopoly on {}", name(resource)),
        Move::Bank { give, get } => {
            format!("trades {} for {} with the bank", name(give), name(get))
        }
        Move::Ask(request) => {
            format!("asks for one of {}, and can spare {}", request.wanted, request.spare)
        }
        Move::Offer(offer) => format!("offers {} for {}", offer.cards, offer.price),
        Move::Accept(partner) => format!("takes the offer of {}", letter(partner)),
        Move::Pass if public.phase == Phase::Main => "ends the turn".into(),
        Move::Pass => return None,
    })
}
