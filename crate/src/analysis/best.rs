//! The best answer, and any answer as it is played move by move.

use super::{Clock, Halt};
use crate::catalog::{AnyMove, AnyPuzzle, Stop};
use crate::fault::{Code, Result};
use crate::puzzles::{Progress, Solver};
use crate::search::Cost;
use serde::Serialize;
use tsify::Tsify;

/// Depth-first search finds answers far too long to play move by move.
pub(super) const MOST_MOVES: usize = 1000;

/// A solver that starts when it is first asked, and remembers how it ended.
#[derive(Default)]
pub struct BestAnswer {
    solver: Option<Box<dyn Solver<AnyMove>>>,
    end: Option<Result<Vec<AnyMove>>>,
}

impl BestAnswer {
    pub fn path(&mut self, puzzle: &dyn AnyPuzzle, clock: Clock) -> Result<Vec<AnyMove>, Halt> {
        let solver = self.solver.get_or_insert_with(|| puzzle.solver());
        loop {
            if let Some(end) = &self.end {
                return Ok(end.clone()?);
            }
            self.end = solver.work().transpose();
            if self.end.is_none() && clock() {
                return Err(Halt::Pending);
            }
        }
    }

    pub fn progress(&self) -> Progress {
        self.solver.as_ref().map(|solver| solver.progress()).unwrap_or_default()
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Playthrough {
    pub path: Vec<String>,
    pub cost: Cost,
    /// The start, and the state after each move.
    pub trail: Vec<Stop>,
    pub greedy: Option<Greedy>,
}

/// What always taking the best-looking move gives.
#[derive(Debug, Serialize, Tsify)]
pub struct Greedy {
    pub path: Vec<String>,
    /// False if it was broken off because a number passed 128 bits.
    pub complete: bool,
    /// Whether it is the answer that is being played.
    pub same: bool,
}

impl Playthrough {
    pub fn new(puzzle: &dyn AnyPuzzle, answer: &[AnyMove]) -> Result<Self> {
        if answer.len() > MOST_MOVES {
            return Err(Code::AnswerTooLong.quoting(&[&answer.len(), &MOST_MOVES]));
        }
        let greedy = puzzle.greedy().map(|(path, complete)| Greedy {
            path: puzzle.labels(&path).unwrap_or_default(),
            complete,
            same: path == answer,
        });
        // An answer's moves are legal, but the solver may have kept its numbers small in another order.
        let cause =
            if puzzle.capabilities().calls_out { Code::ReplayDiffers } else { Code::Overflow };
        let trail = puzzle.replay(answer).ok_or_else(|| cause.quoting(&[]))?;
        let path = trail[1..].iter().map(|stop| stop.label.clone()).collect();
        Ok(Self { path, cost: trail[trail.len() - 1].g, trail, greedy })
    }
}
