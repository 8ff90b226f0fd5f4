//! The options that choose the algorithm. Every puzzle has them.

use super::{Kind, PuzzleOption, SpecReader};
use crate::fault::Result;
use crate::search::{Algorithm, Strategy, Ties};

const ALGORITHM: PuzzleOption = PuzzleOption {
    name: "algorithm",
    kind: Kind::Choice(&["ida", "astar", "ucs", "greedy", "bfs", "dfs"]),
    default: "ida",
    help: "the search",
};
const TIES_OF_NAMES: PuzzleOption = PuzzleOption {
    name: "ties",
    kind: Kind::Choice(&["name", "h", "oldest", "newest"]),
    default: "name",
    help: "which of equal open nodes is taken",
};
const TIES: PuzzleOption =
    PuzzleOption { kind: Kind::Choice(&["h", "oldest", "newest"]), default: "h", ..TIES_OF_NAMES };
const GOAL_TEST: PuzzleOption = PuzzleOption {
    name: "goalTest",
    kind: Kind::Choice(&["taken", "generated"]),
    default: "taken",
    help: "when a search over an open list tests a node",
};
const REOPEN: PuzzleOption = PuzzleOption {
    name: "reopen",
    kind: Kind::Flag,
    default: "true",
    help: "false makes astar ignore a cheaper way to a closed node",
};

/// `has_names` tells whether the puzzle's states have.
pub fn strategy_options(has_names: bool) -> [PuzzleOption; 4] {
    [ALGORITHM, if has_names { TIES_OF_NAMES } else { TIES }, GOAL_TEST, REOPEN]
}

impl SpecReader<'_> {
    pub fn strategy(&mut self, has_names: bool) -> Result<Strategy> {
        use Algorithm::*;
        let [algorithm, ties, goal_test, reopen] = strategy_options(has_names);
        let algorithm = [Ida, Astar, Ucs, Greedy, Bfs, Dfs][self.choice(&algorithm)?];
        self.deepens = algorithm == Ida;
        let has_keys = algorithm.sort_key().is_some();
        let ties = self.choice_if(has_keys, &ties)?.map(|ties| ties + usize::from(!has_names));
        Ok(Strategy {
            algorithm,
            ties: ties
                .map_or(Ties::Oldest, |it| [Ties::Name, Ties::H, Ties::Oldest, Ties::Newest][it]),
            tests_early: self.choice_if(!self.deepens, &goal_test)? == Some(1),
            // In order of g, no cheaper way comes to a closed node.
            reopens: self.choice_if(algorithm == Astar, &reopen)? != Some(1),
        })
    }
}
