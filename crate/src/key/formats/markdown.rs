//! Markdown with tables. Trees and boards are drawn in characters.

use super::{Block, KeyWords, Writer};
use crate::key::tree::Piece;

#[derive(Default)]
pub struct Markdown(Vec<String>);

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        safe.extend(r"\`*_[]<|#~&$".contains(c).then_some('\\').into_iter().chain([c]));
    }
    safe
}

/// Its fence is longer than any run of backticks inside.
fn verbatim(lines: &[String]) -> String {
    let text = lines.join("\n");
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).fold(2, usize::max) + 1);
    format!("{fence}text\n{text}\n{fence}")
}

fn tree(piece: &Piece) -> Vec<String> {
    let mut last_child = vec![None; piece.nodes.len()];
    for (i, node) in piece.nodes.iter().enumerate() {
        node.parent.inspect(|&parent| last_child[parent] = Some(i));
    }
    // For each node, what stands to the left of its children.
    let (mut margins, mut lines) = (Vec::<String>::new(), Vec::new());
    for (i, node) in piece.nodes.iter().enumerate() {
        let (margin, [branch, below]) = match node.parent {
            None => ("", ["", ""]),
            Some(parent) if last_child[parent] == Some(i) => (&*margins[parent], ["└─ ", "   "]),
            Some(parent) => (&*margins[parent], ["├─ ", "│  "]),
        };
        let visit = &node.visit;
        let number = visit.number.map(|number| format!("({number}) ")).unwrap_or_default();
        let line =
            format!("{margin}{branch}{number}{}  {}  {}", visit.name, visit.sum, node.verdict);
        let (margin, stem) =
            (format!("{margin}{below}"), if last_child[i].is_some() { '│' } else { ' ' });
        lines.push(line.trim_end().into());
        lines.extend(visit.face.lines().iter().map(|line| format!("{margin}{stem}   {line}")));
        margins.push(margin);
    }
    lines
}

impl Writer for Markdown {
    fn write(&mut self, block: Block) {
        let row = |row: &Vec<String>| {
            format!("| {} |", row.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
        };
        self.0.push(match block {
            Block::Title(text) => format!("# {}", escaped(&text)),
            Block::Heading(text) => format!("## {}", escaped(&text)),
            Block::Paragraph(text) => escaped(&text),
            Block::List(items) => items
                .iter()
                .map(|item| format!("- {}", escaped(item)))
                .collect::<Vec<_>>()
                .join("\n"),
            Block::Table(table) => {
                let head = [table.head.clone(), vec!["---".into(); table.head.len()]];
                head.iter().chain(&table.rows).map(row).collect::<Vec<_>>().join("\n")
            }
            Block::Boards(boards) => {
                let named = boards
                    .iter()
                    .map(|(name, face)| format!("{name}\n{}", face.lines().join("\n")));
                verbatim(&[named.collect::<Vec<_>>().join("\n\n")])
            }
            // Its edges and its h are listed too.
            Block::Graph(_) => return,
            Block::Tree(piece) => verbatim(&tree(&piece)),
        });
    }

    fn finish(&mut self, _: &KeyWords) -> String {
        self.0.join("\n\n") + "\n"
    }
}
