//! A* and breadth-first search: one search over an open list. It keeps every state that it meets.

use super::{Children, Cost, Failure, Problem};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap, hash::Hash, rc::Rc};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The start and every child generated, as IDA* counts them.
    pub nodes: u64,
    /// A state that is opened again counts again.
    pub expanded: u64,
    /// States waiting to be expanded.
    pub open: u32,
    /// States already expanded.
    pub closed: u32,
    /// Whether it stopped because one more state would pass the cap.
    pub out_of_memory: bool,
    /// The answer's count of moves, and its cost.
    pub answer: Option<(u32, Cost)>,
}

/// The cheapest known way to a state.
struct Record<P: Problem> {
    state: P::State,
    g: Cost,
    moves: u32,
    via: Option<P::Move>,
    open: bool,
}

pub struct Frontier<P: Problem> {
    problem: Rc<P>,
    /// Without h it orders by g alone: breadth-first, or uniform-cost where costs differ.
    uses_h: bool,
    cap: usize,
    records: Vec<Record<P>>,
    known: FxHashMap<P::State, u32>,
    /// Least f first, then least h, then first met.
    queue: BinaryHeap<Reverse<(Cost, Cost, u32)>>,
    pub tally: Tally,
}

impl<P: Problem<State: Eq + Hash>> Frontier<P> {
    /// `problem` must have finite lists of children.
    pub fn new(problem: Rc<P>, uses_h: bool, cap: usize) -> Self {
        let mut search = Self {
            uses_h,
            cap,
            // All room is reserved now: to grow a full table would take longer than a frame.
            records: Vec::with_capacity(cap),
            known: FxHashMap::with_capacity_and_hasher(cap, Default::default()),
            queue: BinaryHeap::with_capacity(cap),
            tally: Tally::default(),
            problem,
        };
        search.meet(search.problem.start(), None, 0, 0);
        search
    }

    fn meet(&mut self, state: P::State, via: Option<P::Move>, g: Cost, moves: u32) {
        self.tally.nodes += 1;
        let record = Record { state, g, moves, via, open: true };
        let id = match self.known.get(&record.state) {
            Some(&id) if self.records[id as usize].g <= g => return,
            Some(&id) => {
                if !std::mem::replace(&mut self.records[id as usize], record).open {
                    self.tally.closed -= 1;
                    self.tally.open += 1;
                }
                id
            }
            None if self.records.len() == self.cap => {
                self.tally.out_of_memory = true;
                return;
            }
            None => {
                let id = self.records.len() as u32;
                self.known.insert(record.state.clone(), id);
                self.records.push(record);
                self.tally.open += 1;
                id
            }
        };
        let h = if self.uses_h { self.problem.h(&self.records[id as usize].state) } else { 0 };
        self.queue.push(Reverse((g + h, h, id)));
    }

    /// Expands one state. False when the search is over.
    pub fn step(&mut self) -> Result<bool, Failure<P>> {
        if self.tally.out_of_memory || self.tally.answer.is_some() {
            return Ok(false);
        }
        let Some(Reverse((_, _, id))) = self.queue.pop() else {
            return Ok(false);
        };
        let record = &mut self.records[id as usize];
        if !std::mem::take(&mut record.open) {
            return Ok(true); // It was reached more cheaply since, and expanded then.
        }
        self.tally.open -= 1;
        self.tally.closed += 1;
        let (state, g, moves) = (record.state.clone(), record.g, record.moves);
        if self.problem.is_goal(&state) {
            self.tally.answer = Some((moves, g));
            return Ok(false);
        }
        self.tally.expanded += 1;
        let mut children = self.problem.children(&state, record.via);
        children.open(&self.problem, &state, Cost::MAX, None)?;
        while let Some(edge) = children.next_child(&self.problem, &state)? {
            self.meet(edge.to, Some(edge.via), g + edge.cost, moves + 1);
        }
        Ok(true)
    }
}
