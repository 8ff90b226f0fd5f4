//! The list of puzzles, and the one place where their types are erased. All that is above this is
//! compiled once.

mod any_frontier;
mod any_puzzle;
mod any_search;
mod capabilities;
mod entry;
#[cfg(feature = "full")]
mod heuristic_check;

pub use any_frontier::AnyFrontier;
#[cfg(feature = "full")]
pub use any_puzzle::AnySteps;
pub use any_puzzle::{AnyPuzzle, Method, erase};
pub use any_search::{AnyMove, AnySearch, Marks, Stop};
pub use capabilities::{Capabilities, Risk};
pub use entry::Entry;
#[cfg(feature = "full")]
pub use heuristic_check::{AnyCheck, HeuristicReport};

use crate::fault::{Code, Result};
use crate::input::{OptionValue, SpecReader, joined};
use crate::puzzles::{NoBackdrop, defined, egyptian, graph, rotation, tiles};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

macro_rules! catalog {
    ($($name:literal => $module:ident::{$puzzle:ident, $state:ident},)*) => {
        pub const PUZZLES: &[Entry] = &[
            $(Entry::of::<$module::$puzzle>($name, stringify!($state)),)*
        ];

        /// A state of any puzzle as plain data, for drawing.
        #[derive(Debug, PartialEq, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum AnyState {
            $($puzzle($module::$state),)*
            Defined(#[tsify(type = "never")] defined::DefinedState),
        }

        $(impl From<$module::$state> for AnyState {
            fn from(state: $module::$state) -> Self {
                Self::$puzzle(state)
            }
        })*
    };
}

catalog! {
    "rotation" => rotation::{Rotation, RotationState},
    "egyptian" => egyptian::{Egyptian, EgyptianState},
    "tiles" => tiles::{Tiles, TilesState},
    "graph" => graph::{Graph, GraphState},
}

impl From<defined::DefinedState> for AnyState {
    fn from(state: defined::DefinedState) -> Self {
        Self::Defined(state)
    }
}

/// Every problem that somebody defines.
pub const DEFINED: Entry = Entry::of::<defined::Defined>("defined", "");

/// Reads a spec. Also gives the options that are in force.
pub fn read(name: &str, mut spec: SpecReader) -> Result<(Rc<dyn AnyPuzzle>, Vec<OptionValue>)> {
    let defined =
        spec.slots.as_ref().map(|slots| DEFINED.with_endless(slots.callbacks.is_endless()));
    let Some(entry) = defined.as_ref().or(PUZZLES.iter().find(|entry| entry.name == name)) else {
        let names: Vec<_> = PUZZLES.iter().map(|entry| entry.name).collect();
        return Err(Code::UnknownPuzzle
            .quoting(&[&name, &joined(&names, ", ")])
            .in_field("puzzle"));
    };
    Ok((entry.read(&mut spec)?, spec.finish()?))
}

/// What a figure shows whatever the state.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum AnyBackdrop {
    Nothing,
    Goal(tiles::TilesState),
    Drawing(graph::Drawing),
    Defined(defined::DefinedBackdrop),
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

impl From<defined::DefinedBackdrop> for AnyBackdrop {
    fn from(backdrop: defined::DefinedBackdrop) -> Self {
        Self::Defined(backdrop)
    }
}
