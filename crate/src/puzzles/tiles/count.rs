//! Fast-forwarding for the sliding tiles, with any h that is a sum over the tiles.

use super::estimate::Estimate;
use super::grid::Grid;
use crate::puzzles::census::{self, Entry, Expansion, List};
use crate::search::{Cost, Skipped};

// Above its depth, an entry's `extra` holds a byte for its kind, which is the blank's cell and a bit
// for each move that may follow. Above that is the slack, the bound less f, and then a guard bit
// that stays set as long as the slack is not negative.
const KIND: u32 = 8;
const SLACK: u32 = 16;
const FITS: u32 = 1 << 31;

fn kind(blank: u8, moves: u32) -> u32 {
    u32::from(blank) << 4 | moves
}

/// One direction from one cell of the blank.
#[derive(Clone, Copy)]
struct Slide {
    /// A 1 in the two cells that trade places.
    swap: u64,
    /// Where the tile that moves lies in the packed grid.
    shift: u64,
    /// For each tile, what the move adds to the parent's depth and slack, modulo 2^32.
    change: [u32; 16],
}

/// Fills up the list of a node with fewer moves. Its child never fits.
const NO_SLIDE: Slide = Slide { swap: 0, shift: 0, change: [FITS; 16] };

impl Slide {
    #[inline(always)]
    fn follow(&self, board: u64, extra: u32, list: &mut List) {
        let tile = board >> self.shift & 15;
        let extra = extra.wrapping_add(self.change[tile as usize]);
        list.push_if(extra >= FITS, Entry { board: board ^ (tile * self.swap), extra });
    }
}

pub struct Counter {
    /// The first is [`NO_SLIDE`].
    slides: Box<[Slide; 64]>,
    /// For each kind of node, the places of its slides.
    by_kind: Box<[[u8; 4]; 256]>,
    /// Subtrees with more slack than this are too large to count at once.
    most_slack: Cost,
}

impl Counter {
    pub fn new(estimate: &Estimate, side: u8, next_moves: impl Fn(u8, usize) -> u32) -> Self {
        let (mut slides, mut by_kind) = (Box::new([NO_SLIDE; 64]), Box::new([[0; 4]; 256]));
        let mut place = 0;
        for blank in 0..side * side {
            for direction in 0..4 {
                let Some(cell) = Grid::neighbour(side, blank, direction) else {
                    continue;
                };
                place += 1;
                let slide = &mut slides[usize::from(place)];
                slide.swap = 1 << (4 * blank) | 1 << (4 * cell);
                slide.shift = 4 * u64::from(cell);
                let arrival = kind(cell, next_moves(cell, direction)) << KIND | 1;
                for (tile, change) in (0..side * side).zip(&mut slide.change) {
                    let price = Cost::from(estimate.prices[usize::from(tile)]);
                    let rise = price + estimate.share(tile, blank) - estimate.share(tile, cell);
                    *change = arrival.wrapping_sub(rise << SLACK);
                }
                for moves in (0..16u32).filter(|moves| moves >> direction & 1 == 1) {
                    let earlier = (moves % (1 << direction)).count_ones();
                    by_kind[kind(blank, moves) as usize][earlier as usize] = place;
                }
            }
        }
        Self { slides, by_kind, most_slack: if estimate.prices[2] == 1 { 4 } else { 24 } }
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
        let extra = FITS | slack << SLACK | kind(grid.blank, untried) << KIND;
        let (slides, by_kind) = (&*self.slides, &*self.by_kind);
        census::count(Entry { board: grid.tiles, extra }, most, |Entry { board, extra }, list| {
            let kind = (extra >> KIND) as u8;
            let (places, rest) = (&by_kind[usize::from(kind)], extra & !(0xff << KIND));
            // Three always, since a branch on how many there are would be mispredicted.
            slides[usize::from(places[0] % 64)].follow(board, rest, list);
            slides[usize::from(places[1] % 64)].follow(board, rest, list);
            slides[usize::from(places[2] % 64)].follow(board, rest, list);
            if places[3] != 0 {
                slides[usize::from(places[3] % 64)].follow(board, rest, list);
            }
            (board != goal.tiles).then_some(Expansion { children: (kind & 15).count_ones(), extra })
        })
        // The search has counted the root's own expansion.
        .map(|all| Skipped { expanded: all.expanded - 1, ..all })
    }
}
