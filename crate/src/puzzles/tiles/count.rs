//! Fast-forwarding for the sliding tiles, with any h that is a sum over the tiles.

use super::estimate::Estimate;
use super::grid::Grid;
use crate::search::census::{self, Child, EXTRA_SHIFT, Entry};
use crate::search::{Cost, Skipped};

/// More than any slack that is counted, so a move with this rise never fits.
const NEVER: u8 = 127;

const SLACK_SHIFT: u32 = EXTRA_SHIFT + 8;

/// What can be known about a node from the move that led to it.
#[derive(Clone, Copy, Default)]
struct Arrival {
    blank: u8,
    /// The moves that may follow, as bits and as a count.
    moves: u8,
    children: u8,
}

pub struct Counter {
    /// For each cell of the blank, where its four neighbours' tiles lie in the packed grid.
    shifts: [[u8; 4]; 16],
    /// By the blank's cell, the direction and the tile there: how much the move raises f, in the
    /// byte that belongs to the direction.
    rises: Box<[[[u32; 16]; 4]; 16]>,
    arrivals: [[Arrival; 4]; 16],
    /// Subtrees with more slack than this, the bound less f, are too large to count at once.
    most_slack: Cost,
}

impl Counter {
    pub fn new(estimate: &Estimate, side: u8, next_moves: impl Fn(u8, usize) -> u32) -> Self {
        let mut counter = Self {
            shifts: Default::default(),
            rises: Box::new([[[0; 16]; 4]; 16]),
            arrivals: Default::default(),
            most_slack: if estimate.prices[2] == 1 { 4 } else { 24 },
        };
        for blank in 0..side * side {
            let at = usize::from(blank);
            for direction in 0..4 {
                let Some(cell) = Grid::neighbour(side, blank, direction) else {
                    counter.rises[at][direction].fill(u32::from(NEVER) << (8 * direction));
                    continue;
                };
                let moves = next_moves(cell, direction) as u8;
                counter.shifts[at][direction] = 4 * cell;
                counter.arrivals[at][direction] =
                    Arrival { blank: cell, moves, children: moves.count_ones() as u8 };
                for (tile, rise) in (0..side * side).zip(&mut counter.rises[at][direction]) {
                    let price = Cost::from(estimate.prices[usize::from(tile)]);
                    *rise = (price + estimate.share(tile, blank) - estimate.share(tile, cell))
                        << (8 * direction);
                }
            }
        }
        counter
    }

    /// The moves that raise f by no more than `slack`, found by subtracting four bytes at once.
    #[inline(always)]
    fn fitting(&self, tiles: u64, blank: usize, slack: Cost) -> u32 {
        let (shifts, rises) = (&self.shifts[blank % 16], &self.rises[blank % 16]);
        let rise = |direction: usize| rises[direction][(tiles >> shifts[direction]) as usize % 16];
        let left = (slack * 0x0101_0101 + 0x8080_8080) - (rise(0) | rise(1) | rise(2) | rise(3));
        (left & 0x8080_8080).wrapping_mul(0x0020_4081) >> 28
    }

    /// Counts all below the `untried` moves of `grid`, if that is small and holds no goal.
    pub fn subtrees(
        &self,
        grid: Grid,
        goal: Grid,
        untried: u32,
        slack: Cost,
        most: u64,
    ) -> Option<Skipped> {
        if slack > self.most_slack {
            return None;
        }
        let extra = slack << SLACK_SHIFT | u32::from(grid.blank) << EXTRA_SHIFT;
        let fitting = self.fitting(grid.tiles, grid.blank.into(), slack) & untried;
        let root = Entry { board: grid.tiles, extra, fitting };
        census::count(root, untried.count_ones(), most, |parent, direction| {
            let (from, direction) =
                ((parent.extra >> EXTRA_SHIFT) as usize % 16, direction as usize % 4);
            let Arrival { blank, moves, children } = self.arrivals[from][direction];
            let before = Grid { tiles: parent.board, blank: from as u8, ..goal };
            let rise =
                self.rises[from][direction][usize::from(before.tile(blank))] >> (8 * direction);
            let (board, slack) = (before.slide(blank).tiles, (parent.extra >> SLACK_SHIFT) - rise);
            let extra = slack << SLACK_SHIFT
                | u32::from(blank) << EXTRA_SHIFT
                | ((parent.extra & 0xff) + 1);
            let fitting = self.fitting(board, blank.into(), slack) & u32::from(moves);
            Child {
                entry: Entry { board, extra, fitting },
                children: children.into(),
                is_goal: board == goal.tiles,
            }
        })
    }
}
