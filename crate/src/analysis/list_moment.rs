//! A step over an open list, with the lists and the tree as it leaves them.

use super::best::MOST_MOVES;
use super::moment::{ROWS, TreeNode};
use super::whole_round::MOST_NODES;
use super::{Clock, Halt, ListTimeline, Moment, Question};
use crate::catalog::{AnyState, Stop};
use crate::input::{joined, joined_moves};
use crate::search::{Cost, Fate, NEVER, NodeId, Standing};
use serde::Serialize;
use tsify::Tsify;

/// More than a screen holds. Where states have names they are few, and all are listed.
const MOST_LISTED: usize = 24;
/// Depth-first search makes paths of any length, and only this much of one is drawn.
const DEEPEST_DRAWN: usize = 255;
const MOVES_IN_A_NAME: usize = 7;
const LETTERS_IN_A_NAME: usize = 20;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    /// Nodes are numbered as they are opened.
    pub id: NodeId,
    /// Its own, or else the end of its path. Empty for the start.
    pub name: String,
    pub g: Cost,
    pub h: Cost,
    /// Its name.
    pub parent: Option<String>,
    /// The step that takes it, if one is known to.
    pub taken: Option<u32>,
    /// Whether it is the current node, or above it.
    pub on_path: bool,
}

/// A child of the current node.
#[derive(Debug, Serialize, Tsify)]
pub struct Met {
    /// As the lists have it.
    pub name: String,
    pub g: Cost,
    pub fate: Fate,
    /// Its node, if it was opened.
    pub id: Option<NodeId>,
    /// What stood for its state until now.
    pub was: Option<Listed>,
}

/// A node of the search tree.
#[derive(Debug, Serialize, Tsify)]
pub struct Twig {
    pub label: String,
    pub g: Cost,
    pub h: Cost,
    pub state: AnyState,
    /// The steps that take its parent, and itself.
    pub born: Option<u32>,
    pub taken: Option<u32>,
    pub standing: Standing,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListsAt {
    /// The first of the open list, and the last of the closed list.
    pub open: Vec<Listed>,
    pub closed: Vec<Listed>,
    pub open_count: u32,
    pub closed_count: u32,
    pub taken: Listed,
    /// At a goal, the length of its path. The step has only the end of one too long to play.
    pub moves: Option<usize>,
    /// Whether another open node had the same key.
    pub was_tied: bool,
    pub met: Vec<Met>,
    /// Whether the step stopped at a child, for its being a goal.
    pub found_goal: bool,
    /// The same, for want of room.
    pub is_full: bool,
    /// The whole tree while that is small, with its future if that is small too. Or else the
    /// children of the deepest nodes of the path.
    pub twigs: Vec<Twig>,
    pub is_whole: bool,
}

fn known(step_or_node: u32) -> Option<u32> {
    Some(step_or_node).filter(|&it| it != NEVER)
}

impl ListTimeline {
    pub fn name_of(&self, node: NodeId) -> String {
        let most = if self.has_names() { 1 } else { MOVES_IN_A_NAME + 1 };
        let mut names = self.labels_to(node, most);
        let is_defined = self.puzzle.capabilities().defined;
        let letters = |names: &[String]| names.iter().map(|it| it.chars().count()).sum::<usize>();
        let is_too_long = |names: &[String]| names.len() > 1 && letters(names) > LETTERS_IN_A_NAME;
        if names.len() > MOVES_IN_A_NAME || is_too_long(&names) {
            while names.len() >= MOVES_IN_A_NAME || is_too_long(&names) {
                names.remove(0);
            }
            names.insert(0, "…".into());
        }
        // The moves of a board or of the tiles are single letters.
        if is_defined { joined_moves(&names, ["→", " "]) } else { joined(&names, "") }
    }

    /// `path` is the end of the current one.
    pub fn listed(&self, id: NodeId, path: &[NodeId]) -> Listed {
        let way = self.lists().way(id);
        let parent = known(way.parent).map(|parent| self.name_of(parent));
        let (name, taken, on_path) = (self.name_of(id), known(way.taken), path.contains(&id));
        Listed { id, name, g: way.g, h: way.h, parent, taken, on_path }
    }

    pub fn twig(&self, node: NodeId, step: u32) -> Twig {
        let (lists, Stop { label, g, h, state, .. }) = (self.lists(), self.search.stop(node));
        let born = known(lists.way(node).parent).map(|parent| lists.way(parent).taken);
        let (taken, standing) = (known(lists.way(node).taken), lists.standing(node, step));
        Twig { label, g, h, state, born, taken, standing }
    }

