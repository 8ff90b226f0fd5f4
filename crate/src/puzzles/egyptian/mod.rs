//! Egyptian fractions (UVa 12558, Luogu P1763): a/b as the fewest distinct unit fractions.
//!
//! A move is a denominator, g counts the terms, and a node's children are the larger denominators
//! that fit, ascending. With remainder r after 1/x, every later term is under 1/x, so h = ⌊rx⌋ + 1.

mod count;
mod factors;
#[cfg(feature = "full")]
pub mod judge;
mod pairs;
mod pass;
mod ratio;
mod solver;
mod target;

use super::{Puzzle, Solver, State};
use crate::fault::Result;
use crate::input::{Spec, joined};
use crate::search::{Cost, Edge, Limits, Move, Overflow, Problem, Skipped};
use factors::Factors;
use pairs::Pairs;
use ratio::{Ratio, UNCAPPED, div, mul};
use serde::Serialize;
use std::rc::Rc;
use target::{Target, wins};
use tsify::Tsify;

/// Each keeps all that the one before it does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heuristic {
    Textbook,
    /// Tries no denominator that would need a term past the best answer's largest.
    Capped,
    /// Knows whether one or two terms can finish, and goes straight to the best two.
    Pairs,
}

pub struct Egyptian {
    target: Rc<Target>,
    heuristic: Heuristic,
}

/// The remainder is `before` less 1/`term`. It is worked out only for a node that is expanded:
/// that of a leaf often passes 128 bits, and is never needed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    before: Ratio,
    /// 0 at the start.
    term: u128,
    h: Cost,
    /// Of `before`'s denominator, where the heuristic uses them.
    factors: Option<Rc<Factors>>,
}

impl Term {
    fn remainder(&self) -> Result<Ratio, Overflow> {
        match (self.term, self.h) {
            (0, _) => Ok(self.before),
            (_, 0) => Ok(Ratio::ZERO),
            (term, _) => self.before.minus(term),
        }
    }

    fn factors_of(&self, remainder: Ratio) -> Result<Factors, Overflow> {
        match &self.factors {
            Some(factors) => factors.after(self.term, remainder.q),
            None => Factors::default().after(remainder.q, remainder.q),
        }
    }
}

#[derive(Clone)]
pub struct Denominators {
    left: Ratio,
    /// The least not yet tried, and the first past the list.
    next: u128,
    end: u128,
    factors: Option<Rc<Factors>>,
}

/// Numbers are text, since they outgrow JavaScript's.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Fraction {
    pub numerator: String,
    pub denominator: String,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct EgyptianState {
    /// What is still to be written, in lowest terms. Absent at a cut-off where it passes 128 bits.
    pub remainder: Option<Fraction>,
}

impl Egyptian {
    fn cap(&self, limits: Limits) -> u128 {
        let best = limits.best.filter(|_| self.heuristic != Heuristic::Textbook);
        best.and_then(|best| best.last().copied()).unwrap_or(UNCAPPED)
    }

    /// With the textbook h.
    fn take(before: Ratio, term: u128) -> Result<Edge<Term>, Overflow> {
        let scaled = mul(before.p, term)?;
        let h = if scaled == before.q { 0 } else { div(scaled, before.q) };
        let h = h.try_into().map_err(|_| Overflow)?;
        Ok(Edge { via: term, cost: 1, to: Term { before, term, h, factors: None } })
    }

    fn best_pair(
        &self,
        node: &Term,
        left: Ratio,
        cap: u128,
    ) -> Result<Option<(u128, u128)>, Overflow> {
        let allowed = &|x| self.target.allows(x);
        Pairs { left, above: node.term, cap, allowed }.best(&|| node.factors_of(left))
    }

    /// 1 or 2 if that many terms can finish, or else 3.
    fn terms_to_close(&self, node: &Term, cap: u128) -> Result<Cost, Overflow> {
        let left = node.remainder()?;
        Ok(match left {
            Ratio { p: 1, q } if q > node.term && self.target.allows(q) => 1,
            _ if self.best_pair(node, left, cap)?.is_some() => 2,
            _ => 3,
        })
    }
}

impl Problem for Egyptian {
    type State = Term;
    type Children = Denominators;

    const FINISH_LAST_ROUND: bool = true;

    fn start(&self) -> Term {
        let mut start = Term { before: self.target.ratio(), term: 0, h: 1, factors: None };
        if self.heuristic == Heuristic::Pairs {
            start.h = self.terms_to_close(&start, UNCAPPED).unwrap_or(1);
        }
        start
    }

    fn h(&self, node: &Term) -> Cost {
        node.h
    }

    fn is_goal(&self, node: &Term) -> bool {
        node.h == 0
    }

