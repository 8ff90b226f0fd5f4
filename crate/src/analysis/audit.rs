//! Where an h that overestimates, or a visited set, lost the best answer.

use super::{BestAnswer, Clock, Halt, Timeline};
use crate::catalog::AnyMove;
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

/// The node of a best path at which the search left it.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Blame {
    pub index: u64,
    /// Its true distance.
    pub distance: Cost,
    /// If it was cut off, its h is too high. If it was not, and nothing was skipped, it is the
    /// start, whose h let the first round reach a dearer answer.
    pub cut: bool,
    /// The best path's next move, which the round skips for having been there by a dearer way.
    pub skipped: Option<String>,
}

impl Timeline {
    pub fn audit(&mut self, best: &mut BestAnswer, clock: Clock) -> Result<Audit, Halt> {
        self.measure_to_the_end(clock)?;
        let (path, best_cost) = (best.path(&*self.puzzle, clock)?, best.progress().bound);
        if self.answer().is_some_and(|answer| answer.cost == best_cost) {
            return Ok(Audit { best_cost, blame: None });
        }
        let (last, keeps_visited) =
            (self.rounds.len() - 1, self.puzzle.capabilities().keeps_visited);
        let mut blame = Blame { index: 0, distance: best_cost, cut: false, skipped: None };
        // The last round may have ended before it came to the best path. The one before cannot have.
        for round in (last.saturating_sub(1)..=last).rev() {
            let (found, skipped) = if keeps_visited {
                self.furthest_along(round, &path, clock)?
            } else {
                (self.follow(round as u32, &path, clock)?, None)
            };
            if let Some(index) = found
                && let node = self.replay_to(index, clock)?
                && let cut = node.now().outcome == Outcome::Cutoff
                && (cut || keeps_visited && round < last)
            {
                let distance = best_cost - node.now().node().g;
                blame = Blame { index, distance, cut, skipped: skipped.filter(|_| !cut) };
                break;
            }
        }
        Ok(Audit { best_cost, blame: Some(blame) })
    }

    /// The step of `round` that gets furthest along `path`, by any way as cheap, and the move that
    /// comes next. It looks at each step, since a visited set keeps a round small.
    fn furthest_along(
        &mut self,
        round: usize,
        path: &[AnyMove],
        clock: Clock,
    ) -> Result<(Option<u64>, Option<String>), Halt> {
        let (stops, round) = (self.puzzle.replay(path).unwrap_or_default(), self.rounds[round]);
        let mut search = self.replay_to(round.start, clock)?.checkpoint();
        let (mut furthest, mut found) = (0, round.start);
        for index in round.start + 1..round.start + round.nodes {
            search.fast_forward(index + 1, index + 1)?;
            let at = search.now();
            let is_here = |&place: &usize| {
                stops[place].g == at.node().g && stops[place].state == search.stop(at.depth()).state
            };
            if let Some(place) = (furthest + 1..stops.len()).find(is_here) {
                (furthest, found) = (place, index);
            }
        }
        Ok((Some(found), stops.get(furthest + 1).map(|next| next.label.clone())))
    }
}
