//! The timeline against plain iteration.

use crate::support::*;
use ida_star::instance::Instance;
use ida_star::search::{Outcome, Position};
use ida_star::timeline::{BAR_FIELDS, Halt, Timeline};
use proptest::prelude::*;
use std::rc::Rc;

fn instances() -> Vec<Rc<dyn Instance>> {
    vec![
        open("rotation", "311233221312213222111333", &[]),
        open("rotation", "222313311211312132312323", &[]),
        open("rotation", "222313311211312132312323", &[("heuristic", "table"), ("radius", "3")]),
        open("egyptian", "19/45", &[]),
        open("egyptian", "997/999", &[("forbid", "300 301")]),
        open("egyptian", "523/547", &[("heuristic", "capped")]),
        open("egyptian", "523/547", &[("heuristic", "pairs")]),
        open("tiles", "8 6 7 2 5 4 3 0 1", &[]),
        open("tiles", "7 2 4 5 0 6 8 3 1", &[("cost", "tile")]),
    ]
}

fn trace(instance: &Rc<dyn Instance>) -> Vec<Position> {
    let (mut search, mut trace) = (instance.search(), Vec::new());
    while search.fast_forward(trace.len() as u64 + 1, 0).unwrap() {
        trace.push(search.now().clone());
    }
    trace
}

thread_local! {
    static TRACES: Vec<(Rc<dyn Instance>, Vec<Position>)> =
        instances().into_iter().map(|instance| (instance.clone(), trace(&instance))).collect();
}

/// Asks with no time to spare, so that every question is broken off and taken up again.
fn in_slices<T>(mut ask: impl FnMut(&dyn Fn() -> bool) -> Result<T, Halt>) -> T {
    loop {
        match ask(&|| true) {
            Err(Halt::Pending) => {}
            other => return other.unwrap(),
        }
    }
}

fn subtree_end(trace: &[Position], index: usize) -> usize {
    (index + 1..trace.len())
        .find(|&later| trace[later].depth() <= trace[index].depth())
        .unwrap_or(trace.len())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_step_in_any_order_is_that_of_plain_iteration(picks in prop::collection::vec(any::<usize>(), 30)) {
        TRACES.with(|traces| for (instance, trace) in traces {
            let mut timeline = Timeline::new(instance.clone());
            for index in picks.iter().map(|pick| pick % (trace.len() + 2)) {
                let found = in_slices(|clock| timeline.at(index as u64, clock));
                assert_eq!(found.as_ref().map(|search| search.now()), trace.get(index));
            }
        });
    }

    #[test]
    fn navigation_and_scenes_match_the_trace(picks in prop::collection::vec(any::<usize>(), 8)) {
        TRACES.with(|traces| for (instance, trace) in traces {
            let mut timeline = Timeline::new(instance.clone());
            for index in picks.iter().map(|pick| pick % trace.len()) {
                let (at, end) = (&trace[index], subtree_end(trace, index));
                let moves: Vec<_> = at.moves().collect();
                assert_eq!(in_slices(|clock| timeline.find(at.round, &moves, clock)), Some(index as u64));
                let after = in_slices(|clock| timeline.after_subtree(index as u64, clock));
                assert_eq!(after, (end < trace.len()).then_some(end as u64));
                let goal = trace.iter().position(|later| later.goals > at.goals).map(|goal| goal as u64);
                assert_eq!(in_slices(|clock| timeline.goal(at.goals + 1, clock)), goal);

                let now = in_slices(|clock| timeline.at(index as u64, clock)).unwrap();
                let scene = in_slices(|clock| timeline.scene(&now, 6, 7, clock));
                for elder in scene.siblings.iter().flat_map(|row| &row.earlier) {
                    let (start, end) = (elder.index as usize, subtree_end(trace, elder.index as usize));
                    assert_eq!(elder.label, instance.label(trace[start].node().via));
                    assert_eq!((elder.nodes, elder.goals), ((end - start) as u64, trace[end - 1].goals - trace[start - 1].goals));
                }
            }
        });
    }
}

#[test]
fn close_up_each_node_is_a_bar_as_wide_as_its_subtree() {
    let instance = open("egyptian", "19/45", &[]);
    let (trace, mut timeline) = (trace(&instance), measured(&instance));
    let bar = |(index, at): (usize, &Position)| {
        [index, subtree_end(&trace, index), at.depth(), at.outcome as usize].map(|n| n as f64)
    };
    let expected: Vec<f64> = trace.iter().enumerate().flat_map(bar).collect();
    assert_eq!(timeline.bars(0, 1000, 1, NO_HURRY), (expected, trace.len() as u64));
}

#[test]
fn from_afar_no_column_with_a_goal_loses_it() {
    let instance = open("egyptian", "523/547", &[]);
    let (trace, mut timeline) = (trace(&instance), measured(&instance));
    let (bars, _) = timeline.bars(0, trace.len() as u64, 1000, NO_HURRY);
    let drawn: Vec<_> = bars
        .chunks(BAR_FIELDS)
        .filter(|bar| bar[3] == 2.0)
        .map(|bar| bar[0] as u64 / 1000)
        .collect();
    let mut expected: Vec<_> =
        trace.iter().filter(|at| at.outcome == Outcome::Goal).map(|at| at.index() / 1000).collect();
    expected.dedup();
    assert_eq!(drawn, expected);
}