    /// The children that `step` generated.
    pub fn met(&self, step: u32) -> Vec<Met> {
        let (lists, mut opened) = (self.lists(), self.lists().children(step));
        let tally = lists.tallies[step as usize];
        let before = step.checked_sub(1).map_or(1, |it| lists.tallies[it as usize].generated);
        let children = self.search.children(tally.taken).into_iter();
        let meet = |(cost, mut node)| {
            while node >= tally.nodes {
                node = lists.way(node).older;
            }
            let id = (node == opened.start).then(|| opened.next()).flatten();
            let older = known(id.map_or(node, |id| lists.way(id).older));
            let g = lists.way(tally.taken).g + cost;
            let fate = older.map_or(Fate::New, |older| lists.fate(older, g, step));
            Met { name: self.name_of(node), g, fate, id, was: older.map(|it| self.listed(it, &[])) }
        };
        children.take((tally.generated - before) as usize).map(meet).collect()
    }

    fn twigs(&self, step: u32, path: &[NodeId]) -> (Vec<Twig>, bool) {
        let lists = self.lists();
        let counts = [lists.ways.len() as u32, lists.tallies[step as usize].nodes];
        let whole = counts.into_iter().find(|&count| u64::from(count) <= MOST_NODES);
        let mut nodes: Vec<_> = (0..whole.unwrap_or(1)).collect();
        for &above in path.iter().take(if whole.is_some() { 0 } else { ROWS }) {
            nodes.extend(lists.children(lists.way(above).taken));
        }
        (nodes.iter().map(|&node| self.twig(node, step)).collect(), whole.is_some())
    }

    /// `path` goes up from the node that `step` takes.
    fn lists_at(&self, step: u32, path: &[NodeId]) -> ListsAt {
        let (lists, taken) = (self.lists(), path[0]);
        let tally = lists.tallies[step as usize];
        let most = if self.has_names() { usize::MAX } else { MOST_LISTED };
        let list = |nodes: Vec<NodeId>| nodes.iter().map(|&it| self.listed(it, path)).collect();
        let (open, met) = (lists.first_open(step, most), self.met(step));
        // What was open before the step is open still, or has been replaced by a child.
        let replaced = lists.children(step).filter_map(|child| known(lists.way(child).older));
        let mut rivals = open.iter().copied().chain(replaced);
        let was_tied = rivals.any(|it| {
            it < lists.children(step).start
                && lists.way(it).taken > step
                && lists.key(it) == lists.key(taken)
        });
        let (twigs, is_whole) = self.twigs(step, path);
        ListsAt {
            open: list(open),
            closed: list(lists.last_closed(step, most)),
            open_count: tally.open,
            closed_count: tally.closed,
            taken: self.listed(taken, path),
            moves: (lists.goal == Some(taken)).then(|| lists.ancestry(taken).count() - 1),
            was_tied,
            met,
            found_goal: lists.strategy.tests_early
                && lists.goal.is_some_and(|goal| lists.children(step).contains(&goal)),
            is_full: lists.is_full && u64::from(step) + 1 == self.steps(),
            twigs,
            is_whole,
        }
    }

    /// Past the end, or past a failure, it is the last step's.
    pub fn moment(&mut self, index: u64, clock: Clock) -> Result<Moment, Halt> {
        self.reach(0, clock)?;
        // By then it is known whether the whole tree is small.
        self.reach_or_end(index.saturating_add(1).max(MOST_NODES), clock)?;
        let (lists, last) = (self.lists(), self.steps() - 1);
        let step = self.step(index.min(last), MOST_MOVES);
        let taken = lists.tallies[step.index as usize].taken;
        let mut path: Vec<_> = lists.ancestry(taken).take(DEEPEST_DRAWN).collect();
        path.extend((path[path.len() - 1] != 0).then_some(0));
        let node = |&node: &NodeId| {
            TreeNode::of(
                self.search.stop(node),
                lists.way(node).taken.into(),
                self.outcome_of(node),
            )
        };
        let at = self.lists_at(step.index as u32, &path);
        let mut moment =
            Moment::new(step, self.search.stop(taken), path.iter().rev().map(node).collect());
        moment.last = index >= last;
        moment.leads_to_answer = at.moves.is_some_and(|moves| moves <= MOST_MOVES);
        moment.leaving =
            (!moment.last).then(|| Question::about_next(&at, lists.strategy)).flatten();
        moment.lists = Some(at);
        Ok(moment)
    }
}
