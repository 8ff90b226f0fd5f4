//! The algorithms. They know no puzzle, only the [`Problem`] trait.

mod answers;
mod children;
mod fast_forward;
#[cfg(feature = "full")]
pub mod frontier;
mod ida;
mod position;
mod problem;
mod repeats;
mod steps;

pub use answers::{Answer, Answers};
pub use children::{Children, Failure};
pub use fast_forward::{Shortcuts, Skipped};
pub use ida::Search;
pub use position::{Cut, Node, Outcome, Position};
pub use problem::{Cost, Edge, Problem, TieBreak};
pub use repeats::Repeats;
pub use steps::Step;
