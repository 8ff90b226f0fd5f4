use ida_star::fault::Result;
use ida_star::input::Spec;
use ida_star::instance::Instance;
use ida_star::puzzles;
use ida_star::timeline::Timeline;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::rc::Rc;

pub type Options<'a> = &'a [(&'a str, &'a str)];

pub const NO_HURRY: &dyn Fn() -> bool = &|| false;

pub fn try_open(puzzle: &str, input: &str, options: Options) -> Result<Rc<dyn Instance>> {
    let (instance, _) = puzzles::open(puzzle, Spec::new(input, options))?;
    while !instance.prepare() {}
    Ok(instance.into())
}

pub fn open(puzzle: &str, input: &str, options: Options) -> Rc<dyn Instance> {
    try_open(puzzle, input, options).unwrap()
}

pub fn measured(instance: &Rc<dyn Instance>) -> Timeline {
    let mut timeline = Timeline::new(instance.clone());
    timeline.measure(&|_| false, NO_HURRY).unwrap();
    timeline
}

pub fn solve(instance: &Rc<dyn Instance>) -> (Vec<u128>, u32) {
    let mut solver = instance.solver();
    loop {
        if let Some(answer) = solver.work().unwrap() {
            return answer;
        }
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1343),
        failure_persistence: None,
        ..Default::default()
    }
}

/// An input that needs about `moves` moves.
pub fn scrambled(puzzle: &str, solved: &str, moves: u32, seed: u64) -> String {
    open(puzzle, solved, &[]).scramble(moves, seed)
}

pub const SOLVED_BOARD: &str = "222222111221133111333333";
pub const SOLVED_EIGHT: &str = "1 2 3 4 5 6 7 8 0";
pub const SOLVED_FIFTEEN: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
