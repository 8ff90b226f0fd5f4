//! One algorithm's row in a comparison.

use crate::catalog::{AnyFrontier, AnyPuzzle, AnySearch};
use crate::fault::{Code, Result};
use crate::search::Cost;
use serde::Serialize;
use tsify::Tsify;

/// Expansions of a search over an open list that take about as long as a stride of IDA*.
const EXPANSIONS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RaceStatus {
    #[default]
    Running,
    Solved,
    NoAnswer,
    Memory,
    /// It cannot start, since a node has endlessly many children.
    Endless,
    Overflow,
    /// Its path went round and round a cycle.
    Cycling,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Score {
    pub status: RaceStatus,
    pub nodes: u64,
    pub expanded: u64,
    /// The most nodes in memory at once.
    pub memory: u32,
    /// Only for a search over an open list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

pub enum Racer {
    Deepening(Box<dyn AnySearch>),
    OpenList(Box<dyn AnyFrontier>),
    Barred,
}

impl Racer {
    /// The puzzle must have been prepared. `cap` is the most states that "bfs" or "astar" may hold.
    pub fn new(puzzle: &dyn AnyPuzzle, algorithm: &str, cap: usize) -> Self {
        match algorithm {
            "ida" => Self::Deepening(puzzle.search()),
            _ => puzzle.frontier(algorithm == "astar", cap).map_or(Self::Barred, Self::OpenList),
        }
    }

    /// Does a short stretch of work, and gives the score after it.
    pub fn work(&mut self) -> Score {
        let (mut score, mut out_of_memory) = (Score::default(), false);
        let (going, answer): (Result<bool>, _) = match self {
            Self::Barred => return Score { status: RaceStatus::Endless, ..score },
            Self::Deepening(search) => {
                let going = search.take_a_stride();
                let at = search.now();
                (score.nodes, score.expanded) = (at.visited, at.expanded);
                score.memory = at.longest_path.max(at.largest_visited_set);
                (going, search.answers().best().map(|best| (best.path.len() as u32, best.cost)))
            }
            Self::OpenList(search) => {
                let stop = (0..EXPANSIONS).map(|_| search.step()).find(|going| *going != Ok(true));
                let tally = search.tally();
                (score.nodes, score.memory) = (tally.nodes, tally.open + tally.closed);
                (score.open, score.closed) = (Some(tally.open), Some(tally.closed));
                (score.expanded, out_of_memory) = (tally.expanded, tally.out_of_memory);
                (stop.unwrap_or(Ok(true)), tally.answer)
            }
        };
        score.status = match (going, answer) {
            (Ok(true), _) => RaceStatus::Running,
            (Err(fault), _) if fault.code == Code::EndlessPath => RaceStatus::Cycling,
            (Err(_), _) => RaceStatus::Overflow,
            (_, Some((moves, cost))) => {
                (score.moves, score.cost) = (Some(moves), Some(cost));
                RaceStatus::Solved
            }
            _ if out_of_memory => RaceStatus::Memory,
            _ => RaceStatus::NoAnswer,
        };
        score
    }
}
