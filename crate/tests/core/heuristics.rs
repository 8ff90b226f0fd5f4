//! What the lesson claims about heuristics and algorithms.

use crate::oracle;
use crate::support::*;
use ida_star::input::Spec;
use ida_star::instance::Instance;
use ida_star::puzzles::Puzzle;
use ida_star::puzzles::rotation::{Board, Rotation};
use ida_star::puzzles::tiles::{Grid, Tiles};
use ida_star::search::Problem;
use ida_star::search::best_first::Tally;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

/// Dijkstra from the goal. Every move can be undone at the same cost.
fn distances(
    goal: Vec<u8>,
    children: impl Fn(&[u8]) -> Vec<(u128, u32, Vec<u8>)>,
) -> HashMap<Vec<u8>, u32> {
    let (mut known, mut queue) =
        (HashMap::from([(goal.clone(), 0)]), BinaryHeap::from([Reverse((0, goal))]));
    while let Some(Reverse((distance, cells))) = queue.pop() {
        for (_, cost, next) in children(&cells) {
            if known.get(&next).is_none_or(|&other| distance + cost < other) {
                known.insert(next.clone(), distance + cost);
                queue.push(Reverse((distance + cost, next)));
            }
        }
    }
    known
}

fn read<P: Puzzle>(input: &str, options: Options) -> P {
    let puzzle = P::read(&mut Spec::new(input, options)).unwrap();
    while !puzzle.prepare() {}
    puzzle
}

#[test]
fn no_rotation_heuristic_overestimates_any_placement() {
    let goal = (0..24).map(|cell| u8::from(oracle::CENTRE.contains(&cell))).collect();
    let all = distances(goal, oracle::pulls);
    let mut by_distance = [0; 15];
    all.values().for_each(|&distance| by_distance[distance as usize] += 1);
    assert_eq!(
        by_distance,
        [1, 8, 44, 208, 876, 3220, 10498, 30236, 73982, 146466, 208170, 178588, 72941, 10045, 188]
    );

    let [textbook, table, perfect] = ["textbook", "table", "perfect"]
        .map(|name| read::<Rotation>(SOLVED_BOARD, &[("heuristic", name)]));
    for (cells, &distance) in &all {
        // The twos and threes share the other cells. Any digit's distance bounds the board's.
        let mut others = [2, 3].into_iter().cycle();
        let digits: Vec<u8> =
            cells.iter().map(|&one| if one == 1 { 1 } else { others.next().unwrap() }).collect();
        let board =
            (0..24).fold(Board::default(), |board, cell| board.with(cell, digits[cell].into()));
        let of_digit =
            |digit| all[&digits.iter().map(|&d| u8::from(d == digit)).collect::<Vec<_>>()];
        let truth = distance.min(of_digit(2)).min(of_digit(3));
        assert!(oracle::CENTRE.iter().filter(|&&at| cells[at] == 0).count() as u32 <= distance);
        assert!(textbook.h(&board) <= table.h(&board) && table.h(&board) <= truth);
        assert_eq!(perfect.h(&board), truth);
    }
}

#[test]
fn no_tiles_heuristic_overestimates_any_3_by_3() {
    for cost in ["unit", "tile"] {
        let all = distances(vec![1, 2, 3, 4, 5, 6, 7, 8, 0], |cells| {
            oracle::slides(cells, cost == "tile")
        });
        assert_eq!(all.len(), 181_440);
        let ladder = ["none", "misplaced", "textbook", "conflict"]
            .map(|name| read::<Tiles>(SOLVED_EIGHT, &[("heuristic", name), ("cost", cost)]));
        let mut conflicts = 0;
        for (cells, &distance) in &all {
            let grid = Grid::parse(&format!("{cells:?}")).unwrap();
            let h = ladder.each_ref().map(|puzzle| puzzle.h(&grid));
            assert!(h.is_sorted() && h[3] <= distance, "{cells:?}: {h:?} against {distance}");
            conflicts += usize::from(h[3] > h[2]);
        }
        assert!(conflicts > all.len() / 4);
    }
}

fn best_first(instance: &Rc<dyn Instance>, informed: bool, cap: usize) -> Tally {
    let mut search = instance.best_first(informed, cap).unwrap();
    while !search.work().unwrap() {}
    search.tally()
}

/// Each heuristic of the ladder is at least the one before it.
fn check_ladder(puzzle: &str, input: &str, options: Options, ladder: &[&str]) {
    let (answer, cost) = solve(&open(puzzle, input, options));
    let mut weaker = HashMap::new();
    for heuristic in ladder {
        let instance = open(puzzle, input, &[options, &[("heuristic", heuristic)]].concat());
        let timeline = measured(&instance);
        assert_eq!(timeline.frontier().best_moves().unwrap(), answer, "{input} {heuristic}");
        for round in timeline.rounds() {
            assert!(
                weaker.insert(round.bound, round.nodes).is_none_or(|nodes| round.nodes <= nodes),
                "{input} {heuristic}"
            );
        }
        if puzzle != "egyptian" {
            for informed in [false, true] {
                assert_eq!(best_first(&instance, informed, 400_000).cost, Some(cost));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn all_agree_and_a_larger_h_is_never_worse_on_boards(input in "[123]{24}") {
        prop_assume!(solve(&open("rotation", &input, &[])).1 <= 6);
        check_ladder("rotation", &input, &[], &["none", "textbook", "table", "perfect"]);
    }

    #[test]
    fn all_agree_and_a_larger_h_is_never_worse_on_tiles(seed: u64, moves in 0..14u32, by_tile: bool) {
        let options = [("cost", if by_tile { "tile" } else { "unit" })];
        let input = scrambled("tiles", SOLVED_EIGHT, moves, seed);
        check_ladder("tiles", &input, &options, &["none", "misplaced", "textbook", "conflict"]);
    }

    #[test]
    fn all_agree_and_a_larger_h_is_never_worse_on_fractions(b in 2..200u32, a: u32) {
        let input = format!("{}/{b}", 1 + a % (b - 1));
        prop_assume!(solve(&open("egyptian", &input, &[])).1 <= 5);
        check_ladder("egyptian", &input, &[], &["textbook", "capped", "pairs"]);
    }

    /// With any mix of digits, the perfect h of the start is the length of the textbook's answer.
    #[test]
    fn perfect_is_exact_on_uneven_boards(input in "[123]{24}") {
        let start = open("rotation", &input, &[("heuristic", "perfect")]).replay(&[]).unwrap().remove(0);
        let timeline = measured(&open("rotation", &input, &[]));
        prop_assert_eq!(start.h, timeline.frontier().bound);
    }
}

#[test]
fn best_first_stops_at_its_cap_and_cannot_start_on_fractions() {
    let tally = best_first(&open("rotation", "121332222211333113311223", &[]), false, 1000);
    assert_eq!((tally.out_of_memory, tally.open + tally.closed, tally.cost), (true, 1000, None));
    assert!(open("egyptian", "19/45", &[]).best_first(true, 1000).is_err());
}
