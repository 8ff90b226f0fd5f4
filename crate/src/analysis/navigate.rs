//! Finding a step by what it is. Rounds, paths and the count of goals only ever go up, so each of
//! these is a binary search over the steps. `None` means that the search ends first.

use super::checkpoints::Snapshot;
use super::{Clock, Halt, Timeline};
use crate::catalog::{AnyMove, AnySearch};

pub type Found = Result<Option<u64>, Halt>;

impl Timeline {
    /// The first step for which `before` fails.
    fn first_past(&mut self, before: &dyn Fn(&dyn AnySearch) -> bool, clock: Clock) -> Found {
        self.measure_or_end(&|scout| !scout.now().path.is_empty() && !before(scout), clock)?;
        let total = self.measured().visited;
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
    pub fn find(&mut self, round: u32, path: &[AnyMove], clock: Clock) -> Found {
        let before = |search: &dyn AnySearch| (search.now().round, &*search.path()) < (round, path);
        self.first_past(&before, clock)
    }

    /// The last step of `round` that visits a start of `path`: the whole of it, or as much as the
    /// round got to.
    pub(super) fn follow(&mut self, round: u32, path: &[AnyMove], clock: Clock) -> Found {
        let nearest = self.last_up_to(round, path, clock)?;
        Ok(path.starts_with(&nearest.path()).then(|| nearest.now().index()))
    }

    /// The step that visits `path` in `round`, or the last before where it would have come.
    pub(super) fn last_up_to(
        &mut self,
        round: u32,
        path: &[AnyMove],
        clock: Clock,
    ) -> Result<Snapshot, Halt> {
        let before =
            |search: &dyn AnySearch| (search.now().round, &*search.path()) <= (round, path);
        let after = self.first_past(&before, clock)?.unwrap_or(self.measured().visited);
        self.replay_to(after - 1, clock)
    }

    /// The first step after the subtree of the node visited at step `index`.
    pub fn after_subtree(&mut self, index: u64, clock: Clock) -> Found {
        let Some(node) = self.at(index, clock)? else {
            return Ok(None);
        };
        let depth = node.now().depth();
        let before = |search: &dyn AnySearch| {
            let at = search.now();
            at.path.get(depth).is_some_and(|on| on.step == index) || at.index() < index
        };
        self.first_past(&before, clock)
    }

    /// The step that visits the `nth` untried child, from 0, of the node at `depth` on the path of
    /// step `index`.
    pub fn untried_child(&mut self, index: u64, depth: usize, nth: usize, clock: Clock) -> Found {
        let Some(now) = self.at(index, clock)? else {
            return Ok(None);
        };
        let mut path = now.path();
        path.truncate(depth);
        path.extend(now.untried(depth, nth + 1).last().map(|(via, _)| via));
        self.find(now.now().round, &path, clock)
    }

    /// The step that finds the search's `count`-th goal, from 1.
    pub fn goal(&mut self, count: u64, clock: Clock) -> Found {
        self.first_past(&|search| search.now().goals < count, clock)
    }
}
