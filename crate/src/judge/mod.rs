//! Answers a judge's input file. The whole file is checked before any case is solved.

mod egyptian;
mod rotation;

use crate::fault::{Code, Result};

/// Does a short stretch of work on one case. Once it is solved, writes its lines and gives true.
type Answering = Box<dyn FnMut(&mut String) -> Result<bool>>;

/// One puzzle's file format.
trait Format {
    /// Reads one more case. False at the end of the file.
    fn read_case(&mut self, text: &str) -> Result<bool>;

    fn cases(&self) -> usize;

    /// A case as the input and options that would open it.
    fn spec(&self, case: usize) -> Vec<(&'static str, String)>;

    fn answer(&self, case: usize) -> Answering;
}

pub struct Judge {
    /// Until it has all been read.
    text: Option<String>,
    format: Box<dyn Format>,
    answering: Option<Answering>,
    output: String,
    /// Where each solved case ends in the output.
    ends: Vec<usize>,
}

impl Judge {
    pub fn new(puzzle: &str, text: String) -> Result<Self> {
        let format: Box<dyn Format> = match puzzle {
            "rotation" => Box::new(rotation::Boards::default()),
            "egyptian" => Box::new(egyptian::Fractions::begin(&text)?),
            _ => {
                return Err(Code::NoJudge
                    .quoting(&[&puzzle, &"rotation, egyptian"])
                    .in_field("puzzle"));
            }
        };
        Ok(Self {
            text: Some(text),
            format,
            answering: None,
            output: String::new(),
            ends: Vec::new(),
        })
    }

    /// Does a short stretch of work. True when every case is answered.
    pub fn work(&mut self) -> Result<bool> {
        if let Some(text) = &self.text {
            for _ in 0..1024 {
                if !self.format.read_case(text)? {
                    self.text = None;
                    break;
                }
            }
            return Ok(false);
        }
        for _ in 0..8 {
            let case = self.solved();
            if case == self.cases() {
                return Ok(true);
            }
            let answering = self.answering.get_or_insert_with(|| self.format.answer(case));
            if answering(&mut self.output).map_err(|fault| fault.in_case(case + 1))? {
                self.ends.push(self.output.len());
                self.answering = None;
            }
        }
        Ok(false)
    }

    pub fn cases(&self) -> usize {
        self.format.cases()
    }

    pub fn solved(&self) -> usize {
        self.ends.len()
    }

    /// The answers so far, from a case on.
    pub fn output(&self, from: usize) -> &str {
        &self.output[self.end_of(from)..]
    }

    /// Where the output of the first `cases` cases ends.
    fn end_of(&self, cases: usize) -> usize {
        self.ends[..cases.min(self.solved())].last().map_or(0, |&end| end)
    }

    /// A case's spec, once the whole file has been read, and its output if it is solved.
    pub fn case(&self, case: usize) -> Option<(Vec<(&'static str, String)>, &str)> {
        let output = || &self.output[self.end_of(case)..self.end_of(case + 1)];
        (self.text.is_none() && case < self.cases()).then(|| (self.format.spec(case), output()))
    }
}
