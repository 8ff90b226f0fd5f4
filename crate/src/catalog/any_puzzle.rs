//! A puzzle that has been read, whatever its type.

use super::any_search::{AnyMove, AnySearch, Stop, widen};
use super::{AnyBackdrop, AnyState};
use crate::fault::Result;
use crate::input::Weight;
use crate::puzzles::{Progress, Puzzle, Scramble, Solver};
use crate::search::{Cost, Repeats, Search};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[cfg(feature = "full")]
use {super::AnyFrontier, crate::search::Step, crate::search::frontier::Frontier};

#[cfg(feature = "full")]
pub type AnySteps = Box<dyn Iterator<Item = Result<Step<AnyState, String>>>>;

/// What the front end may not guess from a puzzle's name or options.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Capabilities {
    /// Whether a list of children goes on until a bound ends it.
    pub endless_children: bool,
    /// Whether the round that finds an answer runs to its end.
    pub last_round_runs_on: bool,
    /// Whether that round then leaves out nodes that the one before visited.
    pub narrows: bool,
    /// False if h is 0 everywhere.
    pub informed: bool,
    /// False if h comes from an argument.
    pub h_is_a_count: bool,
    /// Whether h is sure never to overestimate.
    pub admissible: bool,
    /// Whether it skips what it has expanded in the round, and so may not repeat the round before.
    pub keeps_visited: bool,
    /// Whether the search's answer is sure to be the best.
    pub finds_best: bool,
    /// Whether h has a factor.
    pub weighted: bool,
    pub weight_percent: u32,
    /// What a cost of 1 is as a [`Cost`]: 1, or 100 where costs have decimals.
    #[serde(skip)]
    pub unit: Cost,
}

/// A [`Puzzle`], which documents most of these.
pub trait AnyPuzzle {
    fn capabilities(&self) -> Capabilities;
    fn backdrop(&self) -> AnyBackdrop;
    /// It must have returned true before a search takes its first step.
    fn prepare(&self) -> bool;
    fn search(&self) -> Box<dyn AnySearch>;
    fn solver(&self) -> Box<dyn Solver<AnyMove>>;
    fn label(&self, via: AnyMove) -> String;
    /// The start, and the state after each move. `None` if one of them cannot be made.
    fn replay(&self, path: &[AnyMove]) -> Option<Vec<Stop>>;
    /// The move from the start that has this label, unless its children are endless.
    fn move_named(&self, label: &str) -> Option<AnyMove>;
    fn deciding_move(&self, winner: &[AnyMove], loser: &[AnyMove]) -> (usize, bool);
    fn scramble(&self, level: u32, seed: u64) -> Scramble;
    fn greedy(&self) -> Option<(Vec<AnyMove>, bool)>;
    #[cfg(feature = "full")]
    fn steps(&self) -> AnySteps;
    /// `None` if its children are endless.
    #[cfg(feature = "full")]
    fn frontier(&self, uses_h: bool, cap: usize) -> Option<Box<dyn AnyFrontier>>;
}

pub fn erase<P: Puzzle<Plain: Into<AnyState>, Backdrop: Into<AnyBackdrop>>>(
    puzzle: P,
) -> Rc<dyn AnyPuzzle> {
    Rc::new(Erased(Rc::new(puzzle)))
}

struct Erased<T>(T);

impl<P: Puzzle<Plain: Into<AnyState>, Backdrop: Into<AnyBackdrop>>> AnyPuzzle for Erased<Rc<P>> {
    fn capabilities(&self) -> Capabilities {
        let keeps_visited = self.0.repeats() == Repeats::Visited;
        Capabilities {
            endless_children: P::ENDLESS_CHILDREN,
            last_round_runs_on: self.0.tie_break().is_some(),
            narrows: self.0.narrows(),
            informed: self.0.is_informed(),
            h_is_a_count: P::H_IS_A_COUNT,
            admissible: self.0.is_admissible(),
            keeps_visited,
            finds_best: self.0.is_admissible() && !keeps_visited,
            weighted: self.0.weight() != Weight::ONE,
            weight_percent: self.0.weight().0,
            unit: if P::IN_HUNDREDTHS { 100 } else { 1 },
        }
    }

    fn backdrop(&self) -> AnyBackdrop {
        self.0.backdrop().into()
    }

    fn prepare(&self) -> bool {
        self.0.prepare()
    }

    fn search(&self) -> Box<dyn AnySearch> {
        Box::new(Search::new(self.0.clone()))
    }

    fn solver(&self) -> Box<dyn Solver<AnyMove>> {
        Box::new(Erased(self.0.solver()))
    }

    fn label(&self, via: AnyMove) -> String {
        via.try_into().map(|via| self.0.label(via)).unwrap_or_default()
    }

    fn replay(&self, path: &[AnyMove]) -> Option<Vec<Stop>> {
        let (puzzle, mut state, mut g) = (&*self.0, self.0.start(), 0);
        let mut stops = vec![Stop::new(puzzle, &state, None, 0)];
        for &via in path {
            let edge = puzzle.play(&state, via.try_into().ok()?)?;
            (state, g) = (edge.to, g + edge.cost);
            stops.push(Stop::new(puzzle, &state, Some(edge.via), g));
        }
        Some(stops)
    }

    fn move_named(&self, label: &str) -> Option<AnyMove> {
        let start = (!P::ENDLESS_CHILDREN).then(|| self.0.start())?;
        self.0.find_child(&start, |via| self.0.label(via) == label).map(|child| child.via.into())
    }

    fn deciding_move(&self, winner: &[AnyMove], loser: &[AnyMove]) -> (usize, bool) {
        P::deciding_move(winner, loser)
    }

    fn scramble(&self, level: u32, seed: u64) -> Scramble {
        self.0.scramble(level, &mut fastrand::Rng::with_seed(seed))
    }

    fn greedy(&self) -> Option<(Vec<AnyMove>, bool)> {
        self.0.greedy().map(|(path, complete)| (widen(&path), complete))
    }

    #[cfg(feature = "full")]
    fn steps(&self) -> AnySteps {
        let puzzle = self.0.clone();
        Box::new(Search::new(puzzle.clone()).map(move |step| {
            let step = step.map_err(Into::into)?;
            Ok(step.map(|state| puzzle.plain(&state).into(), |via| puzzle.label(via)))
        }))
    }

    #[cfg(feature = "full")]
    fn frontier(&self, uses_h: bool, cap: usize) -> Option<Box<dyn AnyFrontier>> {
        (!P::ENDLESS_CHILDREN).then(|| Box::new(Frontier::new(self.0.clone(), uses_h, cap)) as _)
    }
}

impl<Move: Copy + Into<AnyMove>> Solver<AnyMove> for Erased<Box<dyn Solver<Move>>> {
    fn work(&mut self) -> Result<Option<Vec<AnyMove>>> {
        Ok(self.0.work()?.as_deref().map(widen))
    }

    fn progress(&self) -> Progress {
        self.0.progress()
    }
}
