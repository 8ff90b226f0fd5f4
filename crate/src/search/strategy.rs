//! All that differs between the searches over an open list: which node is taken first, and what
//! becomes of a state that is met again.

use super::Cost;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// The one with no lists.
    #[default]
    Ida,
    Astar,
    Ucs,
    Greedy,
    Bfs,
    Dfs,
}

/// What the least of is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SortKey {
    F,
    G,
    H,
}

impl Algorithm {
    /// `None` if it has no open list, or one that goes by age.
    #[inline]
    pub fn sort_key(self) -> Option<SortKey> {
        match self {
            Self::Astar => Some(SortKey::F),
            Self::Ucs => Some(SortKey::G),
            Self::Greedy => Some(SortKey::H),
            Self::Ida | Self::Bfs | Self::Dfs => None,
        }
    }
}

/// Which of several nodes with the least key is taken. What is still tied goes to the oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ties {
    Name,
    H,
    #[default]
    Oldest,
    Newest,
}

/// What becomes of a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    New,
    /// Its state was open by a dearer way, which it replaces.
    Cheaper,
    /// The same, where the state was closed.
    Reopened,
    /// Its state was open, and moves to the top of the stack.
    Raised,
    NoCheaper,
    /// It is cheaper, but its state is closed for good.
    TooLate,
    /// Its state has been met, and costs do not count.
    Known,
}

impl Fate {
    pub fn is_opened(self) -> bool {
        matches!(self, Self::New | Self::Cheaper | Self::Reopened | Self::Raised)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Strategy {
    pub algorithm: Algorithm,
    pub ties: Ties,
    /// Whether a goal ends the search when it is generated, and not only when it is taken.
    pub tests_early: bool,
    pub reopens: bool,
}

impl Strategy {
    /// The least is taken first.
    #[inline]
    pub fn key(&self, g: Cost, h: Cost) -> Cost {
        match self.algorithm.sort_key() {
            Some(SortKey::F) => g + h,
            Some(SortKey::G) => g,
            Some(SortKey::H) => h,
            None => 0,
        }
    }

    /// Among equal keys the least is taken first.
    #[inline]
    pub(super) fn tie(&self, h: Cost, name: u32) -> u32 {
        match self.ties {
            Ties::Name => name,
            Ties::H => h,
            Ties::Oldest | Ties::Newest => 0,
        }
    }

    /// Of a child whose state has been met before. Two moves from one node may give one state.
    #[inline]
    pub(super) fn fate(&self, is_cheaper: bool, is_closed: bool, is_twin: bool) -> Fate {
        match self.algorithm {
            Algorithm::Dfs if !is_closed && !is_twin => Fate::Raised,
            Algorithm::Dfs | Algorithm::Bfs | Algorithm::Greedy => Fate::Known,
            _ if !is_cheaper => Fate::NoCheaper,
            _ if !is_closed => Fate::Cheaper,
            _ if self.reopens => Fate::Reopened,
            _ => Fate::TooLate,
        }
    }
}
