//! Fast-forwarding for fractions. Nearly all nodes lie in the last two levels, and there a child
//! leads to an answer just when its remainder is a unit fraction. That takes no gcd to see.

use super::ratio::Ratio;

/// How many denominators from `first` on, and under `end`, are certain to be expanded with two
/// terms to go and to leave something other than a unit fraction.
pub fn misses(left: Ratio, first: u128, end: u128) -> u64 {
    // Past this, a step might overflow, and it must do so whether it is skipped or not.
    if left.q >> 62 != 0 || first >= end || first > 2 * left.q {
        return 0;
    }
    // With d = px − q, the child's h is 1 while d < q, and its remainder is a unit if d divides q².
    let start = left.p * first - left.q;
    if start == 0 || start >= left.q {
        return 0;
    }
    let (p, q, start) = (left.p as u64, left.q as u64, start as u64);
    let count = u128::from((q - start).div_ceil(p)).min(end - first) as u64;
    let mut excesses = (0..count).map(|i| start + i * p);
    let hit = match q.checked_mul(q) {
        Some(square) => excesses.position(|d| square.is_multiple_of(d)),
        None => {
            let square = Wide::square(q);
            excesses.position(|d| square.is_multiple_of(d))
        }
    };
    hit.map_or(count, |at| at as u64)
}

/// An odd number of up to 128 bits, times a power of two.
struct Wide {
    high: u64,
    low: u64,
    twos: u32,
}

impl Wide {
    fn square(n: u64) -> Self {
        let odd = u128::from(n >> n.trailing_zeros());
        Self {
            high: ((odd * odd) >> 64) as u64,
            low: (odd * odd) as u64,
            twos: 2 * n.trailing_zeros(),
        }
    }

    /// wasm has no 128-bit division. Subtracting the multiple of d that clears the low half
    /// (Montgomery's reduction) leaves a 64-bit one.
    #[inline]
    fn is_multiple_of(&self, d: u64) -> bool {
        let odd = d >> d.trailing_zeros();
        let mut inverse = odd.wrapping_mul(3) ^ 2;
        for _ in 0..4 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
        }
        let carried = high_product(self.low.wrapping_mul(inverse), odd);
        self.high.abs_diff(carried).is_multiple_of(odd) && d.trailing_zeros() <= self.twos
    }
}

/// Written out, since a 128-bit product is a function call in wasm.
#[inline]
fn high_product(a: u64, b: u64) -> u64 {
    let halves = |n: u64| (n >> 32, n & 0xffff_ffff);
    let ((a1, a0), (b1, b0)) = (halves(a), halves(b));
    let middle = a1 * b0 + ((a0 * b0) >> 32);
    a1 * b1 + (middle >> 32) + (((middle & 0xffff_ffff) + a0 * b1) >> 32)
}

#[cfg(test)]
mod tests {
    use super::Wide;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn wide_divisibility_is_exact(a in 1u64..1 << 31, b in 1u64..1 << 31, k in 1u64..5, d in 1u64..1 << 62) {
            let square = u128::from(a * b).pow(2);
            for d in [d, a, a * a, a * a * k, b * k, 1 << (d % 62)] {
                prop_assert_eq!(Wide::square(a * b).is_multiple_of(d), square % u128::from(d) == 0);
            }
        }
    }
}
