//! Children that are skipped because their state has been met before. They are not steps.

use super::{Edge, Problem, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Skips those on the current path. With cycles and no goal in reach, this lets the search end.
    Path,
    Allow,
    /// Skips those expanded in this round. That is the classic mistake: the first way to a state
    /// need not be the cheapest.
    Visited,
}

impl Repeats {
    pub const ALL: [Self; 3] = [Self::Path, Self::Allow, Self::Visited];
}

impl<P: Problem> Search<P> {
    /// Of a child at `depth`.
    #[inline]
    pub(super) fn is_skipped(&self, child: &P::State, depth: usize) -> bool {
        match self.problem.repeats() {
            Repeats::Path => self.stack[..depth].iter().any(|on| on.state == *child),
            Repeats::Allow => false,
            Repeats::Visited => self.visited_set.contains(child),
        }
    }

    pub fn visited_set(&self) -> &[P::State] {
        &self.visited_set
    }

    /// The current node's children that the visited set bars, though the path would not.
    pub fn barred(&self) -> impl Iterator<Item = Edge<P>> {
        let is_on_path = |state: &P::State| self.stack.iter().any(|on| on.state == *state);
        let children = self.remaining(self.at.depth());
        children.filter(move |it| self.visited_set.contains(&it.to) && !is_on_path(&it.to))
    }

    /// The current node has just been expanded.
    #[inline]
    pub(super) fn mark_visited(&mut self) {
        if self.problem.repeats() == Repeats::Visited {
            let depth = self.at.depth();
            if depth == 0 {
                self.visited_set.clear();
            }
            self.visited_set.push(self.stack[depth].state.clone());
            let largest = &mut self.at.largest_visited_set;
            *largest = (self.visited_set.len() as u32).max(*largest);
        }
    }
}
