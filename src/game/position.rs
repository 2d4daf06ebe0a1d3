//! An unchecked `Input`, and the checked `Position` that is made from it.

use super::board::unusual;
use super::{Board, Criterion, Draft, Harbor, Params, Rules, Seat, Setup};
use crate::problem::{Cause, Problem};

/// A board to ask about, with whatever came along with it. Parse one from text, or convert a [`Setup`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// The board and its villages.
    pub setup: Setup,
    /// For each village, the neighbouring corner that its road leads to. `None`, or a short list,
    /// means that it is not known.
    pub roads: Vec<Option<u8>>,
    /// The rules of the table.
    pub rules: Rules,
    /// The seat that a link or a saved file named.
    pub player: Option<Seat>,
    /// The criterion that a link or a saved file named.
    pub criterion: Option<Criterion>,
    /// What was unusual about the way that it was written.
    pub warnings: Vec<Problem>,
    /// Which rules were written out, and did not come from a default.
    pub(crate) stated: StatedRules,
}

/// Which rules an input has stated. A rule with its default value looks the same in [`Rules`] whether
/// it was stated or not, but a later expansion changes the points to win only if they were
/// not stated.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatedRules {
    pub any: bool,
    pub points: bool,
    pub expansion: bool,
}

/// Two inputs with the same rules are equal, however those were written.
impl PartialEq for StatedRules {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl From<Setup> for Input {
    fn from(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }
}

/// A checked board and the draft on it.
pub struct Position {
    pub board: Board,
    pub draft: Draft,
    pub rules: Rules,
    pub warnings: Vec<Problem>,
}

impl Position {
    /// Checks `input`. `players` wins over the number that the board carries.
    pub fn new(input: &Input, players: Option<u8>) -> Result<Self, Problem> {
        let setup = &input.setup;
        let board = Board::new(&setup.hexes, &setup.harbors)?;
        let draft =
            Draft::new(board.geometry(), players.or(setup.players).unwrap_or(4), &setup.villages)?
                .with_roads(&input.roads)?;
        let rules = input.rules.checked()?;
        let mut warnings = input.warnings.clone();
        warnings.append(&mut unusual::warnings(&board));
        Ok(Self { board, draft, rules, warnings })
    }

    /// The one way that we write this position: harbours clockwise, and the players always given.
    pub fn setup(&self) -> Setup {
        Setup {
            hexes: self.board.tiles().to_vec(),
            harbors: self.board.harbors().map(|(kind, edge)| Harbor::on(kind, edge)).collect(),
            villages: self.draft.villages().iter().map(|corner| corner.number()).collect(),
            players: Some(self.draft.players() as u8),
        }
    }

    /// Where the road of each village leads, up to the last that is known.
    pub fn roads(&self) -> Vec<Option<u8>> {
        let turns = 0..self.draft.villages().len();
        let known =
            turns.rev().find(|&turn| self.draft.road(turn).is_some()).map_or(0, |it| it + 1);
        (0..known).map(|turn| self.draft.road(turn).map(|corner| corner.number())).collect()
    }

    /// Who asks: the seat in `params`, else the `linked` one, else whoever places next.
    pub fn seat(&mut self, params: &Params, linked: Option<Seat>) -> Result<Seat, Problem> {
        let players = self.draft.players();
        let counted = params
            .played_before
            .map(|before| self.counted_seat(before, params.player))
            .transpose()?;
        let seat = params.player.or(counted).or(linked).or(self.draft.next()).unwrap_or(Seat::A);
        if seat.index() >= players {
            let (found, last) = (seat.name(), Seat::ALL[players - 1].name());
            let message = format!(
                "{players} players have no seat {found}; use A to {last}, or raise players"
            );
            return Err(Cause::BadPlayer { found: found.into(), last }.at("player", &message));
        }
        Ok(seat)
    }

    fn counted_seat(&mut self, before: u8, player: Option<Seat>) -> Result<Seat, Problem> {
        let path = "playedBefore";
        let (max, villages) = (self.draft.players() - 1, self.draft.villages().len());
        let &seat = self.draft.seats().get(usize::from(before)).ok_or_else(|| {
            let message = format!("0 to {max} players can place before us, not {before}");
            Cause::BadPlayedBefore { found: before.into(), max }.at(path, &message)
        })?;
        if let Some(player) = player.filter(|&player| player != seat) {
            let (player, seat) = (player.name(), seat.name());
            let message = format!(
                "playedBefore {before} means seat {seat}, but player is {player}; give one of them"
            );
            return Err(Cause::SeatConflict { found: before, seat, player }.at(path, &message));
        }
        if villages < before.into() {
            let message = format!(
                "playedBefore is {before}, but the board has only {villages} of their villages"
            );
            self.warnings
                .push(Cause::MissingVillages { found: before, villages }.at(path, &message));
        }
        Ok(seat)
    }
}
