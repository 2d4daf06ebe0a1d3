//! The expansion Cities & Knights, by the 2025 rule book: its rules and its players.

pub mod game;
pub mod players;
