//! Answers a judge's input file. The whole file is checked before any case is solved.

use crate::fault::{Code, Result};
use crate::puzzles::{Solver, egyptian, rotation};
use crate::search::Move;

/// One puzzle's file format.
pub trait Format {
    /// Reads one more case. False at the end of the file.
    fn read_case(&mut self, text: &str) -> Result<bool>;

    fn cases(&self) -> usize;

    /// A case as the input and options that would open it.
    fn spec(&self, case: usize) -> Vec<(&'static str, String)>;

    fn solver(&self, case: usize) -> Box<dyn Solver>;

    fn write(&self, case: usize, answer: &[Move], output: &mut String);
}

pub struct Judge {
    /// Until it has all been read.
    text: Option<String>,
    format: Box<dyn Format>,
    solver: Option<Box<dyn Solver>>,
    output: String,
    /// Where each solved case ends in the output.
    ends: Vec<usize>,
}

impl Judge {
    pub fn new(puzzle: &str, text: String) -> Result<Self> {
        let format: Box<dyn Format> = match puzzle {
            "rotation" => Box::new(rotation::judge::Boards::default()),
            "egyptian" => Box::new(egyptian::judge::Fractions::begin(&text)?),
            _ => {
                return Err(Code::NoJudge
                    .quoting(&[&puzzle, &"rotation, egyptian"])
                    .in_field("puzzle"));
            }
        };
        Ok(Self { text: Some(text), format, solver: None, output: String::new(), ends: Vec::new() })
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
            let solver = self.solver.get_or_insert_with(|| self.format.solver(case));
            let found = solver.work().map_err(|_| Code::Overflow.quoting(&[]).in_case(case + 1))?;
            if let Some((answer, _)) = found {
                self.format.write(case, &answer, &mut self.output);
                self.ends.push(self.output.len());
                self.solver = None;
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

    pub fn output(&self) -> &str {
        &self.output
    }

    /// A solved case's spec, and its part of the output.
    pub fn case(&self, case: usize) -> Option<(Vec<(&'static str, String)>, &str)> {
        let end = *self.ends.get(case)?;
        let start = case.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some((self.format.spec(case), &self.output[start..end]))
    }
}
