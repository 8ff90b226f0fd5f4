use crate::search::Cost;

/// A factor on h, in hundredths so that no float takes part in a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight(pub u32);

impl Weight {
    pub const ONE: Self = Self(100);

    /// Rounds down, so f stays a whole number.
    pub fn times(self, h: Cost) -> Cost {
        if self == Self::ONE {
            return h;
        }
        (u64::from(h) * u64::from(self.0) / 100) as Cost
    }
}
