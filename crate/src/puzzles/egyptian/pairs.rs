//! Closing a remainder with two terms.
//!
//! p/q = 1/y + 1/z is the same as (py − q)(pz − q) = q². So a pair is a divisor of q² that is −q
//! modulo p. There are three ways to find one, and each remainder gets the cheapest.

use super::factors::{Factor, Factors};
use super::ratio::{Overflow, Ratio, UNCAPPED, div, div_ceil, mul, rem};

/// Listing divisors costs about as much as trying this many denominators.
const WORTH_TRYING: u128 = 96;

/// More divisors, or more pairs, than this would hold up a slice.
const MOST_LISTED: usize = 1 << 17;

pub struct Pairs<'a> {
    pub left: Ratio,
    /// Both denominators lie above this and at or under the cap.
    pub above: u128,
    pub cap: u128,
    pub allowed: &'a dyn Fn(u128) -> bool,
}

type Pair = Option<(u128, u128)>;

impl Pairs<'_> {
    /// The pair with the least larger denominator. Asks for q's factors only if it needs them.
    pub fn best(&self, factors: &dyn Fn() -> Result<Factors, Overflow>) -> Result<Pair, Overflow> {
        let Self { left, cap, .. } = *self;
        if cap >> 64 == 0 && left.q > mul(cap, cap)? {
            return Ok(None);
        }
        let least = left.least_term_under(1, cap).max(self.above + 1);
        let greatest = left.greatest_term(2)?.min(cap);
        if least > greatest {
            return Ok(None);
        }
        if greatest - least < 16 {
            return self.best_of(least, greatest, 1, None);
        }

        let factors = factors()?;
        let Some(largest) = factors.largest().filter(|largest| largest.power <= cap) else {
            return Ok(None);
        };
        let lone_step = mul(largest.power, largest.prime.into()).unwrap_or(UNCAPPED);
        if cap != UNCAPPED
            && div(greatest - least, largest.power) + div(cap, lone_step) < WORTH_TRYING
        {
            // Either both are multiples of the power, or just one is and its residue is known.
            let first = div_ceil(least, largest.power) * largest.power;
            let both = self.best_of(first, greatest, largest.power, None)?;
            let lone = mul(largest.power, largest.lone_multiplier(left).into())?;
            return self.best_of(lone, cap, lone_step, both);
        }
        if greatest - least < WORTH_TRYING {
            return self.best_of(least, greatest, 1, None);
        }
        self.best_from_divisors(&factors)
    }

    fn better(&self, best: Pair, a: u128, b: u128) -> Pair {
        let (y, z) = (a.min(b), a.max(b));
        let valid =
            self.above < y && y < z && z <= self.cap && (self.allowed)(y) && (self.allowed)(z);
        if valid && best.is_none_or(|(_, other)| z < other) { Some((y, z)) } else { best }
    }

    /// Tries each denominator of an arithmetic progression as one of the two.
    fn best_of(
        &self,
        mut term: u128,
        last: u128,
        step: u128,
        mut best: Pair,
    ) -> Result<Pair, Overflow> {
        let Ratio { p, q } = self.left;
        while term <= last {
            let excess = mul(p, term)?.saturating_sub(q);
            let product = mul(q, term)?;
            if excess > 0 && rem(product, excess) == 0 {
                best = self.better(best, term, div(product, excess));
            }
            term = term.saturating_add(step);
        }
        Ok(best)
    }

    /// Meets in the middle. With q = AB, and a and b divisors of A² and B², the divisor a·B²/b is
    /// −q modulo p just when aB ≡ −Ab.
    fn best_from_divisors(&self, factors: &Factors) -> Result<Pair, Overflow> {
        let Ratio { p, q } = self.left;
        let modulus = u64::try_from(p).map_err(|_| Overflow)?;
        let [a, b] = Half::split(factors)?;
        let of_a = a.residues(rem(b.product, p) as u64, modulus);
        let of_b = b.residues(rem(p - rem(a.product, p), p) as u64, modulus);

        // Chains of the entries of `of_a` with the same low bits, counted from 1.
        let mask = (4 * of_a.len()).next_power_of_two() - 1;
        let mut links = vec![0u32; mask + 1 + of_a.len()];
        let (heads, links) = links.split_at_mut(mask + 1);
        for (i, &residue) in of_a.iter().enumerate() {
            links[i] = std::mem::replace(&mut heads[residue as usize & mask], i as u32 + 1);
        }

        let (mut best, mut matches, mut too_large) = (None, 0, false);
        for (j, &residue) in of_b.iter().enumerate() {
            let mut link = heads[residue as usize & mask] as usize;
            while let Some(i) = link.checked_sub(1) {
                link = links[i] as usize;
                if of_a[i] != residue {
                    continue;
                }
                let term = |i, j| {
                    let divisor = mul(a.divisor(i)?, b.divisor(j)?)?;
                    Ok(div(divisor.checked_add(q).ok_or(Overflow)?, p))
                };
                // Reversing a list of divisors gives their complements.
                match (term(i, b.count - 1 - j), term(a.count - 1 - i, j)) {
                    (Ok(y), Ok(z)) => best = self.better(best, y, z),
                    (Err(Overflow), _) | (_, Err(Overflow)) => too_large = true,
                }
                matches += 1;
                if matches > MOST_LISTED {
                    return Err(Overflow);
                }
            }
        }
        // A pair too large to write down loses to any other, and is past any cap under 2^63.
        if too_large && best.is_none() && self.cap >> 63 != 0 { Err(Overflow) } else { Ok(best) }
    }
}

/// Some of q's prime powers.
struct Half<'a> {
    factors: &'a [Factor],
    product: u128,
    /// How many divisors the product's square has.
    count: usize,
}

impl<'a> Half<'a> {
    fn split(factors: &'a Factors) -> Result<[Self; 2], Overflow> {
        let (mut a, mut b, mut middle, mut end) = ((1, 1usize), (1, 1usize), 0, factors.0.len());
        while middle < end {
            let ((product, count), factor) = if a.1 <= b.1 {
                middle += 1;
                (&mut a, factors.0[middle - 1])
            } else {
                end -= 1;
                (&mut b, factors.0[end])
            };
            (*product, *count) = (mul(*product, factor.power)?, *count * Self::choices(&factor));
            if *count > MOST_LISTED {
                return Err(Overflow);
            }
        }
        let (first, second) = factors.0.split_at(middle);
        Ok([(first, a), (second, b)].map(|(factors, (product, count))| Self {
            factors,
            product,
            count,
        }))
    }

    fn choices(factor: &Factor) -> usize {
        2 * factor.exponent as usize + 1
    }

    /// Each divisor times `scale`, modulo `modulus`.
    fn residues(&self, scale: u64, modulus: u64) -> Vec<u64> {
        let mut residues = vec![scale; self.count];
        let mut listed = 1;
        for factor in self.factors {
            let end = listed * Self::choices(factor);
            let narrow = modulus.checked_mul(factor.prime).is_some();
            for at in listed..end {
                let residue = residues[at - listed];
                residues[at] = if narrow {
                    residue * factor.prime % modulus
                } else {
                    (u128::from(residue) * u128::from(factor.prime) % u128::from(modulus)) as u64
                };
            }
            listed = end;
        }
        residues
    }

    /// The divisor at a place in that list.
    fn divisor(&self, mut at: usize) -> Result<u128, Overflow> {
        let mut divisor = 1;
        for factor in self.factors {
            for _ in 0..at % Self::choices(factor) {
                divisor = mul(divisor, factor.prime.into())?;
            }
            at /= Self::choices(factor);
        }
        Ok(divisor)
    }
}
