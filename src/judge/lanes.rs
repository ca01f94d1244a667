//! SIMD by auto-vectorization. A pass runs 16 searches at once, one in each lane. Where the
//! textbook stores one cost, a pass stores 16 contiguous ones, and the compiler vectorizes the loop
//! over them.

use super::cost::Cost;

pub const LANE_COUNT: usize = 16;

/// The integer type of a lane. Addition saturates at `MAX_COST`, so any smaller cost is exact.
///
/// A vector instruction processes twice as many 16-bit lanes as 32-bit ones. `i16` is the fastest
/// type, because a judge's build may use only SSE2, which has a 16-bit minimum only for signed
/// integers. `u16` has twice its range, which is enough for rings lined with small cycles.
pub trait Lane: Copy + Ord {
    const MAX_COST: Cost;
    fn saturating_add(self, other: Self) -> Self;
    /// Requires `cost <= MAX_COST`.
    fn from_cost(cost: Cost) -> Self;
    fn to_cost(self) -> Cost;

    /// Equivalent to `min`, which old compilers do not vectorize. This and `saturating_add` are
    /// inlined so that they cost no call on a judge that does not optimize.
    #[inline(always)]
    fn lane_min(self, other: Self) -> Self {
        if other < self {
            return other;
        }
        self
    }
}

macro_rules! impl_lane {
    ($integer:ty) => {
        impl Lane for $integer {
            const MAX_COST: Cost = Cost(Self::MAX as u32);
            #[inline(always)]
            fn saturating_add(self, other: Self) -> Self {
                // An inherent method takes precedence, so this call is not recursive.
                self.saturating_add(other)
            }
            fn from_cost(cost: Cost) -> Self {
                cost.0 as Self
            }
            fn to_cost(self) -> Cost {
                Cost(self as u32)
            }
        }
    };
}
impl_lane!(i16);
impl_lane!(u16);
impl_lane!(u32);

/// One cost for each lane, aligned for the vector instructions.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Lanes<L>(pub [L; LANE_COUNT]);

impl<L: Lane> Lanes<L> {
    /// In each lane, `self = min(self, from + get_weight(lane))`. Returns `true` if any lane
    /// improved. Inlined so that `from` stays in registers.
    #[inline(always)]
    pub fn relax(&mut self, from: &Self, get_weight: impl Fn(usize) -> L) -> bool {
        let mut has_improved = false;
        // Old compilers do not vectorize `for` here.
        let mut lane = 0;
        while lane < LANE_COUNT {
            let old = self.0[lane];
            self.0[lane] = old.lane_min(from.0[lane].saturating_add(get_weight(lane)));
            has_improved |= self.0[lane] != old;
            lane += 1;
        }
        has_improved
    }

    pub fn relax_lane(&mut self, lane: usize, cost: Cost) {
        self.0[lane] = L::from_cost(cost.min(self.0[lane].to_cost()));
    }
}
