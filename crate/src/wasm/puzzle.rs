use super::{plain, work_for};
use crate::fault::{Code, Result};
use crate::input::{Setting, Spec};
use crate::instance::Instance;
use crate::puzzles::{Solver, open};
use crate::search::{Cost, Move, Overflow};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A spec that has been read.
#[wasm_bindgen]
pub struct Puzzle {
    #[wasm_bindgen(skip)]
    pub instance: Rc<dyn Instance>,
    settings: Vec<Setting>,
    solver: Option<Box<dyn Solver>>,
}

#[derive(Serialize, Tsify)]
pub struct Greedy {
    pub path: Vec<String>,
    /// False if it was broken off because a number passed 128 bits.
    pub complete: bool,
}

#[derive(Serialize, Tsify)]
pub struct Solving {
    /// The best answer, once it is certain.
    pub path: Option<Vec<String>>,
    /// Its cost, or until then the least cost not yet ruled out.
    pub cost: Cost,
    pub nodes: u64,
}

pub fn parse_path(instance: &dyn Instance, path: &[String]) -> Result<Vec<Move>> {
    let parse = |label: &String| {
        instance.parse_move(label).ok_or_else(|| Code::IllegalMove.quoting(&[label]))
    };
    path.iter().map(parse).collect()
}

impl Puzzle {
    fn labels(&self, moves: Vec<Move>) -> Vec<String> {
        moves.into_iter().map(|via| self.instance.label(via)).collect()
    }
}

#[wasm_bindgen]
impl Puzzle {
    /// `options` holds a name, its value, the next name, and so on.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, input: &str, options: Vec<String>) -> Result<Puzzle> {
        let options: Vec<_> = options.chunks_exact(2).map(|pair| (&*pair[0], &*pair[1])).collect();
        let (instance, settings) = open(puzzle, Spec::new(input, &options))?;
        Ok(Self { instance: instance.into(), settings, solver: None })
    }

    #[wasm_bindgen(unchecked_return_type = "Setting[]")]
    pub fn settings(&self) -> JsValue {
        plain(&self.settings)
    }

    pub fn weight(&self) -> f64 {
        f64::from(self.instance.weight().0) / 100.0
    }

    /// Builds what the heuristic needs. True when that is done.
    pub fn prepare(&self, ms: f64) -> bool {
        work_for::<()>(ms, || Ok(self.instance.prepare())) == Ok(true)
    }

    #[wasm_bindgen(unchecked_return_type = "Stop[]")]
    pub fn replay(&self, path: Vec<String>) -> Result<JsValue> {
        Ok(plain(&self.instance.replay(&parse_path(&*self.instance, &path)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Solving")]
    pub fn solve(&mut self, ms: f64) -> Result<JsValue> {
        let solver = self.solver.get_or_insert_with(|| self.instance.solver());
        let mut answer = None;
        work_for::<Overflow>(ms, || {
            answer = solver.work()?;
            Ok(answer.is_some())
        })?;
        let (nodes, bound) = solver.progress();
        let cost = answer.as_ref().map_or(bound, |answer| answer.1);
        Ok(plain(&Solving { path: answer.map(|answer| self.labels(answer.0)), cost, nodes }))
    }

    #[wasm_bindgen(unchecked_return_type = "Greedy | undefined")]
    pub fn greedy(&self) -> JsValue {
        plain(
            &self
                .instance
                .greedy()
                .map(|(moves, complete)| Greedy { path: self.labels(moves), complete }),
        )
    }

    pub fn scramble(&self, moves: u32, seed: u32) -> String {
        self.instance.scramble(moves, seed.into())
    }
}
