//! A step with all that is drawn and said around it. None of this is stored: it is derived on demand.

use super::replay::differs;
use super::standings::Standings;
use super::{Branch, Clock, Halt, ListsAt, Question, Second, Stage, Timeline, Versus};
use crate::catalog::{AnySearch, AnyState, Marks, Stop};
use crate::puzzles::CutReason;
use crate::search::{Cost, Outcome, Step};
use serde::Serialize;
use tsify::Tsify;

/// Siblings are given for this many of the deepest nodes, and up to this many on either side.
pub(super) const ROWS: usize = 6;
const EACH_WAY: usize = 7;

#[derive(Debug, Serialize, Tsify)]
pub struct TreeNode {
    /// The step that visited it.
    pub index: u64,
    /// Its move. Empty for the root.
    pub label: String,
    pub g: Cost,
    pub h: Cost,
    pub outcome: Outcome,
    pub state: AnyState,
    /// The steps in its subtree. 0 in the path.
    pub nodes: u64,
    /// The goals in its subtree, for an earlier sibling.
    pub goals: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<Second>,
}

impl TreeNode {
    pub(super) fn of(Stop { label, g, h, state, .. }: Stop, index: u64, outcome: Outcome) -> Self {
        Self { index, label, g, h, outcome, state, nodes: 0, goals: 0, second: None }
    }

    pub(super) fn new(search: &dyn AnySearch, depth: usize) -> Self {
        let at = search.now();
        Self::of(search.stop(depth), at.path[depth].step, at.outcome_at(depth))
    }
}

/// The labels of the next few moves that the node at `depth` has yet to try.
pub(super) fn untried(search: &dyn AnySearch, depth: usize) -> Vec<String> {
    search.untried(depth, EACH_WAY).into_iter().map(|(_, label)| label).collect()
}

/// The siblings of a node on the path.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Siblings {
    /// The nearest finished ones, in order.
    pub earlier: Vec<TreeNode>,
    /// The first of all, if `earlier` does not reach back to it.
    pub first: Option<String>,
    /// The next few that have yet to be tried.
    pub later: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub step: Step<AnyState, String>,
    /// Whether no step follows.
    pub last: bool,
    /// Whether the search's answer can be played after it.
    pub leads_to_answer: bool,
    /// From the root to the current node. Over an open list, a very long path skips to its end.
    pub nodes: Vec<TreeNode>,
    /// For the deepest nodes of the path, the current one last.
    pub siblings: Vec<Siblings>,
    /// Its round from start to end, if that is small.
    pub whole_round: Option<Branch>,
    /// The current node's h before any weight.
    pub unweighted_h: Cost,
    pub next_bound: Option<Cost>,
    pub cut_reason: Option<CutReason>,
    /// How many answers have been found.
    pub goals: u64,
    pub standings: Option<Standings>,
    /// The input that starts from the current state, where there is one.
    pub input: Option<String>,
    /// What predict mode asks on coming to this step, and before leaving it.
    pub arriving: Option<Question>,
    pub leaving: Option<Question>,
    pub marks: Option<Marks>,
    pub lists: Option<ListsAt>,
    pub versus: Option<Versus>,
}

impl Moment {
    /// With only what every algorithm has. `stop` is the current node.
    pub(super) fn new(step: Step<AnyState, String>, stop: Stop, nodes: Vec<TreeNode>) -> Self {
        Self {
            goals: u64::from(step.outcome == Outcome::Goal),
            step,
            last: false,
            leads_to_answer: false,
            nodes,
            siblings: Vec::new(),
            whole_round: None,
            unweighted_h: stop.unweighted_h,
            next_bound: None,
            cut_reason: None,
            standings: None,
            input: stop.input,
            arriving: None,
            leaving: None,
            marks: None,
            lists: None,
            versus: None,
        }
    }
}

impl Timeline {
    /// Past the end, or past a failure, it is the last step's.
    pub fn moment(&mut self, index: u64, clock: Clock) -> Result<Moment, Halt> {
        self.reach(0, clock)?;
        self.measure_or_end(&|scout| scout.now().visited > index.saturating_add(1), clock)?;
        let last = self.measured().index();
        let now = &*self.confirmed(index.min(last), clock)?;
        let at = now.now();
        let whole_round = self.whole_round(at.round, clock)?;
        let mut siblings = Vec::new();
        for depth in at.path.len().saturating_sub(ROWS).max(1)..at.path.len() {
            siblings.push(self.siblings(now, depth, clock)?);
        }
        let nodes = (0..at.path.len()).map(|depth| TreeNode::new(now, depth)).collect();
        let mut moment = Moment {
            last: index >= last,
            leads_to_answer: index >= last
                && self.stage() == Stage::Complete
                && self.answer().is_some(),
            siblings,
            whole_round,
            next_bound: at.next.map(|next| next.f),
            cut_reason: (at.outcome == Outcome::Cutoff).then(|| now.why_cut()),
            goals: at.goals,
            marks: now.marks(),
            standings: Standings::new(&*self.puzzle, now),
            ..Moment::new(now.current(), now.stop(at.depth()), nodes)
        };
        self.set_against(&mut moment, now, clock)?;
        let next_round = self.rounds.get(at.round as usize + 1).filter(|it| it.start == at.visited);
        let can = self.puzzle.capabilities();
        moment.leaving = next_round.map(|it| Question::about_bound(&moment, it.bound, can.unit));
        moment.arriving = Question::about_node(&moment, can, now.miscount());
        Ok(moment)
    }

    /// The step before a node is the last of its elder sibling's subtree, so walk back that way.
    fn siblings(
        &mut self,
        now: &dyn AnySearch,
        depth: usize,
        clock: Clock,
    ) -> Result<Siblings, Halt> {
        let path = &now.now().path;
        let (parent, mut start) = (path[depth - 1].step, path[depth].step);
        let later = untried(now, depth - 1);
        let mut row = Siblings { later, ..Default::default() };
        let mut end = self.replay_to(start - 1, clock)?;
        while start - 1 > parent && row.earlier.len() < EACH_WAY {
            if end.now().path.len() <= depth {
                return Err(differs(now));
            }
            let mut elder = TreeNode::new(&*end, depth);
            let before = self.replay_to(elder.index - 1, clock)?;
            (elder.nodes, elder.goals) =
                (start - elder.index, end.now().goals - before.now().goals);
            (start, end) = (elder.index, before);
            row.earlier.insert(0, elder);
        }
        if start - 1 > parent {
            row.first = Some(self.replay_to(parent + 1, clock)?.stop(depth).label);
        }
        Ok(row)
    }
}
