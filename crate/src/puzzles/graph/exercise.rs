//! A random graph that is small enough for an exam.

use super::Graph;
use super::text::decimal;
use crate::input::SpecReader;
use crate::puzzles::Puzzle;
use crate::search::{Cost, Search};
use fastrand::Rng;
use std::ops::RangeInclusive;

const ROUNDS: RangeInclusive<u32> = 3..=4;
const STEPS: RangeInclusive<u64> = 16..=36;
const FEWEST_MOVES: usize = 3;

/// By its level, as the front end lists them.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Consistent,
    MerelyAdmissible,
    /// So much that the search misses the best path.
    Overestimating,
}

fn read(edges: &str, h: &str) -> Option<Graph> {
    Graph::read(&mut SpecReader::new(edges, &[("h", h), ("goal", "G")])).ok()
}

/// Each node is joined to the next, and perhaps to the one after, so no edges need cross.
fn random_edges(random: &mut Rng) -> String {
    let mut names = ["S", "A", "B", "C", "D", "E", "G"];
    random.shuffle(&mut names[1..6]);
    let mut edges = String::new();
    for (i, from) in names.iter().enumerate() {
        for (gap, to) in (1..=2).zip(&names[i + 1..]) {
            if random.usize(..5) > 0 {
                let cost = decimal(100 * random.u32(gap..=4 * gap));
                edges = edges + from + " - " + to + " " + &cost + "\n";
            }
        }
    }
    edges
}

/// A little under the true distance, and perhaps well over it at one node.
fn random_h(graph: &Graph, kind: Kind, random: &mut Rng) -> Option<String> {
    let (mut text, raised) = (String::new(), random.usize(1..6));
    for (node, distance) in graph.distances.iter().enumerate() {
        let mut h: Cost = (*distance)?.saturating_sub(100 * random.u32(0..=3));
        if kind == Kind::Overestimating && node == raised {
            h += 100 * random.u32(3..=6);
        }
        text = text + &graph.network.name(node) + " " + &decimal(h) + "\n";
    }
    Some(text)
}

fn is_good(graph: Graph, kind: Kind) -> Option<()> {
    let is_consistent = graph.network.roads.iter().all(|road| graph.inconsistency(road).is_none());
    let (best, is_admissible) = (graph.distances[graph.start]?, graph.is_admissible());
    let is_whole = graph.network.names.len() == 7 && graph.network.name(graph.start) == "S";
    let mut search = Search::new(graph.into());
    while search.now().visited <= *STEPS.end() && search.step() == Ok(true) {}
    let (at, answer) = (search.now(), search.answers().best()?);
    let is_of_its_kind = match kind {
        Kind::Consistent => is_consistent,
        Kind::MerelyAdmissible => is_admissible && !is_consistent,
        Kind::Overestimating => answer.cost > best,
    };
    let is_worth_doing = ROUNDS.contains(&(at.round + 1))
        && STEPS.contains(&at.visited)
        && answer.path.len() >= FEWEST_MOVES;
    (is_whole && is_of_its_kind && is_worth_doing).then_some(())
}

/// Its edges and its h. It starts at S and ends at G.
pub fn exercise(level: u32, random: &mut Rng) -> (String, String) {
    let kind = [Kind::Consistent, Kind::MerelyAdmissible, Kind::Overestimating][level as usize % 3];
    loop {
        let edges = random_edges(random);
        if let Some(h) = read(&edges, "").and_then(|graph| random_h(&graph, kind, random))
            && read(&edges, &h).and_then(|graph| is_good(graph, kind)).is_some()
        {
            return (edges, h);
        }
    }
}
