//! The steps that an answer key holds. This is the one place where a trace is kept.

use super::face::Face;
use super::words::{KeyWords, fill};
use crate::analysis::{Clock, Halt, Timeline, work_until};
use crate::catalog::{AnySearch, AnyState, Stop};
use crate::fault::Code;
use crate::puzzles::graph::decimal;
use crate::search::{Cost, Outcome};
use std::rc::Rc;

const MOST_STEPS: u64 = 2000;

pub struct Visit {
    /// Its place in its round's order of visits, from 1.
    pub number: u64,
    pub depth: usize,
    pub name: String,
    pub path: String,
    pub face: Face,
    /// As text, in the puzzle's units.
    pub g: String,
    pub h: String,
    pub f: String,
    pub outcome: Outcome,
    /// So far in its round.
    pub next_bound: Option<String>,
}

pub struct Round {
    /// From 1.
    pub number: u32,
    pub bound: String,
    /// In the order of visits. The first `above` lead down to where a range begins.
    pub visits: Vec<Rc<Visit>>,
    pub above: usize,
    /// Only if the round fails within the range.
    pub next_bound: Option<String>,
}

impl Round {
    pub fn steps(&self) -> &[Rc<Visit>] {
        &self.visits[self.above..]
    }
}

pub struct Record {
    pub rounds: Vec<Round>,
    pub first: u64,
    pub last: u64,
    /// Whether no step follows the last.
    pub reaches_the_end: bool,
    ends_a_round: bool,
    search: Box<dyn AnySearch>,
    unit: Cost,
}

pub fn joined_path(names: &[String]) -> String {
    names.join(" → ")
}

pub fn name_of(stop: &Stop, words: &KeyWords) -> String {
    match &stop.state {
        AnyState::Graph(state) => state.node.clone(),
        _ if stop.label.is_empty() => words.start.clone(),
        _ => fill(&words.move_name, &[&stop.label]),
    }
}

impl Record {
    /// Finds where the steps from `first` to `last` begin and end, and holds none of them yet.
    pub fn open(
        timeline: &mut Timeline,
        [first, last]: [u64; 2],
        unit: Cost,
        clock: Clock,
    ) -> Result<Self, Halt> {
        let end = timeline.moment(last.min(first.saturating_add(MOST_STEPS)), clock)?;
        if let Some(fault) = timeline.survey().fault.filter(|_| end.last && last > end.step.index) {
            return Err(fault.into());
        }
        let last = end.step.index;
        if last < first {
            return Err(Code::RangePastTheEnd.quoting(&[&last]).in_field("range").into());
        }
        if last - first >= MOST_STEPS {
            return Err(Code::TooManySteps.quoting(&[&MOST_STEPS]).in_field("range").into());
        }
        let search = timeline.at(first, clock)?.ok_or(Halt::Pending)?.checkpoint();
        let reaches_the_end = end.last && timeline.survey().fault.is_none();
        let ends_a_round = end.leaving.is_some();
        Ok(Self { rounds: Vec::new(), first, last, reaches_the_end, ends_a_round, search, unit })
    }

    pub fn amount(&self, cost: Cost) -> String {
        if self.unit == 1 { cost.to_string() } else { decimal(cost) }
    }

    fn visit(&self, depth: usize, parent: Option<&Visit>, words: &KeyWords) -> Rc<Visit> {
        let (at, stop) = (self.search.now(), self.search.stop(depth));
        let name = name_of(&stop, words);
        let above = parent.map(|parent| parent.path.clone());
        Rc::new(Visit {
            number: at.path[depth].step - at.path[0].step + 1,
            depth,
            path: joined_path(&above.into_iter().chain([name.clone()]).collect::<Vec<_>>()),
            name,
            face: Face::new(&stop.state, words),
            g: self.amount(stop.g),
            h: self.amount(stop.h),
            f: self.amount(stop.g + stop.h),
            outcome: at.outcome_at(depth),
            next_bound: at.next.map(|next| self.amount(next.f)),
        })
    }

    /// Takes down the step that the search is at.
    fn take_down(&mut self, words: &KeyWords) {
        let at = self.search.now();
        let (depth, index, number) = (at.depth(), at.index(), at.round + 1);
        let is_new = self.rounds.is_empty() || depth == 0;
        if is_new {
            let bound = self.amount(at.bound);
            if let Some(before) = self.rounds.last_mut() {
                before.next_bound = Some(bound.clone());
            }
            self.rounds.push(Round {
                number,
                bound,
                visits: Vec::new(),
                above: depth,
                next_bound: None,
            });
        }
        let place = self.rounds.len() - 1;
        for depth in if is_new { 0 } else { depth }..=depth {
            let parent = self.rounds[place].visits.iter().rfind(|visit| visit.depth < depth);
            let visit = self.visit(depth, parent.map(|parent| &**parent), words);
            if index == self.last && self.ends_a_round {
                self.rounds[place].next_bound = visit.next_bound.clone();
            }
            self.rounds[place].visits.push(visit);
        }
    }

    pub fn fill(&mut self, words: &KeyWords, clock: Clock) -> Result<(), Halt> {
        work_until(clock, &mut || {
            if self.rounds.is_empty() {
                self.take_down(words);
            }
            let visited = self.search.now().visited;
            if visited <= self.last {
                self.search.fast_forward(visited + 1, visited + 1)?;
                self.take_down(words);
            }
            Ok(visited > self.last)
        })
    }
}
