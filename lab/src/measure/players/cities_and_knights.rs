//! How games of Cities & Knights go: their length, the first attack, the winners' points, and the seats.

use osadnici::internal::{Draft, Rng};
use osadnici::{Expansion, Opponents, Rules, Seat};

use crate::cities_and_knights::game::{Duty, Move, Phase, Track};
use crate::game::Map;
use crate::measure::Mean;
use crate::table::cities_and_knights::Table;
use crate::table::{Skill, tuned_network};
use crate::{jobs, tuner};

/// Drafts on each board.
const DRAFTS: usize = 8;

/// A figure's name, and its value in one game.
type Figure = (String, f64);

pub fn report(players: u8, games: usize, seed: u64) {
    let columns = [(Skill::Expert, Opponents::Strong), (Skill::Builder, Opponents::Casual)].map(
        |(skill, opponents)| {
            let mut rules = Rules::usual(Some(Expansion::CitiesAndKnights));
            rules.opponents = Some(opponents);
            jobs::run(seed, games.div_ceil(DRAFTS), |rng| {
                let (map, drafts) = tuner::drafts_under(rules, players, DRAFTS, rng);
                drafts.iter().map(|it| figures(&map, it, rules, skill, rng)).collect::<Vec<_>>()
            })
        },
    );
    println!("| | keen | casual |\n| --- | --- | --- |");
    for (row, (name, _)) in columns[0][0][0].iter().enumerate() {
        print!("| {name} |");
        for boards in &columns {
            // Boards are the independent samples.
            let on_board = |games: &Vec<Vec<Figure>>| games.iter().map(|it| it[row].1).sum::<f64>();
            let mean: Mean = boards.iter().map(|it| on_board(it) / DRAFTS as f64).collect();
            print!(" {:.2} ± {:.2} |", mean.value(), mean.margin());
        }
        println!();
    }
}

/// Plays one game among players of one `skill`.
fn figures(map: &Map, draft: &Draft, rules: Rules, skill: Skill, rng: &mut Rng) -> Vec<Figure> {
    let mut table = Table::new(map, draft, rules, tuned_network(rules), rng).seat([skill; 6], rng);
    let (mut first_losses, mut cards_played) = (0.0, 0.0);
    let outcome = table.play_with_luck(|game, step| {
        if let Phase::Owes(player, Duty::LoseCity) = game.public.phase {
            let is_only_city = game.public.holdings[player].cities.len() == 1;
            first_losses += f64::from(game.public.attacks == 1 && is_only_city);
        }
        cards_played += f64::from(matches!(step, Move::Play(_)));
    });
    let (end, players) = (&table.game.public, draft.players() as f64);
    // A game that ends in a tie counts for the first seat's pieces.
    let winner = outcome.winner.unwrap_or(0);
    let (own, estate) = (&end.holdings[winner], &end.estates[winner]);
    let mut figures: Vec<Figure> = [
        ("rounds", f64::from(outcome.turns) / players),
        ("attacks", end.attacks.into()),
        ("progress cards that a player plays", cards_played / players),
        ("players who lose their only city to the first attack, %", 100.0 * first_losses / players),
        ("winner's points from villages", own.villages.len() as f64),
        ("from cities", 2.0 * own.cities.len() as f64),
        ("from metropolises", 2.0 * estate.metropolises.len() as f64),
        ("from the longest road", 2.0 * f64::from(end.longest_road == Some(winner))),
        ("from defending", estate.defender_points.into()),
        ("from the merchant", end.merchant.is_some_and(|it| it.0 == winner).into()),
        ("from the Printer and the Constitution", estate.point_cards.into()),
    ]
    .map(|(name, value)| (name.into(), value))
    .into();
    for track in Track::ALL {
        figures.push((
            format!("winner's level of {track:?}").to_lowercase(),
            estate.level(track).into(),
        ));
    }
    for seat in &Seat::ALL[..draft.players()] {
        figures.push((
            format!("wins of seat {}, %", seat.name()),
            100.0 * outcome.earned(seat.index()),
        ));
    }
    figures
}