    fn children(
        &self,
        node: &Term,
        _: Option<Move>,
        limits: Limits,
    ) -> Result<Denominators, Overflow> {
        let left = node.remainder()?;
        let next = left.least_term().max(node.term.checked_add(1).ok_or(Overflow)?);
        let mut list = Denominators { left, next, end: UNCAPPED, factors: None };
        if self.heuristic == Heuristic::Pairs && limits.room == 2 {
            let pair = self.best_pair(node, left, self.cap(limits))?;
            (list.next, list.end) = pair.map_or((0, 0), |(first, _)| (first, first + 1));
        } else if self.heuristic == Heuristic::Pairs && limits.room > 2 {
            list.factors = Some(Rc::new(node.factors_of(left)?));
        }
        Ok(list)
    }

    fn next_child(
        &self,
        _: &Term,
        list: &mut Denominators,
        limits: Limits,
    ) -> Result<Option<Edge<Term>>, Overflow> {
        let cap = self.cap(limits);
        if cap != UNCAPPED && limits.room > 1 {
            list.next = list.next.max(list.left.least_term_under(limits.room - 1, cap));
            list.end = list.end.min(cap);
        }
        let term = self.target.next_allowed(list.next);
        if term >= list.end {
            return Ok(None);
        }
        let mut edge = Self::take(list.left, term)?;
        list.next = term + 1;
        // The textbook h never falls along the list, so its first cut-off ends it, as a goal does.
        if edge.to.h == 0 || edge.to.h >= limits.room {
            list.end = 0;
        } else if list.factors.is_some() && edge.to.h < 3 {
            edge.to.factors = list.factors.clone();
            edge.to.h = self.terms_to_close(&edge.to, cap)?;
        }
        edge.to.factors = list.factors.clone();
        Ok(Some(edge))
    }

    fn is_better(&self, answer: &[Move], best: &[Move]) -> bool {
        wins(answer, best)
    }

    fn skip(&self, _: &Term, list: &mut Denominators, limits: Limits, most: u64) -> Skipped {
        if limits.room != 2 || self.heuristic == Heuristic::Pairs {
            return Skipped::default();
        }
        let cap = self.cap(limits);
        if list.next < list.left.least_term_under(1, cap) {
            return Skipped::default();
        }
        let forbidden = self.target.next_forbidden(list.next).unwrap_or(UNCAPPED);
        let end = list.end.min(cap).min(forbidden).min(list.next.saturating_add((most / 2).into()));
        let misses = count::misses(list.left, list.next, end);
        list.next += u128::from(misses);
        // Each is expanded, and its only child is cut off.
        Skipped { nodes: 2 * misses, depth: if misses == 0 { 0 } else { 2 } }
    }

    fn stride(&self) -> u64 {
        if self.heuristic == Heuristic::Pairs { 128 } else { 8192 }
    }
}

impl Puzzle for Egyptian {
    const ENDLESS: bool = true;

    fn read(spec: &mut Spec) -> Result<Self> {
        let mut target = spec.input(Target::parse)?;
        spec.text("forbid", |text| target.forbid_all(text))?;
        let heuristic = spec.choice("heuristic", "textbook", &["textbook", "capped", "pairs"])?;
        let heuristic = [Heuristic::Textbook, Heuristic::Capped, Heuristic::Pairs][heuristic];
        Ok(Self { target: Rc::new(target), heuristic })
    }

    fn label(via: Move) -> String {
        via.to_string()
    }

    fn parse_move(label: &str) -> Option<Move> {
        label.parse().ok()
    }

    fn play(&self, node: &Term, via: Move) -> Option<Edge<Term>> {
        let left = node.remainder().ok().filter(|left| left.p > 0)?;
        let legal = via > node.term && via >= left.least_term() && self.target.allows(via);
        legal.then(|| Self::take(left, via).ok())?
    }

    fn view(&self, node: &Term) -> State {
        let text =
            |Ratio { p, q }| Fraction { numerator: p.to_string(), denominator: q.to_string() };
        State::Egyptian(EgyptianState { remainder: node.remainder().ok().map(text) })
    }

    fn input_for(&self, node: &Term) -> Option<String> {
        (node.term == 0).then(|| joined(&[self.target.a, self.target.b], "/"))
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(solver::Lengths::new(self.target.clone()))
    }

    fn scramble(&self, terms: u32, random: &mut fastrand::Rng) -> String {
        // Small denominators keep the textbook search short enough to watch.
        let b = random.u32(3..=(4 << terms.min(8)).min(1000));
        let Ratio { p, q } = Ratio::new(random.u32(1..b).into(), b.into());
        joined(&[p as u32, q as u32], "/")
    }

    fn greedy(&self) -> Option<(Vec<Move>, bool)> {
        let (mut left, mut terms) = (Ok(self.target.ratio()), Vec::new());
        while let Ok(rest @ Ratio { p: 1.., .. }) = left {
            let least = terms.last().map_or(0, |&last: &u128| last.saturating_add(1));
            let term = self.target.next_allowed(rest.least_term().max(least));
            terms.push(term);
            left = rest.minus(term);
        }
        Some((terms, left.is_ok()))
    }
}
