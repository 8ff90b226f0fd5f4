//! Any step of a search of any size, from a bounded set of checkpoints and a short replay.
//!
//! Each question takes a clock, and gives up with [`Halt::Pending`] when time is out. The work
//! done so far is kept, so to ask again is to go on.

mod bars;
mod checkpoints;
mod navigate;
mod scene;

pub use bars::BAR_FIELDS;
pub use scene::{Scene, Step};

use crate::instance::{AnySearch, Instance};
use crate::search::{Cost, Overflow, Position};
use checkpoints::{Checkpoints, Snapshot};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Debug, PartialEq, Eq)]
pub enum Halt {
    Pending,
    Overflow,
}

impl From<Overflow> for Halt {
    fn from(_: Overflow) -> Self {
        Self::Overflow
    }
}

/// Tells whether the slice's time is out.
pub type Clock<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub bound: Cost,
    /// Its first step.
    pub start: u64,
    /// So far, if it is the round being measured.
    pub nodes: u64,
    /// The step of the round before whose f became this bound.
    pub set_by: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Measuring,
    Complete,
    Overflowed,
}

pub struct Timeline {
    instance: Rc<dyn Instance>,
    /// The search as far as it has been measured.
    frontier: Box<dyn AnySearch>,
    stage: Stage,
    rounds: Vec<Round>,
    checkpoints: Checkpoints,
}

impl Timeline {
    pub fn new(instance: Rc<dyn Instance>) -> Self {
        let frontier = instance.search();
        let checkpoints = Checkpoints::new(frontier.checkpoint().into(), frontier.stride());
        Self { instance, frontier, stage: Stage::Measuring, rounds: Vec::new(), checkpoints }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn frontier(&self) -> &Position {
        self.frontier.now()
    }

    /// Measures until `enough` says so or the search ends.
    pub fn measure(
        &mut self,
        enough: &dyn Fn(&Position) -> bool,
        clock: Clock,
    ) -> Result<(), Halt> {
        while self.stage == Stage::Measuring && !enough(self.frontier()) {
            self.measure_a_stride();
            if clock() && self.stage == Stage::Measuring && !enough(self.frontier()) {
                return Err(Halt::Pending);
            }
        }
        if self.stage == Stage::Overflowed && !enough(self.frontier()) {
            Err(Halt::Overflow)
        } else {
            Ok(())
        }
    }

    fn measure_a_stride(&mut self) {
        let stride = self.frontier.stride();
        let enough = self.frontier().visited + stride;
        // Room to overshoot lets the puzzle skip whole subtrees.
        self.stage = match self.frontier.fast_forward(enough, enough + stride) {
            Ok(true) => Stage::Measuring,
            Ok(false) => Stage::Complete,
            Err(Overflow) => Stage::Overflowed,
        };
        let at = self.frontier.now();
        if self.stage == Stage::Measuring {
            if at.round as usize == self.rounds.len() {
                if let Some(before) = self.rounds.last_mut() {
                    before.nodes = at.index() - before.start;
                }
                self.rounds.push(Round {
                    bound: at.bound,
                    start: at.index(),
                    nodes: 0,
                    set_by: at.bound_set_by,
                });
            }
            self.checkpoints.offer(&*self.frontier);
        }
        if let Some(round) = self.rounds.last_mut() {
            round.nodes = at.visited - round.start;
        }
    }

    /// The search as it stood at step `index`. `None` past the end.
    pub fn at(&mut self, index: u64, clock: Clock) -> Result<Option<Snapshot>, Halt> {
        self.measure(&|frontier| frontier.visited > index, clock)?;
        if index >= self.frontier().visited {
            return Ok(None);
        }
        self.replay_to(index, clock).map(Some)
    }

    /// `index` must have been measured.
    fn replay_to(&mut self, index: u64, clock: Clock) -> Result<Snapshot, Halt> {
        /// Stepping back is common, so a replay leaves a snapshot this far behind its target.
        const STEP_BACK: u64 = 256;

        let target = index + 1;
        let base = self.checkpoints.last_where(&|at| at.visited <= target);
        if base.now().visited == target {
            return Ok(base);
        }
        let mut search = base.checkpoint();
        if target - base.now().visited > 16 * STEP_BACK {
            self.replay(&mut *search, target - STEP_BACK, clock)?;
            self.checkpoints.remember(search.checkpoint().into());
        }
        self.replay(&mut *search, target, clock)?;
        let snapshot = Snapshot::from(search);
        self.checkpoints.remember(snapshot.clone());
        Ok(snapshot)
    }

    fn replay(
        &mut self,
        search: &mut dyn AnySearch,
        target: u64,
        clock: Clock,
    ) -> Result<(), Halt> {
        let stride = search.stride();
        loop {
            let enough = target.min(search.now().visited + stride);
            search.fast_forward(enough, target.min(enough + stride))?;
            if search.now().visited == target {
                return Ok(());
            }
            if clock() {
                self.checkpoints.remember(search.checkpoint().into());
                return Err(Halt::Pending);
            }
        }
    }
}
