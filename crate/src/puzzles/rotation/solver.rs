//! The best answer, from IDA* with distance tables that grow as the search goes.

use super::distances::FURTHEST;
use super::{Board, Heuristic, Rotation};
use crate::fault::Result;
use crate::puzzles::{Progress, Solver};
use crate::search::Search;
use std::rc::Rc;

/// Moves of parallel lines can be swapped, so the answer that comes first in the dictionary has
/// them in order. These are the moves that would break that order after `last`.
pub fn out_of_order(last: usize) -> u32 {
    const VERTICAL: u32 = 0b0011_0011;
    let parallel = if VERTICAL >> last & 1 == 1 { VERTICAL } else { !VERTICAL };
    parallel & ((1 << last) - 1)
}

/// Tables get about as much time as searching does. So one board builds a small table, and a long
/// file soon has the perfect one.
pub struct GrowingTables {
    search: Search<Rotation>,
    /// Whether more boards follow, so that even a quick answer should leave the tables larger.
    more_to_come: bool,
}

impl GrowingTables {
    pub fn new(board: Board, more_to_come: bool) -> Self {
        let problem = Rotation::new(board, Heuristic::AsFarAsKnown);
        Self { search: Search::new(Rc::new(problem)), more_to_come }
    }
}

impl Solver<u8> for GrowingTables {
    fn work(&mut self) -> Result<Option<Vec<u8>>> {
        let before = self.search.now().visited;
        let answer = self.search.work()?;
        if answer.is_none() || self.more_to_come {
            let spent = self.search.now().visited - before;
            // h may rise in mid-round. It still never overestimates, so the first goal is the best.
            for table in self.search.problem().tables.iter().flatten() {
                table.grow(FURTHEST, spent / 2);
            }
        }
        Ok(answer)
    }

    fn progress(&self) -> Progress {
        self.search.progress()
    }
}
