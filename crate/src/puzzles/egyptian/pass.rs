//! One pass of the solver: the best answer of one length with no denominator past one cap.
//!
//! It is one round of the same IDA*, on a problem that uses the remainder's primes in two ways.
//! Some term must be a multiple of each prime power in the denominator, which bounds what the
//! terms can add up to. And under a cap there may be far fewer such multiples than there are
//! candidates for the next smallest denominator, so then the pass pins down a multiple first.

use super::factors::Factors;
use super::pairs::Pairs;
use super::ratio::{Overflow, Ratio, UNCAPPED, div, div_ceil, mul, rem};
use super::target::{Target, wins};
use crate::search::{Children, Cost, Edge, Problem, TieBreak};
use std::rc::Rc;

/// Sums of small terms are bounded from above in fixed point, with this as 1.
const UNIT: u64 = 1 << 40;

/// Past this denominator, it no longer pays to count on terms being distinct.
const SMALL: u128 = 256;

pub struct Pass {
    pub target: Rc<Target>,
    pub terms: Cost,
    pub cap: u128,
}

/// A term chosen out of order, as the least multiple of `power` among the terms that were left.
#[derive(Clone, Copy, PartialEq)]
struct Pin {
    power: u128,
    term: u128,
}

#[derive(PartialEq)]
pub struct Rest {
    left: Ratio,
    /// The last term that was chosen in ascending order.
    above: u128,
    pins: Vec<Pin>,
    /// Only with three or more terms to go.
    factors: Factors,
    /// The term that must come next, with one or two to go.
    forced: Option<u128>,
}

#[derive(Clone, PartialEq)]
pub struct Partial {
    h: Cost,
    /// Only where the terms to go may be enough.
    rest: Option<Rc<Rest>>,
}

#[derive(Clone)]
pub struct Candidates {
    next: u128,
    last: u128,
    /// The prime power whose multiples are tried, or 1.
    step: u128,
    /// The pass's, or the largest denominator of the best answer so far.
    cap: u128,
}

pub fn ascending(terms: &[u128]) -> Vec<u128> {
    let mut sorted = Vec::with_capacity(terms.len());
    for &term in terms {
        sorted.insert(sorted.partition_point(|&other| other < term), term);
    }
    sorted
}

impl Pass {
    fn allows(&self, pins: &[Pin], x: u128) -> bool {
        self.target.allows(x) && pins.iter().all(|pin| x > pin.term || rem(x, pin.power) != 0)
    }

    /// Decides whether `terms` more terms may be enough for `rest`, and fills in the rest of it.
    fn assess(
        &self,
        mut rest: Rest,
        terms: Cost,
        cap: u128,
        factors: &dyn Fn() -> Result<Factors, Overflow>,
    ) -> Result<Partial, Overflow> {
        let Rest { left, above, .. } = rest;
        let allowed = &|x| self.allows(&rest.pins, x);
        let enough = match terms {
            // An answer with terms to spare would have been found at a shorter length.
            _ if terms == 0 || left.p == 0 => terms == 0,
            1 => {
                rest.forced =
                    Some(left.q).filter(|&q| left.p == 1 && above < q && q <= cap && allowed(q));
                rest.forced.is_some()
            }
            2 => {
                rest.forced = Pairs { left, above, cap, allowed }.best(factors)?.map(|pair| pair.0);
                rest.forced.is_some()
            }
            _ => {
                rest.factors = factors()?;
                self.within_reach(&rest, terms, cap)
            }
        };
        Ok(Partial { h: terms + Cost::from(!enough), rest: enough.then(|| Rc::new(rest)) })
    }

