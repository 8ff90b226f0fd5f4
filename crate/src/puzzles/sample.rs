//! States to test a heuristic on.

use crate::fault::Fault;
use crate::search::Cost;

/// Gives states with their true distances, the nearest to a goal first.
pub type Sample<State> = Box<dyn FnMut() -> Sampled<State>>;

pub enum Sampled<State> {
    /// With no distance if no goal can be reached.
    State(State, Option<Cost>),
    /// It has done a short stretch of the work that comes first.
    Wait,
    /// There are more states, but the sample ends.
    Enough,
    /// It has given every state that there is.
    All,
    Failed(Box<Fault>),
}
