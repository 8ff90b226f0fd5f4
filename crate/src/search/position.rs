//! Where a search stands, in terms that hold for every puzzle.

use super::{Cost, Move};
use serde::Serialize;
use std::rc::Rc;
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
    /// The move that led to it, or 0 at the root.
    pub via: Move,
    pub g: Cost,
    pub h: Cost,
}

/// A node that was cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub f: Cost,
    pub step: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Answer {
    pub moves: Vec<Move>,
    pub cost: Cost,
    pub step: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Nodes so far, over all rounds. The current one is step `visited - 1`.
    pub visited: u64,
    pub round: u32,
    pub bound: Cost,
    /// The step of the round before whose f became this bound.
    pub bound_set_by: Option<u64>,
    /// The first node with the least f cut off in this round: the next bound so far.
    pub least_cut: Option<Cut>,
    /// From the root to the current node. Empty before the first step and after the last.
    pub path: Vec<Node>,
    pub outcome: Outcome,
    pub goals: u64,
    pub best: Option<Rc<Answer>>,
    /// The most nodes that the path has held.
    pub longest_path: u32,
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

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.path.iter().skip(1).map(|node| node.via)
    }

    pub fn best_moves(&self) -> Option<&[Move]> {
        self.best.as_deref().map(|answer| &answer.moves[..])
    }
}
