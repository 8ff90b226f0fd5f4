//! Two heuristics on one tree, against the two searches run apart.

use crate::maps::*;
use crate::support::*;
use ida_star::analysis::{BAR_FIELDS, Branch, Second, Timeline, TreeNode};
use ida_star::catalog::AnyPuzzle;
use ida_star::search::Outcome;
use proptest::prelude::*;
use std::collections::HashMap;
use std::rc::Rc;

fn flattened(branch: &Branch) -> Vec<&TreeNode> {
    [&branch.node].into_iter().chain(branch.children.iter().flat_map(flattened)).collect()
}

fn check(open: impl Fn(Options) -> Rc<dyn AnyPuzzle>, [weak, strong]: [&str; 2], swaps: bool) {
    let steps = |heuristic| {
        open(&[("heuristic", heuristic)]).steps().map(Result::unwrap).collect::<Vec<_>>()
    };
    let (weaker, stronger) = (steps(weak), steps(strong));
    let visits: HashMap<_, _> = stronger.iter().map(|it| ((it.bound, &it.path[..]), it)).collect();
    let second = |index: u64| {
        let step = &weaker[index as usize];
        match visits.get(&(step.bound, &step.path[..])) {
            None => Second::Spared,
            Some(it) if it.outcome == Outcome::Cutoff && step.outcome == Outcome::Expand => {
                Second::Cuts
            }
            Some(_) => Second::Same,
        }
    };
    let [own, other] = if swaps { [strong, weak] } else { [weak, strong] };
    let mut timeline = Timeline::new(open(&[("heuristic", own), ("versus", other)]));
    for step in weaker.iter().step_by(weaker.len() / 40 + 1) {
        let moment = in_slices(|clock| timeline.moment(step.index, clock));
        assert_eq!(moment.step, *step);
        let elders = moment.siblings.iter().flat_map(|row| &row.earlier);
        for node in
            moment.nodes.iter().chain(elders).chain(moment.whole_round.iter().flat_map(flattened))
        {
            assert_eq!(node.second, Some(second(node.index)));
        }
        let versus = moment.versus.unwrap();
        let nearest = (0..=step.path.len())
            .rev()
            .find_map(|depth| visits.get(&(step.bound, &step.path[..depth])));
        assert_eq!(
            versus.parting.map(|it| (it.depth, it.h)),
            nearest.map(|it| (it.path.len(), it.h))
        );
        if let Some(cut) = moment.nodes.iter().find(|it| it.second == Some(Second::Cuts)) {
            let (path, after) =
                (&weaker[cut.index as usize].path, &weaker[cut.index as usize + 1..]);
            let below = after.iter().take_while(|it| it.path.len() > path.len()).count();
            assert_eq!((versus.saved, versus.saves_more), (below as u64, false));
        }
    }
    timeline.measure_thoroughly(NO_HURRY).unwrap();
    assert_eq!(timeline.survey().stronger_nodes, Some(stronger.len() as u64));
    for bar in timeline.bars(0, 500, 1, NO_HURRY).0.chunks(BAR_FIELDS) {
        assert_eq!(bar[3] == 3.0, second(bar[0] as u64) == Second::Spared);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn on_boards_and_tiles(seed: u64, swaps: bool) {
        let input = scrambled("rotation", SOLVED_BOARD, 2, seed);
        for pair in [["none", "textbook"], ["textbook", "table"], ["table", "perfect"]] {
            check(|options| open("rotation", &input, options), pair, swaps);
        }
        let input = scrambled("tiles", SOLVED_EIGHT, 12, seed);
        for pair in [["none", "misplaced"], ["misplaced", "textbook"], ["textbook", "conflict"]] {
            check(|options| open("tiles", &input, options), pair, swaps);
        }
    }

    #[test]
    fn on_fractions(a in 1..12u32, more in 1..20u32, swaps: bool) {
        for pair in [["textbook", "capped"], ["textbook", "pairs"], ["capped", "pairs"]] {
            check(|options| open("egyptian", &format!("{a}/{}", a + more), options), pair, swaps);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_graphs(map in maps().prop_filter("it must end", |map| map.repeats != "allow"), swaps: bool) {
        check(|options| map.open(options), ["none", "textbook"], swaps);
    }
}

#[test]
fn an_option_that_either_heuristic_needs_is_taken() {
    let options = [("heuristic", "none"), ("versus", "table"), ("radius", "2")];
    let puzzle = open("rotation", SOLVED_BOARD, &options);
    assert_eq!(puzzle.capabilities().versus, Some(["none", "table"]));
    assert!(
        try_open("rotation", SOLVED_BOARD, &[options[0], ("versus", "perfect"), options[2]])
            .is_err()
    );
}
