//! One game, for a person to read.

use osadnici::internal::Rng;
use osadnici::{Input, Rules, Seat};

use crate::cities_and_knights::game as expansion;
use crate::game::cards::KIND_NAMES;
use crate::game::{Game, Move, Phase, Tabletop};
use crate::opening::{deal, drafts};
use crate::table::{self, Skill, Table};

pub fn game(skill: Skill, players: u8, rules: Rules, rng: &mut Rng) {
    let (mut setup, map) = deal(players, rng);
    let draft = drafts(&map, players, true, 1, rng)[0];
    setup.villages = draft.villages().iter().map(|village| village.number()).collect();
    println!("{}", Input::from(setup).code().expect("a dealt position is possible"));
    let print = |seat: usize, points: u8, cards: String, words: Option<String>| {
        words.inspect(|words| println!("{} ({points} points; {cards}) {words}", letter(seat)));
    };
    let network = table::tuned_network(rules);
    let outcome = if rules.expansion.is_some() {
        let table = table::cities_and_knights::Table::new(&map, &draft, rules, network, rng);
        table.seat([skill; 6], rng).play_watched(|game, step| {
            let (public, seat) = (&game.public, game.public.mover());
            let own = game.secrets(seat);
            let cards: String = own.progress.cards().map(|card| format!(" {card:?}")).collect();
            let words = describe_expansion(game, step);
            print(seat, public.shown_points(seat), format!("{}{cards}", own.hand), words);
        })
    } else {
        Table::new(&map, &draft, rules, network, rng).seat([skill; 6], rng).play_watched(
            |game, step| {
                let seat = game.public.mover();
                let hand = game.view(seat).own.hand.to_string();
                print(seat, game.points(seat), hand, describe(game, step));
            },
        )
    };
    println!("{} wins on turn {}", outcome.winner.map_or("Nobody", letter), outcome.turns);
}

fn letter(seat: usize) -> &'static str {
    Seat::ALL[seat].name()
}

/// What `step` is about to do, unless it only declines.
fn describe(game: &Game, step: Move) -> Option<String> {
    Some(match step {
        Move::Roll => format!("rolls {}", game.next_roll()),
        Move::Discard(cards) => format!("discards {cards}"),
        Move::BuyCard => "buys a card".into(),
        Move::Knight => "plays a knight".into(),
        Move::RoadBuilding => "plays road building".into(),
        Move::YearOfPlenty(cards) => format!("plays year of plenty for {cards}"),
        Move::Monopoly(resource) => format!("plays monopoly on {}", KIND_NAMES[resource]),
        Move::Pass if game.public.phase == Phase::Main => "ends the turn".into(),
        _ => return describe_shared(&game.public, step),
    })
}

/// Likewise, for the moves that both games have.
fn describe_shared(tabletop: &Tabletop, step: Move) -> Option<String> {
    let site = |corner| format!("{corner} {:?}", tabletop.pips_at(corner).counts());
    Some(match step {
        Move::Rob(hex, victim) => {
            let (resource, number) =
                (tabletop.map.board.resource(hex), tabletop.tokens[hex.index()]);
            format!("robs {} on {} {number}", victim.map_or("nobody", letter), resource.name())
        }
        Move::Road(edge) => {
            let [a, b] = tabletop.map.geometry.ends(edge);
            format!("lays a road between {a} and {b}")
        }
        Move::Village(corner) => format!("builds a village on {}", site(corner)),
        Move::City(corner) => format!("builds a city on {}", site(corner)),
        Move::Bank { give, get } => {
            format!("trades {} for {} with the bank", KIND_NAMES[give], KIND_NAMES[get])
        }
        Move::Ask(request) => {
            format!("asks for one of {}, and can spare {}", request.wanted, request.spare)
        }
        Move::Offer(offer) => format!("offers {} for {}", offer.cards, offer.price),
        Move::Accept(partner) => format!("takes the offer of {}", letter(partner)),
        _ => return None,
    })
}

/// Likewise, in Cities & Knights.
fn describe_expansion(game: &expansion::Game, step: expansion::Move) -> Option<String> {
    use expansion::Move::*;
    let (public, seat) = (&game.public, game.public.mover());
    let shared = |step| describe_shared(public, step);
    let reason = match public.phase {
        expansion::Phase::Owes(_, duty) => format!(" for {duty:?}"),
        _ => String::new(),
    };
    let words = match step {
        Roll => {
            let dice = game.next_dice();
            let event = match dice.event {
                Some(track) => format!("{track:?} with a red {}", dice.red),
                None => format!("the ship's step {}", public.ship + 1),
            };
            let active = public.estates[..public.players].iter().map(|it| it.active_strength());
            let (defence, cities) = (active.collect::<Vec<_>>(), public.city_count());
            format!(
                "rolls {} and {event}; knights {defence:?} guard {cities} cities",
                dice.number()
            )
        }
        Road(edge) => shared(Move::Road(edge))?,
        Village(corner) => shared(Move::Village(corner))?,
        City(corner) => shared(Move::City(corner))?,
        Rob(hex, victim) => shared(Move::Rob(hex, victim))?,
        Bank { give, get } => shared(Move::Bank { give, get })?,
        Ask(request) => shared(Move::Ask(request))?,
        Offer(offer) => shared(Move::Offer(offer))?,
        Accept(partner) => shared(Move::Accept(partner))?,
        Wall(city) => format!("builds a wall on {city}"),
        Improve(track) => {
            format!("improves {track:?} to {}", public.estates[seat].level(track) + 1)
        }
        Recruit(corner) => format!("recruits a knight on {corner}"),
        Promote(corner) => format!("promotes the knight on {corner}"),
        Activate(corner) => format!("activates the knight on {corner}"),
        March { from, to } => format!("moves the knight from {from} to {to}"),
        Chase(corner) => format!("chases the robber with the knight on {corner}"),
        Play(play) => format!("plays {play:?}"),
        Exchange { with, resource } => format!("hands {} {}", letter(with), KIND_NAMES[resource]),
        Give(cards) => format!("gives {cards}"),
        Take(cards) => format!("takes {cards}"),
        Pick(corner) => format!("picks {corner}"),
        PlaceKnight(corner, level) => format!("places a knight of level {level} on {corner}"),
        Draw(track) => format!("draws from {track:?}"),
        TakeProgress(card) => format!("takes {card:?}"),
        DiscardProgress(card) => format!("discards {card:?}"),
        Pass if public.phase == expansion::Phase::Main => "ends the turn".into(),
        Pass => return None,
    };
    Some(words + &reason)
}
