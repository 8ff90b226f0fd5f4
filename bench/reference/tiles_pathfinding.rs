//! The `pathfinding` crate's A* on 15-puzzles, written for speed: a state is one word, h comes from
//! a table, and nothing is allocated for a node's children.
//!
//! It reads a puzzle a line. It prints each one's cost, then the nodes expanded and the milliseconds.

use pathfinding::prelude::astar;
use std::time::Instant;

/// Four bits a cell. The blank is 0, and is last in the goal.
const GOAL: u64 = 0x0fed_cba9_8765_4321;

fn tile(tiles: u64, cell: u32) -> u64 {
    tiles >> (4 * cell) & 15
}

fn slides(tiles: u64) -> impl Iterator<Item = (u64, u32)> {
    let filled = (tiles | tiles >> 1 | tiles >> 2 | tiles >> 3) & 0x1111_1111_1111_1111;
    let blank = (filled ^ 0x1111_1111_1111_1111).trailing_zeros() / 4;
    let (row, column) = (blank / 4, blank % 4);
    let cells = [(row > 0, -4), (column > 0, -1), (column < 3, 1), (row < 3, 4)];
    cells.into_iter().filter(|(is_there, _)| *is_there).map(move |(_, by)| {
        let cell = blank.wrapping_add_signed(by);
        (tiles ^ tile(tiles, cell) << (4 * cell) ^ tile(tiles, cell) << (4 * blank), 1)
    })
}

fn main() {
    let distance = |tile: usize, cell: usize| match tile.checked_sub(1) {
        Some(home) => ((cell / 4).abs_diff(home / 4) + (cell % 4).abs_diff(home % 4)) as u32,
        None => 0,
    };
    let table: [[u32; 16]; 16] =
        std::array::from_fn(|tile| std::array::from_fn(|cell| distance(tile, cell)));
    let h =
        |&tiles: &u64| (0..16).map(|cell| table[tile(tiles, cell) as usize][cell as usize]).sum();
    let read = |line: String| {
        line.split(' ').rfold(0, |tiles, tile| tiles << 4 | tile.parse::<u64>().unwrap())
    };
    let puzzles: Vec<u64> = std::io::stdin().lines().map(|line| read(line.unwrap())).collect();

    let (began, mut expanded) = (Instant::now(), 0);
    let mut solve = |start| {
        let children = |&tiles: &u64| {
            expanded += 1;
            slides(tiles)
        };
        astar(start, children, h, |&tiles| tiles == GOAL).unwrap().1.to_string()
    };
    let costs: Vec<_> = puzzles.iter().map(&mut solve).collect();
    println!("{}\n{expanded}\n{}", costs.join(" "), began.elapsed().as_secs_f64() * 1000.0);
}
