//! Every answer fits in 32 bits, even on the largest board, which has 300 * 300 = 90,000 cells.
//!
//! If an answer needs more than one slide, some cycle contains both the start and the target. The
//! piece can follow it in either direction, so some route has at most 45,000 slides. Each slide,
//! with the turn before it, takes under 90,000 moves. The optimal route may have more slides, but
//! it has no more moves than that one, and 45,000 * 90,000 < 2^32.

use std::ops::Add;

/// A number of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub u32);

/// Unreachable. Addition saturates at this value.
pub const INF: Cost = Cost(u32::MAX);

impl Add for Cost {
    type Output = Cost;
    fn add(self, other: Cost) -> Cost {
        Cost(self.0.saturating_add(other.0))
    }
}

impl Cost {
    pub fn to_output_value(self) -> i64 {
        match self {
            INF => -1,
            Cost(move_count) => i64::from(move_count),
        }
    }
}

/// Returns the minimum of one cost for each side.
pub fn find_min_cost(&[up, right, down, left]: &[Cost; 4]) -> Cost {
    up.min(right).min(down).min(left)
}
