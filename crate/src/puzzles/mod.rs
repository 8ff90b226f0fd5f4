//! One folder a puzzle, and what each must provide.

mod census;
pub mod egyptian;
mod puzzle;
pub mod rotation;
mod solver;
pub mod tiles;

pub use puzzle::{CutReason, Puzzle};
pub use solver::{Progress, Solver};

/// Moves named by single letters.
fn letter(letters: &str, via: u8) -> String {
    char::from(letters.as_bytes()[usize::from(via)]).into()
}

/// Takes the lowest move out of a set of them.
fn take_first(moves: &mut u32) -> Option<u8> {
    let first = (*moves != 0).then(|| moves.trailing_zeros() as u8)?;
    *moves &= *moves - 1;
    Some(first)
}
