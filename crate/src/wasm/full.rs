//! The bindings that the embeddable script leaves out.

use super::run::CoreRun;
use super::{Codec, clock, plain, within};
use crate::analysis::{AnyTimeline, Halt, either, work_until};
use crate::catalog::{AnyCheck, AnySteps, DEFINED, PUZZLES};
use crate::fault::Result;
use crate::key::Key;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// For the build: each puzzle's name, the type of its states, and its options. The last
/// stands for all that are defined.
#[wasm_bindgen]
pub fn catalog() -> JsValue {
    plain(
        &PUZZLES
            .iter()
            .chain([&DEFINED])
            .map(|it| (it.name, it.state, it.options()))
            .collect::<Vec<_>>(),
    )
}

/// For the build.
#[wasm_bindgen(js_name = mostStates)]
pub fn most_states() -> usize {
    crate::search::MOST_STATES
}

/// The search as an iterator, from step 0.
#[wasm_bindgen]
pub struct Steps {
    of_ida: AnySteps,
    next: u64,
}

#[wasm_bindgen]
impl CoreRun {
    #[wasm_bindgen(unchecked_return_type = "Step<AnyState, string> | null | undefined")]
    pub fn step(&mut self, index: f64, ms: f64) -> Result<JsValue> {
        within(
            ms,
            self.codec.clone(),
            |clock| either!(self.timeline(), it => it.step_at(index as u64, clock)),
        )
    }

    pub fn steps(&self) -> Steps {
        Steps { of_ida: self.puzzle.steps(), next: 0 }
    }

    /// Measuring keeps up with the iterator, so the survey knows of every step that was seen.
    #[wasm_bindgen(unchecked_return_type = "Step<AnyState, string> | null")]
    pub fn next(&mut self, steps: &mut Steps) -> Result<JsValue> {
        let (index, puzzle) = (steps.next, self.puzzle.clone());
        steps.next += 1;
        within(f64::INFINITY, self.codec.clone(), |clock| match self.timeline() {
            AnyTimeline::Lists(timeline) => timeline.step_at(index, clock),
            AnyTimeline::Deepening(timeline) => {
                timeline.reach(index, clock)?;
                puzzle.before_replay();
                Ok(steps.of_ida.next().transpose()?)
            }
        })
    }
}

#[wasm_bindgen]
pub struct CoreKey(Key);

#[wasm_bindgen]
impl CoreKey {
    /// `request` is a `KeyRequest` as JSON. The run must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(run: &CoreRun, request: &str) -> Result<CoreKey, JsError> {
        Ok(Self(Key::new(run.puzzle.clone(), serde_json::from_str(request)?)))
    }

    /// It is long, so it does not go through JSON.
    pub fn text(&mut self, run: &mut CoreRun, ms: f64) -> Result<Option<String>> {
        match self.0.text(run.timeline(), &clock(ms)) {
            Err(Halt::Failed(fault)) => Err(fault),
            text => Ok(text.ok()),
        }
    }
}

#[wasm_bindgen]
pub struct CoreCheck(Box<dyn AnyCheck>, Codec);

#[wasm_bindgen]
impl CoreCheck {
    /// The run must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(run: &CoreRun) -> Result<CoreCheck> {
        Ok(Self(run.puzzle.check()?, run.codec.clone()))
    }

    #[wasm_bindgen(unchecked_return_type = "HeuristicReport | undefined")]
    pub fn work(&mut self, ms: f64) -> Result<JsValue> {
        within(ms, self.1.clone(), |clock| {
            work_until(clock, &mut || self.0.work()).map(|()| self.0.report())
        })
    }

    pub fn checked(&self) -> u32 {
        self.0.report().checked
    }
}
