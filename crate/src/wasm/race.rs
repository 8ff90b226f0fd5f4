use super::run::CoreRun;
use super::{Codec, clock};
use crate::analysis::race::{RaceStatus, Racer};
use crate::fault::Result;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRacer(Racer, Codec);

#[wasm_bindgen]
impl CoreRacer {
    /// The run must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(run: &CoreRun, most_states: usize) -> CoreRacer {
        Self(Racer::new(&*run.puzzle, most_states), run.codec.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "Score")]
    pub fn work(&mut self, ms: f64) -> Result<JsValue> {
        let time_is_out = clock(ms);
        loop {
            let score = self.0.work()?;
            if score.status != RaceStatus::Running || time_is_out() {
                return Ok(self.1.write(&score));
            }
        }
    }
}
