//! The algorithms. They know no puzzle, only the [`Problem`] trait.

#[cfg(feature = "full")]
pub mod best_first;
pub mod census;
mod ida;
mod position;
mod problem;
mod weight;

pub use ida::{Search, Step};
pub use position::{Answer, Cut, Node, Outcome, Position};
pub use problem::{Cost, Edge, Limits, Move, Overflow, Problem, Skipped};
pub use weight::Weight;
