//! Fast-forwarding for the sliding tiles, with any h that is a sum over the tiles.

use super::estimate::Estimate;
use super::grid::Grid;
use crate::search::census::{self, Entry, Expansion, List};
use crate::search::{Cost, Skipped};

// Above its depth, an entry's `extra` holds the blank's cell and then the slack: the bound less f.
// So a child that does not fit has the top bit set.
const BLANK: u32 = 8;
const SLACK: u32 = 16;

/// One direction from one cell of the blank.
#[derive(Clone, Copy, Default)]
struct Slide {
    /// A 1 in the two cells that trade places.
    swap: u64,
    /// Where the tile that moves lies in the packed grid.
    shift: u32,
    /// The moves that may follow.
    moves: u32,
    /// For each tile, what the move adds to `extra`, modulo 2^32.
    change: [u32; 16],
}

impl Slide {
    #[inline(always)]
    fn follow(&self, parent: Entry, direction: u32, list: &mut List) {
        let tile = parent.board >> self.shift & 15;
        let extra = parent.extra.wrapping_add(self.change[tile as usize]);
        let fits = (!extra & parent.moves << (31 - direction)) >> 31 == 1;
        list.push_if(
            fits,
            Entry { board: parent.board ^ (tile * self.swap), extra, moves: self.moves },
        );
    }
}

pub struct Counter {
    slides: Box<[[Slide; 4]; 16]>,
    /// Subtrees with more slack than this are too large to count at once.
    most_slack: Cost,
}

impl Counter {
    pub fn new(estimate: &Estimate, side: u8, next_moves: impl Fn(u8, usize) -> u32) -> Self {
        let mut slides = Box::new([[Slide::default(); 4]; 16]);
        for (blank, slides) in (0..side * side).zip(slides.iter_mut()) {
            for (direction, slide) in slides.iter_mut().enumerate() {
                let Some(cell) = Grid::neighbour(side, blank, direction) else {
                    continue;
                };
                slide.swap = 1 << (4 * blank) | 1 << (4 * cell);
                slide.shift = 4 * u32::from(cell);
                slide.moves = next_moves(cell, direction);
                for (tile, change) in (0..side * side).zip(&mut slide.change) {
                    let price = Cost::from(estimate.prices[usize::from(tile)]);
                    let rise = price + estimate.share(tile, blank) - estimate.share(tile, cell);
                    let (gained, lost) = (u32::from(cell) << BLANK | 1, u32::from(blank) << BLANK);
                    *change = gained.wrapping_sub(rise << SLACK | lost);
                }
            }
        }
        Self { slides, most_slack: if estimate.prices[2] == 1 { 4 } else { 24 } }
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
        let extra = slack << SLACK | u32::from(grid.blank) << BLANK;
        let slides = &*self.slides;
        census::count(Entry { board: grid.tiles, extra, moves: untried }, most, |parent, list| {
            let slides = &slides[(parent.extra >> BLANK) as usize % 16];
            // Written out, since a loop stays a loop when the build favours size.
            slides[0].follow(parent, 0, list);
            slides[1].follow(parent, 1, list);
            slides[2].follow(parent, 2, list);
            slides[3].follow(parent, 3, list);
            let expansion = Expansion { children: parent.moves.count_ones(), extra: parent.extra };
            (parent.board != goal.tiles).then_some(expansion)
        })
    }
}
