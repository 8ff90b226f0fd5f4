//! A weighted graph with a table of h, as courses set it. A move is named after the node it reaches.

mod drawing;
mod exercise;
mod fields;
mod geometry;
mod labels;
mod layout;
mod network;
mod row;
mod text;
mod truth;

pub use drawing::{Drawing, LETTERS, Role};
pub use geometry::Point;
pub use text::{decimal, ems, sort_key};

use super::{CutReason, Puzzle, Scramble, Solver};
use crate::fault::{Code, Fault, Result};
use crate::input::{Kind, PuzzleOption, SpecReader};
use crate::search::{Children, Cost, Edge, Problem, Repeats, Search, Shortcuts};
use network::{Network, NodeId};
use serde::Serialize;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use tsify::Tsify;

/// Only a path that goes round cycles gets this long. Its cost still fits in a [`Cost`].
const MOST_EDGES: u16 = 400;

const fn option(
    name: &'static str,
    kind: Kind,
    default: &'static str,
    help: &'static str,
) -> PuzzleOption {
    PuzzleOption { name, kind, default, help }
}

const H: PuzzleOption =
    option("h", Kind::Text, "", "each node's estimate, such as \"S 4; A 3\"; if empty, 0");
const START: PuzzleOption = option("start", Kind::Text, "", "a node; by default the first name");
const GOAL: PuzzleOption = option("goal", Kind::Text, "", "one or more nodes");
const DIRECTED: PuzzleOption =
    option("directed", Kind::Flag, "false", "true makes a row with no arrow or dash go one way");
const HEURISTIC: PuzzleOption = PuzzleOption::heuristic(&["none", "textbook"]);
const COST: PuzzleOption =
    option("cost", Kind::Choice(&["edge", "unit"]), "edge", "an edge costs what it says, or 1");
const ORDER: PuzzleOption =
    option("order", Kind::Choice(&["name", "listed"]), "name", "the order of a node's children");
const REPEATS: PuzzleOption = option(
    "repeats",
    Kind::Choice(&["path", "allow", "visited"]),
    "path",
    "skips children on the path, none, or all expanded in the round",
);
const LAYOUT: PuzzleOption =
    option("layout", Kind::Text, "", "where to draw nodes, such as \"S 0 0; A 100 -50\"");

#[derive(Clone)]
pub struct Graph {
    network: Rc<Network>,
    /// By node, where each of its edges leads and what that costs, in the order to try them.
    exits: Vec<Vec<(NodeId, Cost)>>,
    start: NodeId,
    is_goal: Vec<bool>,
    h: Vec<Cost>,
    given_h: Option<Vec<Cost>>,
    is_informed: bool,
    has_unit_costs: bool,
    repeats: Repeats,
    distances: Vec<Option<Cost>>,
    pinned: Vec<Option<Point>>,
}

