use super::{Codec, plain, within};
use crate::analysis::work_until;
use crate::fault::Result;
use crate::judge::TrialFormat;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Judge(crate::judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, text: String) -> Result<Judge> {
        crate::judge::Judge::new(puzzle, text).map(Self)
    }

    pub fn submit(&mut self, output: &str) {
        self.0.submit(output);
    }

    #[wasm_bindgen(unchecked_return_type = "MarkingScore | null")]
    pub fn score(&self) -> JsValue {
        plain(&self.0.score())
    }

    #[wasm_bindgen(unchecked_return_type = "Mark | null")]
    pub fn mark(&self, case: usize) -> JsValue {
        plain(&self.0.mark(case))
    }

    /// True when every case is answered, and any output is marked.
    #[wasm_bindgen(unchecked_return_type = "true | undefined")]
    pub fn work(&mut self, ms: f64) -> Result<JsValue> {
        within(ms, Codec::PLAIN, |clock| work_until(clock, &mut || self.0.work()).map(|()| true))
    }

    pub fn cases(&self) -> usize {
        self.0.cases()
    }

    pub fn solved(&self) -> usize {
        self.0.solved()
    }

    pub fn output(&self, from: usize) -> String {
        self.0.output(from).into()
    }

    #[wasm_bindgen(
        unchecked_return_type = "[spec: [string, string][], output: string, line: string] | null"
    )]
    pub fn case(&self, case: usize) -> JsValue {
        plain(&self.0.case(case))
    }
}

#[wasm_bindgen]
pub struct Trials(TrialFormat);

#[wasm_bindgen]
impl Trials {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, is_luogu: bool) -> Result<Trials> {
        TrialFormat::new(puzzle, is_luogu).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Trial[]")]
    pub fn all(&self) -> Result<JsValue> {
        Ok(plain(&self.0.trials()?))
    }

    pub fn file(&self, lines: Vec<String>) -> String {
        self.0.file(&lines)
    }
}
