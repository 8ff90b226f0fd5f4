//! The sliding tiles, 3×3 and 4×4. A move is named after the way the blank goes.

mod count;
mod estimate;
mod grid;
#[cfg(feature = "full")]
mod sample;

pub use grid::Grid;

use super::move_order::{MoveOrder, take_first};
use super::{Puzzle, Scramble, Solver};
use crate::fault::{Code, Result};
use crate::input::{Kind, OwnH, PuzzleOption, SpecReader, Weight};
use crate::search::{Cost, Edge, Problem, Search, Shortcuts, Skipped};
use count::Counter;
use estimate::{Estimate, Heuristic};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// In this order, direction `d` is undone by `3 - d`.
const LETTERS: &str = "ULRD";

const GOAL: PuzzleOption = PuzzleOption {
    name: "goal",
    kind: Kind::Numbers,
    default: "",
    help: "the tiles to reach; by default 1, 2, … with the blank last",
};
const HEURISTICS: [PuzzleOption; 2] =
    PuzzleOption::heuristics(&["off", "none", "misplaced", "textbook", "conflict"]);
const COST: PuzzleOption = PuzzleOption {
    name: "cost",
    kind: Kind::Choice(&["unit", "tile"]),
    default: "unit",
    help: "a move costs 1, or its tile's number",
};

#[derive(Clone, Copy)]
struct Rules {
    start: Grid,
    goal: Grid,
    cost_by_tile: bool,
    skip_undo: bool,
    order: MoveOrder,
}

impl Rules {
    fn moves(&self, blank: u8, last: Option<usize>) -> u32 {
        let undo = last.filter(|_| self.skip_undo).map(|last| 3 - last);
        let allowed =
            |&d: &usize| Some(d) != undo && Grid::neighbour(self.goal.side, blank, d).is_some();
        (0..4).filter(allowed).map(|direction| 1 << direction).sum()
    }
}

pub struct Tiles {
    rules: Rules,
    weight: Weight,
    estimate: Estimate,
    own_h: Option<OwnH>,
    counter: Counter,
    /// By the blank's cell and the rank of the last move, or 4 for none, the ranks that may follow.
    next_moves: [[u8; 5]; 16],
    /// By the blank's cell, a byte for each rank: the cell that it goes to.
    targets: [u32; 16],
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct TilesState {
    /// The tiles row by row, with 0 for the blank.
    pub cells: Vec<u8>,
    /// What the tile in each cell adds to h, before conflicts and any weight.
    pub shares: Vec<Cost>,
    /// What tiles that block each other add to h.
    pub conflicts: Cost,
}

impl Tiles {
    fn new(rules: Rules, heuristic: Heuristic, weight: Weight) -> Self {
        let estimate = Estimate::new(heuristic, rules.goal, rules.cost_by_tile);
        let counter =
            Counter::new(&estimate, rules.goal.side, |blank, last| rules.moves(blank, Some(last)));
        let mut next_moves = [[0; 5]; 16];
        for (blank, row) in (0..).zip(&mut next_moves) {
            for (last, ranks) in (0..).zip(row) {
                let moves = rules.moves(blank, (last < 4).then(|| rules.order.place(last)));
                *ranks = rules.order.ranks(&|direction| moves >> direction & 1 == 1);
            }
        }
        let target =
            |blank, rank| Grid::neighbour(rules.goal.side, blank as u8, rules.order.place(rank));
        let targets = std::array::from_fn(|blank| {
            u32::from_le_bytes([0, 1, 2, 3].map(|rank| target(blank, rank).unwrap_or(0)))
        });
        Self { rules, weight, estimate, own_h: None, counter, next_moves, targets }
    }

    /// Whether small subtrees can be counted without visiting them.
    fn is_countable(&self) -> bool {
        self.estimate.heuristic != Heuristic::LinearConflict && self.is_admissible()
    }
}

/// The ways that the blank has yet to go.
#[derive(Clone)]
pub struct Slides {
    grid: Grid,
    /// A bit for each, by its rank.
    untried: u32,
    targets: u32,
    cost_by_tile: bool,
}

impl Iterator for Slides {
    type Item = Edge<Tiles>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (grid, via) = (self.grid, take_first(&mut self.untried)?);
        let cell = (self.targets >> (8 * via)) as u8;
        let cost = if self.cost_by_tile { grid.tile(cell).into() } else { 1 };
        Some(Edge { via, cost, to: grid.slide(cell) })
    }
}

impl Problem for Tiles {
    type State = Grid;
    /// Its rank in the order of moves.
    type Move = u8;
    type Children = Slides;

    fn start(&self) -> Grid {
        self.rules.start
    }

    fn children(&self, &grid: &Grid, last_move: Option<u8>) -> Slides {
        let last = usize::from(last_move.unwrap_or(4));
        let blank = usize::from(grid.blank % 16);
        let (untried, targets) = (self.next_moves[blank][last].into(), self.targets[blank]);
        Slides { grid, untried, targets, cost_by_tile: self.rules.cost_by_tile }
    }

    #[cfg_attr(feature = "full", inline(always))]
    fn h(&self, grid: &Grid) -> Cost {
        self.weight.times(self.unweighted_h(grid))
    }

    fn is_goal(&self, grid: &Grid) -> bool {
        *grid == self.rules.goal
    }
}

impl Shortcuts for Tiles {
    /// A move changes a Manhattan distance by just what it costs, so f keeps its parity.
    fn least_rise(&self) -> Cost {
        match self.estimate.heuristic {
            Heuristic::None | Heuristic::Misplaced => 1,
            Heuristic::Manhattan | Heuristic::LinearConflict => 2,
        }
    }

