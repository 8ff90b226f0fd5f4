//! Finding a step by what it is. Rounds, paths and the count of goals only ever go up, so each of
//! these is a binary search over the steps.

use super::{Clock, Halt, Timeline};
use crate::search::{Move, Position};

impl Timeline {
    /// The first step for which `before` fails. `None` if the search ends first.
    fn first_past(
        &mut self,
        before: &dyn Fn(&Position) -> bool,
        clock: Clock,
    ) -> Result<Option<u64>, Halt> {
        self.measure(&|frontier| !frontier.path.is_empty() && !before(frontier), clock)?;
        let total = self.frontier().visited;
        loop {
            let (low, high) = self.checkpoints.around(before);
            let (low, high) = (low.now().visited, high.min(total + 1));
            if low + 1 == high {
                return Ok((low < total).then_some(low));
            }
            self.replay_to(low.midpoint(high) - 1, clock)?;
            if clock() {
                return Err(Halt::Pending);
            }
        }
    }

    /// The step that visits `path` in `round`, or the first after where it would have come.
    pub fn find(&mut self, round: u32, path: &[Move], clock: Clock) -> Result<Option<u64>, Halt> {
        let earlier = |at: &Position| at.moves().lt(path.iter().copied());
        self.first_past(&|at| at.round < round || at.round == round && earlier(at), clock)
    }

    /// The first step after the subtree of the node visited at step `index`.
    pub fn after_subtree(&mut self, index: u64, clock: Clock) -> Result<Option<u64>, Halt> {
        let Some(node) = self.at(index, clock)? else {
            return Ok(None);
        };
        let depth = node.now().depth();
        self.first_past(
            &|at| at.path.get(depth).is_some_and(|on| on.step == index) || at.index() < index,
            clock,
        )
    }

    /// The step that finds the search's `count`-th goal, from 1.
    pub fn goal(&mut self, count: u64, clock: Clock) -> Result<Option<u64>, Halt> {
        self.first_past(&|at| at.goals < count, clock)
    }
}
