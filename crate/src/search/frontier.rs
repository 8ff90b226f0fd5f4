//! A*, one node at a time. With other keys it is uniform-cost, greedy, breadth-first and
//! depth-first search: see [`Strategy`].
//!
//! ```text
//! open = {start}; closed = {}
//! while open is not empty:
//!   move the least f to closed
//!   if goal(node): trace its parents; stop
//!   for child of node:
//!     if child is new: open it
//!     else if this way is cheaper: set its g and parent; open it
//! ```
//!
//! It keeps every state that it meets, which is what IDA* avoids.

use super::lists::{Lists, NEVER, NodeId};
use super::{Children, Cost, Edge, Failure, Problem, Strategy};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

pub const MOST_STATES: usize = 500_000;
/// With those that were replaced. An h that is not consistent can reopen a few states endlessly.
const MOST_NODES: usize = 640_000;

pub struct Frontier<P: Problem> {
    problem: Rc<P>,
    most_states: usize,
    pub lists: Lists,
    /// By node.
    states: Vec<P::State>,
    vias: Vec<Option<P::Move>>,
    /// The latest node of each state.
    known: HashTable<NodeId>,
}

fn hash_of(state: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(state)
}

impl<P: Problem<State: Eq + Hash>> Frontier<P> {
    /// `problem` must have finite lists of children.
    pub fn new(problem: Rc<P>, strategy: Strategy, most_states: usize) -> Self {
        let (lists, (states, vias, known)) = (Lists::new(strategy), Default::default());
        let mut search = Self { problem, most_states, lists, states, vias, known };
        // open = {start}; closed = {}
        search.meet(search.problem.start(), None, 0);
        search
    }

    /// Takes the next node. False when the search is over.
    pub fn step(&mut self) -> Result<bool, Failure<P>> {
        let is_answered = self.lists.goal == Some(self.lists.now.taken);
        // while open is not empty:
        //   move the least f to closed
        let Some(node) = (!is_answered && !self.lists.is_full).then(|| self.lists.take()).flatten()
        else {
            return Ok(false);
        };
        let (state, g) = (self.state(node).clone(), self.lists.way(node).g);
        // if goal(node): trace its parents; stop
        if self.problem.is_goal(&state) {
            self.lists.goal = Some(node);
        } else {
            // for child of node:
            let mut children = self.problem.children(&state, self.via(node));
            while self.lists.goal.is_none()
                && !self.lists.is_full
                && let Some(child) = children.next_child(&self.problem, &state)?
            {
                self.meet(child.to, Some(child.via), g + child.cost);
            }
        }
        self.lists.tallies.push(self.lists.now);
        Ok(true)
    }

    #[inline]
    fn meet(&mut self, state: P::State, via: Option<P::Move>, g: Cost) {
        if self.states.len() == self.states.capacity() {
            self.make_room();
        }
        let Self { problem, lists, states, known, .. } = self;
        let (node, hash, held) = (states.len() as NodeId, hash_of(&state), known.len());
        let older = match known.find_mut(hash, |&it| states[it as usize] == state) {
            Some(&mut older) if !lists.fate(older, g, lists.step()).is_opened() => {
                return lists.now.generated += 1;
            }
            None if held == self.most_states => return lists.is_full = true,
            _ if states.len() == MOST_NODES => return lists.is_full = true,
            // else if this way is cheaper: set its g and parent; open it
            Some(latest) => std::mem::replace(latest, node),
            // if child is new: open it
            None => {
                known.insert_unique(hash, node, rehash(states));
                NEVER
            }
        };
        lists.now.generated += 1;
        lists.open(g, problem.h(&state), problem.name_rank(&state), older);
        if lists.strategy.tests_early && problem.is_goal(&state) {
            lists.goal = Some(node);
        }
        states.push(state);
        self.vias.push(via);
    }

    /// Eightfold, since to move half of the most that it holds would take longer than a frame.
    #[cold]
    fn make_room(&mut self) {
        let (held, mut room) = (self.states.len(), MOST_NODES);
        while room / 8 > held.max(64) {
            room /= 8;
        }
        self.lists.reserve(room);
        self.states.reserve_exact(room - held);
        self.vias.reserve_exact(room - held);
        self.known.reserve(room.min(self.most_states) - self.known.len(), rehash(&self.states));
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn state(&self, node: NodeId) -> &P::State {
        &self.states[node as usize]
    }

    pub fn via(&self, node: NodeId) -> Option<P::Move> {
        self.vias[node as usize]
    }

    /// For each child of a node that was expanded: its move, its cost, and its state's latest node.
    /// The list stops at a state that the search never met.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = (P::Move, Cost, NodeId)> {
        let state = self.state(node);
        let mut children = self.problem.children(state, self.via(node));
        std::iter::from_fn(move || {
            let Edge { via, cost, to } = children.next_child(&self.problem, state).ok()??;
            Some((via, cost, *self.known.find(hash_of(&to), |&it| *self.state(it) == to)?))
        })
    }
}

fn rehash<State: Hash>(states: &[State]) -> impl Fn(&NodeId) -> u64 {
    |&node| hash_of(&states[node as usize])
}
