//! Looking at a search from outside: its steps as an iterator, its path, and checkpoints.

use super::{Children, Cost, Edge, Failure, Node, Outcome, Position, Problem, Search};
use serde::Serialize;
use tsify::Tsify;

/// One visit to one node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Step<State, Move> {
    pub index: u64,
    pub round: u32,
    pub bound: Cost,
    pub g: Cost,
    pub h: Cost,
    pub outcome: Outcome,
    pub path: Vec<Move>,
    pub state: State,
}

impl<State, Move> Step<State, Move> {
    pub fn new(at: &Position, path: Vec<Move>, state: State) -> Self {
        let Node { step: index, g, h } = *at.node();
        Self { index, round: at.round, bound: at.bound, g, h, outcome: at.outcome, path, state }
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Result<Step<P::State, P::Move>, Failure<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        let going = self.step().inspect_err(|_| {
            // With a root visited, nothing left to try and no next bound, the iteration ends here.
            self.at.visited = self.at.visited.max(1);
            self.stack.clear();
            self.at.next = None;
        });
        let step =
            || Step::new(&self.at, self.moves().collect(), self.state(self.at.depth()).clone());
        going.map(|going| going.then(step)).transpose()
    }
}

impl<P: Problem> Search<P> {
    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn now(&self) -> &Position {
        &self.at
    }

    /// The state of the node at `depth` on the path.
    pub fn state(&self, depth: usize) -> &P::State {
        &self.stack[depth].state
    }

    /// The move that led to the node at `depth`. The root has none.
    pub fn via(&self, depth: usize) -> Option<P::Move> {
        self.stack[depth].via
    }

    pub fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.stack.iter().filter_map(|frame| frame.via)
    }

    /// What is left of the list of children of the node at `depth`.
    pub(super) fn remaining(&self, depth: usize) -> impl Iterator<Item = Edge<P>> {
        let frame = self.stack.get(depth);
        let mut children = frame.and_then(|frame| frame.children.clone());
        std::iter::from_fn(move || {
            children.as_mut()?.next_child(&self.problem, &frame?.state).ok()?
        })
    }

    /// The children that the node at `depth` has yet to try.
    pub fn untried(&self, depth: usize) -> impl Iterator<Item = Edge<P>> {
        self.remaining(depth).filter(move |child| !self.is_skipped(&child.to, depth + 1))
    }

    /// About how many bytes a clone takes, if it shares no answer with another.
    pub fn bytes(&self) -> usize {
        let answers = self.answers.leading.iter().chain(&self.answers.latest);
        let answers = answers.map(|answer| size_of_val(&**answer) + size_of_val(&answer.path[..]));
        let path = size_of_val(&self.stack[..]) + size_of_val(&self.at.path[..]);
        size_of_val(self) + path + size_of_val(&self.visited_set[..]) + answers.sum::<usize>()
    }
}

// Derived, this would ask for a cloneable problem; checkpoints share it instead.
impl<P: Problem> Clone for Search<P> {
    fn clone(&self) -> Self {
        let (problem, at, stack) = (self.problem.clone(), self.at.clone(), self.stack.clone());
        Self {
            problem,
            at,
            stack,
            answers: self.answers.clone(),
            visited_set: self.visited_set.clone(),
        }
    }
}
