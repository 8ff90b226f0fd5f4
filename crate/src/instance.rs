//! A puzzle that has been read, with its type hidden, so that all above this is compiled once.

use crate::fault::{Code, Result};
use crate::puzzles::{Puzzle, Solver, State};
use crate::search::{Cost, Move, Overflow, Position, Search, Weight};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[cfg(feature = "full")]
use crate::search::best_first::{BestFirst, Tally};

/// A state on a path that is played outside any search.
#[derive(Debug, Serialize, Tsify)]
pub struct Stop {
    pub g: Cost,
    pub h: Cost,
    pub goal: bool,
    pub state: State,
    /// The input that starts from here, where there is one.
    pub input: Option<String>,
}

pub trait Instance {
    /// See [`Puzzle::prepare`]. It must have returned true before [`Self::search`] is called.
    fn prepare(&self) -> bool;
    fn weight(&self) -> Weight;
    fn search(&self) -> Box<dyn AnySearch>;
    fn solver(&self) -> Box<dyn Solver>;
    fn label(&self, via: Move) -> String;
    fn parse_move(&self, label: &str) -> Option<Move>;
    /// The start, and the state after each move.
    fn replay(&self, moves: &[Move]) -> Result<Vec<Stop>>;
    fn scramble(&self, moves: u32, seed: u64) -> String;
    fn greedy(&self) -> Option<(Vec<Move>, bool)>;
    /// A*, or breadth-first search if it is not `informed`, holding at most `cap` states.
    #[cfg(feature = "full")]
    fn best_first(&self, informed: bool, cap: usize) -> Result<Box<dyn AnyBestFirst>>;
}

/// A [`Search`] of any puzzle.
pub trait AnySearch {
    fn checkpoint(&self) -> Box<dyn AnySearch>;
    fn fast_forward(&mut self, enough: u64, most: u64) -> Result<bool, Overflow>;
    fn now(&self) -> &Position;
    fn view(&self, depth: usize) -> State;
    fn input_for(&self, depth: usize) -> Option<String>;
    fn untried(&self, depth: usize, most: usize) -> Vec<Move>;
    fn stride(&self) -> u64;
    fn bytes(&self) -> usize;
}

#[cfg(feature = "full")]
pub trait AnyBestFirst {
    /// Does a short stretch of work. True when the search is over.
    fn work(&mut self) -> Result<bool, Overflow>;
    fn tally(&self) -> Tally;
}

pub struct Loaded<P>(pub Rc<P>);

impl<P: Puzzle> Instance for Loaded<P> {
    fn prepare(&self) -> bool {
        self.0.prepare()
    }

    fn weight(&self) -> Weight {
        self.0.weight()
    }

    fn search(&self) -> Box<dyn AnySearch> {
        Box::new(Search::new(self.0.clone(), self.0.weight()))
    }

    fn solver(&self) -> Box<dyn Solver> {
        self.0.solver()
    }

    fn label(&self, via: Move) -> String {
        P::label(via)
    }

    fn parse_move(&self, label: &str) -> Option<Move> {
        P::parse_move(label)
    }

    fn replay(&self, moves: &[Move]) -> Result<Vec<Stop>> {
        let puzzle = &*self.0;
        let (mut state, mut g, mut stops) = (puzzle.start(), 0, Vec::new());
        loop {
            let (h, goal) = (puzzle.weight().times(puzzle.h(&state)), puzzle.is_goal(&state));
            stops.push(Stop {
                g,
                h,
                goal,
                state: puzzle.view(&state),
                input: puzzle.input_for(&state),
            });
            let Some(&via) = moves.get(stops.len() - 1) else {
                return Ok(stops);
            };
            let edge = puzzle
                .play(&state, via)
                .ok_or_else(|| Code::IllegalMove.quoting(&[&P::label(via)]))?;
            (state, g) = (edge.to, g + edge.cost);
        }
    }

    fn scramble(&self, moves: u32, seed: u64) -> String {
        self.0.scramble(moves, &mut fastrand::Rng::with_seed(seed))
    }

    fn greedy(&self) -> Option<(Vec<Move>, bool)> {
        self.0.greedy()
    }

    #[cfg(feature = "full")]
    fn best_first(&self, informed: bool, cap: usize) -> Result<Box<dyn AnyBestFirst>> {
        if P::ENDLESS {
            return Err(Code::EndlessChildren.quoting(&[]));
        }
        let weight = if informed { self.0.weight() } else { Weight(0) };
        Ok(Box::new(BestFirst::new(self.0.clone(), weight, cap)))
    }
}

impl<P: Puzzle> AnySearch for Search<P> {
    fn checkpoint(&self) -> Box<dyn AnySearch> {
        Box::new(self.clone())
    }

    fn fast_forward(&mut self, enough: u64, most: u64) -> Result<bool, Overflow> {
        self.fast_forward(enough, most)
    }

    fn now(&self) -> &Position {
        self.now()
    }

    fn view(&self, depth: usize) -> State {
        self.problem().view(self.state(depth))
    }

    fn input_for(&self, depth: usize) -> Option<String> {
        self.problem().input_for(self.state(depth))
    }

    fn untried(&self, depth: usize, most: usize) -> Vec<Move> {
        self.untried(depth).take(most).collect()
    }

    fn stride(&self) -> u64 {
        self.problem().stride()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }
}

#[cfg(feature = "full")]
impl<P: Puzzle> AnyBestFirst for BestFirst<P> {
    fn work(&mut self) -> Result<bool, Overflow> {
        for _ in 0..256 {
            if !self.step()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
