//! Which steps an answer key holds.

use crate::analysis::{AnyTimeline, Clock, Halt, either};
use crate::fault::Code;
use crate::puzzles::graph::decimal;
use crate::search::Cost;

const MOST_STEPS: u64 = 2000;

#[derive(Clone, Copy)]
pub struct Scope {
    pub first: u64,
    pub last: u64,
    /// Whether no step follows the last.
    pub reaches_the_end: bool,
    pub ends_a_round: bool,
    unit: Cost,
}

impl Scope {
    pub fn find(
        timeline: &mut AnyTimeline,
        [first, last]: [u64; 2],
        unit: Cost,
        clock: Clock,
    ) -> Result<Self, Halt> {
        let end =
            either!(timeline, it => it.moment(last.min(first.saturating_add(MOST_STEPS)), clock))?;
        let fault = either!(timeline, it => it.survey().fault);
        let reaches_the_end = end.last && fault.is_none();
        if let Some(fault) = fault.filter(|_| end.last && last > end.step.index) {
            return Err(fault.into());
        }
        let last = end.step.index;
        if last < first {
            return Err(Code::RangePastTheEnd.quoting(&[&last]).in_field("range").into());
        }
        if last - first >= MOST_STEPS {
            return Err(Code::TooManySteps.quoting(&[&MOST_STEPS]).in_field("range").into());
        }
        Ok(Self { first, last, reaches_the_end, ends_a_round: end.leaving.is_some(), unit })
    }

    pub fn is_whole(&self) -> bool {
        self.first == 0 && self.reaches_the_end
    }

    pub fn amount(&self, cost: Cost) -> String {
        if self.unit == 1 { cost.to_string() } else { decimal(cost) }
    }

    /// g, h and f.
    pub fn amounts(&self, g: Cost, h: Cost) -> [String; 3] {
        [g, h, g + h].map(|cost| self.amount(cost))
    }
}
