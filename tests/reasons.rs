//! Every reason of `best` is true of its position, as worked out apart from the library.

mod positions;

use std::collections::BTreeSet;

use osadnici::{Advice, Choice, Detail, Input, Params, Reason, Seat, advise};
use positions::{RESOURCES, Table, drafted, next_list};

fn number(reason: &Reason, name: &str) -> i32 {
    match reason.details.get(name) {
        Some(Detail::Number(number)) => *number,
        other => panic!("{} has {other:?} as its {name}", reason.code),
    }
}

fn resources(detail: &Detail) -> Vec<usize> {
    match detail {
        Detail::List(items) => items.iter().flat_map(resources).collect(),
        _ => (0..5).filter(|&it| *detail == RESOURCES[it].name().into()).collect(),
    }
}

/// One list of an advice.
struct List<'a> {
    table: &'a Table,
    advice: &'a Advice,
    choices: &'a [Choice],
    /// The first village, if the list is for the second.
    first: Option<usize>,
}

impl List<'_> {
    fn is_true(&self, choice: &Choice, reason: &Reason) -> bool {
        let Self { table, advice, choices, first } = *self;
        let (here, leader) = (choice.corner.index(), choices[0].corner.index());
        let figure = |name| number(reason, name);
        let place = |name| figure(name) as usize;
        let keys = ["resource", "resources", "kind", "cards"];
        let named = keys.iter().find_map(|name| reason.details.get(name));
        let named = named.map(resources).unwrap_or_default();
        let (own, total) = (table.pips(&[here]), |corner| table.total(&[corner]));
        let with_first = |corner| [&[corner], first.as_slice()].concat();
        let both = table.pips(&with_first(here));
        let listed = || choices.iter().map(|choice| choice.corner.index());
        let can_follow = |corner| listed().any(|it| it == corner) && !table.touch(here, corner);
        let traded = |pips: [i32; 5]| named.first().map_or(pips.iter().sum(), |&it| pips[it]);
        let has_harbor = |corner| {
            table.harbor(corner).map(|kind| kind.name().into()).as_ref()
                == reason.details.get("kind")
        };
        let player = || {
            Seat::ALL
                .into_iter()
                .find(|seat| reason.details.get("player") == Some(&seat.name().into()))
                .unwrap()
        };
        let has_most = || {
            figure("pips") == own[named[0]]
                && listed().all(|it| table.pips(&[it])[named[0]] <= own[named[0]])
        };
        let leads_in = |of: &dyn Fn(&[usize]) -> i32, name| {
            first.is_none()
                || [figure(name), figure("theirs")]
                    == [here, place("than")].map(|it| of(&with_first(it)))
        };
        match reason.code {
            "scarce-resource" => {
                has_most() && table.board_pips().into_iter().min() == Some(figure("boardPips"))
            }
            "best-resource" => {
                let left =
                    listed().filter(|&it| can_follow(it)).map(|it| table.pips(&[it])[named[0]]);
                has_most()
                    && left.max() == Some(figure("left"))
                    && figure("left") < figure("pips") - 2
            }
            "most-pips" => {
                listed().map(total).max() == Some(figure("pips")) && figure("pips") == total(here)
            }
            "all-resources" => both.iter().all(|&pips| pips > 1),
            "adds-resources" => named.iter().all(|&it| own[it] > 1 && own[it] == both[it]),
            "city-pair" => [figure("wheat"), figure("ore")] == both[3..],
            "road-pair" => [figure("wood"), figure("brick")] == both[..2],
            "harbor" => has_harbor(here) && figure("pips") == traded(both),
            "harbor-pair" => {
                has_harbor(here)
                    && can_follow(place("corner"))
                    && figure("pips") == traded(table.pips(&[here, place("corner")]))
            }
            "harbor-near" => {
                has_harbor(place("corner")) && (first.is_none() || figure("pips") == traded(both))
            }
            "starting-cards" => match reason.details.get("buys") == Some(&"road".into()) {
                true => !own[..2].contains(&0),
                false => !own[2..].contains(&0),
            },
            "partner" => {
                // It cannot be had more often than it is free, as the second list counts that.
                let second =
                    advice.options.second.iter().find(|it| it.corner.index() == place("corner"));
                let free = second.filter(|_| here == leader && advice.waiting_for == Some(0));
                can_follow(place("corner"))
                    && free.is_none_or(|it| {
                        f64::from(figure("percent")) <= 100.0 * it.still_free.unwrap() + 15.0
                    })
            }
            "room" => {
                let (site, is_last) = (place("corner"), table.input.setup.villages.len() == 7);
                let is_theirs = |(turn, road): (usize, &Option<u8>)| {
                    turn.min(7 - turn) != advice.player.index()
                        && road.is_some_and(|end| table.touch(end.into(), site))
                };
                table.touch(choice.road.index(), site)
                    && can_follow(site)
                    && !table.input.roads.iter().enumerate().any(is_theirs)
                    && (!is_last || figure("percent") == 100)
            }
            "blocks" => {
                let theirs = ask(&table.input, Some(player())).options.second;
                let wanted = theirs.iter().position(|it| it.corner.index() == place("corner"));
                table.touch(here, place("corner"))
                    && player().index() < advice.player.index()
                    && wanted.is_some_and(|rank| rank < 5)
            }
            "outproduces" => {
                [figure("pips"), figure("theirs")] == [here, place("than")].map(total)
                    && figure("pips") > figure("theirs")
            }
            "covers" => named
                .iter()
                .all(|&it| both[it] > 1 && table.pips(&with_first(place("than")))[it] == 0),
            "stronger-in" => {
                [figure("pips"), figure("theirs")]
                    == [here, place("than")].map(|it| table.pips(&[it])[named[0]])
                    && figure("pips") > 2.max(figure("theirs") + 1)
            }
            "wider-numbers" => {
                figure("rolls") > figure("theirs")
                    && leads_in(&|it| table.paying_rolls(it), "rolls")
            }
            "safer" => {
                figure("pips") < figure("theirs") && leads_in(&|it| table.exposure(it), "pips")
            }
            "better-second" => {
                can_follow(place("corner"))
                    && figure("pips") == total(place("corner"))
                    && figure("pips") > figure("theirs")
            }
            "more-room" => can_follow(place("corner")),
            "better-start" => match first {
                Some(_) => named == table.cards(here),
                None => listed().any(|it| can_follow(it) && named == table.cards(it)),
            },
            "denies" => {
                player() != advice.player
                    && advice.waiting_for.is_some()
                    && table.input.setup.villages.len() < 7
            }
            "ahead-in" => {
                listed().skip_while(|&it| it != here).skip(1).any(|it| it == place("than"))
            }
            "level" => listed().any(|it| it == place("than")) && place("than") != here,
            "lacks" => named.iter().all(|&it| both[it] == 0 && table.pips(&[leader])[it] > 1),
            "fewer-pips" => figure("behind") == total(leader) - total(here) && figure("behind") > 1,
            "less-resource" => {
                figure("behind") == table.pips(&[leader])[named[0]] - own[named[0]]
                    && figure("behind") > 1
            }
            "behind-in" => here != leader,
            _ => false,
        }
    }
}

