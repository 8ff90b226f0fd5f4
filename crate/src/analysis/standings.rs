//! Why one answer wins over another, in a last round that runs on.

use crate::catalog::{AnyMove, AnyPuzzle, AnySearch};
use crate::search::Answer;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The two moves that decide a tie-break.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    pub winner: String,
    pub loser: String,
    /// Whether the moves that count for more were the same.
    pub after_tie: bool,
}

/// A new answer against the best before it.
#[derive(Debug, Serialize, Tsify)]
pub struct Challenge {
    pub holder: Vec<String>,
    pub wins: bool,
    pub decision: Decision,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Standings {
    pub best: Vec<String>,
    /// Why it wins over the runner-up, and so over every other answer so far.
    pub lead: Option<Decision>,
    /// The best, the runner-up and the latest of the others, in the order found.
    pub listed: Vec<Vec<String>>,
    /// At any goal but the first.
    pub challenge: Option<Challenge>,
}

impl Standings {
    /// `None` with no tie-break, or no answer yet.
    pub fn new(puzzle: &dyn AnyPuzzle, search: &dyn AnySearch) -> Option<Self> {
        let answers = search.answers();
        let (newest, best) = (answers.latest.last()?, answers.leading.first()?);
        let runner_up = answers.leading.get(1);
        let labels = |path: &[AnyMove]| puzzle.labels(path).unwrap_or_default();
        let decide = |winner: &[AnyMove], loser: &[AnyMove]| {
            let (place, after_tie) = puzzle.deciding_move(winner, loser);
            let [winner, loser] = [winner, loser].map(|path| labels(path).swap_remove(place));
            Decision { winner, loser, after_tie }
        };
        let challenge = runner_up.filter(|_| newest.index == search.now().index()).map(|second| {
            let wins = newest.index == best.index;
            let (holder, loser) = if wins { (second, second) } else { (best, newest) };
            let decision = decide(&best.path, &loser.path);
            Challenge { holder: labels(&holder.path), wins, decision }
        });
        let other = answers.latest.iter().rfind(|answer| !answers.leading.contains(answer));
        let mut listed: Vec<&Rc<Answer<_>>> = Vec::new();
        for answer in answers.leading.iter().chain(other) {
            listed.insert(listed.partition_point(|it| it.index < answer.index), answer);
        }
        Some(Self {
            best: labels(&best.path),
            lead: runner_up.map(|second| decide(&best.path, &second.path)),
            listed: listed.iter().map(|answer| labels(&answer.path)).collect(),
            challenge,
        })
    }
}
