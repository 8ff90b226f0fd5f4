use super::run::CoreRun;
use super::{clock, in_units};
use crate::analysis::race::{RaceStatus, Racer};
use crate::search::Cost;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRacer(Racer, Cost);

#[wasm_bindgen]
impl CoreRacer {
    /// The run must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(run: &CoreRun, most_states: usize) -> CoreRacer {
        Self(Racer::new(&*run.puzzle, most_states), run.unit)
    }

    #[wasm_bindgen(unchecked_return_type = "Score")]
    pub fn work(&mut self, ms: f64) -> JsValue {
        let time_is_out = clock(ms);
        loop {
            let score = self.0.work();
            if score.status != RaceStatus::Running || time_is_out() {
                return in_units(&score, self.1);
            }
        }
    }
}
