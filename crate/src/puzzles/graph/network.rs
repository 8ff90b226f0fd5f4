//! A graph's names and edges, read from its list of edges.

use super::row::{Row, Way, link};
use super::text::{MOST, amount, cleaned, is_negative, string, trimmed};
use crate::fault::{Code, Fault, Place, Result};
use crate::search::Cost;

const MOST_NODES: usize = 200;
const LONGEST_NAME: usize = 60;

/// A node's place among the names, which are in the order of their first mention.
pub type NodeId = usize;

#[derive(Clone, Copy)]
pub struct Road {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    pub both_ways: bool,
}

#[derive(Default)]
pub struct Network {
    pub names: Vec<Vec<char>>,
    /// As listed. No two go from one node to the same other.
    pub roads: Vec<Road>,
    /// By node, where each of its roads leads and its cost, as listed.
    pub exits: Vec<Vec<(NodeId, Cost)>>,
}

/// The text of each edge, with its line.
fn entries(text: &mut [char]) -> Vec<(&[char], Place)> {
    let mut entries = Vec::new();
    for (line, text) in (1..).zip(text.split_mut(|&c| c == '\n')) {
        // Some spreadsheets save a row as A;B;2.
        let mut cells = text.split(|&c| c == ';');
        let is_a_word = |cell: &[char]| Row::parse(cell).is_none();
        if cells.next().is_some_and(is_a_word)
            && cells.all(|it| is_a_word(it) || amount(it).is_some())
        {
            text.iter_mut().filter(|c| **c == ';').for_each(|c| *c = '\t');
        }
        // And a list of tuples is (A,B,2), (B,C,3).
        for at in 2..text.len() {
            if text[at - 2..at] == [')', ',']
                && trimmed(&text[at..text.len().min(at + 3)], char::is_whitespace)
                    .starts_with(&['('])
            {
                text[at - 1] = ';';
            }
        }
        for entry in text.split(|&c| c == ';') {
            let is_blank =
                |text: &[char]| trimmed(text, |c| c.is_whitespace() || c == ',').is_empty();
            let is_a_list = entry.split(|&c| c == ',').all(|it| is_blank(it) || link(it).is_some());
            for edge in entry.split(|&c| c == ',' && is_a_list).filter(|edge| !is_blank(edge)) {
                entries.push((trimmed(edge, char::is_whitespace), Place { line, column: 1 }));
            }
        }
    }
    entries
}

impl Network {
    pub fn parse(text: &str, directed: bool) -> Result<Self> {
        let mut text = cleaned(text);
        let entries = entries(&mut text);
        let row = |nth: usize| Row::parse(entries.get(nth)?.0);
        let mut has_heading = row(0).is_some_and(|first| first.is_heading());
        if let Some([nodes, edges]) = row(0).and_then(|first| first.as_counts()) {
            let named = Self::of(&entries[1..], directed)?.names.len();
            let has_cost = |nth| row(nth).is_some_and(|row| !row.cost.is_empty());
            let (adds_up, stands_out) = (edges + 1 == entries.len(), !has_cost(0) && has_cost(1));
            has_heading = adds_up && stands_out && nodes >= named;
            if !has_heading && nodes == named && named > 0 && (adds_up || stands_out) {
                return Err(Code::CountsOrEdge.quoting(&[&string(entries[0].0)]).at(entries[0].1));
            }
        }
        let network = Self::of(&entries[usize::from(has_heading)..], directed)?;
        let rows = || (0..entries.len()).filter_map(|nth| Some((row(nth)?, entries[nth])));
        if let Some((number, (entry, place))) =
            rows().find_map(|(row, entry)| Some((row.lone_number()?, entry)))
            && !rows().any(|(other, _)| other.from == number)
        {
            return Err(Code::BadEdge.quoting(&[&string(entry)]).at(place));
        }
        if network.names.is_empty() { Err(Code::NoEdges.quoting(&[])) } else { Ok(network) }
    }

    fn of(entries: &[(&[char], Place)], directed: bool) -> Result<Self> {
        let mut network = Self::default();
        for &(entry, place) in entries {
            let start = &entry[..entry.len().min(3 * LONGEST_NAME)];
            let row = Row::parse(entry).ok_or_else(|| Code::BadEdge.quoting(&[&string(start)]));
            row.and_then(|row| network.add(&row, directed)).map_err(|fault| fault.at(place))?;
        }
        Ok(network)
    }

    pub fn name(&self, node: NodeId) -> String {
        string(&self.names[node])
    }

    fn node(&mut self, name: &[char]) -> Result<NodeId> {
        if let Some(known) = self.names.iter().position(|known| known == name) {
            return Ok(known);
        }
        if name.len() > LONGEST_NAME {
            return Err(Code::LongName.quoting(&[&LONGEST_NAME]));
        }
        if self.names.len() == MOST_NODES {
            return Err(Code::TooManyNodes.quoting(&[&MOST_NODES]));
        }
        self.names.push(name.into());
        self.exits.push(Vec::new());
        Ok(self.names.len() - 1)
    }

    fn add(&mut self, row: &Row, directed: bool) -> Result<()> {
        let first = self.node(row.from)?;
        let Some(second) = row.to else {
            return Ok(());
        };
        let second = self.node(second)?;
        let cost = if row.cost.is_empty() { Some(100) } else { amount(row.cost) };
        let cost = cost.ok_or_else(|| bad_cost(row.cost))?;
        let both_ways = row.way == Way::Both || row.way == Way::Unsaid && !directed;
        let forward = row.way != Way::Backward && self.add_exit(first, second, cost)?;
        let back = (both_ways || row.way == Way::Backward) && self.add_exit(second, first, cost)?;
        let (from, to) = if forward { (first, second) } else { (second, first) };
        if forward || back {
            self.roads.push(Road { from, to, cost, both_ways: forward && back });
        }
        Ok(())
    }

    /// False if it was there already, as when a table lists each road from both its ends.
    fn add_exit(&mut self, from: NodeId, to: NodeId, cost: Cost) -> Result<bool> {
        match self.exits[from].iter().find(|exit| exit.0 == to) {
            Some(known) if known.1 == cost => return Ok(false),
            Some(_) => return Err(Code::TwoCosts.quoting(&[&self.name(from), &self.name(to)])),
            None => self.exits[from].push((to, cost)),
        }
        Ok(true)
    }
}

fn bad_cost(typed: &[char]) -> Box<Fault> {
    let code = if is_negative(typed) { Code::NegativeCost } else { Code::BadCost };
    code.quoting(&[&string(typed), &(MOST / 100)])
}
