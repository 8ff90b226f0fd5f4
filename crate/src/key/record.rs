//! The steps of IDA* that an answer key holds. This is the one place where a trace of it is kept.

use super::face::Face;
use super::scope::Scope;
use super::tree::Card;
use super::words::{KeyWords, fill};
use crate::analysis::{Clock, Halt, Timeline, work_until};
use crate::catalog::{AnySearch, AnyState};
use crate::input::joined_moves;
use crate::search::Outcome;
use std::rc::Rc;

pub struct Visit {
    pub card: Rc<Card>,
    pub path: Vec<String>,
    /// g, h and f.
    pub amounts: [String; 3],
    /// So far in its round.
    pub next_bound: Option<String>,
}

pub struct Round {
    /// From 1.
    pub number: u32,
    pub bound: String,
    /// In the order of visits. The first `above` lead down to where a range begins.
    pub visits: Vec<Visit>,
    pub above: usize,
    /// Only if the round fails within the range.
    pub next_bound: Option<String>,
}

impl Round {
    pub fn steps(&self) -> &[Visit] {
        &self.visits[self.above..]
    }
}

pub struct Record {
    pub rounds: Vec<Round>,
    scope: Scope,
    search: Box<dyn AnySearch>,
}

pub fn joined_path(names: &[String]) -> String {
    joined_moves(names, [" → ", ", "])
}

/// Of the node that a move leads to. The start has no move.
pub fn name_of(label: &str, state: &AnyState, words: &KeyWords) -> String {
    match state {
        AnyState::Graph(state) => state.node.clone(),
        _ if label.is_empty() => words.start.clone(),
        _ => fill(&words.move_name, &[&label]),
    }
}

impl Record {
    /// It holds no step yet.
    pub fn open(timeline: &mut Timeline, scope: Scope, clock: Clock) -> Result<Self, Halt> {
        let search = timeline.at(scope.first, clock)?.ok_or(Halt::Pending)?.checkpoint();
        Ok(Self { rounds: Vec::new(), scope, search })
    }

    fn visit(&self, depth: usize, parent: Option<&Visit>, words: &KeyWords) -> Visit {
        let (at, stop) = (self.search.now(), self.search.stop(depth));
        let (name, outcome) = (name_of(&stop.label, &stop.state, words), at.outcome_at(depth));
        let (above, amounts) =
            (parent.map(|parent| parent.path.clone()), self.scope.amounts(stop.g, stop.h));
        let [g, h, f] = &amounts;
        let verdict = match outcome {
            Outcome::Expand => String::new(),
            Outcome::Cutoff => format!("× {f} > {}", self.scope.amount(at.bound)),
            Outcome::Goal => format!("✓ {}", words.outcomes[2]),
        };
        Visit {
            path: above.into_iter().flatten().chain([name.clone()]).collect(),
            card: Rc::new(Card {
                number: Some(at.path[depth].step - at.path[0].step + 1),
                depth,
                name,
                face: Face::new(&stop.state, words),
                sum: format!("{g} + {h} = {f}"),
                outcome,
                verdict,
            }),
            amounts,
            next_bound: at.next.map(|next| self.scope.amount(next.f)),
        }
    }

    /// Takes down the step that the search is at.
    fn take_down(&mut self, words: &KeyWords) {
        let at = self.search.now();
        let (depth, index, number) = (at.depth(), at.index(), at.round + 1);
        let is_new = self.rounds.is_empty() || depth == 0;
        if is_new {
            let bound = self.scope.amount(at.bound);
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
            let parent = self.rounds[place].visits.iter().rfind(|visit| visit.card.depth < depth);
            let visit = self.visit(depth, parent, words);
            if index == self.scope.last && self.scope.ends_a_round {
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
            if visited <= self.scope.last {
                self.search.fast_forward(visited + 1, visited + 1)?;
                self.take_down(words);
            }
            Ok(visited > self.scope.last)
        })
    }
}
