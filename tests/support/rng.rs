//! A seeded random number generator (SplitMix64), identical on every platform.

/// The field is the state, and initially the seed.
pub struct Rng(pub u64);

impl Rng {
    pub fn next_below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % limit as u64) as usize
    }

    pub fn next_bool(&mut self, true_percent: usize) -> bool {
        self.next_below(100) < true_percent
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.next_below(items.len())]
    }
}
