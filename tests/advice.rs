//! The fixed criteria, the draft and its errors, through the public API.

use osadnici::{
    Advice, Corner, Criterion, Harbor, HarborKind, Input, Layout, Numbers, Params, Resource, Seat,
    Setup, Size, advise,
};

fn ask(setup: &Setup, params: Params) -> Advice {
    advise(&setup.clone().into(), &params).unwrap()
}

fn by(criterion: Criterion) -> Params {
    Params { criterion: Some(criterion), ..Params::default() }
}

fn numbers(corners: &[Corner]) -> Vec<u8> {
    corners.iter().map(|corner| corner.number()).collect()
}

fn with_villages(villages: &[u8]) -> Setup {
    Setup { villages: villages.to_vec(), ..Setup::beginners() }
}

#[test]
fn the_beginners_board_has_its_known_answers() {
    for (criterion, first, second) in [
        (Criterion::Hexes, 28, [31, 39, 44, 14, 25]),
        (Criterion::Resources, 31, [44, 12, 17, 48, 39]),
        (Criterion::Numbers, 28, [44, 40, 8, 12, 13]),
    ] {
        let advice = ask(&Setup::beginners(), by(criterion));
        assert_eq!((advice.first.number(), advice.second.len()), (first, 50));
        assert_eq!(numbers(&advice.second[..5]), second);
        assert_eq!(advice.warnings, []);
    }
}

#[test]
fn a_seat_knows_where_it_stands_in_the_draft() {
    let villages = [28, 31, 18, 44, 14, 12, 41, 0];
    let waits = [Some(1), Some(0), Some(4), Some(3), Some(2), Some(1), Some(0), None, None];
    for (count, wait) in waits.into_iter().enumerate() {
        let params = Params { player: Some(Seat::B), ..by(Criterion::Production) };
        let advice = ask(&with_villages(&villages[..count]), params);
        assert_eq!(advice.waiting_for, wait);
        assert_eq!(advice.placed, u8::from(count > 1) + u8::from(count > 6));
        assert_eq!(advice.next.map(Seat::name), "ABCDDCBA".get(count..=count));
        assert_eq!(advice.options.first.is_empty(), count > 1);
        assert_eq!(advice.second.is_empty(), count > 6);
        assert!(count <= 1 || advice.first.number() == 31);
    }
    assert_eq!(ask(&with_villages(&villages), Params::default()).player, Seat::A);
}

#[test]
fn played_before_names_the_seat_and_warns_of_missing_villages() {
    let params = Params { played_before: Some(2), ..by(Criterion::Hexes) };
    let advice = ask(&with_villages(&[28]), params);
    assert_eq!((advice.player, advice.warnings[0].code), (Seat::C, "missing-villages"));
    assert_eq!(ask(&with_villages(&[28, 31]), params).warnings, []);
}

#[test]
fn params_win_over_the_link_and_the_link_over_the_defaults() {
    let mut input = Input::from(Setup { players: Some(3), ..Setup::beginners() });
    (input.player, input.criterion) = (Some(Seat::C), Some(Criterion::Numbers));
    let understood =
        |params| advise(&input, &params).map(|it| (it.players, it.player, it.criterion)).unwrap();
    assert_eq!(understood(Params::default()), (3, Seat::C, Criterion::Numbers));
    let params = Params { players: Some(2), played_before: Some(0), ..by(Criterion::Hexes) };
    assert_eq!(understood(params), (2, Seat::A, Criterion::Hexes));
}

