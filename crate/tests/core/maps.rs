//! Random graphs, and Dijkstra on them.

use crate::support::*;
use ida_star::catalog::AnyPuzzle;
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::rc::Rc;

/// In the order that `order=name` must give.
pub const NAMES: [&str; 7] = ["a", "B", "n2", "n10", "S", "z", "北京"];
#[derive(Clone, Debug)]
pub struct Map {
    /// As listed, each one way. Costs and h are in hundredths.
    pub edges: Vec<(usize, usize, u32)>,
    pub h: Vec<u32>,
    pub goals: Vec<usize>,
    pub by_name: bool,
    pub repeats: &'static str,
}

fn text(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

impl Map {
    pub fn open(&self, options: Options) -> Rc<dyn AnyPuzzle> {
        let edges = self
            .edges
            .iter()
            .map(|&(a, b, cost)| format!("{} -> {} {}\n", NAMES[a], NAMES[b], text(cost)));
        let input: String = edges.chain(NAMES.map(|name| format!("({name})\n"))).collect();
        let h: String =
            NAMES.iter().zip(&self.h).map(|(name, &h)| format!("{name} {};", text(h))).collect();
        let goal: String = self.goals.iter().map(|&goal| format!("{} ", NAMES[goal])).collect();
        let order = if self.by_name { "name" } else { "listed" };
        open(
            "graph",
            &input,
            &[
                options,
                &[
                    ("h", &h),
                    ("start", NAMES[0]),
                    ("goal", &goal),
                    ("order", order),
                    ("repeats", self.repeats),
                ],
            ]
            .concat(),
        )
    }

    pub fn dijkstra(&self, from: usize) -> Option<u32> {
        let (mut open, mut closed) = (vec![(0, from)], Vec::new());
        while let Some(&(g, node)) = open.iter().filter(|it| !closed.contains(&it.1)).min() {
            if self.goals.contains(&node) {
                return Some(g);
            }
            closed.push(node);
            open.extend(
                self.edges.iter().filter(|edge| edge.0 == node).map(|edge| (g + edge.2, edge.1)),
            );
        }
        None
    }
}

pub fn maps() -> impl Strategy<Value = Map> {
    let amount = || prop_oneof![4 => (0..7u32).prop_map(|n| 100 * n), 1 => 0..400u32];
    let edges = prop::collection::btree_map((0..7usize, 0..7usize), amount(), 4..24);
    let listed = |edges: BTreeMap<_, _>| {
        edges.into_iter().map(|((a, b), cost)| (a, b, cost)).collect::<Vec<_>>()
    };
    let rest = (
        prop::collection::vec(1..7usize, 1..3),
        any::<bool>(),
        prop::sample::select(&["path", "allow", "visited"][..]),
    );
    (edges.prop_map(listed).prop_shuffle(), prop::collection::vec(amount(), 7), 0..3u32, rest)
        .prop_map(|(edges, h, share, (goals, by_name, repeats))| Map {
            edges,
            h: h.iter().map(|h| h * share / 2).collect(),
            goals,
            by_name,
            repeats,
        })
}

pub fn nodes(path: &[String]) -> Vec<usize> {
    let after = path.iter().map(|name| NAMES.iter().position(|known| known == name).unwrap());
    [0].into_iter().chain(after).collect()
}
