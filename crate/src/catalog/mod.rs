//! The list of puzzles, and the one place where their types are erased. All that is above this is
//! compiled once.

mod any_puzzle;
mod any_search;

pub use any_puzzle::{AnyPuzzle, Capabilities, erase};
pub use any_search::{AnyMove, AnySearch, Stop};
#[cfg(feature = "full")]
pub use {any_puzzle::AnySteps, any_search::AnyFrontier};

use crate::fault::{Code, Result};
use crate::input::{OptionValue, PuzzleOption, SpecReader, joined};
use crate::puzzles::{NoBackdrop, Puzzle, egyptian, graph, rotation, tiles};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// What the build needs to know of a puzzle.
#[derive(Serialize)]
pub struct Entry {
    pub name: &'static str,
    /// The name of the type of its states.
    pub state: &'static str,
    pub options: &'static [PuzzleOption],
}

macro_rules! catalog {
    ($($name:literal => $module:ident::{$puzzle:ident, $state:ident},)*) => {
        pub const PUZZLES: &[Entry] = &[
            $(Entry { name: $name, state: stringify!($state), options: $module::$puzzle::OPTIONS },)*
        ];

        /// A state of any puzzle as plain data, for drawing.
        #[derive(Debug, PartialEq, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum AnyState {
            $($puzzle($module::$state),)*
        }

        $(impl From<$module::$state> for AnyState {
            fn from(state: $module::$state) -> Self {
                Self::$puzzle(state)
            }
        })*

        /// Reads a spec. Also gives the options that have a meaning for it.
        pub fn read(name: &str, mut spec: SpecReader) -> Result<(Rc<dyn AnyPuzzle>, Vec<OptionValue>)> {
            let puzzle = match name {
                $($name => erase($module::$puzzle::read(&mut spec)?),)*
                _ => {
                    let fault = Code::UnknownPuzzle.quoting(&[&name, &joined(&[$($name),*], ", ")]);
                    return Err(fault.in_field("puzzle"));
                }
            };
            Ok((puzzle, spec.finish()?))
        }
    };
}

catalog! {
    "rotation" => rotation::{Rotation, RotationState},
    "egyptian" => egyptian::{Egyptian, EgyptianState},
    "tiles" => tiles::{Tiles, TilesState},
    "graph" => graph::{Graph, GraphState},
}

/// What a figure shows whatever the state.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum AnyBackdrop {
    Nothing,
    Goal(tiles::TilesState),
    Drawing(graph::Drawing),
}

impl From<NoBackdrop> for AnyBackdrop {
    fn from((): NoBackdrop) -> Self {
        Self::Nothing
    }
}

impl From<tiles::TilesState> for AnyBackdrop {
    fn from(goal: tiles::TilesState) -> Self {
        Self::Goal(goal)
    }
}

impl From<graph::Drawing> for AnyBackdrop {
    fn from(drawing: graph::Drawing) -> Self {
        Self::Drawing(drawing)
    }
}