#[test]
fn impossible_input_is_refused_with_its_place() {
    type Change = fn(&mut Setup, &mut Params);
    fn harbor(corners: [u8; 2]) -> Harbor {
        Harbor { kind: HarborKind::Any, corners }
    }
    let cases: [(Change, &str, &str); 16] = [
        (|it, _| it.hexes.truncate(18), "hex-count", "hexes"),
        (|it, _| it.hexes[4].number = Some(7), "bad-number", "hexes[4].number"),
        (|it, _| it.hexes[4].number = None, "missing-number", "hexes[4].number"),
        (|it, _| it.hexes[9].number = Some(5), "numbered-desert", "hexes[9].number"),
        (|it, _| it.harbors[1] = harbor([18, 24]), "inland-harbor", "harbors[1].corners"),
        (|it, _| it.harbors[1] = harbor([4, 8]), "inland-harbor", "harbors[1].corners"),
        (|it, _| it.harbors[1] = harbor([0, 1]), "harbor-not-on-edge", "harbors[1].corners"),
        (|it, _| it.harbors[1] = harbor([3, 0]), "harbor-twice", "harbors[1].corners"),
        (|it, _| it.villages = vec![54], "bad-corner", "villages[0]"),
        (|it, _| it.villages = vec![18, 18], "corner-taken", "villages[1]"),
        (|it, _| it.villages = vec![18, 0, 24], "too-close", "villages[2]"),
        (
            |it, _| (it.villages, it.players) = (vec![0, 1, 2, 7, 8], Some(2)),
            "too-many-villages",
            "villages",
        ),
        (|_, it| it.players = Some(5), "bad-players", "players"),
        (|_, it| it.player = Some(Seat::E), "bad-player", "player"),
        (|_, it| it.played_before = Some(4), "bad-played-before", "playedBefore"),
        (
            |_, it| (it.player, it.played_before) = (Some(Seat::A), Some(1)),
            "seat-conflict",
            "playedBefore",
        ),
    ];
    for (change, code, path) in cases {
        let (mut setup, mut params) = (Setup::beginners(), Params::default());
        change(&mut setup, &mut params);
        let problem = advise(&setup.into(), &params).unwrap_err();
        assert_eq!((problem.code, problem.path.as_str()), (code, path));
    }
}

#[test]
fn unusual_boards_get_advice_and_warnings() {
    let codes = |change: fn(&mut Setup)| -> Vec<_> {
        let mut setup = Setup::beginners();
        change(&mut setup);
        ask(&setup, by(Criterion::Production)).warnings.iter().map(|warning| warning.code).collect()
    };
    assert_eq!(codes(|it| it.hexes[0].resource = Resource::Wood), ["unusual-tiles"; 2]);
    assert_eq!(codes(|it| it.hexes[0].number = Some(9)), ["unusual-tokens"; 2]);
    assert_eq!(codes(|it| it.hexes.swap(0, 11)), ["touching-reds"]);
    assert_eq!(codes(|it| it.harbors.truncate(8)), ["unusual-harbors"]);
    assert_eq!(codes(|it| it.harbors[1].corners = [0, 4]), ["touching-harbors"]);
    assert_eq!(codes(|it| it.harbors.clear()), [""; 0]);
}

#[test]
fn advice_is_legal_and_lists_every_free_corner_once() {
    for seed in 0..30u8 {
        let (size, players) =
            [(Size::Base, 2 + seed / 2 % 3), (Size::Extended, 2 + seed % 5)][usize::from(seed % 2)];
        let layout = Layout::of(size);
        let free = |villages: &[u8]| -> Vec<u8> {
            let near = |corner: u8, village: u8| {
                corner == village
                    || numbers(&layout.corners[usize::from(village)].neighbors).contains(&corner)
            };
            (0..layout.corners.len() as u8)
                .filter(|&corner| !villages.iter().any(|&it| near(corner, it)))
                .collect()
        };
        let mut setup =
            Setup { players: Some(players), ..Setup::random(size, Numbers::Shuffled, seed.into()) };
        for turn in 0..usize::from(2 * players) {
            let step = usize::from(seed) + turn;
            let player = Some(Seat::ALL[step / 2 % usize::from(players)]);
            let advice =
                ask(&setup, Params { player, ..by(Criterion::ALL[step % Criterion::ALL.len()]) });
            let with_first = [&setup.villages[..], &[advice.first.number()]].concat();
            let lists =
                [(&advice.options.first, &setup.villages), (&advice.options.second, &with_first)];
            for (village, (list, villages)) in (0..).zip(lists) {
                let mut listed: Vec<_> = list.iter().map(|choice| choice.corner.number()).collect();
                listed.sort();
                assert_eq!(
                    listed,
                    if village < advice.placed { vec![] } else { free(villages) },
                    "seed {seed}"
                );
                assert!(list.is_sorted_by(|a, b| a.score >= b.score), "seed {seed}");
                for choice in list {
                    assert!(
                        layout.corners[choice.corner.index()].neighbors.contains(&choice.road),
                        "seed {seed}"
                    );
                    assert!(!choice.reasons.is_empty(), "seed {seed}");
                }
            }
            let open = free(&setup.villages);
            setup.villages.push(open[step * 7 % open.len()]);
        }
    }
}
