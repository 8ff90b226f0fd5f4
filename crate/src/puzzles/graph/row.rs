//! One edge, as people write it: `A -> B 2`, `A-B:2`, `A,B,2` or `('A', 'B', 2)`.

use super::text::{COST_WORDS, amount, is_numeric, is_one_of, trimmed};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Forward,
    Backward,
    Both,
    /// A row with no arrow or dash.
    Unsaid,
}

pub struct Row<'a> {
    pub from: &'a [char],
    /// Absent for a node by itself, written `(A)`.
    pub to: Option<&'a [char]>,
    pub way: Way,
    /// As typed. It is empty if there is none.
    pub cost: &'a [char],
}

/// Of two that start alike, the longer comes first.
const ARROWS: [(&[char], Way); 12] = [
    (&['<', '-', '-', '>'], Way::Both),
    (&['<', '-', '-'], Way::Backward),
    (&['-', '-', '-'], Way::Both),
    (&['=', '>'], Way::Forward),
    (&['<', '-', '>'], Way::Both),
    (&['-', '-', '>'], Way::Forward),
    (&['-', '>'], Way::Forward),
    (&['<', '-'], Way::Backward),
    (&['-', '-'], Way::Both),
    (&['→'], Way::Forward),
    (&['←'], Way::Backward),
    (&['↔'], Way::Both),
];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

fn comes_before_a_cost(c: char) -> bool {
    is_gap(c) || matches!(c, ':' | '=' | '(')
}

/// The second name and the cost.
fn split_cost(text: &[char]) -> (&[char], &[char]) {
    let at_last = |is_mark: fn(char) -> bool| {
        let at = text.iter().rposition(|&c| is_mark(c)).filter(|&at| at > 0)?;
        Some((&text[..at], trimmed(&text[at + 1..], |c| matches!(c, '(' | ')' | '"'))))
    };
    // A space comes first, so that the comma of 0,5 is a decimal one.
    let spaced = at_last(char::is_whitespace).filter(|(_, cost)| is_numeric(cost));
    spaced.or(at_last(comes_before_a_cost)).unwrap_or((text, &[]))
}

/// Where an arrow, or a dash that is neither a hyphen nor a minus, begins and ends.
fn arrow(text: &[char]) -> Option<(usize, usize, Way)> {
    (0..text.len()).find_map(|at| {
        let is_dash = match text[at.saturating_sub(1)..] {
            [before, '-', after, ..] if at > 0 => {
                after.is_whitespace() || before == ' ' && after > '9'
            }
            _ => false,
        };
        let arrow = ARROWS.iter().find(|(arrow, _)| text[at..].starts_with(arrow));
        let found =
            arrow.map(|&(arrow, way)| (arrow.len(), way)).or(is_dash.then_some((1, Way::Both)));
        found.map(|(length, way)| (at, at + length, way))
    })
}

/// An arrow, or the hyphen of `A-B 2`, where there is no other second name.
pub fn link(text: &[char]) -> Option<(usize, usize, Way)> {
    arrow(text).or_else(|| {
        let (names, cost) = split_cost(text);
        let names = trimmed(names, is_gap);
        let at = names.iter().position(|&c| c == '-')?;
        let is_pair = !names.iter().any(|&c| is_gap(c)) && !names[at + 1..].contains(&'-');
        (is_pair && (cost.is_empty() || is_numeric(cost))).then_some((at, at + 1, Way::Both))
    })
}

/// Whether it looks like more than a name, which is the sign of a line gone wrong.
fn is_doubtful(name: &[char]) -> bool {
    let has = |c| name.contains(&c);
    let is_a_sign = |word: &[char]| {
        matches!(word, ['-' | '•' | '*' | '到'] | ['#', ..])
            && !matches!(word, ['#', '0'..='9', ..])
    };
    let is_a_cost =
        |word: &[char]| is_numeric(word) || is_one_of(word, COST_WORDS) || word == ['w'];
    let words = || name.split(|&c| c == ' ');
    name.is_empty()
        || has(',')
        || has('\t')
        || arrow(name).is_some()
        || has('(') != has(')')
        || has('<') != has('>')
        || words().any(is_a_sign)
        || has(' ') && words().any(is_a_cost)
}

/// It may have several words.
fn name(mut text: &[char]) -> Option<&[char]> {
    text = trimmed(text, is_gap);
    while let [rest @ .., last] = text
        && comes_before_a_cost(*last)
    {
        text = rest;
    }
    if let ['"', inner @ .., '"'] | ['\'', inner @ .., '\''] = text {
        text = trimmed(inner, is_gap);
    }
    (!is_doubtful(text)).then_some(text)
}

impl<'a> Row<'a> {
    pub fn parse(text: &'a [char]) -> Option<Self> {
        let (text, is_bracketed) = match trimmed(text, is_gap) {
            ['(', inner @ .., ')'] | ['[', inner @ .., ']'] => (trimmed(inner, is_gap), true),
            text => (text, false),
        };
        let commas = text.iter().filter(|&&c| c == ',').count();
        if is_bracketed && commas == 0 && arrow(text).is_none() {
            return Some(Self { from: name(text)?, to: None, way: Way::Unsaid, cost: &[] });
        }
        let first_gap = text.iter().find(|&&c| is_gap(c));
        let between = match first_gap {
            _ if text.contains(&'\t') => '\t',
            _ if commas == 2 => ',',
            gap => *gap.unwrap_or(&' '),
        };
        let (end, start, way) = link(text)
            .or_else(|| text.iter().position(|&c| c == between).map(|at| (at, at, Way::Unsaid)))?;
        let (to, cost) = split_cost(trimmed(&text[start..], is_gap));
        // Between mere spaces, a name is one word.
        let to =
            name(to).filter(|to| way != Way::Unsaid || between != ' ' || !to.contains(&' '))?;
        Some(Self { from: name(&text[..end])?, to: Some(to), way, cost })
    }

    /// Whether it names the columns of a table.
    pub fn is_heading(&self) -> bool {
        let to = self.to.unwrap_or_default();
        let is_pair = is_one_of(self.from, "from source") && is_one_of(to, "to target");
        let has_no_cost = self.cost.is_empty() && (is_pair || is_one_of(to, COST_WORDS));
        let is_uvw = self.from == ['u'] && self.cost == ['w'];
        self.way == Way::Unsaid && (has_no_cost || is_uvw || is_one_of(self.cost, COST_WORDS))
    }

    /// The number of `SA 2`. That is a name only if it is one elsewhere too.
    pub fn lone_number(&self) -> Option<&'a [char]> {
        let is_bare = self.way == Way::Unsaid && self.cost.is_empty() && !is_numeric(self.from);
        self.to.filter(|to| is_bare && is_numeric(to))
    }

    /// The two numbers of a row such as a judge's first: the counts of nodes and of edges.
    pub fn as_counts(&self) -> Option<[usize; 2]> {
        let count = |word| Some(amount(word)? as usize / 100);
        (self.way == Way::Unsaid).then_some([count(self.from)?, count(self.to?)?])
    }
}
