//! IDA*, one node at a time.
//!
//! A round is a depth-first search that cuts off each node whose f = g + h exceeds the bound.
//! The first bound is h of the start. The next is the least f that was cut off. Nothing is kept
//! but the current path, so memory is O(depth) and a clone of the search is a checkpoint.
//!
//! ```
//! use ida_star::puzzles::{Puzzle, rotation::Rotation};
//! use ida_star::search::{Search, Weight};
//! use ida_star::input::Spec;
//!
//! let board = Rotation::read(&mut Spec::new("311233221312213222111333", &[])).unwrap();
//! let last = Search::new(board.into(), Weight::ONE).last().unwrap().unwrap();
//! assert_eq!((last.index, last.bound, last.path), (279, 4, vec![2, 0, 6, 4]));
//! ```

use super::{Answer, Cost, Cut, Limits, Move, Node, Outcome, Overflow, Position, Problem, Weight};
use std::rc::Rc;

/// One visit to one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<State> {
    pub index: u64,
    pub round: u32,
    pub bound: Cost,
    pub g: Cost,
    pub h: Cost,
    pub outcome: Outcome,
    pub path: Vec<Move>,
    pub state: State,
}

/// The puzzle's side of a node on the path. A leaf has no children.
#[derive(Clone)]
struct Frame<State, Children> {
    state: State,
    children: Option<Children>,
}

pub struct Search<P: Problem> {
    problem: Rc<P>,
    weight: Weight,
    at: Position,
    /// One for each node of `at.path`.
    stack: Vec<Frame<P::State, P::Children>>,
}

impl<P: Problem> Search<P> {
    pub fn new(problem: Rc<P>, weight: Weight) -> Self {
        let (at, stack) = Default::default();
        Self { problem, weight, at, stack }
    }

    /// Visits the next node. False when the search is over.
    pub fn step(&mut self) -> Result<bool, Overflow> {
        self.step_within(0)
    }

    /// Steps on until at least `enough` nodes have been visited, and never more than `most`.
    /// Stops early on a goal and on the root of a new round. False when the search is over.
    pub fn fast_forward(&mut self, enough: u64, most: u64) -> Result<bool, Overflow> {
        while self.at.visited < enough {
            if !self.step_within(most)? {
                return Ok(false);
            }
            if self.at.outcome == Outcome::Goal || self.at.depth() == 0 {
                break;
            }
        }
        Ok(true)
    }

    fn step_within(&mut self, most: u64) -> Result<bool, Overflow> {
        if self.at.best.is_some() && !P::FINISH_LAST_ROUND {
            self.stack.clear();
            self.at.path.clear();
        }
        // Go to the next child of the deepest node that has one left.
        while let Some(parent) = self.stack.last_mut() {
            if let Some(children) = &mut parent.children {
                let at = &mut self.at;
                let g = at.node().g;
                // Skipped nodes report no f, so wait until the next bound can fall no further.
                let lowest_next_bound = at.bound + self.problem.least_rise();
                let settled = at.least_cut.is_some_and(|cut| cut.f == lowest_next_bound);
                if settled && at.visited + 1 < most && self.weight == Weight::ONE {
                    let spare = most - at.visited - 1;
                    let skipped = self.problem.skip(&parent.state, children, limits(at, g), spare);
                    at.visited += skipped.nodes;
                    at.longest_path = at.longest_path.max(at.path.len() as u32 + skipped.depth);
                }
                if let Some(edge) =
                    self.problem.next_child(&parent.state, children, limits(at, g))?
                {
                    self.visit(edge.to, Some(edge.via), g + edge.cost)?;
                    return Ok(true);
                }
            }
            self.stack.pop();
            self.at.path.pop();
        }
        self.begin_round()
    }

    fn begin_round(&mut self) -> Result<bool, Overflow> {
        let start = self.problem.start();
        if self.at.visited == 0 {
            self.at.bound = self.weight.times(self.problem.h(&start));
        } else if let (None, Some(cut)) = (&self.at.best, self.at.least_cut) {
            self.at.round += 1;
            self.at.bound = cut.f;
            self.at.bound_set_by = Some(cut.step);
            self.at.least_cut = None;
        } else {
            return Ok(false);
        }
        self.visit(start, None, 0)?;
        Ok(true)
    }

    fn visit(&mut self, state: P::State, via: Option<Move>, g: Cost) -> Result<(), Overflow> {
        let (step, at) = (self.at.visited, &mut self.at);
        let h = self.weight.times(self.problem.h(&state));
        let f = g + h;
        at.path.push(Node { step, via: via.unwrap_or(0), g, h });

        let mut children = None;
        if f > at.bound {
            at.outcome = Outcome::Cutoff;
            if at.least_cut.is_none_or(|cut| f < cut.f) {
                at.least_cut = Some(Cut { f, step });
            }
        } else if self.problem.is_goal(&state) {
            at.outcome = Outcome::Goal;
            at.goals += 1;
            let moves: Vec<Move> = at.moves().collect();
            if at.best_moves().is_none_or(|best| self.problem.is_better(&moves, best)) {
                at.best = Some(Rc::new(Answer { moves, cost: g, step }));
            }
        } else {
            at.outcome = Outcome::Expand;
            children = Some(self.problem.children(&state, via, limits(at, g))?);
        }

        self.stack.push(Frame { state, children });
        at.visited += 1;
        at.longest_path = at.longest_path.max(at.path.len() as u32);
        Ok(())
    }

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

    /// The moves that the node at `depth` has yet to try.
    pub fn untried(&self, depth: usize) -> impl Iterator<Item = Move> {
        let Frame { state, mut children } = self.stack[depth].clone();
        let limits = limits(&self.at, self.at.path[depth].g);
        std::iter::from_fn(move || {
            let edge = self.problem.next_child(&state, children.as_mut()?, limits);
            Some(edge.ok()??.via)
        })
    }

    /// About how many bytes a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self) + size_of_val(&self.stack[..]) + size_of_val(&self.at.path[..])
    }
}

fn limits(at: &Position, g: Cost) -> Limits<'_> {
    Limits { room: at.bound.saturating_sub(g), best: at.best_moves() }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Result<Step<P::State>, Overflow>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.step() {
            Ok(true) => {
                let Position { round, bound, outcome, .. } = self.at;
                let Node { step: index, g, h, .. } = *self.at.node();
                let (path, state) =
                    (self.at.moves().collect(), self.state(self.at.depth()).clone());
                Some(Ok(Step { index, round, bound, g, h, outcome, path, state }))
            }
            Ok(false) => None,
            Err(overflow) => {
                // With nothing left to try and no next bound, the iteration ends here.
                self.stack.clear();
                self.at.least_cut = None;
                Some(Err(overflow))
            }
        }
    }
}

// Derived, this would ask for a cloneable problem; checkpoints share it instead.
impl<P: Problem> Clone for Search<P> {
    fn clone(&self) -> Self {
        let (problem, at, stack) = (self.problem.clone(), self.at.clone(), self.stack.clone());
        Self { problem, weight: self.weight, at, stack }
    }
}
