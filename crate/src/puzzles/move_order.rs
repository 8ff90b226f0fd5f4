//! The order in which the moves of a board or of the tiles are tried.
//!
//! A move is numbered by its rank in that order. The rules know it by its place among the letters.

use crate::fault::{Code, Result};
use crate::input::{Kind, PuzzleOption, SpecReader, narrow};

#[derive(Clone, Copy)]
pub struct MoveOrder {
    letters: &'static str,
    /// A byte for each rank.
    places: u64,
}

impl MoveOrder {
    const AS_LISTED: u64 = 0x0706_0504_0302_0100;

    pub const fn option(letters: &'static str) -> PuzzleOption {
        let help = "the order in which the moves are tried";
        PuzzleOption { name: "order", kind: Kind::Text, default: letters, help }
    }

    pub fn usual(letters: &'static str) -> Self {
        Self { letters, places: Self::AS_LISTED }
    }

    pub fn read(spec: &mut SpecReader, letters: &'static str) -> Result<Self> {
        spec.text(&Self::option(letters), |text| {
            let fault = || Code::BadOrder.quoting(&[&text, &letters]);
            let (mut places, mut seen) = (Self::AS_LISTED.to_le_bytes(), 0u32);
            let is_a_move = |c: &char| c.is_ascii_alphanumeric() || *c > '\u{2fff}';
            for c in text.chars().map(narrow).filter(is_a_move) {
                let place = letters.chars().position(|letter| letter.eq_ignore_ascii_case(&c));
                let place = place.filter(|place| seen >> place & 1 == 0).ok_or_else(fault)?;
                places[seen.count_ones() as usize] = place as u8;
                seen |= 1 << place;
            }
            let order = Self { letters, places: u64::from_le_bytes(places) };
            (seen.count_ones() as usize == letters.len()).then_some(order).ok_or_else(fault)
        })
    }

    #[inline]
    pub fn place(self, rank: u8) -> usize {
        usize::from((self.places >> (rank % 8 * 8)) as u8)
    }

    pub fn label(self, rank: u8) -> String {
        char::from(self.letters.as_bytes()[self.place(rank)]).into()
    }

    /// A set of moves by their ranks, given a test of their places.
    pub fn ranks(self, wanted: &dyn Fn(usize) -> bool) -> u8 {
        let all = 0..self.letters.len() as u8;
        all.filter(|&rank| wanted(self.place(rank))).map(|rank| 1 << rank).sum()
    }

    /// A set of moves by their places, given it by their ranks.
    #[inline]
    pub fn places(self, mut ranks: u32) -> u32 {
        if self.places == Self::AS_LISTED {
            return ranks;
        }
        std::iter::from_fn(|| take_first(&mut ranks)).map(|rank| 1 << self.place(rank)).sum()
    }
}

/// Takes the lowest move out of a set of them.
pub fn take_first(moves: &mut u32) -> Option<u8> {
    let first = (*moves != 0).then(|| moves.trailing_zeros() as u8)?;
    *moves &= *moves - 1;
    Some(first)
}
