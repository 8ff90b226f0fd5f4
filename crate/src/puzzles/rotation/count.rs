//! Fast-forwarding for the Rotation Game: all eight children of a board are tested at once.

use super::board::{BIT, Board, LINES, PULLS, UNDO};
use crate::search::census::{self, Child, EXTRA_SHIFT, Entry};
use crate::search::{Cost, Skipped};
use std::sync::LazyLock;

/// Each unit of slack, the bound less f, makes a subtree about seven times as large.
const MOST_SLACK: Cost = 2;

/// Set in a [`Fits`] entry when the digit fills the centre.
const FULL: u32 = 1 << 16;

/// By a node's room and one digit's centre byte: in the low byte, the moves after which that digit
/// fits the bound in any case; in the next, those after which it fits if they bring in its tile.
type Fits = [[u32; 256]; 16];

fn fits(h: fn(u32) -> Cost) -> Box<Fits> {
    let mut table = Box::new([[0; 256]; 16]);
    for centre in 0..256u32 {
        let missing = 8 - centre.count_ones();
        let losing = (0..8).map(|m| (centre >> BIT[LINES[m][2] as usize] & 1) << m).sum::<u32>();
        for (room, row) in (0..).zip(table.iter_mut()) {
            let fit = |missing| if h(missing) < room { 0xff } else { 0 };
            let moves = |missing| fit(missing) & !losing | fit(missing + 1) & losing;
            row[centre as usize] = match missing {
                0 => FULL,
                _ => moves(missing) | moves(missing - 1) << 8,
            };
        }
    }
    table
}

static TEXTBOOK: LazyLock<Box<Fits>> = LazyLock::new(|| fits(|missing| missing));
static NO_HEURISTIC: LazyLock<Box<Fits>> = LazyLock::new(|| fits(|_| 0));

/// The moves whose children fit the bound, and whether `board` is a goal.
#[inline(always)]
fn fitting(fits: &Fits, board: Board, room: Cost) -> (u32, bool) {
    let row = &fits[room as usize % 16];
    let [a, b, c] =
        board.placements().map(|tiles| row[tiles as u8 as usize] & (tiles | FULL | 0xff));
    let any = a | b | c;
    ((any | any >> 8) & 0xff, any >= FULL)
}

/// Counts all below the `untried` moves of `board`, if that is small and holds no goal.
pub fn subtrees(
    board: Board,
    untried: u32,
    room: Cost,
    textbook: bool,
    skip_undo: bool,
    most: u64,
) -> Option<Skipped> {
    let (h, fits) = if textbook { (board.missing(), &TEXTBOOK) } else { (0, &NO_HEURISTIC) };
    if room > h + MOST_SLACK + Cost::from(!textbook) * 2 {
        return None;
    }
    let (fits, pulls) = (&***fits, &**PULLS);
    let allowed = UNDO.map(|undo| !(u32::from(skip_undo) << undo));
    let children = 8 - u32::from(skip_undo);

    let fit = fitting(fits, board, room).0 & untried;
    let root = Entry { board: board.0, extra: room << EXTRA_SHIFT, fitting: fit };
    census::count(root, untried.count_ones(), most, |parent, line| {
        let board = pulls.board(Board(parent.board), line as usize);
        let extra = parent.extra - (1 << EXTRA_SHIFT) + 1;
        let (fit, is_goal) = fitting(fits, board, extra >> EXTRA_SHIFT);
        let entry = Entry { board: board.0, extra, fitting: fit & allowed[line as usize % 8] };
        Child { entry, children, is_goal }
    })
}
