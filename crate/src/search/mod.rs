//! The algorithms. They know no puzzle, only the [`Problem`] trait.

mod answers;
mod children;
mod fast_forward;
mod frontier;
mod ida;
mod index;
mod lists;
mod open_list;
mod position;
mod problem;
mod repeats;
mod steps;
mod strategy;

pub use answers::{Answer, Answers};
pub use children::{Children, Failure};
pub use fast_forward::{Shortcuts, Skipped};
pub use frontier::{Frontier, MOST_STATES};
pub use ida::Search;
pub use lists::{Lists, NEVER, NodeId, Standing, Tally, Way};
pub use position::{Cut, Node, Outcome, Position};
pub use problem::{Cost, Edge, Problem, TieBreak};
pub use repeats::Repeats;
pub use steps::Step;
pub use strategy::{Algorithm, Fate, SortKey, Strategy, Ties};
