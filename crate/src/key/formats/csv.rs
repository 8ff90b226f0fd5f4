//! The table of all steps, for a spreadsheet. The rest follows it, after an empty row.

use super::{Block, KeyWords, Writer};
use crate::key::face::Face;

#[derive(Default)]
pub struct Csv {
    steps: Vec<Vec<String>>,
    notes: Vec<Vec<String>>,
}

/// A spreadsheet would run a cell that starts like a formula.
fn inert(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.into() }
}

impl Writer for Csv {
    fn write(&mut self, block: Block) {
        match block {
            Block::Title(text) | Block::Heading(text) => {
                self.notes.extend([Vec::new(), vec![text]])
            }
            Block::Paragraph(text) => self.notes.push(vec![text]),
            Block::List(items) => self.notes.extend(items.into_iter().map(|item| vec![item])),
            Block::Table(table) => {
                let rows = if self.steps.is_empty() { &mut self.steps } else { &mut self.notes };
                rows.extend([table.head].into_iter().chain(table.rows));
            }
            Block::Boards(boards) => {
                let row = |(name, face): (String, Face)| {
                    vec![name, face.on_one_line().unwrap_or_default()]
                };
                self.notes.extend(boards.into_iter().map(row));
            }
            Block::Graph(_) | Block::Tree(_) => {}
        }
    }

    fn finish(&mut self, _: &KeyWords) -> String {
        // Without the byte order mark, Excel does not read it as UTF-8.
        let mut writer = ::csv::Writer::from_writer(Vec::from("\u{feff}"));
        let width = self.steps[0].len();
        for row in self.steps.iter().chain(&self.notes) {
            let cells = (0..width).map(|i| row.get(i).map(|cell| inert(cell)).unwrap_or_default());
            writer.write_record(cells).expect("rows of one width fit in memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
