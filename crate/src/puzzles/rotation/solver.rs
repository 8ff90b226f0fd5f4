//! The best answer, from IDA* with distance tables that grow as the search goes.

use super::distances::FURTHEST;
use super::{Board, Heuristic, LETTERS, MoveOrder, Rotation};
use crate::fault::Result;
use crate::puzzles::{Progress, Solver};
use crate::search::Search;
use std::rc::Rc;

/// Moves of parallel lines can be swapped, so the answer that comes first in the dictionary has
/// them in order. These are the moves that would break that order after `last`.
pub fn out_of_order(order: MoveOrder, last: u8) -> u8 {
    let is_vertical = |line: usize| line % 4 < 2;
    order.ranks(&|line| is_vertical(line) == is_vertical(order.place(last))) & ((1 << last) - 1)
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
        Self { more_to_come, ..Self::in_order(board, MoveOrder::usual(LETTERS)) }
    }

    pub(super) fn in_order(board: Board, order: MoveOrder) -> Self {
        let problem = Rotation::new(board, Heuristic::AsFarAsKnown, order, true);
        Self { search: Search::new(Rc::new(problem)), more_to_come: false }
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
