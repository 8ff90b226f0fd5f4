//! The open and closed lists, and the search tree that their parents form.
//!
//! A search over an open list forgets nothing, so it is its own record: each node notes the step
//! that took it and the step that replaced it, and the lists of any step follow from those.

use super::open_list::{Entry, OpenList};
use super::{Algorithm, Cost, Fate, Strategy, Ties};
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

/// Nodes are numbered in the order in which they are opened.
#[tsify::declare]
pub type NodeId = u32;

/// In place of a step that has not come, or of a node that there is not.
pub const NEVER: u32 = u32::MAX;

/// One way to a state.
#[derive(Clone, Copy)]
pub struct Way {
    pub g: Cost,
    pub h: Cost,
    tie: u32,
    pub parent: NodeId,
    /// The way to the same state that this one replaced.
    pub older: NodeId,
    pub taken: u32,
    replaced: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It has not been generated yet.
    Unborn,
    Open,
    Closed,
    Replaced,
}

/// How things stand after a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub taken: NodeId,
    /// The nodes so far, with those that have been replaced.
    pub nodes: u32,
    /// The start and every child, as IDA* counts them.
    pub generated: u32,
    pub open: u32,
    pub closed: u32,
}

pub struct Lists {
    pub strategy: Strategy,
    pub ways: Vec<Way>,
    /// One for each step that is done.
    pub tallies: Vec<Tally>,
    /// The goal that ends the search, once that is known.
    pub goal: Option<NodeId>,
    /// Whether the last step met a state that there was no room for.
    pub is_full: bool,
    /// The node that was taken last.
    taken: NodeId,
    /// Children that were not opened, nodes that were replaced, and those of them that were closed.
    pub(super) ignored: u32,
    replaced: u32,
    reopened: u32,
    open: OpenList,
}

impl Lists {
    pub(super) fn new(strategy: Strategy) -> Self {
        let (ways, tallies, open) = (Vec::new(), Vec::new(), OpenList::new());
        Self {
            strategy,
            ways,
            tallies,
            goal: None,
            is_full: false,
            taken: NEVER,
            ignored: 0,
            replaced: 0,
            reopened: 0,
            open,
        }
    }

    pub(super) fn reserve(&mut self, nodes: usize) {
        self.open.reserve(nodes - self.ways.len());
        self.ways.reserve_exact(nodes - self.ways.len());
        self.tallies.reserve_exact(nodes - self.tallies.len());
    }

    #[inline]
    pub fn way(&self, node: NodeId) -> &Way {
        &self.ways[node as usize]
    }

    /// In the steps that are done.
    pub fn generated(&self) -> u64 {
        self.tallies.last().map_or(0, |tally| tally.generated.into())
    }

    pub fn key(&self, node: NodeId) -> Cost {
        self.strategy.key(self.way(node).g, self.way(node).h)
    }

    /// The goal, once it has been taken, and not only generated.
    #[inline]
    pub fn taken_goal(&self) -> Option<NodeId> {
        self.goal.filter(|&goal| goal == self.taken)
    }

    #[inline]
    pub(super) fn step(&self) -> u32 {
        self.tallies.len() as u32
    }

    /// Moves the first node of the open list to the closed list.
    #[cfg_attr(feature = "full", inline(always))]
    pub(super) fn take(&mut self) -> Option<NodeId> {
        let node = loop {
            let node = self.goal.or_else(|| self.open.pop())?;
            // One that was replaced stayed in its queue.
            if self.way(node).replaced == NEVER {
                break node;
            }
        };
        self.ways[node as usize].taken = self.step();
        self.taken = node;
        Some(node)
    }

    #[inline]
    pub(super) fn states(&self) -> usize {
        self.ways.len() - self.replaced as usize
    }

    #[inline]
    pub(super) fn end_step(&mut self) {
        let (nodes, closed) = (self.ways.len() as u32, self.step() + 1 - self.reopened);
        let (generated, open) = (nodes + self.ignored, nodes - self.replaced - closed);
        self.tallies.push(Tally { taken: self.taken, nodes, generated, open, closed });
    }