    fn skip(&self, slides: &mut Slides, room: Cost, most: u64) -> Skipped {
        if slides.untried == 0 || !self.is_countable() {
            return Skipped::default();
        }
        let slack = room - self.estimate.of(slides.grid);
        self.counter
            .subtrees(
                slides.grid,
                self.rules.goal,
                self.rules.order.places(slides.untried),
                slack,
                most,
            )
            .inspect(|_| slides.untried = 0)
            .unwrap_or_default()
    }

    fn stride(&self) -> u64 {
        match self.own_h {
            Some(_) => OwnH::STRIDE,
            None if self.is_countable() => 65_536,
            None => 4096,
        }
    }
}

impl Puzzle for Tiles {
    type Plain = TilesState;
    type Backdrop = TilesState;

    const OPTIONS: &[PuzzleOption] = &[
        GOAL,
        HEURISTICS[0],
        HEURISTICS[1],
        PuzzleOption::WEIGHT,
        COST,
        MoveOrder::option(LETTERS),
        PuzzleOption::SKIP_UNDO,
    ];

    fn read(spec: &mut SpecReader) -> Result<Self> {
        let start = spec.input(Grid::parse)?;
        let usual = Grid::usual_goals(start.side);
        let goal = spec.text(&GOAL, |text| match text {
            "" => Ok(usual[0]),
            _ => match Grid::parse(text)? {
                goal if goal.side == start.side => Ok(goal),
                goal => Err(Code::GoalSize.quoting(&[&goal.side, &start.side])),
            },
        })?;
        if start.parity() != goal.parity() {
            let fault = match usual.iter().find(|other| other.parity() == start.parity()) {
                Some(other) => Code::UnsolvableButOtherGoal.quoting(&[&other.text()]),
                None => Code::Unsolvable.quoting(&[]),
            };
            return Err(fault.in_field("input"));
        }
        let (heuristic, own_h) = spec.heuristic(&HEURISTICS[0])?;
        let heuristic = [
            Heuristic::None,
            Heuristic::Misplaced,
            Heuristic::Manhattan,
            Heuristic::LinearConflict,
        ][heuristic];
        let weight = if heuristic == Heuristic::None { Weight::ONE } else { spec.weight()? };
        let cost_by_tile = spec.choice(&COST)? == 1;
        let order = MoveOrder::read(spec, LETTERS)?;
        let skip_undo = spec.flag(&PuzzleOption::SKIP_UNDO)?;
        let rules = Rules { start, goal, cost_by_tile, skip_undo, order };
        Ok(Self { own_h, ..Self::new(rules, heuristic, weight) })
    }

    fn weight(&self) -> Weight {
        self.weight
    }

    #[inline]
    fn unweighted_h(&self, &grid: &Grid) -> Cost {
        match &self.own_h {
            Some(own) => own.rounded(move || self.plain(&grid)),
            None => self.estimate.of(grid),
        }
    }

    fn own_h(&self) -> Option<&OwnH> {
        self.own_h.as_ref()
    }

    #[cfg(feature = "full")]
    fn sample(&self) -> Result<super::Sample<Grid>> {
        Ok(sample::nearest(Self::new(self.rules, Heuristic::None, Weight::ONE)))
    }

    /// The goal.
    fn backdrop(&self) -> TilesState {
        self.plain(&self.rules.goal)
    }

    fn has_equal_costs(&self) -> bool {
        !self.rules.cost_by_tile
    }

    fn is_informed(&self) -> bool {
        self.estimate.heuristic != Heuristic::None
    }

    fn label(&self, via: u8, _: &Grid) -> String {
        self.rules.order.label(via)
    }

    fn plain(&self, grid: &Grid) -> TilesState {
        let shares: Vec<_> =
            (0..).zip(grid.cells()).map(|(cell, tile)| self.estimate.share(tile, cell)).collect();
        let conflicts = self.estimate.of(*grid) - shares.iter().sum::<Cost>();
        TilesState { cells: grid.cells().collect(), shares, conflicts }
    }

    /// The misplaced tiles, not how far each must go.
    fn miscount(&self, grid: &Grid) -> Option<Cost> {
        let by_eye = matches!(self.estimate.heuristic, Heuristic::Misplaced | Heuristic::Manhattan);
        let misplaced = self.plain(grid).shares.iter().filter(|&&share| share > 0).count();
        (by_eye && self.own_h.is_none() && !self.rules.cost_by_tile).then_some(misplaced as Cost)
    }

    fn input_for(&self, grid: &Grid) -> Option<String> {
        Some(grid.text())
    }

    /// Linear conflict visits fewer nodes, but Manhattan's are counted so much faster that it wins.
    fn solver(&self) -> Box<dyn Solver<u8>> {
        let problem =
            Self::new(Rules { skip_undo: true, ..self.rules }, Heuristic::Manhattan, Weight::ONE);
        Box::new(Search::new(Rc::new(problem)))
    }

    fn scramble(&self, moves: u32, random: &mut fastrand::Rng) -> Scramble {
        let (mut grid, mut undo) = (self.rules.goal, 4);
        // Long walks wander back toward the goal. Each extra pair of moves keeps the parity.
        let mut left = moves + 2 * random.u32(0..=moves / 8);
        while left > 0 {
            let direction = random.usize(0..4);
            let cell = Grid::neighbour(grid.side, grid.blank, direction);
            if let Some(cell) = cell.filter(|_| direction != undo) {
                (grid, undo, left) = (grid.slide(cell), 3 - direction, left - 1);
            }
        }
        Scramble::Input(grid.text())
    }
}
