//! IDA* as an iterator of steps, with a timeline over searches of any size.
//!
//! Start with [`search::Search`]. Dependencies point one way:
//! `wasm` → [`timeline`] → [`instance`] → [`puzzles`] → [`search`].

pub mod fault;
pub mod input;
pub mod instance;
#[cfg(feature = "full")]
pub mod judge;
pub mod puzzles;
pub mod search;
pub mod timeline;
mod wasm;
