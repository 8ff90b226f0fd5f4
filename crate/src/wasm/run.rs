use super::puzzle::{Puzzle, parse_path};
use super::{plain, slice};
use crate::fault::Result;
use crate::instance::Instance;
use crate::search::{Cost, Overflow};
use crate::timeline::{Halt, Round, Stage, Timeline};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What is known of a search so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    pub stage: Stage,
    pub nodes: u64,
    pub rounds: Vec<Round>,
    /// The most nodes ever in memory.
    pub longest_path: u32,
    pub goals: u64,
    pub answer: Option<Found>,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    pub path: Vec<String>,
    pub cost: Cost,
    /// The step that found it.
    pub index: u64,
}

/// Steps are numbers on both sides. `null` stands for a step past the end.
#[wasm_bindgen]
pub struct Run {
    instance: Rc<dyn Instance>,
    timeline: Timeline,
}

fn reply<T: Serialize>(result: Result<Option<T>, Halt>) -> Result<JsValue> {
    match result {
        Ok(Some(value)) => Ok(plain(&value)),
        Ok(None) => Ok(JsValue::NULL),
        Err(Halt::Pending) => Ok(JsValue::UNDEFINED),
        Err(Halt::Overflow) => Err(Overflow.into()),
    }
}

#[wasm_bindgen]
impl Run {
    /// The puzzle must have been prepared.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle) -> Run {
        Self { instance: puzzle.instance.clone(), timeline: Timeline::new(puzzle.instance.clone()) }
    }

    /// True when the search has been measured to its end.
    #[wasm_bindgen(unchecked_return_type = "true | undefined")]
    pub fn measure(&mut self, ms: f64) -> Result<JsValue> {
        reply(self.timeline.measure(&|_| false, &slice(ms)).map(|()| Some(true)))
    }

    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&self) -> JsValue {
        let (timeline, at) = (&self.timeline, self.timeline.frontier());
        let answer = at.best.as_ref().map(|best| Found {
            path: timeline.labels(&best.moves),
            cost: best.cost,
            index: best.step,
        });
        let (stage, rounds) = (timeline.stage(), timeline.rounds().into());
        plain(&Survey {
            stage,
            nodes: at.visited,
            rounds,
            longest_path: at.longest_path,
            goals: at.goals,
            answer,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Step | null | undefined")]
    pub fn step(&mut self, index: f64, ms: f64) -> Result<JsValue> {
        let found = self.timeline.at(index as u64, &slice(ms));
        reply(found.map(|at| at.map(|at| self.timeline.step(&*at))))
    }

    #[wasm_bindgen(unchecked_return_type = "Scene | null | undefined")]
    pub fn scene(&mut self, index: f64, rows: usize, across: usize, ms: f64) -> Result<JsValue> {
        let (clock, timeline) = (&slice(ms), &mut self.timeline);
        let found = timeline.at(index as u64, clock);
        reply(
            found.and_then(|at| at.map(|at| timeline.scene(&at, rows, across, clock)).transpose()),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "number | null | undefined")]
    pub fn find(&mut self, round: u32, path: Vec<String>, ms: f64) -> Result<JsValue> {
        reply(self.timeline.find(round, &parse_path(&*self.instance, &path)?, &slice(ms)))
    }

    #[wasm_bindgen(js_name = afterSubtree, unchecked_return_type = "number | null | undefined")]
    pub fn after_subtree(&mut self, index: f64, ms: f64) -> Result<JsValue> {
        reply(self.timeline.after_subtree(index as u64, &slice(ms)))
    }

    #[wasm_bindgen(unchecked_return_type = "number | null | undefined")]
    pub fn goal(&mut self, count: f64, ms: f64) -> Result<JsValue> {
        reply(self.timeline.goal(count as u64, &slice(ms)))
    }

    /// Four numbers for each bar, and last the step to go on from.
    pub fn bars(&mut self, from: f64, to: f64, per_column: f64, ms: f64) -> Vec<f64> {
        let (mut bars, reached) =
            self.timeline.bars(from as u64, to as u64, per_column as u64, &slice(ms));
        bars.push(reached as f64);
        bars
    }
}
