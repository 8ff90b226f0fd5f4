//! The Rotation Game (UVa 1343, POJ 2286): pull lines until one digit fills the centre.

mod board;
mod count;
mod distances;
#[cfg(feature = "full")]
pub mod judge;
mod solver;

pub use board::Board;

use super::{Puzzle, Solver, State, letter, parse_letter, take_first};
use crate::fault::Result;
use crate::input::Spec;
use crate::search::{Cost, Edge, Limits, Move, Overflow, Problem, Skipped, Weight};
use board::{CENTRE, LINES, PULLS, Pulls, UNDO, missing_from_centre};
use distances::{Distances, FURTHEST};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

const LETTERS: &str = "ABCDEFGH";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heuristic {
    None,
    Textbook,
    Table {
        radius: u32,
    },
    /// Depends on earlier work, so only the solver uses it.
    AsFarAsKnown,
}

pub struct Rotation {
    start: Board,
    heuristic: Heuristic,
    weight: Weight,
    skip_undo: bool,
    pulls: &'static Pulls,
    /// For each digit that can fill the centre, when the heuristic uses them.
    tables: [Option<Rc<Distances>>; 3],
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RotationState {
    /// The 24 digits, row by row.
    pub cells: Vec<u8>,
    /// The commonest digit in the centre, the least if several are.
    pub digit: u8,
    /// The centre cells that hold another digit. The textbook h counts them.
    pub missing: Vec<u8>,
}

impl Rotation {
    fn new(start: Board, heuristic: Heuristic) -> Self {
        let needed = !matches!(heuristic, Heuristic::None | Heuristic::Textbook);
        let tables = start
            .placements()
            .map(|tiles| needed.then(|| Distances::shared(tiles.count_ones()))?);
        Self { start, heuristic, weight: Weight::ONE, skip_undo: true, pulls: &PULLS, tables }
    }

    fn pull(&self, board: Board, line: usize) -> Edge<Board> {
        Edge { via: line as Move, cost: 1, to: self.pulls.board(board, line) }
    }
}

impl Problem for Rotation {
    type State = Board;
    /// A bit for each move not yet tried.
    type Children = u32;

    fn start(&self) -> Board {
        self.start
    }

    fn h(&self, board: &Board) -> Cost {
        let radius = match self.heuristic {
            Heuristic::None => return 0,
            Heuristic::Textbook => return board.missing(),
            Heuristic::Table { radius } => Some(radius),
            Heuristic::AsFarAsKnown => None,
        };
        let mut least = FURTHEST;
        for (table, tiles) in self.tables.iter().zip(board.placements()) {
            if let Some(table) = table {
                least = least.min(table.at_least(tiles, radius.unwrap_or(table.radius())));
            }
        }
        least
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.missing() == 0
    }

    fn children(&self, _: &Board, via: Option<Move>, _: Limits) -> Result<u32, Overflow> {
        let Some(last) = via.filter(|_| self.skip_undo).map(|via| via as usize % 8) else {
            return Ok(0xff);
        };
        let solving = self.heuristic == Heuristic::AsFarAsKnown;
        Ok(0xff & !(1 << UNDO[last] | if solving { solver::out_of_order(last) } else { 0 }))
    }

    fn next_child(
        &self,
        board: &Board,
        untried: &mut u32,
        _: Limits,
    ) -> Result<Option<Edge<Board>>, Overflow> {
        Ok(take_first(untried).map(|line| self.pull(*board, line)))
    }

    fn skip(&self, board: &Board, untried: &mut u32, limits: Limits, most: u64) -> Skipped {
        let textbook = self.heuristic == Heuristic::Textbook;
        if !textbook && self.heuristic != Heuristic::None {
            return Skipped::default();
        }
        let counted =
            count::subtrees(*board, *untried, limits.room, textbook, self.skip_undo, most);
        counted.inspect(|_| *untried = 0).unwrap_or_default()
    }

    fn stride(&self) -> u64 {
        match self.heuristic {
            Heuristic::None | Heuristic::Textbook if self.weight == Weight::ONE => 32_768,
            Heuristic::AsFarAsKnown => 512,
            _ => 8192,
        }
    }
}

impl Puzzle for Rotation {
    fn read(spec: &mut Spec) -> Result<Self> {
        let start = spec.input(Board::parse)?;
        let heuristic = match spec.choice(
            "heuristic",
            "textbook",
            &["none", "textbook", "table", "perfect"],
        )? {
            0 => Heuristic::None,
            1 => Heuristic::Textbook,
            2 => Heuristic::Table { radius: spec.whole_number("radius", "4", 0..=FURTHEST)? },
            _ => Heuristic::Table { radius: FURTHEST },
        };
        let weight = if heuristic == Heuristic::None { Weight::ONE } else { spec.weight()? };
        Ok(Self { weight, skip_undo: spec.skip_undo()?, ..Self::new(start, heuristic) })
    }

    fn weight(&self) -> Weight {
        self.weight
    }

    fn prepare(&self) -> bool {
        match self.heuristic {
            Heuristic::Table { radius } => {
                self.tables.iter().flatten().all(|table| table.grow(radius, 8192))
            }
            _ => true,
        }
    }

    fn label(via: Move) -> String {
        letter(LETTERS, via)
    }

    fn parse_move(label: &str) -> Option<Move> {
        parse_letter(LETTERS, label)
    }

    fn play(&self, board: &Board, via: Move) -> Option<Edge<Board>> {
        Some(self.pull(*board, via as usize))
    }

    fn view(&self, board: &Board) -> State {
        let leads = |&tiles: &u32| missing_from_centre(tiles) == board.missing();
        let digit = board.placements().iter().position(leads).unwrap_or(0) as u8 + 1;
        State::Rotation(RotationState {
            cells: (0..24).map(|cell| board.digit(cell)).collect(),
            digit,
            missing: CENTRE.into_iter().filter(|&cell| board.digit(cell.into()) != digit).collect(),
        })
    }

    fn input_for(&self, board: &Board) -> Option<String> {
        Some(board.text())
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(solver::GrowingTables::new(self.start, false))
    }

    fn scramble(&self, moves: u32, random: &mut fastrand::Rng) -> String {
        let mut digits = [1, 2, 3];
        random.shuffle(&mut digits);
        let mut arms: [u64; 16] = std::array::from_fn(|i| digits[1 + i % 2]);
        random.shuffle(&mut arms);
        let mut board = Board::default();
        for (i, line) in LINES.iter().enumerate() {
            for (cell, digit) in
                [(CENTRE[i], digits[0]), (line[5], arms[i]), (line[6], arms[8 + i])]
            {
                board = board.with(cell.into(), digit);
            }
        }
        // A random walk doubles back, the more so the further it is from the goal.
        let walk = moves + random.u32(0..=moves * moves);
        (0..walk).fold(board, |board, _| self.pulls.board(board, random.usize(0..8))).text()
    }
}
