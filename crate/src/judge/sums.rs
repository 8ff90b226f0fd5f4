//! Marks a sum of unit fractions, in numbers of any size.

use super::{Marked, MistakeKind};
use crate::puzzles::egyptian::Target;
use num_bigint::{BigInt, Sign};
use num_rational::BigRational;

/// No program means more, and to add them up would take long.
const MOST_DIGITS: usize = 60;
const MOST_TERMS: usize = 60;

/// An overflow may have made it negative.
pub fn denominator(text: &str) -> Option<BigInt> {
    let number: BigInt = Some(text).filter(|it| it.len() <= MOST_DIGITS)?.parse().ok()?;
    (number.to_string() == text).then_some(number)
}

/// Past the largest denominator, ties are broken only if `is_strict`.
pub fn mark(target: &Target, terms: &[BigInt], best: &[BigInt], is_strict: bool) -> Marked {
    let too_many = MistakeKind::NotFewestTerms.quoting(&[&terms.len(), &best.len()]);
    if terms.len() > MOST_TERMS {
        return Err(too_many);
    }
    for (at, term) in terms.iter().enumerate() {
        let kind = match () {
            _ if term.sign() != Sign::Plus => MistakeKind::NotPositive,
            _ if terms[..at].contains(term) => MistakeKind::Repeated,
            _ if term.try_into().is_ok_and(|term| !target.allows(term)) => MistakeKind::Forbidden,
            _ => continue,
        };
        return Err(kind.quoting(&[term]));
    }
    let sum: BigRational = terms.iter().map(|term| BigRational::new(1.into(), term.clone())).sum();
    if sum != BigRational::new(target.a.into(), target.b.into()) {
        return Err(MistakeKind::SumOff.quoting(&[&sum, &format!("{}/{}", target.a, target.b)]));
    }
    if terms.len() != best.len() {
        return Err(too_many);
    }
    if !terms.is_sorted() {
        return Err(MistakeKind::NotAscending.quoting(&[]));
    }
    let compared = terms.iter().zip(best).rev().take(if is_strict { best.len() } else { 1 });
    match (1..).zip(compared).find(|(_, (term, best))| term != best) {
        Some((place, (term, best))) => {
            Err(MistakeKind::LargerDenominator.quoting(&[&place, term, best]))
        }
        None => Ok(()),
    }
}
