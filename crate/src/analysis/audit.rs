//! Where an h that overestimates lost the best answer.

use super::{BestAnswer, Clock, Halt, Timeline};
use crate::search::{Cost, Outcome};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    pub best_cost: Cost,
    /// Absent if the search's answer is as cheap as the best.
    pub blame: Option<Blame>,
}

/// A node of the best path whose h is more than its true distance.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Blame {
    pub index: u64,
    pub distance: Cost,
    /// If it was not cut off, it is the start, whose h let the first round reach a dearer answer.
    pub cut: bool,
}

impl Timeline {
    pub fn audit(&mut self, best: &mut BestAnswer, clock: Clock) -> Result<Audit, Halt> {
        self.measure_to_the_end(clock)?;
        let (path, best_cost) = (best.path(&*self.puzzle, clock)?, best.progress().bound);
        if self.answer().is_some_and(|answer| answer.cost == best_cost) {
            return Ok(Audit { best_cost, blame: None });
        }
        let mut blame = Blame { index: 0, distance: best_cost, cut: false };
        // The last round may have ended before it came to the best path. The one before cannot have.
        for round in (0..self.rounds.len() as u32).rev().take(2) {
            if let Some(index) = self.follow(round, &path, clock)?
                && let node = self.replay_to(index, clock)?
                && node.now().outcome == Outcome::Cutoff
            {
                blame = Blame { index, distance: best_cost - node.now().node().g, cut: true };
                break;
            }
        }
        Ok(Audit { best_cost, blame: Some(blame) })
    }
}
