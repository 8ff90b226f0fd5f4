//! The best answer, one length at a time.
//!
//! A small cap finds a good answer quickly, but only a pass with no cap can prove that a length
//! has none. Nobody knows in advance which is needed, so the two take turns.

use super::pass::{Pass, ascending};
use super::ratio::{Overflow, UNCAPPED};
use super::target::Target;
use crate::fault::Result;
use crate::puzzles::{Progress, Solver};
use crate::search::{Cost, Search};
use std::rc::Rc;

const TURN: u64 = 128;
const CAP_GROWTH: u128 = 4;

pub struct Lengths {
    target: Rc<Target>,
    terms: Cost,
    /// Dropped once it has found an answer, or overflowed.
    uncapped: Option<Search<Pass>>,
    capped: Option<Search<Pass>>,
    /// The largest denominator of an answer that is known to exist.
    ceiling: u128,
    turns: u32,
    nodes: u64,
}

fn pass(target: &Rc<Target>, terms: Cost, cap: u128) -> Search<Pass> {
    Search::new(Rc::new(Pass { target: target.clone(), terms, cap }))
}

/// True when the pass is over. It is one round, so the start of a second ends it too.
fn take_turn(pass: &mut Search<Pass>, nodes: &mut u64) -> Result<bool, Overflow> {
    let before = pass.now().visited;
    while pass.now().visited < before + TURN && pass.now().round == 0 {
        let going = pass.step()?;
        *nodes += u64::from(going);
        if !going {
            return Ok(true);
        }
        if pass.problem().cap == UNCAPPED && pass.now().goals > 0 {
            break;
        }
    }
    Ok(pass.now().round > 0)
}

impl Lengths {
    pub fn new(target: Rc<Target>) -> Self {
        Self::from_length(target, 1, 0)
    }

    fn from_length(target: Rc<Target>, terms: Cost, nodes: u64) -> Self {
        let uncapped = Some(pass(&target, terms, UNCAPPED));
        Self { target, terms, uncapped, capped: None, ceiling: UNCAPPED, turns: 0, nodes }
    }
}

impl Solver<u128> for Lengths {
    fn work(&mut self) -> Result<Option<Vec<u128>>> {
        self.turns = self.turns.wrapping_add(1);
        if let Some(uncapped) = self.uncapped.as_mut().filter(|_| !self.turns.is_multiple_of(4)) {
            match (take_turn(uncapped, &mut self.nodes), uncapped.answers().best_path()) {
                (_, Some(answer)) => {
                    (self.ceiling, self.uncapped) = (answer[answer.len() - 1], None)
                }
                (Ok(true), None) => {
                    *self = Self::from_length(self.target.clone(), self.terms + 1, self.nodes)
                }
                (Ok(false), None) => {}
                // Capped passes may still find an answer. If not, they overflow in their turn.
                (Err(Overflow), None) => self.uncapped = None,
            }
            return Ok(None);
        }

        let with_cap = |cap: u128| pass(&self.target, self.terms, cap.min(self.ceiling));
        let capped =
            self.capped.get_or_insert_with(|| with_cap(CAP_GROWTH * self.target.ratio().q));
        if take_turn(capped, &mut self.nodes)? {
            if let Some(answer) = capped.answers().best_path() {
                return Ok(Some(ascending(answer)));
            }
            *capped = with_cap(capped.problem().cap.checked_mul(CAP_GROWTH).ok_or(Overflow)?);
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        Progress { nodes: self.nodes, bound: self.terms }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_in_the_architecture_page() {
        let target = Rc::new(Target::parse("4/13").unwrap());
        let steps = pass(&target, 3, 52).map(Result::unwrap).take_while(|step| step.round == 0);
        let paths: Vec<_> = steps.map(|step| step.path).collect();
        assert_eq!(paths, [&[][..], &[13], &[26], &[26, 4], &[26, 4, 52], &[39], &[52]]);

        let (mut solver, mut turns) = (Lengths::new(target), Vec::new());
        while solver.work().unwrap().is_none() {
            turns.push((solver.terms, solver.ceiling, solver.nodes));
        }
        assert_eq!(turns, [(2, UNCAPPED, 1), (3, UNCAPPED, 2), (3, 52, 6)]);
        assert_eq!(solver.nodes, 13);
    }
}
