//! What a search needs to know about a puzzle.

use std::hash::Hash;

#[tsify::declare]
pub type Cost = u32;

/// Names a move. A node's children come in ascending order of their moves, so the order of steps
/// in a round is the dictionary order of their paths. It is this wide to hold a denominator.
pub type Move = u128;

/// A number outgrew 128 bits. The search stops rather than guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

pub struct Edge<State> {
    pub via: Move,
    pub cost: Cost,
    pub to: State,
}

/// What the search would still accept below a node.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The bound, less the node's g.
    pub room: Cost,
    /// The best answer so far, in a last round that runs on.
    pub best: Option<&'a [Move]>,
}

/// Nodes that were counted without being visited.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub nodes: u64,
    /// How many moves below their common ancestor the deepest one lies.
    pub depth: u32,
}

pub trait Problem {
    type State: Clone + Eq + Hash;
    /// A place in a node's list of children.
    type Children: Clone;

    /// Whether the round that finds an answer runs to its end and keeps the best.
    const FINISH_LAST_ROUND: bool = false;

    fn start(&self) -> Self::State;

    /// An estimate of the cost still to pay. Answers are optimal if it never overestimates.
    fn h(&self, state: &Self::State) -> Cost;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// The start of the list of children. `via` led to `state`, so its undoing can be left out.
    fn children(
        &self,
        state: &Self::State,
        via: Option<Move>,
        limits: Limits,
    ) -> Result<Self::Children, Overflow>;

    /// The next child. An endless list ends itself after a child whose f is over the room and no
    /// greater than that of any later child.
    fn next_child(
        &self,
        state: &Self::State,
        children: &mut Self::Children,
        limits: Limits,
    ) -> Result<Option<Edge<Self::State>>, Overflow>;

    /// Whether `answer` wins over an earlier one from the same round.
    fn is_better(&self, _answer: &[Move], _best: &[Move]) -> bool {
        false
    }

    /// The least by which a node's f can exceed a bound.
    fn least_rise(&self) -> Cost {
        1
    }

    /// A shortcut for fast-forwarding: passes over the next children with all that a search would
    /// visit below them, as long as that holds no goal and at most `most` nodes.
    fn skip(
        &self,
        _state: &Self::State,
        _children: &mut Self::Children,
        _limits: Limits,
        _most: u64,
    ) -> Skipped {
        Skipped::default()
    }

    /// How many steps fit in a millisecond with plenty to spare. Work is sliced in these.
    fn stride(&self) -> u64 {
        4096
    }
}
