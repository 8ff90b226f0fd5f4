//! What an answer key or a handout holds, whatever its format.

use super::face::{Face, fraction_text};
use super::record::{Record, Round, joined_path, name_of};
use super::tree::{Piece, pieces};
use super::words::{KeyWords, fill};
use crate::catalog::{AnyBackdrop, AnyState, Stop};
use crate::puzzles::graph::{Drawing, Point, Role, sort_key};
use crate::search::Outcome;
use std::ops::Range;

pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The columns that share what room there is.
    pub wide: Range<usize>,
}

impl Table {
    pub fn is_blank(&self) -> bool {
        self.rows.iter().flatten().all(String::is_empty)
    }
}

pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Table(Table),
    Boards(Vec<(String, Face)>),
    Graph(Drawing),
    Tree(Piece),
}

/// How the search ends.
#[derive(Default)]
pub struct Ending {
    /// Empty if there is no answer.
    pub answer: Vec<Stop>,
    /// Empty unless it is known, and cheaper.
    pub best: Vec<Stop>,
}

pub struct Author<'a> {
    pub words: &'a KeyWords,
    pub record: &'a Record,
    /// The room for one piece of a tree. With none, all steps go into one table.
    pub page: Option<Point>,
}

impl Author<'_> {
    fn graph(&self, drawing: Drawing) -> Vec<Block> {
        let (words, name) = (self.words, |node: usize| &drawing.nodes[node].name);
        let goals: Vec<_> =
            drawing.nodes.iter().filter(|it| it.is_goal).map(|it| &*it.name).collect();
        let edges = drawing.edges.iter().map(|edge| {
            let link = if edge.both_ways { "–" } else { "→" };
            format!("{} {link} {} {}", name(edge.from), name(edge.to), edge.captions[0].text)
        });
        let is_informed = drawing.nodes[0].captions.iter().any(|it| it.role == Role::Estimate);
        let estimates =
            drawing.nodes.iter().map(|it| format!("{} {}", it.name, self.record.amount(it.h)));
        let list = |template, all: Vec<String>| {
            Block::Paragraph(fill(template, &[&all.join(&words.semicolon)]))
        };
        let mut blocks = vec![
            Block::Paragraph(fill(&words.problem, &[name(drawing.start), &goals.join(&words.or)])),
            list(&words.edges, edges.collect()),
        ];
        blocks.extend(is_informed.then(|| list(&words.estimates, estimates.collect())));
        // Nobody knows Unicode's order by heart.
        let mut names: Vec<_> = drawing.nodes.iter().map(|node| node.name.clone()).collect();
        if !words.name_order.is_empty()
            && !names.iter().all(|name| name.chars().all(|c| c.is_ascii_alphanumeric()))
        {
            names.sort_by_cached_key(|name| {
                (sort_key(&name.chars().collect::<Vec<_>>()), name.clone())
            });
            blocks.push(list(&words.name_order, names));
        }
        blocks.insert(1, Block::Graph(drawing));
        blocks
    }

    pub fn problem(&self, start: AnyState, backdrop: AnyBackdrop) -> Vec<Block> {
        let words = self.words;
        let board = |name: &str, state| (name.to_string(), Face::new(&state, words));
        let (plain, mut blocks) =
            (Block::Paragraph(words.problem.clone()), vec![Block::Title(words.title.clone())]);
        blocks.extend(match (start, backdrop) {
            (_, AnyBackdrop::Drawing(drawing)) => self.graph(drawing),
            (start, AnyBackdrop::Goal(goal)) => {
                vec![
                    plain,
                    Block::Boards(vec![
                        board(&words.start, start),
                        board(&words.goal, goal.into()),
                    ]),
                ]
            }
            (AnyState::Egyptian(start), _) => {
                let fraction = start.remainder.as_ref().map(fraction_text).unwrap_or_default();
                vec![Block::Paragraph(fill(&words.problem, &[&fraction]))]
            }
            (start, AnyBackdrop::Nothing) => {
                vec![plain, Block::Boards(vec![board(&words.start, start)])]
            }
        });
        blocks.push(Block::Heading(words.conventions_heading.clone()));
        let mut conventions = words.conventions.clone();
        if !self.is_whole() {
            conventions.push(fill(&words.only_steps, &[&self.record.first, &self.record.last]));
        }
        blocks.push(Block::List(conventions));
        blocks
    }

    fn is_whole(&self) -> bool {
        self.record.first == 0 && self.record.reaches_the_end
    }

    /// Several rounds' table names each step's round and bound.
    fn steps(&self, rounds: &[Round], names_rounds: bool) -> Table {
        let (words, columns) = (self.words, &self.words.columns);
        let row = |round: [&str; 2], node: [&str; 2], state: Option<&str>, rest: [&str; 5]| {
            let round = round.into_iter().filter(|_| names_rounds);
            round.chain(node).chain(state).chain(rest).map(String::from).collect()
        };
        let has_states = rounds[0].visits[0].face.on_one_line().is_some();
        let mut rows = Vec::new();
        for round in rounds {
            for it in round.steps() {
                let (outcome, next) =
                    (&words.outcomes[it.outcome as usize], it.next_bound.as_deref());
                rows.push(row(
                    [&round.number.to_string(), &round.bound],
                    [&it.number.to_string(), &it.path],
                    it.face.on_one_line().as_deref(),
                    [&it.g, &it.h, &it.f, outcome, next.unwrap_or("∞")],
                ));
            }
        }
        let head = row(
            [&columns.round, &columns.bound],
            [&columns.number, &columns.path],
            has_states.then_some(&columns.state),
            ["g", "h", "f", &columns.outcome, &columns.next_bound],
        );
        let path = if names_rounds { 3 } else { 1 };
        Table { head, rows, wide: path..path + 1 }
    }

    fn totals(&self) -> Table {
        let (columns, mut rows, mut all) = (&self.words.columns, Vec::new(), [0, 0]);
        let row = |name: String, bound: &str, [generated, expanded]: [usize; 2], next: &str| {
            vec![name, bound.into(), generated.to_string(), expanded.to_string(), next.into()]
        };
        for round in &self.record.rounds {
            let steps = round.steps();
            let own =
                [steps.len(), steps.iter().filter(|it| it.outcome == Outcome::Expand).count()];
            rows.push(row(
                round.number.to_string(),
                &round.bound,
                own,
                round.next_bound.as_deref().unwrap_or(""),
            ));
            all = [all[0] + own[0], all[1] + own[1]];
        }
        rows.push(row(self.words.total.clone(), "", all, ""));
        let head = [
            &columns.round,
            &columns.bound,
            &columns.generated,
            &columns.expanded,
            &columns.next_bound,
        ];
        Table { head: head.map(String::clone).into(), rows, wide: 0..0 }
    }

    /// A sentence with a path and its cost. A fraction's path is a sum, with no start.
    fn told(&self, template: &str, path: &[Stop]) -> Option<String> {
        let (goal, names) =
            (path.last()?, path.iter().map(|stop| name_of(stop, self.words)).collect::<Vec<_>>());
        let is_a_sum = matches!(goal.state, AnyState::Egyptian(_));
        let path = if is_a_sum { names[1..].join(" + ") } else { joined_path(&names) };
        Some(fill(template, &[&path, &self.record.amount(goal.g)]))
    }

    pub fn key(&self, ending: Option<Ending>) -> Vec<Block> {
        let (words, record, mut blocks) = (self.words, self.record, Vec::new());
        if let Some(page) = self.page {
            for round in &record.rounds {
                blocks.push(Block::Heading(fill(&words.round, &[&round.number, &round.bound])));
                let pieces = pieces(round, page, words);
                let note = (pieces.len() > 1).then(|| Block::Paragraph(words.in_pieces.clone()));
                blocks.extend(pieces.into_iter().map(Block::Tree).chain(note));
                blocks.push(Block::Table(self.steps(std::slice::from_ref(round), false)));
                let next = round.next_bound.as_ref();
                blocks.extend(next.map(|next| Block::Paragraph(fill(&words.next_bound, &[next]))));
            }
        } else {
            blocks.push(Block::Table(self.steps(&record.rounds, true)));
        }
        blocks.push(Block::Heading(words.result_heading.clone()));
        if let Some(Ending { answer, best }) = ending {
            blocks.push(Block::Paragraph(
                self.told(&words.answer, &answer).unwrap_or(words.no_answer.clone()),
            ));
            blocks.extend(self.told(&words.not_best, &best).map(Block::Paragraph));
        }
        blocks.push(Block::Table(self.totals()));
        blocks
    }

    /// Its tables have rows to spare, so that their length gives nothing away.
    pub fn handout(&self) -> Vec<Block> {
        const LINE: &str = "________________";
        let emptied = |table: Table, step: usize| {
            let length = (table.rows.len() + step / 3).next_multiple_of(step);
            Block::Table(Table {
                rows: vec![vec![String::new(); table.head.len()]; length],
                ..table
            })
        };
        let mut steps = self.steps(&self.record.rounds, true);
        // A state takes as much room to write as a path.
        steps.wide.end += usize::from(steps.head.contains(&self.words.columns.state));
        vec![
            Block::Paragraph(self.words.task.clone()),
            emptied(steps, 10),
            Block::Heading(self.words.result_heading.clone()),
            Block::Paragraph(fill(&self.words.answer, &[&LINE.repeat(2), &LINE])),
            emptied(self.totals(), 4),
        ]
    }
}
