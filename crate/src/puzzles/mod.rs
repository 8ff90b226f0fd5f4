//! One folder a puzzle, and what each must provide.

mod census;
pub mod egyptian;
pub mod graph;
mod move_order;
mod puzzle;
pub mod rotation;
mod solver;
pub mod tiles;

pub use puzzle::{CutReason, NoBackdrop, Puzzle, Scramble};
pub use solver::{Progress, Solver};
