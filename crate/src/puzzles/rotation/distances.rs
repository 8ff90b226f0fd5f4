//! How many moves each placement of one digit needs to fill the centre.
//!
//! The table grows outward from the goal, breadth first, only as far as it is asked to. There is
//! one for each number of tiles, shared by every board.

use super::board::{PULLS, Placement, missing_from_centre};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// No placement of eight or more tiles is further from the goal.
pub const FURTHEST: u32 = 14;

const HALF: usize = 1 << 12;

pub struct Distances {
    /// A placement's rank is the start of its upper half plus the offset of its lower half.
    starts: Box<[u32; HALF]>,
    offsets: Box<[u16; HALF]>,
    /// The distance plus one by rank, or 0 where it is not known yet. Two to a byte, since touching
    /// fresh memory is much of what a first answer costs.
    known: Box<[Cell<u8>]>,
    /// Every placement this near is known.
    radius: Cell<u32>,
    /// Placements at the radius that have yet to be expanded, and those found beyond it.
    rings: RefCell<(Vec<Placement>, Vec<Placement>)>,
}

thread_local! {
    static BY_TILE_COUNT: RefCell<[Option<Rc<Distances>>; 25]> = RefCell::default();
}

impl Distances {
    /// `None` for fewer than eight tiles, which can never fill the centre.
    pub fn shared(tiles: u32) -> Option<Rc<Self>> {
        let build = || Rc::new(Self::new(tiles));
        let get = |all: &mut [Option<_>; 25]| all[tiles as usize].get_or_insert_with(build).clone();
        (tiles >= 8).then(|| BY_TILE_COUNT.with_borrow_mut(get))
    }

    fn new(tiles: u32) -> Self {
        let (mut starts, mut offsets) = (Box::new([0; HALF]), Box::new([0; HALF]));
        let mut halves_with = [0u16; 25];
        for (half, offset) in offsets.iter_mut().enumerate() {
            *offset = halves_with[half.count_ones() as usize];
            halves_with[half.count_ones() as usize] += 1;
        }
        let mut size = 0;
        for (half, start) in starts.iter_mut().enumerate() {
            *start = size;
            let others = tiles.checked_sub(half.count_ones());
            size += others.map_or(0, |others| u32::from(halves_with[others as usize]));
        }
        let known = vec![0; size.div_ceil(2) as usize].into_iter().map(Cell::new).collect();
        let (radius, rings) = Default::default();
        let table = Self { starts, offsets, known, radius, rings };

        // With eight tiles, none is left for the arms.
        let arms = 0..if tiles == 8 { 1 } else { 1u32 << 16 };
        let goals: Vec<_> =
            arms.filter(|a| a.count_ones() == tiles - 8).map(|a| a << 8 | 0xff).collect();
        for &goal in &goals {
            table.record(goal, 0);
        }
        table.rings.borrow_mut().0 = goals;
        table
    }

    #[inline]
    fn entry(&self, placement: Placement) -> (&Cell<u8>, usize) {
        let (upper, lower) = ((placement >> 12) as usize % HALF, placement as usize % HALF);
        let rank = self.starts[upper] as usize + self.offsets[lower] as usize;
        (&self.known[rank / 2], rank % 2 * 4)
    }

    /// False if its distance is known already.
    #[inline]
    fn record(&self, placement: Placement, distance: u32) -> bool {
        let (byte, shift) = self.entry(placement);
        let unknown = byte.get() >> shift & 15 == 0;
        if unknown {
            byte.set(byte.get() | (distance as u8 + 1) << shift);
        }
        unknown
    }

    pub fn radius(&self) -> u32 {
        self.radius.get()
    }

    /// Expands up to `placements` more, stopping at `radius`. True when that is reached.
    pub fn grow(&self, radius: u32, placements: u64) -> bool {
        let pulls = &**PULLS;
        let (ring, next) = &mut *self.rings.borrow_mut();
        for _ in 0..placements {
            if self.radius() >= radius {
                break;
            }
            let Some(placement) = ring.pop() else {
                *ring = std::mem::take(next);
                self.radius.set(self.radius() + 1);
                continue;
            };
            for line in 0..8 {
                let neighbour = pulls.placement(placement, line);
                if self.record(neighbour, self.radius() + 1) {
                    next.push(neighbour);
                }
            }
        }
        self.radius() >= radius
    }

    /// The distance if it is within `radius`, else the best that can be said without it. What
    /// the table knows beyond `radius` is ignored, so step numbers never depend on earlier work.
    #[inline]
    pub fn at_least(&self, placement: Placement, radius: u32) -> u32 {
        let (byte, shift) = self.entry(placement);
        let distance = u32::from(byte.get() >> shift & 15).wrapping_sub(1);
        if distance <= radius { distance } else { missing_from_centre(placement).max(radius + 1) }
    }
}
