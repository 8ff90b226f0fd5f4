//! Some boards at each true distance, with the digits of the start. The solved boards alone are tens
//! of thousands, so the very nearest would tell little.

use super::board::CENTRE;
use super::distances::FURTHEST;
use super::{Board, Heuristic, LETTERS, MoveOrder, Rotation};
use crate::puzzles::{Puzzle, Sample, Sampled};
use fastrand::Rng;

const AT_EACH_DISTANCE: usize = 4000;

fn some_of(mut boards: Vec<Board>, random: &mut Rng) -> Vec<Board> {
    boards.sort_unstable_by_key(|board| board.0);
    boards.dedup();
    random.shuffle(&mut boards);
    boards.truncate(AT_EACH_DISTANCE);
    boards
}

/// `None` if there are too few of `digit`.
fn solved(start: Board, digit: u8, random: &mut Rng) -> Option<Board> {
    let mut rest: Vec<_> = (0..24).map(|cell| start.digit(cell)).collect();
    for _ in CENTRE {
        rest.swap_remove(rest.iter().position(|&other| other == digit)?);
    }
    random.shuffle(&mut rest);
    (0..24).try_fold(Board::default(), |board, cell| {
        let digit = if CENTRE.contains(&cell) { digit } else { rest.pop()? };
        Some(board.with(cell.into(), digit.into()))
    })
}

pub fn rings(start: Board) -> Sample<Board> {
    let truth = Heuristic::Table { radius: FURTHEST };
    let perfect = Rotation::new(start, truth, MoveOrder::usual(LETTERS), false);
    let mut random = Rng::with_seed(1343);
    let digits = [1, 2, 3].into_iter().cycle().take(3 * AT_EACH_DISTANCE);
    let goals = digits.filter_map(|digit| solved(start, digit, &mut random)).collect();
    let (mut ring, mut further, mut distance) = (some_of(goals, &mut random), Vec::new(), 0);
    Box::new(move || match ring.pop_if(|_| perfect.prepare()) {
        Some(board) => {
            let around = perfect.edges(&board).map(|edge| edge.to);
            further.extend(around.filter(|&next| perfect.estimate(next) > distance));
            Sampled::State(board, Some(distance))
        }
        None if !ring.is_empty() => Sampled::Wait,
        None if further.is_empty() => Sampled::Enough,
        None => {
            (ring, distance) = (some_of(std::mem::take(&mut further), &mut random), distance + 1);
            Sampled::Wait
        }
    })
}
