//! Ready-made boards.

use osadnici::{Criterion, Input, Numbers, Params, Setup, Size, advise};

fn code(setup: Setup) -> String {
    Input::from(setup).code().unwrap()
}

#[test]
fn the_beginners_board_is_the_rule_books() {
    let expected =
        "os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.ha3g1o10a26s42a49a51b38w16.p4";
    assert_eq!(code(Setup::beginners()), expected);
}

#[test]
fn random_boards_use_the_whole_box_and_keep_red_numbers_apart() {
    let params = Params { criterion: Some(Criterion::Production), ..Params::default() };
    let mut codes = std::collections::HashSet::new();
    for size in [Size::Base, Size::Extended] {
        for numbers in [Numbers::Spiral, Numbers::Shuffled] {
            for seed in 0..50 {
                let setup = Setup::random(size, numbers, seed);
                assert_eq!(
                    advise(&setup.clone().into(), &params).unwrap().warnings,
                    [],
                    "seed {seed}"
                );
                assert!(codes.insert(code(setup)), "seed {seed} repeats a board");
            }
        }
    }
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(
        code(Setup::random(Size::Base, Numbers::Spiral, 1)),
        "os1.b11s12w9-w4w6g5s10-b8o3o11w4g8-g10db9s3-o5g2s6.hs4a2g15b37a50w52a43a27o11.p4"
    );
    assert_eq!(
        code(Setup::random(Size::Extended, Numbers::Shuffled, 1)),
        "os1.ds2g4-b3g2o4b8-s6ds5o12b10-s9g5b6w11g11w5-w10o10g12s8w9-o8o9g3w4-s3w6b11.ha3b1a10a26g52a68s75w77o59a40s21.p6"
    );
}