    /// Of a child at `step`, whose state `known` stood for until then.
    #[inline]
    pub fn fate(&self, known: NodeId, g: Cost, step: u32) -> Fate {
        let way = self.way(known);
        let is_twin = way.parent != NEVER && self.way(way.parent).taken == step;
        self.strategy.fate(g < way.g, way.taken <= step, is_twin)
    }

    /// Opens a child of the node that was just taken.
    #[cfg_attr(feature = "full", inline(always))]
    pub(super) fn open(&mut self, g: Cost, h: Cost, name: u32, older: NodeId) {
        let step = self.step();
        if let Some(older) = self.ways.get_mut(older as usize) {
            older.replaced = step;
            self.replaced += 1;
            self.reopened += u32::from(older.taken != NEVER);
        }
        let (tie, parent) = (self.strategy.tie(h, name), self.taken);
        let way = Way { g, h, tie, parent, older, taken: NEVER, replaced: NEVER };
        let entry = match (self.strategy.algorithm, self.strategy.ties) {
            (Algorithm::Dfs, _) if self.ways.last().is_some_and(|last| last.parent == parent) => {
                Entry::Next
            }
            (Algorithm::Dfs, _) | (_, Ties::Newest) => Entry::Front,
            _ => Entry::Back,
        };
        self.open.push(self.priority(&way), entry);
        self.ways.push(way);
    }

    #[inline]
    fn priority(&self, way: &Way) -> u64 {
        u64::from(self.strategy.key(way.g, way.h)) << 32 | u64::from(way.tie)
    }

    /// The nodes that `step` opened.
    pub fn children(&self, step: u32) -> Range<NodeId> {
        let before = step.checked_sub(1).map_or(1, |before| self.tallies[before as usize].nodes);
        before..self.tallies[step as usize].nodes
    }

    /// From `node` back to the start.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| {
            Some(self.way(node).parent).filter(|&it| it != NEVER)
        })
    }

    /// After `step`.
    pub fn standing(&self, node: NodeId, step: u32) -> Standing {
        match self.way(node) {
            _ if node >= self.tallies[step as usize].nodes => Standing::Unborn,
            way if way.replaced <= step => Standing::Replaced,
            way if way.taken <= step => Standing::Closed,
            _ => Standing::Open,
        }
    }

    /// The first nodes of the open list after `step`, in order.
    pub fn first_open(&self, step: u32, most: usize) -> Vec<NodeId> {
        let (mut first, mut worst) = (Vec::<(u64, NodeId)>::new(), u64::MAX);
        // The nodes come in the order that breaks ties, so a later one must be better to get in.
        let mut offer = |node: NodeId| {
            let way = self.way(node);
            let priority = self.priority(way);
            if priority < worst && way.taken.min(way.replaced) > step {
                first.insert(first.partition_point(|it| it.0 <= priority), (priority, node));
                first.truncate(most);
                worst = first.get(most - 1).map_or(worst, |last| last.0);
            }
            worst > 0
        };
        let mut nodes = 0..self.tallies[step as usize].nodes;
        match (self.strategy.algorithm, self.strategy.ties) {
            (Algorithm::Dfs, _) => (0..=step).rev().all(|step| self.children(step).all(&mut offer)),
            (_, Ties::Newest) => nodes.rev().all(offer),
            _ => nodes.all(offer),
        };
        first.iter().map(|it| it.1).collect()
    }

    /// The last nodes of the closed list after `step`, in the order taken.
    pub fn last_closed(&self, step: u32, most: usize) -> Vec<NodeId> {
        let taken = self.tallies[..=step as usize].iter().rev().map(|tally| tally.taken);
        let mut last: Vec<_> =
            taken.filter(|&it| self.way(it).replaced > step).take(most).collect();
        last.reverse();
        last
    }
}
