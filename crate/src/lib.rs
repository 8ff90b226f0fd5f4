//! IDA* as an iterator of steps, with a timeline over searches of any size.
//!
//! Start with [`search::Search`] and [`search::Problem`]. Each module uses only those after it:
//! `wasm`, `judge`, `key`, [`analysis`], [`catalog`], [`puzzles`], [`input`], [`fault`], [`search`].

pub mod analysis;
pub mod catalog;
pub mod fault;
pub mod input;
#[cfg(feature = "full")]
pub mod judge;
#[cfg(feature = "full")]
pub mod key;
pub mod puzzles;
pub mod search;
mod wasm;
