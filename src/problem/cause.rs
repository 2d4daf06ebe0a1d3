//! Every error and warning, with its details. `docs/errors.md` says when each is given.

use super::Problem;
use crate::details::{Detail, codes};

codes! {
    /// The `code` of a problem, with the `details` that go with it.
    #[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "some arise only in JavaScript"))]
    pub enum Cause {
        // The input cannot be read.
        "too-large" => TooLarge { max: usize },
        "too-deep" => TooDeep { max: usize },
        "bad-encoding" => BadEncoding {},
        "picture" => Picture {},
        "not-a-board" => NotABoard { found: String },
        "bad-json" => BadJson { line: usize, column: usize, found: String },
        "cut-off" => CutOff {},
        "no-board" => NoBoard {},
        "newer-code" => NewerCode { found: String },
        "bad-code" => BadCode { found: String },
        "cyclic" => Cyclic {},
        "unreadable" => Unreadable {},
        "wrong-type" => WrongType {
            found: Detail as "string | number",
            expected: &'static str as "'board' | 'object' | 'list' | 'number' | 'boolean' | 'word'",
        },
        "unknown-word" => UnknownWord { found: String, nearest: &'static str },
        "unknown-key" => UnknownKey { found: String, nearest: &'static str },
        "missing-key" => MissingKey { key: &'static str },
        "key-twice" => KeyTwice { found: String, earlier: String },

        // The board is impossible.
        "hex-count" => HexCount { found: Detail as "string | number" },
        "row-length" => RowLength { row: usize, found: usize, expected: u8, rows: Vec<u8> },
        "bad-coordinates" => BadCoordinates {},
        "base-game-only" => BaseGameOnly { found: String },
        "bad-number" => BadNumber { found: Detail as "string | number" },
        "missing-number" => MissingNumber { resource: &'static str as "Resource" },
        "numbered-desert" => NumberedDesert { found: u8 },
        "bad-corner" => BadCorner { found: Detail as "string | number", max: usize },
        "harbor-corner-count" => HarborCornerCount { found: usize },
        "harbor-not-on-edge" => HarborNotOnEdge { corners: [u8; 2] },
        "inland-harbor" => InlandHarbor { corners: [u8; 2] },
        "not-on-coast" => NotOnCoast { found: Detail as "string | number" },
        "harbor-twice" => HarborTwice { corners: [u8; 2] },
        "unclear-corner" => UnclearCorner { found: String, corners: Vec<u8> },
        "corner-taken" => CornerTaken { corner: u8, village: u8 },
        "too-close" => TooClose { corner: u8, village: u8 },
        "too-many-villages" => TooManyVillages { found: usize, max: u8, players: u8 },
        "bad-road" => BadRoad { found: Detail as "string | number", corners: Vec<u8> },
        "bad-rule" => BadRule { found: Detail as "string | number", min: u8, max: u8 },
        "bad-rule" => BadRuleWord {
            found: Detail as "string | number",
            known: Vec<&'static str>,
        },

        // The params are impossible.
        "bad-players" => BadPlayers { found: Detail as "string | number", max: u8 },
        "bad-player" => BadPlayer {
            found: Detail as "string | number",
            last: &'static str as "Seat",
        },
        "numbered-player" => NumberedPlayer { found: Detail as "string | number" },
        "bad-played-before" => BadPlayedBefore { found: Detail as "string | number", max: usize },
        "seat-conflict" => SeatConflict {
            found: u8,
            seat: &'static str as "Seat",
            player: &'static str as "Seat",
        },
        "bad-criterion" => BadCriterion { found: Detail as "string | number" },
        "bad-seed" => BadSeed { found: Detail as "string | number" },

        // Warnings.
        "unusual-tiles" => UnusualTiles {
            resource: &'static str as "Resource",
            found: usize,
            usual: usize,
        },
        "unusual-tokens" => UnusualTokens { number: u8, found: usize, usual: usize },
        "unusual-harbors" => UnusualHarbors {
            kind: &'static str as "HarborKind",
            found: usize,
            usual: usize,
        },
        "touching-reds" => TouchingReds { hexes: [usize; 2], numbers: [u8; 2] },
        "touching-harbors" => TouchingHarbors { corner: u8 },
        "missing-villages" => MissingVillages { found: u8, villages: usize },
        "ignored-key" => IgnoredKey { found: String },
        "ignored-title" => IgnoredTitle { found: String },
        "corner-by-tokens" => CornerByTokens { found: String, corner: u8 },
        "joined-digits" => JoinedDigits { found: String },
    }
}

impl Cause {
    /// The problem with this cause at `path`.
    #[inline(never)]
    pub fn at(self, path: &str, message: &str) -> Problem {
        let (code, details) = self.into_parts();
        Problem { code, path: path.into(), message: message.into(), details }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_code_with_its_details() {
        crate::details::assert_documented(include_str!("../../docs/errors.md"), super::Cause::ALL);
    }
}