    /// Whether the largest terms that the primes leave room for add up to the remainder.
    fn within_reach(&self, rest: &Rest, terms: Cost, cap: u128) -> bool {
        let largest = rest.factors.largest().map_or(1, |factor| factor.power);
        if largest > cap {
            return false;
        }
        let (mut free, mut reach) = (terms, 0);
        for factor in &rest.factors.0 {
            // No term under the cap is a multiple of two of these, so each has terms of its own.
            let apart = factor.power == largest
                || mul(factor.power, factor.power).is_ok_and(|square| square > cap);
            if !apart || factor.power <= rest.above + u128::from(terms) {
                continue;
            }
            let lone = || mul(factor.power, factor.lone_multiplier(rest.left).into());
            let needed =
                if cap == UNCAPPED || lone().is_ok_and(|lone| lone <= cap) { 1 } else { 2 };
            let Some(others) = free.checked_sub(needed) else {
                return false;
            };
            (free, reach) =
                (others, reach + u64::from(needed) * (div(UNIT.into(), factor.power) as u64 + 1));
        }
        let mut term = rest.above.max(rest.left.least_term() - 1);
        if term > SMALL {
            return true;
        }
        for _ in 0..free {
            term = self.target.next_allowed(term + 1);
            reach += UNIT / term as u64 + 1;
        }
        mul(rest.left.p, UNIT.into())
            .map_or(true, |scaled| div(scaled, rest.left.q) <= reach.into())
    }
}

impl Problem for Pass {
    type State = Partial;
    type Move = u128;
    type Children = Candidates;

    /// Its h is the length to try, so that is the first round's bound.
    fn start(&self) -> Partial {
        let left = self.target.ratio();
        let rest =
            Rest { left, above: 0, pins: Vec::new(), factors: Factors::default(), forced: None };
        let factors = &|| Factors::default().after(left.q, left.q);
        let Ok(start) = self.assess(rest, self.terms, self.cap, factors) else {
            unreachable!("a target is far from overflow");
        };
        Partial { h: self.terms, ..start }
    }

    fn h(&self, node: &Partial) -> Cost {
        node.h
    }

    fn is_goal(&self, node: &Partial) -> bool {
        node.h == 0
    }

    /// Empty until it is opened.
    fn children(&self, _: &Partial, _: Option<u128>) -> Candidates {
        Candidates { next: 1, last: 0, step: 1, cap: self.cap }
    }

    fn tie_break(&self) -> Option<TieBreak<u128>> {
        Some(|answer, other| wins(&ascending(answer), &ascending(other)))
    }
}

impl Children<Pass> for Candidates {
    type Failure = Overflow;

    fn open(
        &mut self,
        pass: &Pass,
        node: &Partial,
        _: Cost,
        best: Option<&[u128]>,
    ) -> Result<(), Overflow> {
        let Some(rest) = &node.rest else {
            return Ok(());
        };
        self.narrow(pass, best.unwrap_or_default());
        if let Some(term) = rest.forced {
            (self.next, self.last) = (term, term);
            return Ok(());
        }
        let cap = self.cap;
        let next = rest.left.least_term_under(node.h - 1, cap).max(rest.above + 1);
        let last = rest.left.greatest_term(node.h)?.min(cap);
        let power = rest.factors.largest().map_or(1, |factor| factor.power);
        *self = if next <= last && div(cap - next, power) < last - next {
            Self { next: div_ceil(next, power) * power, last: cap, step: power, cap }
        } else {
            Self { next, last, step: 1, cap }
        };
        Ok(())
    }

    fn narrow(&mut self, _: &Pass, best: &[u128]) {
        self.cap = best.iter().copied().max().unwrap_or(self.cap);
    }

    fn next_child(&mut self, pass: &Pass, node: &Partial) -> Result<Option<Edge<Pass>>, Overflow> {
        let Some(parent) = &node.rest else {
            return Ok(None);
        };
        while self.next <= self.last.min(self.cap) {
            let term = self.next;
            self.next = term.checked_add(self.step).ok_or(Overflow)?;
            if !pass.allows(&parent.pins, term) {
                continue;
            }
            let (left, mut pins) = (parent.left.minus(term)?, parent.pins.clone());
            let above = if self.step == 1 { term } else { parent.above };
            pins.extend((self.step > 1).then_some(Pin { power: self.step, term }));
            let rest = Rest { left, above, pins, factors: Factors::default(), forced: None };
            let factors = &|| parent.factors.after(term, left.q);
            let to = pass.assess(rest, node.h - 1, self.cap, factors)?;
            return Ok(Some(Edge { via: term, cost: 1, to }));
        }
        Ok(None)
    }
}
