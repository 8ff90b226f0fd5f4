//! The whole document as one SVG, block under block.

use super::{Block, KeyWords, Writer, svg};
use crate::key::document::Table;
use crate::key::picture::{INK, LINE, Picture, QUIET, Text};
use crate::puzzles::graph::{Point, ems};
use html_escape::encode_text;
use textwrap::{WordSeparator, core::Word};

const MARGIN: f64 = 24.0;
const GAP: f64 = 10.0;
const LETTERS: f64 = 13.0;
/// The length of a line of text, in Latin letters, and the width that it is sure to fit.
const LINE_LENGTH: usize = 96;
const TEXT_WIDTH: f64 = 760.0;

#[derive(Default)]
pub struct Sheet {
    content: String,
    size: Point,
}

fn flush_left(text: &str, at: Point, size: f64) -> Text {
    Text { is_flush_left: true, ..Text::new(text, at, size, INK) }
}

fn heading(text: &str, size: f64) -> Picture {
    let mut picture = Picture { size: Point(TEXT_WIDTH, 2.0 * size), ..Picture::default() };
    picture.write(flush_left(text, Point(0.0, 1.3 * size), size).bold());
    picture
}

fn prose(paragraphs: &[String], bullet: &str) -> Picture {
    let (mut picture, indent) = (Picture::default(), if bullet.is_empty() { 0.0 } else { LETTERS });
    // Chinese has few spaces, so a line may also end at its punctuation.
    let words = WordSeparator::Custom(|line| {
        Box::new(line.split_inclusive([' ', '，', '。', '；', '：']).map(Word::from))
    });
    let wrapping = textwrap::Options::new(LINE_LENGTH).word_separator(words);
    for paragraph in paragraphs {
        for (i, line) in textwrap::wrap(paragraph, &wrapping).iter().enumerate() {
            picture.size = Point(TEXT_WIDTH, picture.size.1 + 1.45 * LETTERS);
            let y = picture.size.1 - 0.7 * LETTERS;
            if i == 0 && !bullet.is_empty() {
                picture.write(flush_left(bullet, Point(0.0, y), LETTERS));
            }
            picture.write(flush_left(line, Point(indent, y), LETTERS));
        }
    }
    picture
}

fn grid(table: &Table) -> Picture {
    let (rows, is_blank) = (|| std::iter::once(&table.head).chain(&table.rows), table.is_blank());
    let (height, mut picture) = (if is_blank { 28.0 } else { 20.0 }, Picture::default());
    let bottom = height * rows().count() as f64;
    for column in 0..table.head.len() {
        let left = picture.size.0;
        let least = if !is_blank {
            20.0
        } else if table.wide.contains(&column) {
            200.0
        } else {
            40.0
        };
        picture.size = Point(
            left + 14.0 + rows().map(|row| ems(&row[column]) * LETTERS).fold(least, f64::max),
            bottom,
        );
        for (i, row) in rows().enumerate().filter(|(_, row)| !row[column].is_empty()) {
            let text =
                flush_left(&row[column], Point(left + 7.0, (i as f64 + 0.5) * height), LETTERS);
            picture.write(if i == 0 { Text { colour: QUIET, ..text } } else { text });
        }
        if is_blank && column > 0 {
            picture.patch(Point(left, bottom / 2.0), Point(0.6, bottom), LINE);
        }
    }
    for i in 1..=rows().count() {
        picture.patch(
            Point(picture.size.0 / 2.0, i as f64 * height),
            Point(picture.size.0, 0.6),
            LINE,
        );
    }
    picture
}

impl Writer for Sheet {
    fn write(&mut self, block: Block) {
        let picture = match block {
            Block::Title(text) => heading(&text, 22.0),
            Block::Heading(text) => heading(&text, 16.0),
            Block::Paragraph(text) => prose(&[text], ""),
            Block::List(items) => prose(&items, "•"),
            Block::Table(table) => grid(&table),
            Block::Boards(boards) => Picture::of_boards(&boards),
            Block::Graph(drawing) => Picture::of_graph(&drawing),
            Block::Tree(piece) => piece.picture(),
        };
        let Point(x, y) = Point(MARGIN, MARGIN + self.size.1) - picture.origin;
        self.content +=
            &format!("<g transform=\"translate({x:.0} {y:.0})\">\n{}</g>\n", svg::shapes(&picture));
        self.size = Point(self.size.0.max(picture.size.0), self.size.1 + picture.size.1 + GAP);
    }

    fn finish(&mut self, words: &KeyWords) -> String {
        let paper = r#"<rect width="100%" height="100%" fill="white"/>"#;
        let content =
            format!("<title>{}</title>\n{paper}\n{}", encode_text(&words.title), self.content);
        svg::element(Point::default(), self.size + Point(MARGIN, MARGIN) * 2.0, &content)
    }
}
