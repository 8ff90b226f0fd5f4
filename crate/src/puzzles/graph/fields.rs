//! The fields that speak of a graph's nodes by name: h, the start, the goals and the layout.

use super::geometry::Point;
use super::network::{Network, NodeId};
use super::text::{MOST, amount, cleaned, is_heading, is_numeric, string};
use crate::fault::{Code, Result};
use crate::search::Cost;

fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | ':' | '=' | '(' | ')' | '{' | '}' | '[' | ']' | '"' | '\'')
}

/// Names may hold spaces and signs, so they are found by looking for those that the edges gave.
struct Reader<'a> {
    rest: &'a [char],
    network: &'a Network,
}

impl<'a> Reader<'a> {
    /// The longest name that stands here, whole.
    fn name_here(&self) -> Option<NodeId> {
        let names = &self.network.names;
        let is_here = |&node: &NodeId| {
            self.rest.starts_with(&names[node])
                && self.rest.get(names[node].len()).is_none_or(|&c| is_gap(c))
        };
        (0..names.len()).filter(is_here).max_by_key(|&node| names[node].len())
    }

    /// Passes over what lies between words. False at the end.
    fn has_more(&mut self) -> bool {
        while let [first, rest @ ..] = self.rest
            && is_gap(*first)
            && (first.is_whitespace() || self.name_here().is_none())
        {
            self.rest = rest;
        }
        !self.rest.is_empty()
    }

    fn word_here(&self) -> &'a [char] {
        let until = |is_end: fn(&char) -> bool| self.rest.split(is_end).next().unwrap_or_default();
        let with_comma = until(|&c| is_gap(c) && c != ',');
        if amount(with_comma).is_some() { with_comma } else { until(|&c| is_gap(c)) }
    }

    fn word(&mut self) -> &'a [char] {
        let word = self.word_here();
        self.rest = &self.rest[word.len()..];
        word
    }

    fn node(&mut self) -> Result<NodeId, &'a [char]> {
        let node = self.name_here().ok_or_else(|| self.word_here())?;
        self.rest = &self.rest[self.network.names[node].len()..];
        Ok(node)
    }
}

pub fn nodes(network: &Network, text: &str) -> Result<Vec<NodeId>> {
    let (text, mut nodes) = (cleaned(text), Vec::new());
    let mut reader = Reader { rest: &text, network };
    while reader.has_more() {
        nodes.push(reader.node().map_err(|word| Code::UnknownNode.quoting(&[&string(word)]))?);
    }
    Ok(nodes)
}

/// Each name and its value, or a row of names over a row of values. `None` if there is no text.
pub fn estimates(network: &Network, text: &str, is_goal: &[bool]) -> Result<Option<Vec<Cost>>> {
    let text = cleaned(text);
    let mut reader = Reader { rest: &text, network };
    let missing = |node| Code::MissingH.quoting(&[&network.name(node)]);
    let mut values = vec![None; is_goal.len()];
    // The names that are waiting for values, and how many have had theirs.
    let (mut row, mut given) = (Vec::new(), 0);
    while reader.has_more() {
        let word = reader.word_here();
        let is_unknown = reader.name_here().is_none();
        if is_unknown && is_heading(word) {
            reader.word();
        } else if let Some(&node) = row.get(given).filter(|_| is_unknown || is_numeric(word)) {
            let bad = || Code::BadH.quoting(&[&network.name(node), &string(word), &(MOST / 100)]);
            let value = amount(reader.word()).ok_or_else(|| match row.len() {
                2.. if !is_numeric(word) => Code::UnknownNode.quoting(&[&string(word)]),
                _ => bad(),
            })?;
            if values[node].replace(value).is_some_and(|before| before != value) {
                return Err(Code::RepeatedH.quoting(&[&network.name(node)]));
            }
            given += 1;
            if given == row.len() {
                (row, given) = (Vec::new(), 0);
            }
        } else if given > 0 {
            break;
        } else {
            row.push(reader.node().map_err(|word| Code::UnknownNode.quoting(&[&string(word)]))?);
        }
    }
    if let Some(&first) = row.first() {
        return Err(missing(first));
    }
    if values.iter().all(Option::is_none) {
        return Ok(None);
    }
    let value =
        |node: NodeId| values[node].or(is_goal[node].then_some(0)).ok_or_else(|| missing(node));
    (0..values.len()).map(value).collect::<Result<_>>().map(Some)
}

/// Each name with its x and y, between semicolons. The place of a node that has gone is ignored.
pub fn positions(network: &Network, text: &str) -> Result<Vec<Option<Point>>> {
    let mut positions = vec![None; network.names.len()];
    for entry in cleaned(text).split(|&c| c == ';' || c == '\n') {
        let mut reader = Reader { rest: entry, network };
        if reader.has_more()
            && let Ok(node) = reader.node()
        {
            let mut coordinate = || {
                reader.has_more();
                let value = match reader.word() {
                    ['-', size @ ..] => amount(size).map(|size| -f64::from(size)),
                    size => amount(size).map(f64::from),
                };
                value.ok_or_else(|| Code::BadPosition.quoting(&[&string(entry)]))
            };
            positions[node] = Some(Point(coordinate()?, coordinate()?) * 0.01);
        }
    }
    Ok(positions)
}
