//! Overflow, in a puzzle where its step can be worked out by hand. It is also about the smallest
//! puzzle there can be.

use crate::support::NO_HURRY;
use ida_star::fault::Result;
use ida_star::input::Spec;
use ida_star::instance::Loaded;
use ida_star::puzzles::egyptian::EgyptianState;
use ida_star::puzzles::{Puzzle, Solver, State};
use ida_star::search::{Cost, Edge, Limits, Move, Overflow, Problem, Search, Weight};
use ida_star::timeline::{Halt, Stage, Timeline};
use std::rc::Rc;

/// A number's only child is its square. There is no goal.
struct Squares;

impl Problem for Squares {
    type State = u128;
    type Children = bool;

    fn start(&self) -> u128 {
        2
    }

    fn h(&self, _: &u128) -> Cost {
        0
    }

    fn is_goal(&self, _: &u128) -> bool {
        false
    }

    fn children(&self, _: &u128, _: Option<Move>, _: Limits) -> Result<bool, Overflow> {
        Ok(true)
    }

    fn next_child(
        &self,
        n: &u128,
        untried: &mut bool,
        _: Limits,
    ) -> Result<Option<Edge<u128>>, Overflow> {
        std::mem::take(untried).then(|| self.play(n, 0).ok_or(Overflow)).transpose()
    }
}

impl Puzzle for Squares {
    fn read(_: &mut Spec) -> Result<Self> {
        Ok(Self)
    }

    fn label(_: Move) -> String {
        "square".into()
    }

    fn parse_move(_: &str) -> Option<Move> {
        Some(0)
    }

    fn play(&self, n: &u128, via: Move) -> Option<Edge<u128>> {
        Some(Edge { via, cost: 1, to: n.checked_mul(*n)? })
    }

    fn view(&self, _: &u128) -> State {
        State::Egyptian(EgyptianState { remainder: None })
    }

    fn input_for(&self, _: &u128) -> Option<String> {
        None
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(Search::new(Rc::new(Self), Weight::ONE))
    }

    fn scramble(&self, _: u32, _: &mut fastrand::Rng) -> String {
        String::new()
    }
}

/// Bounds 0 to 5 visit 2 to 7 nodes. Bound 6 gets as far as 2^64.
const STEPS: u64 = 27 + 7;

#[test]
fn iteration_ends_with_one_error() {
    let steps: Vec<_> = Search::new(Rc::new(Squares), Weight::ONE).collect();
    assert_eq!(steps.len() as u64, STEPS + 1);
    assert_eq!(steps.last(), Some(&Err(Overflow)));
}

#[test]
fn the_steps_before_an_overflow_can_still_be_visited() {
    let mut timeline = Timeline::new(Rc::new(Loaded(Rc::new(Squares))));
    assert_eq!(timeline.at(STEPS, NO_HURRY).err(), Some(Halt::Overflow));
    assert_eq!(timeline.stage(), Stage::Overflowed);
    assert_eq!(timeline.at(STEPS - 1, NO_HURRY).unwrap().unwrap().now().depth(), 6);
}
