//! Exact fractions in checked 128 bits, using 64 wherever the numbers fit.

use crate::fault::{Code, Fault};
use num_integer::Integer;

/// A number outgrew 128 bits. The search stops rather than guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl From<Overflow> for Box<Fault> {
    fn from(_: Overflow) -> Self {
        Code::Overflow.quoting(&[])
    }
}

/// No cap on denominators.
pub const UNCAPPED: u128 = u128::MAX;

#[inline]
pub fn mul(a: u128, b: u128) -> Result<u128, Overflow> {
    if (a | b) >> 32 == 0 || a >> 44 == 0 && b >> 20 == 0 {
        return Ok((a as u64 * b as u64).into());
    }
    wide_mul(a, b)
}

#[inline(never)]
fn wide_mul(a: u128, b: u128) -> Result<u128, Overflow> {
    a.checked_mul(b).ok_or(Overflow)
}

#[inline]
pub fn div(a: u128, b: u128) -> u128 {
    if (a | b) >> 64 == 0 { (a as u64 / b as u64).into() } else { a / b }
}

#[inline]
pub fn rem(a: u128, b: u128) -> u128 {
    if (a | b) >> 64 == 0 { (a as u64 % b as u64).into() } else { a % b }
}

pub fn div_ceil(a: u128, b: u128) -> u128 {
    div(a - 1, b) + 1
}

/// Quickest with the larger number first.
pub fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, rem(a, b));
        if a >> 64 == 0 {
            return (a as u64).gcd(&(b as u64)).into();
        }
    }
    a
}

/// p/q in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    pub p: u128,
    pub q: u128,
}

impl Ratio {
    pub const ZERO: Self = Self { p: 0, q: 1 };

    pub fn new(a: u128, b: u128) -> Self {
        let common = gcd(b, a);
        Self { p: div(a, common), q: div(b, common) }
    }

    /// Takes away 1/x, which must fit. Cancels first, so that products stay small.
    pub fn minus(self, x: u128) -> Result<Self, Overflow> {
        let common = gcd(self.q, x);
        if common == 1 {
            return Ok(Self { p: mul(self.p, x)? - self.q, q: mul(self.q, x)? });
        }
        let q = div(self.q, common);
        let p = mul(self.p, div(x, common))? - q;
        let more = gcd(p, common);
        Ok(Self { p: div(p, more), q: mul(q, div(x, more))? })
    }

    /// The least denominator whose unit fraction fits.
    pub fn least_term(self) -> u128 {
        div_ceil(self.q, self.p)
    }

    /// The least denominator that leaves enough for `others` more terms, none past the cap.
    /// Where that takes more than 128 bits to work out, the cap is too large to matter.
    pub fn least_term_under(self, others: u32, cap: u128) -> u128 {
        let exact = || {
            let spare = mul(self.p, cap)?.saturating_sub(mul(self.q, others.into())?);
            Ok(if spare == 0 { UNCAPPED } else { div_ceil(mul(self.q, cap)?, spare) })
        };
        let least = if cap == UNCAPPED { Err(Overflow) } else { exact() };
        least.unwrap_or_else(|_| self.least_term())
    }

    /// The greatest denominator that can start `terms` terms, which are two or more.
    pub fn greatest_term(self, terms: u32) -> Result<u128, Overflow> {
        Ok(div(mul(self.q, terms.into())? - 1, self.p))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use num_rational::BigRational;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn a_difference_is_exact_or_an_overflow(p: u128, q: u128, more: u128, shifts: [u8; 3]) {
            let [p, q, more] = [(p, 0), (q, 1), (more, 2)].map(|(n, i)| (n >> (shifts[i] % 127 + 1)).max(1));
            let left = Ratio::new(p.min(q), p.max(q));
            let x = left.least_term() + more;
            let big = |p: u128, q: u128| BigRational::new(p.into(), q.into());
            match left.minus(x) {
                Ok(rest) => {
                    let expected = big(left.p, left.q) - big(1, x);
                    prop_assert_eq!((&rest.p.into(), &rest.q.into()), (expected.numer(), expected.denom()));
                }
                Err(Overflow) => prop_assert!(left.q.checked_mul(x).is_none()),
            }
        }
    }
}
