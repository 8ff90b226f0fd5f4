//! The sliding tiles, 3×3 and 4×4. A move is named after the way the blank goes.

mod count;
mod estimate;
mod grid;

pub use grid::Grid;

use super::{Puzzle, Solver, State, letter, parse_letter, take_first};
use crate::fault::{Code, Result};
use crate::input::Spec;
use crate::search::{Cost, Edge, Limits, Move, Overflow, Problem, Search, Skipped, Weight};
use count::Counter;
use estimate::{Estimate, Heuristic};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// In this order, direction `d` is undone by `3 - d`.
const LETTERS: &str = "ULRD";

#[derive(Clone, Copy)]
struct Rules {
    start: Grid,
    goal: Grid,
    cost_by_tile: bool,
    skip_undo: bool,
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
    counter: Counter,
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
        Self { rules, weight, estimate, counter }
    }

    fn slide(&self, grid: Grid, direction: usize) -> Option<Edge<Grid>> {
        let cell = Grid::neighbour(grid.side, grid.blank, direction)?;
        let cost = self.estimate.prices[usize::from(grid.tile(cell))].into();
        Some(Edge { via: direction as Move, cost, to: grid.slide(cell) })
    }
}

impl Problem for Tiles {
    type State = Grid;
    /// A bit for each move not yet tried.
    type Children = u32;

    fn start(&self) -> Grid {
        self.rules.start
    }

    fn h(&self, grid: &Grid) -> Cost {
        self.estimate.of(*grid)
    }

    fn is_goal(&self, grid: &Grid) -> bool {
        *grid == self.rules.goal
    }

    fn children(&self, grid: &Grid, via: Option<Move>, _: Limits) -> Result<u32, Overflow> {
        Ok(self.rules.moves(grid.blank, via.map(|via| via as usize)))
    }

    fn next_child(
        &self,
        grid: &Grid,
        untried: &mut u32,
        _: Limits,
    ) -> Result<Option<Edge<Grid>>, Overflow> {
        Ok(take_first(untried).and_then(|direction| self.slide(*grid, direction)))
    }

    /// A move changes a Manhattan distance by just what it costs, so f keeps its parity.
    fn least_rise(&self) -> Cost {
        match self.estimate.heuristic {
            Heuristic::None | Heuristic::Misplaced => 1,
            Heuristic::Manhattan | Heuristic::LinearConflict => 2,
        }
    }

    fn skip(&self, grid: &Grid, untried: &mut u32, limits: Limits, most: u64) -> Skipped {
        if *untried == 0 || self.estimate.heuristic == Heuristic::LinearConflict {
            return Skipped::default();
        }
        let slack = limits.room - self.h(grid);
        let counted = self.counter.subtrees(*grid, self.rules.goal, *untried, slack, most);
        counted.inspect(|_| *untried = 0).unwrap_or_default()
    }

    fn stride(&self) -> u64 {
        let counted =
            self.estimate.heuristic != Heuristic::LinearConflict && self.weight == Weight::ONE;
        if counted { 65_536 } else { 4096 }
    }
}

impl Puzzle for Tiles {
    fn read(spec: &mut Spec) -> Result<Self> {
        let start = spec.input(Grid::parse)?;
        let usual = Grid::usual_goals(start.side);
        let goal = spec.text("goal", |text| match text {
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
        let heuristic =
            spec.choice("heuristic", "textbook", &["none", "misplaced", "textbook", "conflict"])?;
        let heuristic = [
            Heuristic::None,
            Heuristic::Misplaced,
            Heuristic::Manhattan,
            Heuristic::LinearConflict,
        ][heuristic];
        let weight = if heuristic == Heuristic::None { Weight::ONE } else { spec.weight()? };
        let cost_by_tile = spec.choice("cost", "unit", &["unit", "tile"])? == 1;
        let rules = Rules { start, goal, cost_by_tile, skip_undo: spec.skip_undo()? };
        Ok(Self::new(rules, heuristic, weight))
    }

    fn weight(&self) -> Weight {
        self.weight
    }

    fn label(via: Move) -> String {
        letter(LETTERS, via)
    }

    fn parse_move(label: &str) -> Option<Move> {
        parse_letter(LETTERS, label)
    }

    fn play(&self, grid: &Grid, via: Move) -> Option<Edge<Grid>> {
        self.slide(*grid, via as usize)
    }

    fn view(&self, grid: &Grid) -> State {
        let shares: Vec<_> =
            (0..).zip(grid.cells()).map(|(cell, tile)| self.estimate.share(tile, cell)).collect();
        let conflicts = self.h(grid) - shares.iter().sum::<Cost>();
        State::Tiles(TilesState { cells: grid.cells().collect(), shares, conflicts })
    }

    fn input_for(&self, grid: &Grid) -> Option<String> {
        Some(grid.text())
    }

    /// Linear conflict visits fewer nodes, but Manhattan's are counted so much faster that it wins.
    fn solver(&self) -> Box<dyn Solver> {
        let problem =
            Self::new(Rules { skip_undo: true, ..self.rules }, Heuristic::Manhattan, Weight::ONE);
        Box::new(Search::new(Rc::new(problem), Weight::ONE))
    }

    fn scramble(&self, moves: u32, random: &mut fastrand::Rng) -> String {
        let (mut grid, mut undo) = (self.rules.goal, 4);
        // Long walks wander back toward the goal. Each extra pair of moves keeps the parity.
        let mut left = moves + 2 * random.u32(0..=moves / 8);
        while left > 0 {
            let direction = random.usize(0..4);
            if let Some(edge) = self.slide(grid, direction).filter(|_| direction != undo) {
                (grid, undo, left) = (edge.to, 3 - direction, left - 1);
            }
        }
        grid.text()
    }
}
