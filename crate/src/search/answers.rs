//! What a search keeps of the goals that it reaches. Without a tie-break, that is the first.

use super::{Children, Cost, Problem, Search};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

const LATEST_KEPT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Answer<Move> {
    pub path: Vec<Move>,
    pub cost: Cost,
    /// The step that found it.
    pub index: u64,
}

impl<Move> Answer<Move> {
    /// The same answer, with its moves in other terms.
    pub fn with_path<To>(&self, path: Vec<To>) -> Answer<To> {
        Answer { path, cost: self.cost, index: self.index }
    }
}

/// Checkpoints share the answers themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers<Move> {
    /// The best, and the runner-up.
    pub leading: Vec<Rc<Answer<Move>>>,
    /// With a tie-break, the last few in the order found.
    pub latest: Vec<Rc<Answer<Move>>>,
}

impl<Move> Default for Answers<Move> {
    fn default() -> Self {
        Self { leading: Vec::new(), latest: Vec::new() }
    }
}

impl<Move> Answers<Move> {
    pub fn best(&self) -> Option<&Answer<Move>> {
        self.leading.first().map(|best| &**best)
    }

    pub fn best_path(&self) -> Option<&[Move]> {
        self.best().map(|best| &best.path[..])
    }
}

impl<P: Problem> Search<P> {
    pub fn answers(&self) -> &Answers<P::Move> {
        &self.answers
    }

    /// Whether it has its answer, and so will visit no more nodes.
    #[inline]
    pub fn is_answered(&self) -> bool {
        self.at.goals > 0 && self.problem.tie_break().is_none()
    }

    /// The path has just reached a goal.
    #[cold]
    pub(super) fn keep_answer(&mut self) {
        let (path, cost, index) = (self.moves().collect(), self.at.node().g, self.at.index());
        let answer = Rc::new(Answer { path, cost, index });
        let Answers { leading, latest } = &mut self.answers;
        let Some(wins) = self.problem.tie_break() else {
            return leading.push(answer);
        };

        if latest.len() == LATEST_KEPT {
            latest.remove(0);
        }
        latest.push(answer.clone());
        let place = leading.iter().take_while(|other| !wins(&answer.path, &other.path)).count();
        if place == 0 {
            let lists = self.stack.iter_mut().filter_map(|frame| frame.children.as_mut());
            lists.for_each(|children| children.narrow(&self.problem, &answer.path));
        }
        leading.insert(place, answer);
        leading.truncate(2);
    }
}
