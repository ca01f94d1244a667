//! A defence against anti-SPFA boards. It changes no answer.
//!
//!     . . . . . .
//!     S . . . . .    A corridor is one edge, whatever its cost. So the queue first reaches the
//!     . # . # . #    open area by the nearest corridor, although that is the most expensive.
//!     . # . # . .    Each cheaper one then causes repeated relaxation: it improves every junction
//!     . # . . . .    of the area again.
//!     . . . . . .
//!     . . . . . .    <- the open area, which may be most of the board
//!
//! After one such pass, a state at the end of an expensive corridor is delayed before it enters the
//! queue, so that cheaper paths arrive first. Delays are measured in levels of new junctions.

use super::compressed_graph::State;
use super::fixed_vec::FixedVec;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Delays are enabled once a pass exceeds this many visits per junction by over `VISIT_SLACK`.
const MAX_VISITS_PER_JUNCTION: usize = 4;
const VISIT_SLACK: usize = 256;

/// Returns the delay of a state, in levels.
pub type DelayFn<'a> = &'a dyn Fn(State) -> u32;

pub struct DelayQueue<'a> {
    get_delay: DelayFn<'a>,
    pub is_enabled: bool,
    pub current_level: u64,
    /// The level at which each state is due. `Reverse` makes it a min-heap.
    heap: BinaryHeap<(Reverse<u64>, State)>,
}

impl DelayQueue<'_> {
    pub fn new(get_delay: DelayFn) -> DelayQueue {
        DelayQueue { get_delay, is_enabled: false, current_level: 0, heap: BinaryHeap::new() }
    }

    pub fn end_pass(&mut self, visit_count: usize, junction_count: usize) {
        self.is_enabled |= visit_count > MAX_VISITS_PER_JUNCTION * junction_count + VISIT_SLACK;
    }

    /// Removes from `pushed` the states that have a delay, and adds those that are due.
    pub fn exchange_states(&mut self, pushed: &mut FixedVec, is_queue_empty: bool) {
        let push_count = pushed.len;
        pushed.len = 0;
        for index in 0..push_count {
            let state = pushed.slots[index];
            match (self.get_delay)(state) {
                0 => pushed.push_if(true, state),
                delay => self.heap.push((Reverse(self.current_level + u64::from(delay)), state)),
            }
        }
        while let Some(&(Reverse(due_level), state)) = self.heap.peek() {
            // Levels in which nothing would be visited are skipped.
            if is_queue_empty && pushed.len == 0 {
                self.current_level = self.current_level.max(due_level);
            }
            // Each correction may have pushed the same state on the heap again, so any number can
            // be due at once. Those that do not fit remain for the next level.
            let is_full = pushed.len + 1 == pushed.slots.len();
            if due_level > self.current_level || is_full {
                break;
            }
            self.heap.pop();
            pushed.push_if(true, state);
        }
    }
}
