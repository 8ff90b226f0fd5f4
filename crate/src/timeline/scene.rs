//! A step with all that is drawn around it. None of this is stored: it is derived on demand.

use super::checkpoints::Snapshot;
use super::{Clock, Halt, Timeline};
use crate::instance::AnySearch;
use crate::puzzles::State;
use crate::search::{Cost, Move, Outcome};
use serde::Serialize;
use tsify::Tsify;

/// A [`crate::search::Step`] as plain data, whatever the puzzle.
#[derive(Debug, Serialize, Tsify)]
pub struct Step {
    pub index: u64,
    pub round: u32,
    pub bound: Cost,
    pub g: Cost,
    pub h: Cost,
    pub outcome: Outcome,
    pub path: Vec<String>,
    pub state: State,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SceneNode {
    /// The step that visited it.
    pub index: u64,
    /// Its move. Empty for the root.
    pub label: String,
    pub g: Cost,
    pub h: Cost,
    pub state: State,
    /// The steps and the goals in its subtree, if that is finished; else 0.
    pub nodes: u64,
    pub goals: u64,
}

/// The siblings of a node on the path.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Siblings {
    /// The nearest finished ones, in order.
    pub earlier: Vec<SceneNode>,
    /// The first of all, if `earlier` does not reach back to it.
    pub first: Option<String>,
    /// The next few that have yet to be tried.
    pub later: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub step: Step,
    /// From the root to the current node.
    pub nodes: Vec<SceneNode>,
    /// For the deepest nodes of the path, the current one last.
    pub siblings: Vec<Siblings>,
    pub next_bound: Option<Cost>,
    /// How many answers have been found, and the best of them.
    pub goals: u64,
    pub best: Option<Vec<String>>,
    /// At a goal, the best answer before it.
    pub rival: Option<Vec<String>>,
    /// The input that starts from the current state, where there is one.
    pub input: Option<String>,
}

impl Timeline {
    pub fn labels(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&via| self.instance.label(via)).collect()
    }

    pub fn step(&self, search: &dyn AnySearch) -> Step {
        let at = search.now();
        let (node, path) = (at.node(), at.moves().map(|via| self.instance.label(via)).collect());
        let (round, bound, outcome, state) =
            (at.round, at.bound, at.outcome, search.view(at.depth()));
        Step { index: node.step, round, bound, g: node.g, h: node.h, outcome, path, state }
    }

    fn node(&self, search: &dyn AnySearch, depth: usize) -> SceneNode {
        let node = search.now().path[depth];
        let label = if depth == 0 { String::new() } else { self.instance.label(node.via) };
        SceneNode {
            index: node.step,
            label,
            g: node.g,
            h: node.h,
            state: search.view(depth),
            nodes: 0,
            goals: 0,
        }
    }

    /// Siblings are given for the deepest `rows` nodes, up to `across` on either side.
    pub fn scene(
        &mut self,
        now: &Snapshot,
        rows: usize,
        across: usize,
        clock: Clock,
    ) -> Result<Scene, Halt> {
        let at = now.now();
        let mut siblings = Vec::new();
        for depth in at.path.len().saturating_sub(rows).max(1)..at.path.len() {
            siblings.push(self.siblings(now, depth, across, clock)?);
        }
        let mut rival = None;
        if at.outcome == Outcome::Goal && at.goals > 1 {
            let before = self.replay_to(at.index() - 1, clock)?;
            rival = before.now().best_moves().map(|moves| self.labels(moves));
        }
        Ok(Scene {
            rival,
            step: self.step(&**now),
            nodes: (0..at.path.len()).map(|depth| self.node(&**now, depth)).collect(),
            siblings,
            next_bound: at.least_cut.map(|cut| cut.f),
            goals: at.goals,
            best: at.best_moves().map(|moves| self.labels(moves)),
            input: now.input_for(at.depth()),
        })
    }

    /// The step before a node is the last of its elder sibling's subtree, so walk back that way.
    fn siblings(
        &mut self,
        now: &Snapshot,
        depth: usize,
        across: usize,
        clock: Clock,
    ) -> Result<Siblings, Halt> {
        let path = &now.now().path;
        let (parent, mut start) = (path[depth - 1].step, path[depth].step);
        let mut row =
            Siblings { later: self.labels(&now.untried(depth - 1, across)), ..Default::default() };
        let mut end = self.replay_to(start - 1, clock)?;
        while start - 1 > parent && row.earlier.len() < across {
            let mut elder = self.node(&*end, depth);
            let before = self.replay_to(elder.index - 1, clock)?;
            (elder.nodes, elder.goals) =
                (start - elder.index, end.now().goals - before.now().goals);
            (start, end) = (elder.index, before);
            row.earlier.insert(0, elder);
        }
        if start - 1 > parent {
            let eldest = self.replay_to(parent + 1, clock)?.now().node().via;
            row.first = Some(self.instance.label(eldest));
        }
        Ok(row)
    }
}
