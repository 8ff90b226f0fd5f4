//! A graph's options, and how a graph is read from them.

use super::network::{Network, NodeId};
use super::{Graph, fields, sort_key};
use crate::fault::{Code, Result};
use crate::input::{Kind, PuzzleOption, SpecReader};
use crate::search::{Cost, Repeats};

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
const HEURISTICS: [PuzzleOption; 2] = PuzzleOption::heuristics(&["off", "none", "textbook"]);
const COST: PuzzleOption =
    option("cost", Kind::Choice(&["edge", "unit"]), "edge", "an edge costs what it says, or 1");
const ORDER: PuzzleOption =
    option("order", Kind::Choice(&["name", "listed"]), "name", "the order of a node's children");
const REPEATS: PuzzleOption = PuzzleOption::repeats("path");
const LAYOUT: PuzzleOption =
    option("layout", Kind::Text, "", "where to draw nodes, such as \"S 0 0; A 100 -50\"");

pub const OPTIONS: &[PuzzleOption] =
    &[H, START, GOAL, HEURISTICS[0], HEURISTICS[1], COST, ORDER, REPEATS, DIRECTED, LAYOUT];

/// The fields of a graph with every other option at its default.
pub fn plain(edges: String, h: String, goal: &str) -> Vec<(&'static str, String)> {
    let mut spec = vec![("input", edges), (H.name, h), (GOAL.name, goal.into())];
    spec.extend(
        [START, HEURISTICS[0], HEURISTICS[1], COST, ORDER, REPEATS, LAYOUT]
            .iter()
            .map(|it| (it.name, String::new())),
    );
    spec
}

fn name_ranks(network: &Network) -> Vec<u32> {
    let keys: Vec<_> = network.names.iter().map(|name| (sort_key(name), name)).collect();
    keys.iter().map(|key| keys.iter().filter(|other| *other < key).count() as u32).collect()
}

impl Graph {
    pub(super) fn from_spec(spec: &mut SpecReader) -> Result<Self> {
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

        let uses_h = spec.choice(&HEURISTICS[0])? == 1;
        let h = given_h.clone().filter(|_| uses_h);
        let has_unit_costs = spec.choice(&COST)? == 1;
        let by_name = spec.choice(&ORDER)? == 0;
        let mut graph = Self {
            repeats: Repeats::ALL[spec.choice_if(spec.deepens, &REPEATS)?.unwrap_or(0)],
            pinned: spec.text(&LAYOUT, |text| fields::positions(&network, text))?,
            is_informed: h.is_some(),
            h: h.unwrap_or_else(|| vec![0; count]),
            name_ranks: name_ranks(&network),
            exits: Vec::new(),
            distances: Vec::new(),
            network: network.into(),
            start,
            is_goal,
            given_h,
            has_unit_costs,
        };
        graph.exits = graph.exits_in_order(by_name);
        graph.distances = graph.true_distances();
        Ok(graph)
    }

    fn exits_in_order(&self, by_name: bool) -> Vec<Vec<(NodeId, Cost)>> {
        let ranks = &self.name_ranks;
        let in_order = |listed: &Vec<(NodeId, Cost)>| {
            let mut exits = Vec::<(NodeId, Cost)>::new();
            for &(to, cost) in listed {
                let place = exits.partition_point(|other| !by_name || ranks[other.0] < ranks[to]);
                exits.insert(place, (to, self.price(cost)));
            }
            exits
        };
        self.network.exits.iter().map(in_order).collect()
    }
}
