//! A vector of states with a fixed capacity, so that a conditional push is branchless.

use super::compressed_graph::State;

pub struct FixedVec {
    pub slots: Vec<State>,
    pub len: usize,
}

impl FixedVec {
    pub fn new(capacity: usize) -> FixedVec {
        FixedVec { slots: vec![State::default(); capacity + 1], len: 0 }
    }

    /// The CPU cannot predict `condition`, so the next slot is always written. That is why `new`
    /// allocates one spare slot.
    pub fn push_if(&mut self, condition: bool, state: State) {
        self.slots[self.len] = state;
        self.len += condition as usize;
    }

    /// Clears the vector, and returns its previous elements.
    pub fn drain(&mut self) -> &[State] {
        let len = self.len;
        self.len = 0;
        &self.slots[..len]
    }
}
