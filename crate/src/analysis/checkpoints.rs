//! The clones of a search that a timeline keeps. Their total size is bounded.

use crate::catalog::AnySearch;
use std::rc::Rc;

pub type Snapshot = Rc<dyn AnySearch>;

pub const MOST_BYTES: usize = 8 << 20;
/// What the allocator and the reference counts add to each.
const OVERHEAD: usize = 96;
/// Enough for all that one moment looks at, twice over.
const MOST_RECENT: usize = 192;

pub struct Checkpoints {
    /// In order, about `gap` steps apart. The first is the search before its first step.
    spaced: Vec<Snapshot>,
    gap: u64,
    bytes: usize,
    /// Lately used, the latest last, each with its count of nodes to spare a look inside.
    recent: Vec<(u64, Snapshot)>,
}

impl Checkpoints {
    pub fn new(unstarted: Snapshot, gap: u64) -> Self {
        Self { spaced: vec![unstarted], gap, bytes: 0, recent: Vec::new() }
    }

    /// Keeps a clone if one is due. When full, drops every other one.
    pub fn offer(&mut self, search: &dyn AnySearch) {
        let last = self.spaced[self.spaced.len() - 1].now().visited;
        if search.now().visited < last + self.gap {
            return;
        }
        self.bytes += search.bytes() + OVERHEAD;
        self.spaced.push(search.checkpoint().into());
        if self.bytes > MOST_BYTES {
            let mut keep = false;
            self.spaced.retain(|_| {
                keep = !keep;
                keep
            });
            self.gap *= 2;
            self.bytes = self.bytes();
        }
    }

    pub fn bytes(&self) -> usize {
        self.spaced[1..].iter().map(|kept| kept.bytes() + OVERHEAD).sum()
    }

    pub fn remember(&mut self, snapshot: Snapshot) {
        if self.recent.len() == MOST_RECENT {
            self.recent.remove(0);
        }
        self.recent.push((snapshot.now().visited, snapshot));
    }

    /// The latest snapshot for which `before` holds, and the count of nodes at the earliest for
    /// which it does not. `before` must hold up to some step and never after.
    pub fn around(&mut self, before: &dyn Fn(&dyn AnySearch) -> bool) -> (Snapshot, u64) {
        let split = 1 + self.spaced[1..].partition_point(|kept| before(&**kept));
        let mut low = self.spaced[split - 1].now().visited;
        let mut high = self.spaced.get(split).map_or(u64::MAX, |kept| kept.now().visited);
        let mut nearer = None;
        for (at, (visited, snapshot)) in self.recent.iter().enumerate().rev() {
            if low < *visited && *visited < high {
                if before(&**snapshot) {
                    (low, nearer) = (*visited, Some(at));
                } else {
                    high = *visited;
                }
            }
        }
        let Some((_, snapshot)) = nearer.map(|at| self.recent.remove(at)) else {
            return (self.spaced[split - 1].clone(), high);
        };
        self.remember(snapshot.clone());
        (snapshot, high)
    }

    /// The count of nodes at the last evenly spaced checkpoint that has at most `visited`.
    pub fn last_spaced(&self, visited: u64) -> u64 {
        let after = self.spaced.partition_point(|kept| kept.now().visited <= visited);
        self.spaced[after - 1].now().visited
    }

    /// The first evenly spaced checkpoint that has at least `visited` nodes.
    pub fn next_spaced(&self, visited: u64) -> Option<Snapshot> {
        self.spaced.get(self.spaced.partition_point(|kept| kept.now().visited < visited)).cloned()
    }

    pub fn last_where(&mut self, before: &dyn Fn(&dyn AnySearch) -> bool) -> Snapshot {
        self.around(before).0
    }
}