fn ask(input: &Input, player: Option<Seat>) -> Advice {
    advise(input, &Params { player, ..Params::default() }).unwrap()
}

#[test]
fn every_reason_is_true_and_none_is_a_bare_count() {
    let mut seen = BTreeSet::new();
    for seed in 0..64 {
        let table = &drafted(seed, seed as usize % 8);
        let advice = &ask(&table.input, None);
        let options = &advice.options;
        for (choices, first) in
            [(&options.first, None), (&options.second, Some(advice.first.index()))]
        {
            let list = List { table, advice, choices, first };
            for choice in choices {
                assert!((1..=3).contains(&choice.reasons.len()), "seed {seed}: {choice:?}");
                for reason in &choice.reasons {
                    assert!(
                        list.is_true(choice, reason),
                        "seed {seed}, corner {}: {reason:?}",
                        choice.corner
                    );
                    seen.insert(reason.code);
                }
            }
        }
    }
    for code in ["partner", "room", "blocks", "harbor-pair", "covers", "more-room", "lacks"] {
        assert!(seen.contains(code), "{code} never came up");
    }
    assert!(seen.len() >= 24, "only {seen:?} came up");
}

#[test]
fn a_poor_hex_is_not_praised_while_a_rich_one_is_free() {
    let code = "os1.g11o11g12-w5o9s10g6-b8s4s4dw10-b9w3o2s6-g3w8b5.hg3s1a10w26o42a49a51b38a16.p4";
    let advice = ask(&code.parse().unwrap(), None);
    let on_the_11 = next_list(&advice).iter().find(|choice| choice.corner.number() == 12).unwrap();
    assert!(
        on_the_11.reasons.iter().all(|reason| !reason.text.contains("more wheat")),
        "{on_the_11:?}"
    );
}

#[test]
fn a_poor_corner_on_a_harbor_names_the_harbor() {
    let code = "os1.o5b2d-b8w10s9s6-o4w3g11g4w3-s11b6s5g8-o12g9w10.ha3s1a10b26o42a49a51g38w16.v12-22-40.p4";
    let advice = ask(&code.parse().unwrap(), None);
    let on_harbor = next_list(&advice).iter().find(|choice| choice.corner.number() == 33).unwrap();
    assert!(
        on_harbor.reasons.iter().any(|reason| reason.text.starts_with("On the wheat harbour")),
        "{on_harbor:?}"
    );
}
