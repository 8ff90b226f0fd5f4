//! The whole tree of a round that is small enough for a blackboard.

use super::moment::{TreeNode, untried};
use super::{Clock, Halt, Timeline};
use serde::Serialize;
use tsify::Tsify;

/// Numbers in the order of visits have at most two digits.
pub(super) const MOST_NODES: u64 = 99;

#[derive(Debug, Serialize, Tsify)]
pub struct Branch {
    pub node: TreeNode,
    /// In the order of visits.
    pub children: Vec<Branch>,
    /// The moves that were left untried because the search ended first.
    pub untried: Vec<String>,
}

impl Timeline {
    /// `None` for a larger round. Its first step must have been measured.
    pub(super) fn whole_round(&mut self, round: u32, clock: Clock) -> Result<Option<Branch>, Halt> {
        let start = self.rounds[round as usize].start;
        self.measure_or_end(&|scout| scout.now().visited > start + MOST_NODES, clock)?;
        let nodes = self.rounds[round as usize].nodes;
        (nodes <= MOST_NODES).then(|| self.branch(start, start + nodes, clock)).transpose()
    }

    /// The subtree of step `index`, in a round that stops before step `end`.
    fn branch(&mut self, index: u64, end: u64, clock: Clock) -> Result<Branch, Halt> {
        let first = self.replay_to(index, clock)?;
        let depth = first.now().depth();
        let (mut children, mut next) = (Vec::new(), index + 1);
        while next < end && self.replay_to(next, clock)?.now().depth() > depth {
            let child = self.branch(next, end, clock)?;
            next += child.node.nodes;
            children.push(child);
        }
        let last = self.replay_to(next - 1, clock)?;
        let node = TreeNode { nodes: next - index, ..TreeNode::new(&*first, depth) };
        Ok(Branch { node, children, untried: untried(&*last, depth) })
    }
}
