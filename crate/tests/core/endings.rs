//! The ways that a search can end, on puzzles small enough to work out by hand.

use crate::support::*;
use ida_star::analysis::race::RaceStatus;
use ida_star::analysis::{BestAnswer, Halt, Stage, Timeline};
use ida_star::catalog::{AnyPuzzle, AnyState, Method, erase};
use ida_star::fault::{Code, Fault, Result};
use ida_star::input::{PuzzleOption, SpecReader};
use ida_star::puzzles::egyptian::EgyptianState;
use ida_star::puzzles::{NoBackdrop, Puzzle, Solver};
use ida_star::search::Algorithm;
use ida_star::search::{Children, Cost, Edge, Problem, Repeats, Search, Shortcuts};
use proptest::prelude::*;
use std::rc::Rc;

/// One-way roads between numbered towns, from town 0. Going to a `broken` town fails.
#[derive(Clone, Debug)]
struct Roads {
    /// Ascending.
    roads: Vec<(u8, u8, Cost)>,
    names: &'static str,
    goal: u8,
    broken: Option<u8>,
}

/// The first road that has not been tried.
#[derive(Clone)]
struct Exits(usize);

impl Children<Roads> for Exits {
    type Failure = Box<Fault>;

    fn next_child(&mut self, map: &Roads, town: &u8) -> Result<Option<Edge<Roads>>> {
        while let Some(&(from, to, cost)) = map.roads.get(self.0) {
            self.0 += 1;
            if from == *town && Some(to) == map.broken {
                return Err(Code::Overflow.quoting(&[]));
            } else if from == *town {
                return Ok(Some(Edge { via: to, cost, to }));
            }
        }
        Ok(None)
    }
}

impl Problem for Roads {
    type State = u8;
    type Move = u8;
    type Children = Exits;

    fn start(&self) -> u8 {
        0
    }

    fn children(&self, _: &u8, _: Option<u8>) -> Exits {
        Exits(0)
    }

    fn h(&self, _: &u8) -> Cost {
        0
    }

    fn is_goal(&self, town: &u8) -> bool {
        *town == self.goal
    }

    fn repeats(&self) -> Repeats {
        Repeats::Path
    }
}

impl Shortcuts for Roads {}

impl Puzzle for Roads {
    type Plain = AnyState;
    type Backdrop = NoBackdrop;

    const OPTIONS: &[PuzzleOption] = &[];

    fn read(_: &mut SpecReader) -> Result<Self> {
        unreachable!("the tests build their own")
    }

    fn backdrop(&self) -> NoBackdrop {}

    fn label(&self, town: u8, _: &u8) -> String {
        self.names[town.into()..][..1].into()
    }

    fn plain(&self, _: &u8) -> AnyState {
        EgyptianState { remainder: None }.into()
    }

    fn solver(&self) -> Box<dyn Solver<u8>> {
        Box::new(Search::new(Rc::new(self.clone())))
    }
}

/// S, A and B lie on a ring, with a way back from A. No road leads to G.
fn ring(broken: Option<u8>, algorithm: Algorithm) -> Rc<dyn AnyPuzzle> {
    let roads = vec![(0, 1, 1), (1, 0, 1), (1, 2, 1), (2, 0, 1)];
    erase(Roads { roads, names: "SABG", goal: 3, broken }, by(algorithm))
}

fn by(algorithm: Algorithm) -> Method {
    let mut method = Method::default();
    method.strategy.algorithm = algorithm;
    method
}

fn paths(puzzle: &Rc<dyn AnyPuzzle>) -> Vec<Result<String, Code>> {
    let path = |step: Result<_>| step.map_err(|fault| fault.code);
    puzzle.steps().map(|step| path(step.map(|step| step.path.concat()))).collect()
}

#[test]
fn with_no_answer_the_steps_end_and_everything_says_so() {
    let puzzle = ring(None, Algorithm::Ida);
    assert_eq!(paths(&puzzle), ["", "A", "", "A", "AB", "", "A", "AB"].map(|path| Ok(path.into())));

    let mut timeline = measured(&puzzle);
    timeline.count_repeats(NO_HURRY).unwrap();
    let survey = timeline.survey();
    assert_eq!((survey.stage, survey.answer), (Stage::Complete, None));
    assert_eq!(survey.rounds[2].repeated, Some(3));
    let last = timeline.moment(99, NO_HURRY).unwrap();
    assert_eq!((last.step.index, last.last, last.next_bound), (7, true, None));

    let solved = BestAnswer::default().path(&*puzzle, NO_HURRY);
    assert_eq!(solved, Err(Halt::Failed(Code::NoAnswer.quoting(&[]))));
    for algorithm in [Algorithm::Ida, Algorithm::Astar, Algorithm::Bfs] {
        assert_eq!(race(&ring(None, algorithm), 99).status, RaceStatus::NoAnswer);
    }
}

#[test]
fn a_failure_ends_the_steps_once_and_leaves_those_before_it() {
    let puzzle = ring(Some(2), Algorithm::Ida);
    let mut expected = ["", "A", "", "A"].map(|path| Ok(path.into())).to_vec();
    expected.push(Err(Code::Overflow));
    assert_eq!(paths(&puzzle), expected);

    let mut timeline = Timeline::new(puzzle.clone());
    assert_eq!(timeline.at(4, NO_HURRY).err(), Some(Halt::Failed(Code::Overflow.quoting(&[]))));
    assert_eq!(timeline.stage(), Stage::Overflowed);
    assert_eq!(timeline.moment(4, NO_HURRY).unwrap().step.index, 3);
    assert_eq!(race(&puzzle, 99).status, RaceStatus::Overflow);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Against Bellman and Ford, with free roads and loops among them.
    #[test]
    fn skipping_cycles_finds_the_cheapest_way_or_none(costs in prop::collection::btree_map((0..6u8, 0..6u8), 0..5u32, 0..16)) {
        let roads: Vec<_> = costs.into_iter().map(|((from, to), cost)| (from, to, cost)).collect();
        let mut least = [Some(0), None, None, None, None, None];
        for &(from, to, cost) in roads.iter().cycle().take(6 * roads.len()) {
            let through = least[usize::from(from)].map(|so_far| so_far + cost);
            least[usize::from(to)] = through.into_iter().chain(least[usize::from(to)]).min();
        }
        let open = |algorithm| erase(Roads { roads: roads.clone(), names: "SABCDG", goal: 5, broken: None }, by(algorithm));
        for algorithm in [Algorithm::Ida, Algorithm::Astar] {
            prop_assert_eq!(race(&open(algorithm), 99).cost, least[5]);
        }
        let puzzle = open(Algorithm::Ida);
        let mut timeline = measured(&puzzle);
        for step in puzzle.steps().map(Result::unwrap) {
            let moment = timeline.moment(step.index, NO_HURRY).unwrap();
            for (depth, row) in moment.siblings.iter().enumerate() {
                for town in row.later.iter().chain([&step.path[depth]]) {
                    prop_assert!(town != "S" && !step.path[..depth].contains(town));
                }
            }
        }
    }
}
