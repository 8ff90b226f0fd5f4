//! A defined problem's moves cannot be undone, so this explores from the start, and works back from
//! the goals that it meets. It gives only the states whose true distances are then certain.

use super::{Defined, DefinedState};
use crate::fault::Result;
use crate::puzzles::{Sample, Sampled};
use crate::search::{Children, Cost, Problem};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

const MOST_MOVES: usize = 500_000;

#[derive(Default)]
struct Explored {
    /// In the order met. The first `expanded` are done.
    states: Vec<DefinedState>,
    expanded: usize,
    places: HashMap<DefinedState, usize>,
    /// By state, where each move into it comes from, and what that costs.
    entrances: Vec<Vec<(usize, Cost)>>,
    moves: usize,
    /// A distance, whether it is only to a state that was not expanded, and the state that has it.
    open: BinaryHeap<Reverse<(Cost, bool, usize)>>,
    /// Once exploring has ended.
    is_closed: Option<Vec<bool>>,
}

impl Explored {
    fn place_of(&mut self, state: DefinedState) -> usize {
        let new = self.states.len();
        let place = *self.places.entry(state.clone()).or_insert(new);
        if place == new {
            self.open.extend(state.is_goal.then_some(Reverse((0, false, new))));
            self.states.push(state);
            self.entrances.push(Vec::new());
        }
        place
    }

    fn expand(&mut self, problem: &Defined) -> Result<()> {
        let state = self.states[self.expanded].clone();
        let mut children = problem.children(&state, None);
        while !state.is_goal
            && let Some(edge) = children.next_child(problem, &state)?
        {
            let place = self.place_of(edge.to);
            self.entrances[place].push((self.expanded, edge.cost));
            self.moves += 1;
        }
        self.expanded += 1;
        Ok(())
    }

    fn next(&mut self, problem: &Defined) -> Sampled<DefinedState> {
        let is_whole = self.expanded == self.states.len();
        if !is_whole && self.moves < MOST_MOVES {
            return self.expand(problem).map_or_else(Sampled::Failed, |()| Sampled::Wait);
        }
        let is_closed = self.is_closed.get_or_insert_with(|| {
            // Any of these might be as good as a goal.
            self.open
                .extend((self.expanded..self.states.len()).map(|place| Reverse((0, true, place))));
            vec![false; self.states.len()]
        });
        let Some(Reverse((distance, is_unsure, place))) = self.open.pop() else {
            // Those that are left can reach no goal.
            return match is_closed.pop() {
                Some(true) => Sampled::Wait,
                Some(false) => Sampled::State(self.states[is_closed.len()].clone(), None),
                None if is_whole => Sampled::All,
                None => Sampled::Enough,
            };
        };
        if std::mem::replace(&mut is_closed[place], true) {
            return Sampled::Wait;
        }
        let before = self.entrances[place].iter();
        self.open.extend(
            before.map(|&(from, cost)| Reverse((distance.saturating_add(cost), is_unsure, from))),
        );
        if is_unsure {
            Sampled::Wait
        } else {
            Sampled::State(self.states[place].clone(), Some(distance))
        }
    }
}

pub fn explore(problem: Defined) -> Sample<DefinedState> {
    let mut explored = Explored::default();
    explored.place_of(problem.start());
    Box::new(move || explored.next(&problem))
}
