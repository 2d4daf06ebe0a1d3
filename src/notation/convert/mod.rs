//! Loose data to the game's values. Every format comes through here, so they all fail alike.

pub mod board;
pub mod catanatron;
pub mod coordinates;
pub mod params;
pub mod rules;
pub mod scalars;
pub mod unsupported;
