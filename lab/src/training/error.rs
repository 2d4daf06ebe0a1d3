//! How far the model's chances lie from the results of whole games.
//!
//! The share of games that a seat wins differs from the model's chance by the model's error and by
//! luck. So each draft's games are split into two halves. The error is the same in both and their
//! luck is independent, so the mean product of the two differences is the mean squared error alone.

use osadnici::Rules;
use osadnici::internal::{BoardFacts, Judge, Model, Rng};

use super::records::{BoardRecord, DraftRecord, GameRecord};
use crate::jobs;
use crate::measure::Mean;
use crate::opening::deal;

/// `games` games from one draft on each of so many `boards`. The drafts are like those of training.
pub fn play(
    model: &Model,
    players: u8,
    rules: Rules,
    [boards, games]: [usize; 2],
    seed: u64,
) -> Vec<BoardRecord> {
    jobs::run(seed, boards, |rng| BoardRecord::play(Some(model), players, rules, [1, games], rng))
}

/// The model's chances for one draft, beside the results of its games.
struct Comparison<'a> {
    board: &'a BoardRecord,
    draft: &'a DraftRecord,
    chances: Vec<f32>,
    /// The estimate of the seats' mean squared error. Luck can make it negative.
    squared_error: f64,
}

/// The share of `games` that `seat` won, less its luck.
fn share(games: &[GameRecord], seat: usize) -> f32 {
    games.iter().map(|game| game.earned(seat)).sum::<f32>() / games.len() as f32
}

fn compare<'a>(model: &Model, board: &'a BoardRecord) -> Vec<Comparison<'a>> {
    let (map, players) = (board.map(), usize::from(board.players));
    let judge =
        Judge::by(model, BoardFacts::new(&map.board, &map.production), players, board.rules);
    let compare = |draft: &'a DraftRecord| {
        let chances = judge.win_chances(&board.draft(&map, draft))[..players].to_vec();
        let (first, second) = draft.games.split_at(draft.games.len() / 2);
        let product =
            |(seat, chance)| (share(first, seat) - chance) * (share(second, seat) - chance);
        let sum: f32 = chances.iter().enumerate().map(product).sum();
        Comparison { board, draft, chances, squared_error: f64::from(sum) / players as f64 }
    };
    board.drafts.iter().map(compare).collect()
}

/// Prints the root mean square error of a seat's chance over `boards`, with its 95% interval, and
/// then the `worst` drafts.
pub fn report(model: &Model, boards: &[BoardRecord], worst: usize) {
    let mut drafts: Vec<_> = boards.iter().flat_map(|board| compare(model, board)).collect();
    let squares: Mean = drafts.iter().map(|it| it.squared_error).collect();
    let [low, error, high] = [-1.0, 0.0, 1.0]
        .map(|it| 100.0 * (squares.value() + it * squares.margin()).max(0.0).sqrt());
    println!("error of a seat's chance: {error:.2} points ({low:.2} to {high:.2})");

    drafts.sort_by(|a, b| b.squared_error.total_cmp(&a.squared_error));
    for Comparison { board, draft, chances, .. } in drafts.iter().take(worst) {
        let percents = |share: &dyn Fn(usize) -> f32| -> String {
            (0..chances.len()).map(|seat| format!("{:4.0}", 100.0 * share(seat))).collect()
        };
        let (given, won) = (percents(&|it| chances[it]), percents(&|it| share(&draft.games, it)));
        println!("given{given}   won{won}   {}", code(board, draft));
    }
}

/// The position's code, which the page and the command line open.
fn code(board: &BoardRecord, draft: &DraftRecord) -> String {
    let (mut setup, _) = deal(board.players, &mut Rng::new(board.board_seed));
    setup.villages = draft.villages.clone();
    let mut input = osadnici::Input::from(setup);
    (input.rules, input.roads) = (board.rules, draft.roads.iter().copied().map(Some).collect());
    input.code().expect("a recorded position is possible")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games in which A earns the model's chance plus 0.1, give or take luck that cancels in pairs
    /// of drafts: +0.3 in both halves of one, and +0.3 and -0.3 in the other, and their mirrors.
    #[test]
    fn luck_that_is_independent_between_the_halves_does_not_count() {
        let (model, rules) = (Model::shipped(None), Rules::default());
        let mut board = BoardRecord::play(Some(model), 2, rules, [4, 2], &mut Rng::new(1));
        let chances: Vec<_> = compare(model, &board).iter().map(|it| it.chances[0]).collect();
        let luck = [[0.3, 0.3], [0.3, -0.3], [-0.3, 0.3], [-0.3, -0.3]];
        for ((draft, chance), halves) in board.drafts.iter_mut().zip(chances).zip(luck) {
            for (game, luck) in draft.games.iter_mut().zip(halves) {
                let earned = chance + 0.1 + luck;
                (game.winner, game.luck) = (None, vec![-earned, earned - 1.0]);
            }
        }
        let squares: Mean = compare(model, &board).iter().map(|it| it.squared_error).collect();
        assert!((squares.value().sqrt() - 0.1).abs() < 1e-4, "{}", squares.value());
    }
}
