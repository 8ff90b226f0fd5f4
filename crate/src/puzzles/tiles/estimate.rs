//! The heuristics of the sliding tiles. Each counts a tile's moves at what they cost.

use super::grid::Grid;
use crate::search::Cost;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heuristic {
    None,
    Misplaced,
    Manhattan,
    LinearConflict,
}

pub struct Estimate {
    pub heuristic: Heuristic,
    /// What it costs to move each tile.
    pub prices: [u8; 16],
    /// Each tile's cell in the goal.
    pub homes: [u8; 16],
    /// By tile and cell, the tile's own part of h.
    pub shares: [[u8; 16]; 16],
    /// The same for two cells at a time, by their place and their byte of a grid.
    pairs: Box<[[u8; 256]; 8]>,
}

impl Estimate {
    pub fn new(heuristic: Heuristic, goal: Grid, cost_by_tile: bool) -> Self {
        let prices = std::array::from_fn(|tile| if cost_by_tile { tile as u8 } else { 1 });
        let (mut homes, mut shares, side) = ([0; 16], [[0; 16]; 16], goal.side);
        for (home, tile) in (0u8..).zip(goal.cells()).filter(|&(_, tile)| tile != 0) {
            homes[usize::from(tile)] = home;
            for (cell, share) in (0u8..).zip(&mut shares[usize::from(tile)]) {
                let moves = match heuristic {
                    Heuristic::None => 0,
                    Heuristic::Misplaced => u8::from(cell != home),
                    _ => (cell / side).abs_diff(home / side) + (cell % side).abs_diff(home % side),
                };
                *share = moves * prices[usize::from(tile)];
            }
        }
        let mut pairs = Box::new([[0; 256]; 8]);
        for (place, pair) in pairs.iter_mut().enumerate() {
            for (tiles, sum) in pair.iter_mut().enumerate() {
                *sum = shares[tiles % 16][2 * place] + shares[tiles / 16][2 * place + 1];
            }
        }
        Self { heuristic, prices, homes, shares, pairs }
    }

    #[inline]
    pub fn share(&self, tile: u8, cell: u8) -> Cost {
        self.shares[usize::from(tile % 16)][usize::from(cell % 16)].into()
    }

    #[inline]
    pub fn of(&self, grid: Grid) -> Cost {
        let pair = |place: usize| {
            Cost::from(self.pairs[place][usize::from((grid.tiles >> (8 * place)) as u8)])
        };
        let own: Cost = (0..8).map(pair).sum();
        if self.heuristic == Heuristic::LinearConflict { own + self.conflicts(grid) } else { own }
    }

    #[inline(never)]
    fn conflicts(&self, grid: Grid) -> Cost {
        let side = grid.side;
        let both = |i| self.detours(grid, i * side, 1) + self.detours(grid, i, side);
        (0..side).map(both).sum()
    }

    /// Tiles that belong in a line cannot pass each other within it. Those that keep their order
    /// may stay, and each of the others must step out and back in.
    fn detours(&self, grid: Grid, first: u8, step: u8) -> Cost {
        let cells: u32 = (0..grid.side).map(|i| 1 << (first + i * step)).sum();
        // For each tile met, its home and the dearest run in order that ends with it.
        let (mut runs, mut met) = ([(0, 0); 4], 0);
        let (mut all, mut staying) = (0, 0);
        for i in 0..grid.side {
            let tile = usize::from(grid.tile(first + i * step));
            let (home, price) = (self.homes[tile], Cost::from(self.prices[tile]));
            if tile != 0 && cells >> home & 1 == 1 {
                let before = runs[..met].iter().filter(|run| run.0 < home).map(|run| run.1).max();
                runs[met] = (home, before.unwrap_or(0) + price);
                (all, staying) = (all + price, staying.max(runs[met].1));
                met += 1;
            }
        }
        2 * (all - staying)
    }
}
