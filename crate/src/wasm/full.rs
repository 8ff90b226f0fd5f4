//! The bindings that the embeddable script leaves out.

use super::puzzle::Puzzle;
use super::{plain, work_for};
use crate::fault::Result;
use crate::instance::AnyBestFirst;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Judge(crate::judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, text: String) -> Result<Judge> {
        crate::judge::Judge::new(puzzle, text).map(Self)
    }

    /// True when every case is answered.
    pub fn work(&mut self, ms: f64) -> Result<bool> {
        work_for(ms, || self.0.work())
    }

    pub fn cases(&self) -> usize {
        self.0.cases()
    }

    pub fn solved(&self) -> usize {
        self.0.solved()
    }

    pub fn output(&self, from: usize) -> js_sys::JsString {
        self.0.output(from).into()
    }

    #[wasm_bindgen(
        unchecked_return_type = "[spec: [string, string][], output: string] | undefined"
    )]
    pub fn case(&self, case: usize) -> JsValue {
        plain(&self.0.case(case))
    }
}

#[wasm_bindgen]
pub struct BestFirst(Box<dyn AnyBestFirst>);

#[wasm_bindgen]
impl BestFirst {
    /// The puzzle must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, informed: bool, cap: usize) -> Result<BestFirst> {
        puzzle.instance.best_first(informed, cap).map(Self)
    }

    /// True when the search is over.
    pub fn work(&mut self, ms: f64) -> Result<bool> {
        Ok(work_for(ms, || self.0.work())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Tally")]
    pub fn tally(&self) -> JsValue {
        plain(&self.0.tally())
    }
}
