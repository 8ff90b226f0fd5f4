//! UVa 12558: a count, then `a b k` and k forbidden numbers for each case.
//! Luogu P1763 and LOJ 10022: just `a b`. No UVa file has only two numbers, so that tells them apart.

use super::{Answering, Format, Marked, MistakeKind, sums};
use crate::fault::{Code, Result};
use crate::input::{Number, Scanner, joined};
use crate::puzzles::Solver;
use crate::puzzles::egyptian::{Lengths, MOST_FORBIDDEN, Target};
use std::fmt::Write;

pub struct Fractions {
    scanner: Scanner,
    /// UVa's count of cases. Luogu's format has none.
    promised: Option<Number>,
    /// Whether the first line has just two numbers, as a list of fractions does.
    looks_like_a_list: bool,
    targets: Vec<Target>,
}

impl Fractions {
    pub fn begin(text: &str) -> Result<Self> {
        let mut scanner = Scanner::new("/");
        let first = scanner.number(text)?.ok_or_else(|| Code::NoCases.quoting(&[]))?;
        let mut ahead = scanner;
        let (second, third) = (ahead.number(text).unwrap_or(None), ahead.number(text));
        if let (Some(second), Ok(None)) = (second, &third) {
            let targets = vec![Target::new(first, second)?];
            return Ok(Self { scanner, promised: None, looks_like_a_list: false, targets });
        }
        let on_first_line =
            |number: Option<Number>| number.is_some_and(|n| n.place.line == first.place.line);
        let looks_like_a_list = on_first_line(second) && !on_first_line(third.unwrap_or(None));
        Ok(Self { scanner, promised: Some(first), looks_like_a_list, targets: Vec::new() })
    }

    fn read_promised(&mut self, text: &str, promised: Number) -> Result<bool> {
        let read = self.targets.len();
        let first = self.scanner.number(text).map_err(|fault| fault.in_case(read + 1))?;
        match (first, read as u64 == promised.value) {
            (None, true) => Ok(false),
            (None, false) => {
                Err(Code::TooFewCases.quoting(&[&promised.value, &read]).at(promised.place))
            }
            (Some(extra), true) => {
                Err(Code::TooManyCases.quoting(&[&promised.value]).at(extra.place))
            }
            (Some(a), false) => {
                let target = self.read_target(text, a).map_err(|fault| fault.in_case(read + 1))?;
                self.targets.push(target);
                Ok(true)
            }
        }
    }

    fn read_target(&mut self, text: &str, a: Number) -> Result<Target> {
        let mut next = || {
            self.scanner.number(text)?.ok_or_else(|| Code::CaseCutShort.quoting(&[]).at(a.place))
        };
        let mut target = Target::new(a, next()?)?;
        let count = next()?;
        if count.value > MOST_FORBIDDEN as u64 {
            return Err(Code::TooManyForbidden.quoting(&[&MOST_FORBIDDEN]).at(count.place));
        }
        (0..count.value).try_for_each(|_| target.forbid(next()?))?;
        Ok(target)
    }
}

impl Format for Fractions {
    fn read_case(&mut self, text: &str) -> Result<bool> {
        let Some(promised) = self.promised else {
            return Ok(false);
        };
        self.read_promised(text, promised).map_err(|fault| match self.looks_like_a_list {
            true => Code::NotACount.quoting(&[&promised.value]).at(promised.place),
            false => fault,
        })
    }

    fn cases(&self) -> usize {
        self.targets.len()
    }

    fn spec(&self, case: usize) -> Vec<(&'static str, String)> {
        let Target { a, b, forbidden } = &self.targets[case];
        vec![("input", format!("{a}/{b}")), ("forbid", joined(forbidden, " "))]
    }

    fn answer(&self, case: usize) -> Answering {
        let target @ Target { a, b, .. } = self.targets[case].clone();
        let (mut solver, numbered) = (Lengths::new(target.into()), self.promised.is_some());
        Box::new(move |output| {
            let Some(terms) = solver.work()? else {
                return Ok(false);
            };
            let _ = match numbered {
                true => writeln!(output, "Case {}: {a}/{b}=1/{}", case + 1, joined(&terms, "+1/")),
                false => writeln!(output, "{}", joined(&terms, " ")),
            };
            Ok(true)
        })
    }

    /// Luogu reads numbers, wherever the lines break.
    fn lines_a_case(&self) -> usize {
        if self.promised.is_some() { 1 } else { usize::MAX }
    }

    fn mark(&self, case: usize, lines: &[&str], right: &[&str]) -> Marked {
        let head = right[0].split_inclusive('=').next().filter(|_| self.promised.is_some());
        let terms_of = |lines: &[&str]| -> Option<Vec<_>> {
            let Some(head) = head else {
                return lines
                    .iter()
                    .flat_map(|line| line.split_whitespace())
                    .map(sums::denominator)
                    .collect();
            };
            let terms = lines[0].strip_prefix(head)?.split('+');
            terms.map(|term| sums::denominator(term.strip_prefix("1/")?)).collect()
        };
        let unreadable = || MistakeKind::Format.quoting(&[&lines.join(" "), &right[0]]);
        let (terms, best) = (terms_of(lines).ok_or_else(unreadable)?, terms_of(right));
        sums::mark(&self.targets[case], &terms, &best.unwrap_or_default(), head.is_some())
    }

    fn size(&self, case: usize, _: &str) -> u64 {
        case_size(&self.targets[case])
    }

    fn line(&self, case: usize) -> String {
        line_of(&self.targets[case], self.promised.is_some())
    }
}

pub fn case_size(Target { a, b, forbidden }: &Target) -> u64 {
    u64::from(*b) << 32 | (forbidden.len() as u64) << 24 | u64::from(*a)
}

pub fn line_of(Target { a, b, forbidden }: &Target, is_uva: bool) -> String {
    let mut numbers = vec![u64::from(*a), u64::from(*b)];
    if is_uva {
        numbers.extend([forbidden.len() as u64].iter().chain(forbidden));
    }
    joined(&numbers, " ")
}
