use super::Solver;
use crate::fault::{Fault, Result};
use crate::input::{OwnH, PuzzleOption, SpecReader, Weight};
use crate::search::{Children, Cost, Edge, Shortcuts};
use serde::Serialize;
use std::hash::Hash;
use tsify::Tsify;

/// Why a node's f is over the bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CutReason {
    /// There is no more to say than g + h.
    OverBound,
    /// It is a goal, but this way to it costs too much.
    DearGoal,
    /// The terms that are left are too small, and so are those of every later sibling.
    TooSmall,
    /// No two later terms make up the remainder.
    NoPair,
    /// None do without a denominator past the best answer's largest.
    PastCap,
}

/// A random puzzle.
#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum Scramble {
    /// It has a fair chance of needing exactly as many moves as were asked for.
    Input(String),
    /// The input and options, by name, of one that is sure to be of the kind asked for.
    Spec(Vec<(&'static str, String)>),
}

pub type NoBackdrop = ();

/// A [`Problem`](crate::search::Problem) that people can type in, watch and solve.
///
/// A node's children must come in ascending order of their moves. The steps of a round are then in
/// the dictionary order of their paths, and any of them can be found by a binary search.
pub trait Puzzle:
    Shortcuts<
        State: Eq + Hash,
        Move: Into<u128> + TryFrom<u128>,
        Children: Children<Self, Failure: Into<Box<Fault>>>,
    > + 'static
{
    /// A state as plain data, for drawing.
    type Plain;

    /// What its figure shows whatever the state, as plain data.
    type Backdrop;

    /// In the order that links write them. Any [`PuzzleOption::heuristics`] stand together.
    const OPTIONS: &[PuzzleOption];

    /// Whether a node has endlessly many children, so that only a bounded search can run.
    const ENDLESS_CHILDREN: bool = false;

    /// False if h comes from an argument, which a reader may well make sharper.
    const H_IS_A_COUNT: bool = true;

    /// Whether a [`Cost`] counts hundredths, so that decimals are exact.
    const IN_HUNDREDTHS: bool = false;

    /// Whether a move's label is the name of the state that it reaches.
    const HAS_NAMES: bool = false;

    /// Whether its rules are somebody's code, whose h is taken on trust.
    const IS_DEFINED: bool = false;

    /// Reads the input, and asks for each option that has a meaning.
    fn read(spec: &mut SpecReader) -> Result<Self>;

    /// Of a move, and the state that it reaches.
    fn label(&self, via: Self::Move, to: &Self::State) -> String;

    fn plain(&self, state: &Self::State) -> Self::Plain;

    fn backdrop(&self) -> Self::Backdrop;

    /// Finds the best answer, whatever the heuristic and weight.
    fn solver(&self) -> Box<dyn Solver<Self::Move>>;

    /// `level` is a number of moves, unless the puzzle has kinds of its own.
    fn scramble(&self, _level: u32, _random: &mut fastrand::Rng) -> Scramble {
        Scramble::Spec(Vec::new())
    }

    /// The factor that [`Problem::h`](crate::search::Problem::h) includes.
    fn weight(&self) -> Weight {
        Weight::ONE
    }

    fn unweighted_h(&self, state: &Self::State) -> Cost {
        self.h(state)
    }

    /// The function that stands for h, if the spec gave one.
    fn own_h(&self) -> Option<&OwnH> {
        None
    }

    /// For a puzzle that cannot know this before it is read.
    fn has_endless_children(&self) -> bool {
        Self::ENDLESS_CHILDREN
    }

    /// Whether it can tell a state that it has met before, as an open list must.
    fn has_keys(&self) -> bool {
        true
    }

    /// Comes before a step is replayed for somebody to see.
    fn before_replay(&self) {}

    /// About how many bytes a state takes outside the core.
    fn bytes_outside(&self) -> usize {
        0
    }

    /// States to test h on.
    #[cfg(feature = "full")]
    fn sample(&self) -> Result<super::Sample<Self::State>> {
        Err(crate::fault::Code::NoTrueDistances.quoting(&[]))
    }

    /// Whether h is sure never to overestimate.
    fn is_admissible(&self) -> bool {
        self.weight() == Weight::ONE && self.own_h().is_none()
    }

    /// Whether h is sure never to fall by more than a move costs.
    fn is_consistent(&self) -> bool {
        self.is_admissible()
    }

    fn has_equal_costs(&self) -> bool {
        true
    }

    /// False if h is 0 everywhere.
    fn is_informed(&self) -> bool {
        true
    }

    /// Whether an answer makes the last round leave out nodes that the round before visited.
    fn narrows(&self) -> bool {
        false
    }

    /// Does a short stretch of the work that h needs first. True when none is left.
    fn prepare(&self) -> bool {
        true
    }

    /// All the moves from a state, outside any search. The list must be one that ends.
    fn edges(&self, state: &Self::State) -> impl Iterator<Item = Edge<Self>> {
        let mut children = self.children(state, None);
        std::iter::from_fn(move || children.next_child(self, state).ok()?)
    }

    /// Makes a move outside any search. `None` if it is not legal.
    fn play(&self, state: &Self::State, via: Self::Move) -> Option<Edge<Self>> {
        self.edges(state).find(|edge| edge.via.into() == via.into())
    }

    /// Of a path from the start. `None` if one of its moves cannot be made.
    fn labels(&self, path: &[Self::Move]) -> Option<Vec<String>> {
        let (mut state, mut labels) = (self.start(), Vec::new());
        for &via in path {
            state = self.play(&state, via)?.to;
            labels.push(self.label(via, &state));
        }
        Some(labels)
    }

    /// The input that starts from `state`, where there is one.
    fn input_for(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// `room` is the bound less the node's g.
    fn why_cut(&self, state: &Self::State, _room: Cost) -> CutReason {
        // A goal may have been given an h, and then its cost alone may well fit.
        let is_dear = self.is_goal(state) && self.h(state) == 0;
        if is_dear { CutReason::DearGoal } else { CutReason::OverBound }
    }

    /// Where h can be worked out by eye, the number that people most often give in its place.
    fn miscount(&self, _state: &Self::State) -> Option<Cost> {
        None
    }

    /// The place of the moves that decide a tie-break, and whether others were compared first.
    fn deciding_move<Move: Eq>(_winner: &[Move], _loser: &[Move]) -> (usize, bool) {
        (0, false)
    }

    /// The answer that always takes the best-looking move, and whether it reaches the goal.
    fn greedy(&self) -> Option<(Vec<Self::Move>, bool)> {
        None
    }
}
