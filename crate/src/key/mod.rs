//! Answer keys and handouts: a small search written out whole, for paper.

mod document;
mod face;
mod formats;
mod picture;
mod record;
mod tree;
mod words;

pub use formats::KeyFormat;
pub use words::KeyWords;

use crate::analysis::{BestAnswer, Clock, Halt, Playthrough, Timeline, work_until};
use crate::catalog::AnyPuzzle;
use document::{Author, Block, Ending};
use formats::Writer;
use record::Record;
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct KeyRequest {
    pub format: KeyFormat,
    /// The handout: the problem, and empty tables.
    pub blank: bool,
    /// The first step and the last. Past the end means the last.
    pub range: [u64; 2],
    pub words: KeyWords,
}

/// It is made in slices, like any question to a timeline.
pub struct Key {
    puzzle: Rc<dyn AnyPuzzle>,
    request: KeyRequest,
    record: Option<Record>,
    best: BestAnswer,
    unwritten: Option<std::vec::IntoIter<Block>>,
    writer: Box<dyn Writer>,
}

impl Key {
    pub fn new(puzzle: Rc<dyn AnyPuzzle>, request: KeyRequest) -> Self {
        let writer = request.format.writer();
        Self { puzzle, request, record: None, best: BestAnswer::default(), unwritten: None, writer }
    }

    fn ending(&mut self, timeline: &mut Timeline, clock: Clock) -> Result<Ending, Halt> {
        let (mut ending, puzzle) = (Ending::default(), &*self.puzzle);
        let Some(found) = timeline.answer() else {
            return Ok(ending);
        };
        ending.answer = Playthrough::new(puzzle, &found.path)?.trail;
        // The best answer to a weighted search can take hours. Its conventions say that it may differ.
        if !puzzle.capabilities().finds_best && !puzzle.capabilities().weighted {
            let best = Playthrough::new(puzzle, &self.best.path(puzzle, clock)?)?;
            ending.best = if best.cost < found.cost { best.trail } else { Vec::new() };
        }
        Ok(ending)
    }

    fn compose(&mut self, timeline: &mut Timeline, clock: Clock) -> Result<Vec<Block>, Halt> {
        let record = match &mut self.record {
            Some(record) => record,
            none => none.insert(Record::open(
                timeline,
                self.request.range,
                self.puzzle.capabilities().unit,
                clock,
            )?),
        };
        record.fill(&self.request.words, clock)?;
        let ending = (record.reaches_the_end && !self.request.blank)
            .then(|| self.ending(timeline, clock))
            .transpose()?;
        let start = timeline.at(0, clock)?.map(|root| root.stop(0).state);
        let (start, record) = start.zip(self.record.as_ref()).ok_or(Halt::Pending)?;

        let author =
            Author { words: &self.request.words, record, page: self.request.format.page() };
        let mut blocks = author.problem(start, self.puzzle.backdrop());
        blocks.extend(if self.request.blank { author.handout() } else { author.key(ending) });
        Ok(blocks)
    }

    /// `timeline` is of the same puzzle.
    pub fn text(&mut self, timeline: &mut Timeline, clock: Clock) -> Result<String, Halt> {
        if self.unwritten.is_none() {
            self.unwritten = Some(self.compose(timeline, clock)?.into_iter());
        }
        work_until(clock, &mut || {
            let block = self.unwritten.as_mut().and_then(Iterator::next);
            Ok(block.map(|block| self.writer.write(block)).is_none())
        })?;
        Ok(self.writer.finish(&self.request.words))
    }
}
