//! An arrangement of sliding tiles, four bits a cell.

use crate::fault::{Code, Result};
use crate::input::{Scanner, joined, narrow};
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub tiles: u64,
    pub blank: u8,
    /// 3 or 4.
    pub side: u8,
}

/// The tiles tell the rest.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tiles.hash(hasher);
    }
}

impl Grid {
    fn of(side: u8, tile_at: impl Fn(u8) -> u8) -> Self {
        let cells = 0..side * side;
        let tiles = cells.clone().map(|cell| u64::from(tile_at(cell)) << (4 * cell)).sum();
        Self { tiles, blank: cells.clone().find(|&cell| tile_at(cell) == 0).unwrap_or(0), side }
    }

    /// The two goals in common use: the blank last, and the blank first.
    pub fn usual_goals(side: u8) -> [Self; 2] {
        [1, 0].map(|first| Self::of(side, |cell| (cell + first) % (side * side)))
    }

    #[inline(always)]
    pub fn tile(self, cell: u8) -> u8 {
        (self.tiles >> (4 * cell) & 15) as u8
    }

    pub fn cells(self) -> impl Iterator<Item = u8> {
        (0..self.side * self.side).map(move |cell| self.tile(cell))
    }

    /// The cell above, left of, right of or below `cell`.
    pub fn neighbour(side: u8, cell: u8, direction: usize) -> Option<u8> {
        match direction {
            0 => cell.checked_sub(side),
            1 => (!cell.is_multiple_of(side)).then(|| cell - 1),
            2 => (cell % side < side - 1).then(|| cell + 1),
            _ => (cell / side < side - 1).then(|| cell + side),
        }
    }

    /// Swaps the blank with the tile in `cell`.
    #[inline(always)]
    pub fn slide(self, cell: u8) -> Self {
        let tile = u64::from(self.tile(cell));
        Self {
            tiles: self.tiles ^ tile << (4 * cell) ^ tile << (4 * self.blank),
            blank: cell,
            ..self
        }
    }

    /// No move changes this, and grids that agree in it can reach each other.
    pub fn parity(self) -> usize {
        let smaller_later =
            |(at, tile)| self.cells().skip(at).filter(|&later| later < tile).count();
        let inversions: usize = self.cells().enumerate().map(smaller_later).sum();
        (inversions + usize::from(self.blank / self.side + self.blank % self.side)) % 2
    }

    pub fn text(self) -> String {
        joined(&self.cells().collect::<Vec<_>>(), " ")
    }

    pub fn parse(text: &str) -> Result<Self> {
        // Judges and textbooks also write the blank as x, _ or *.
        let blank_as_zero = |c| if matches!(narrow(c), 'x' | 'X' | '_' | '*') { '0' } else { c };
        let text: String = text.chars().map(blank_as_zero).collect();
        let mut tiles = Scanner::new("/").all(&text, Scanner::number)?;
        // A 3×3 needs no spaces between its tiles.
        let digits = Scanner::new("/").all(&text, Scanner::digit)?;
        if digits.len() == 9 && matches!(tiles.len(), 1 | 3) {
            tiles = digits;
        }
        let side = match tiles.len() {
            9 => 3,
            16 => 4,
            count => return Err(Code::TileCount.quoting(&[&count])),
        };
        for (at, tile) in tiles.iter().enumerate() {
            if tile.value >= tiles.len() as u64 {
                return Err(Code::BadTile
                    .quoting(&[&tile.value, &(tiles.len() - 1)])
                    .at(tile.place));
            }
            if tiles[..at].iter().any(|earlier| earlier.value == tile.value) {
                return Err(Code::RepeatedTile.quoting(&[&tile.value]).at(tile.place));
            }
        }
        Ok(Self::of(side, |cell| tiles[usize::from(cell)].value as u8))
    }
}