/// A node, and how many edges led to it. That is no part of what state it is.
#[derive(Clone, Copy, Eq)]
pub struct Visit {
    node: u8,
    edges: u16,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl Hash for Visit {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.node.hash(hasher);
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct GraphState {
    /// Its name.
    pub node: String,
}

/// How many of a node's edges have been tried.
#[derive(Clone)]
pub struct Exits(u8);

impl Children<Graph> for Exits {
    type Failure = Box<Fault>;

    fn next_child(&mut self, graph: &Graph, parent: &Visit) -> Result<Option<Edge<Graph>>> {
        let Some(&(to, cost)) = graph.exits[usize::from(parent.node)].get(usize::from(self.0))
        else {
            return Ok(None);
        };
        if parent.edges == MOST_EDGES {
            return Err(Code::EndlessPath.quoting(&[&MOST_EDGES]));
        }
        let via = u16::from_be_bytes([self.0, to as u8]);
        self.0 += 1;
        Ok(Some(Edge { via, cost, to: Visit { node: to as u8, edges: parent.edges + 1 } }))
    }
}

impl Problem for Graph {
    type State = Visit;
    /// The edge's rank among its node's, and then the node that it reaches.
    type Move = u16;
    type Children = Exits;

    fn start(&self) -> Visit {
        Visit { node: self.start as u8, edges: 0 }
    }

    fn children(&self, _: &Visit, _: Option<u16>) -> Exits {
        Exits(0)
    }

    fn h(&self, visit: &Visit) -> Cost {
        self.h[usize::from(visit.node)]
    }

    fn is_goal(&self, visit: &Visit) -> bool {
        self.is_goal[usize::from(visit.node)]
    }

    fn repeats(&self) -> Repeats {
        self.repeats
    }
}

impl Shortcuts for Graph {
    /// A step may pass over every other node, and look for each on the path.
    fn stride(&self) -> u64 {
        (2_000_000 / (self.network.roads.len() as u64 + 500)).min(2048)
    }
}

impl Graph {
    fn price(&self, given: Cost) -> Cost {
        if self.has_unit_costs { 100 } else { given }
    }

    fn exits_in_order(&self, by_name: bool) -> Vec<Vec<(NodeId, Cost)>> {
        let names = &self.network.names;
        let keys: Vec<_> = names.iter().map(|name| (sort_key(name), name)).collect();
        let in_order = |listed: &Vec<(NodeId, Cost)>| {
            let mut exits = Vec::<(NodeId, Cost)>::new();
            for &(to, cost) in listed {
                let place = exits.partition_point(|other| !by_name || keys[other.0] < keys[to]);
                exits.insert(place, (to, self.price(cost)));
            }
            exits
        };
        self.network.exits.iter().map(in_order).collect()
    }
}

impl Puzzle for Graph {
    type Plain = GraphState;
    type Backdrop = Drawing;

    const OPTIONS: &[PuzzleOption] =
        &[H, START, GOAL, HEURISTIC, COST, ORDER, REPEATS, DIRECTED, LAYOUT];
    const IN_HUNDREDTHS: bool = true;

    fn read(spec: &mut SpecReader) -> Result<Self> {
        let directed = spec.flag(&DIRECTED)?;
        let network = spec.input(|text| Network::parse(text, directed))?;
        let count = network.names.len();
        let start = spec.text(&START, |text| match fields::nodes(&network, text)?[..] {
            [] => Ok(0),
            [start] => Ok(start),
            _ => Err(Code::OneStart.quoting(&[])),
        });
        let start = start.map_err(|fault| fault.with_stand_in(""))?;
        let goals = spec.text(&GOAL, |text| match fields::nodes(&network, text)? {
            goals if goals.is_empty() => Err(Code::NoGoal.quoting(&[])),
            goals => Ok(goals),
        });
        let goals = goals.map_err(|fault| fault.with_stand_in(&network.name(count - 1)))?;
        let is_goal: Vec<_> = (0..count).map(|node| goals.contains(&node)).collect();
        let given_h = spec.text(&H, |text| fields::estimates(&network, text, &is_goal))?;

        let uses_h = spec.choice(&HEURISTIC)? == 1;
        let h = given_h.clone().filter(|_| uses_h);
        let has_unit_costs = spec.choice(&COST)? == 1;
        let by_name = spec.choice(&ORDER)? == 0;
        let mut graph = Self {
            repeats: [Repeats::Path, Repeats::Allow, Repeats::Visited][spec.choice(&REPEATS)?],
            pinned: spec.text(&LAYOUT, |text| fields::positions(&network, text))?,
            is_informed: h.is_some(),
            h: h.unwrap_or_else(|| vec![0; count]),
            network: network.into(),
            exits: Vec::new(),
            distances: Vec::new(),
            start,
            is_goal,
            given_h,
            has_unit_costs,
        };
        graph.exits = graph.exits_in_order(by_name);
        graph.distances = graph.true_distances();
        Ok(graph)
    }

    fn label(&self, via: u16) -> String {
        self.network.name(usize::from(via as u8))
    }

    fn plain(&self, visit: &Visit) -> GraphState {
        GraphState { node: self.network.name(visit.node.into()) }
    }

    fn backdrop(&self) -> Drawing {
        self.drawing()
    }

    fn is_informed(&self) -> bool {
        self.is_informed
    }

    fn is_admissible(&self) -> bool {
        !(0..self.h.len()).any(|node| self.overestimates(node))
    }

    /// A goal may have been given an h, and then its cost alone may well fit.
    fn why_cut(&self, visit: &Visit, _: Cost) -> CutReason {
        if self.is_goal(visit) && self.h(visit) == 0 {
            CutReason::DearGoal
        } else {
            CutReason::OverBound
        }
    }

    /// With the true distances for h, only the nodes of cheapest paths are expanded. Each is reached
    /// at its least cost, so a visited set loses nothing.
    fn solver(&self) -> Box<dyn Solver<u16>> {
        let far = 200 * text::MOST;
        let h = self.distances.iter().map(|distance| distance.unwrap_or(far)).collect();
        let mut perfect = Self { h, repeats: Repeats::Visited, ..self.clone() };
        if self.distances[self.start].is_none() {
            perfect.exits[self.start].clear();
        }
        Box::new(Search::new(Rc::new(perfect)))
    }

    fn scramble(&self, level: u32, random: &mut fastrand::Rng) -> Scramble {
        let (edges, h) = exercise::exercise(level, random);
        let mut spec = vec![("input", edges), (H.name, h), (GOAL.name, "G".into())];
        spec.extend(
            [START, HEURISTIC, COST, ORDER, REPEATS, LAYOUT]
                .iter()
                .map(|it| (it.name, String::new())),
        );
        Scramble::Spec(spec)
    }
}
