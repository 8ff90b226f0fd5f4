//! One module a puzzle, and what each must provide.

pub mod egyptian;
pub mod rotation;
pub mod tiles;

use crate::fault::{Code, Result};
use crate::input::{Setting, Spec, joined};
use crate::instance::{Instance, Loaded};
use crate::search::{Cost, Edge, Move, Overflow, Problem, Search, Weight};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

macro_rules! puzzles {
    ($($name:literal => $variant:ident($puzzle:ty, $state:ty),)*) => {
        /// A state as plain data, for drawing.
        #[derive(Debug, PartialEq, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum State {
            $($variant($state),)*
        }

        /// Reads a spec. Also gives the options that have a meaning for it.
        pub fn open(puzzle: &str, mut spec: Spec) -> Result<(Box<dyn Instance>, Vec<Setting>)> {
            let instance: Box<dyn Instance> = match puzzle {
                $($name => Box::new(Loaded(Rc::new(<$puzzle>::read(&mut spec)?))),)*
                _ => {
                    let fault = Code::UnknownPuzzle.quoting(&[&puzzle, &joined(&[$($name),*], ", ")]);
                    return Err(fault.in_field("puzzle"));
                }
            };
            Ok((instance, spec.finish()?))
        }
    };
}

puzzles! {
    "rotation" => Rotation(rotation::Rotation, rotation::RotationState),
    "egyptian" => Egyptian(egyptian::Egyptian, egyptian::EgyptianState),
    "tiles" => Tiles(tiles::Tiles, tiles::TilesState),
}

/// A [`Problem`] that people can type in, watch and solve.
pub trait Puzzle: Problem + Sized + 'static {
    /// Whether a node has endlessly many children, so that only a bounded search can run.
    const ENDLESS: bool = false;

    /// Reads the input, and asks the spec for each option that has a meaning.
    fn read(spec: &mut Spec) -> Result<Self>;

    fn weight(&self) -> Weight {
        Weight::ONE
    }

    /// Does a short stretch of the work that h needs first. True when none is left.
    fn prepare(&self) -> bool {
        true
    }

    fn label(via: Move) -> String;

    fn parse_move(label: &str) -> Option<Move>;

    /// Makes a move outside any search. `None` if it is not legal.
    fn play(&self, state: &Self::State, via: Move) -> Option<Edge<Self::State>>;

    fn view(&self, state: &Self::State) -> State;

    /// The input that starts from `state`, where there is one.
    fn input_for(&self, state: &Self::State) -> Option<String>;

    /// Finds the best answer, whatever the heuristic and weight.
    fn solver(&self) -> Box<dyn Solver>;

    /// A random input that has a fair chance of needing exactly `moves` moves.
    fn scramble(&self, moves: u32, random: &mut fastrand::Rng) -> String;

    /// The answer that always takes the best-looking move, and whether it reaches the goal.
    fn greedy(&self) -> Option<(Vec<Move>, bool)> {
        None
    }
}

pub trait Solver {
    /// Does a short stretch of work. Gives the best answer and its cost once they are certain.
    fn work(&mut self) -> Result<Option<(Vec<Move>, Cost)>, Overflow>;

    /// The nodes so far, and the least cost not yet ruled out.
    fn progress(&self) -> (u64, Cost);
}

/// With an h that never overestimates, the first goal of a plain search is the best answer.
impl<P: Problem> Solver for Search<P> {
    fn work(&mut self) -> Result<Option<(Vec<Move>, Cost)>, Overflow> {
        let stride = self.problem().stride();
        let enough = self.now().visited + stride;
        self.fast_forward(enough, enough + stride)?;
        Ok(self.now().best.as_ref().map(|best| (best.moves.clone(), best.cost)))
    }

    fn progress(&self) -> (u64, Cost) {
        (self.now().visited, self.now().bound)
    }
}

/// Moves named by single letters.
fn letter(letters: &str, via: Move) -> String {
    char::from(letters.as_bytes()[via as usize]).into()
}

fn parse_letter(letters: &str, label: &str) -> Option<Move> {
    letters.bytes().position(|letter| [letter] == label.as_bytes()).map(|at| at as Move)
}

/// Takes the lowest move out of a set of them.
fn take_first(moves: &mut u32) -> Option<usize> {
    let first = (*moves != 0).then(|| moves.trailing_zeros() as usize)?;
    *moves &= *moves - 1;
    Some(first)
}
