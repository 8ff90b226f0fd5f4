//! The boards nearest the goal. A move costs what its undoing does, so Dijkstra's algorithm from the
//! goal meets them in the order of their true distances.

use super::{Grid, Tiles};
use crate::puzzles::{Puzzle, Sample, Sampled};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// More than the 181,440 of the 3×3.
const MOST: usize = 200_000;

pub fn nearest(tiles: Tiles) -> Sample<Grid> {
    let goal = tiles.rules.goal;
    let mut open = BinaryHeap::from([Reverse((0, goal.tiles, goal.blank))]);
    let mut closed = HashSet::with_capacity(MOST);
    Box::new(move || {
        while let Some(Reverse((distance, cells, blank))) = open.pop() {
            if closed.len() == MOST {
                return Sampled::Enough;
            }
            let grid = Grid { tiles: cells, blank, ..goal };
            if closed.insert(grid) {
                let further = tiles.edges(&grid).filter(|edge| !closed.contains(&edge.to));
                open.extend(
                    further.map(|it| Reverse((distance + it.cost, it.to.tiles, it.to.blank))),
                );
                return Sampled::State(grid, Some(distance));
            }
        }
        Sampled::All
    })
}
