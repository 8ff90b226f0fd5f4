//! Where a search stands, in terms that hold for every problem.

use super::Cost;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Expand,
    Cutoff,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The step that visited it, which is where its subtree begins.
    pub step: u64,
    pub g: Cost,
    pub h: Cost,
}

/// A node that was cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub f: Cost,
    pub step: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Nodes so far, over all rounds. The current one is step `visited - 1`.
    pub visited: u64,
    /// How many of those were expanded.
    pub expanded: u64,
    pub round: u32,
    pub bound: Cost,
    /// The step of the round before whose f became this bound.
    pub bound_set_by: Option<u64>,
    /// The next bound so far: the first node with the least f cut off in this round.
    pub next: Option<Cut>,
    /// From the root to the current node. Empty before the first step and after the last.
    pub path: Vec<Node>,
    pub outcome: Outcome,
    pub goals: u64,
    /// The most nodes that the path has held.
    pub longest_path: u32,
    /// The same of a visited set, if it keeps one.
    pub largest_visited_set: u32,
}

impl Position {
    pub fn index(&self) -> u64 {
        self.visited - 1
    }

    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    pub fn node(&self) -> &Node {
        &self.path[self.depth()]
    }

    /// Every node above the current one was expanded.
    pub fn outcome_at(&self, depth: usize) -> Outcome {
        if depth == self.depth() { self.outcome } else { Outcome::Expand }
    }

    pub(super) fn deepen(&mut self, next: Cut) {
        self.round += 1;
        (self.bound, self.bound_set_by) = (next.f, Some(next.step));
    }

    /// Counts a node, and puts it on the path.
    #[inline]
    pub(super) fn enter(&mut self, g: Cost, h: Cost, outcome: Outcome) {
        self.path.push(Node { step: self.visited, g, h });
        self.outcome = outcome;
        self.visited += 1;
        self.expanded += u64::from(outcome == Outcome::Expand);
        self.goals += u64::from(outcome == Outcome::Goal);
        self.longest_path = self.longest_path.max(self.path.len() as u32);
    }
}
