//! SPFA's queue of junctions. Any order produces the same costs, but a good order visits a junction
//! little more than once. As in a BFS, the pushes of one level form the next level.
//!
//! A correction is a junction that improves after its visit. Corrections have priority over new
//! junctions, so that an outdated cost is replaced before it propagates.

use super::compressed_graph::{Junction, State};
use super::delay_queue::{DelayFn, DelayQueue};
use super::fixed_vec::FixedVec;
use super::lanes::LANE_COUNT;
use std::mem::{replace, take};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    New,
    InQueue,
    Visited,
}

pub struct Queue<'a> {
    /// Indexed by junction.
    status: Vec<Status>,
    /// What `pop` has yet to return from the current level.
    level: FixedVec,
    /// What has been pushed since that level began.
    pushed: FixedVec,
    /// Each junction of this pass, once. Those from `discovered_head` on have not been in a level.
    discovered: FixedVec,
    discovered_head: usize,
    /// The visits of this pass.
    visit_count: usize,
    delayed: DelayQueue<'a>,
}

impl Queue<'_> {
    pub fn new(junction_count: usize, get_delay: DelayFn) -> Queue {
        // A level makes at most 4 pushes for each junction, and a new pass 4 for each lane.
        let max_push_count = 4 * (junction_count + LANE_COUNT);
        Queue {
            status: vec![Status::New; junction_count],
            level: FixedVec::new(junction_count),
            pushed: FixedVec::new(max_push_count),
            discovered: FixedVec::new(junction_count),
            discovered_head: 0,
            visit_count: 0,
            delayed: DelayQueue::new(get_delay),
        }
    }

    /// Inlined because it runs once for each edge of each visit.
    #[inline(always)]
    pub fn push_if(&mut self, has_improved: bool, state: State) {
        let is_in_queue = self.status[state.junction()] == Status::InQueue;
        self.pushed.push_if(has_improved & !is_in_queue, state);
    }

    /// Returns the next junction to visit, or `None` if the queue is empty. This is inlined and the
    /// rarer `advance_level` is not, which keeps the caller's loop small.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Junction> {
        if self.level.len == 0 {
            self.advance_level();
        }
        self.level.len = self.level.len.checked_sub(1)?;
        let junction = self.level.slots[self.level.len].junction();
        self.status[junction] = Status::Visited;
        Some(junction)
    }

    /// Fills `level` with the corrections or, if there are none, with the new junctions.
    #[inline(never)]
    fn advance_level(&mut self) {
        if self.delayed.is_enabled {
            self.delayed
                .exchange_states(&mut self.pushed, self.discovered_head == self.discovered.len);
        }
        for &state in self.pushed.drain() {
            let old = replace(&mut self.status[state.junction()], Status::InQueue);
            self.discovered.push_if(old == Status::New, state);
            self.level.push_if(old == Status::Visited, state);
        }
        if self.level.len == 0 {
            let new = &self.discovered.slots[self.discovered_head..self.discovered.len];
            self.level.slots[..new.len()].copy_from_slice(new);
            self.level.len = new.len();
            self.discovered_head = self.discovered.len;
            self.delayed.current_level += 1;
        }
        self.visit_count += self.level.len;
    }

    /// Resets the queue and the `costs` of the discovered junctions, which are the only ones that
    /// changed. Returns the number of visits in the pass.
    pub fn end_pass<T: Copy>(&mut self, costs: &mut [T], unreached: T) -> usize {
        self.delayed.end_pass(self.visit_count, self.discovered.len);
        for state in self.discovered.drain() {
            self.status[state.junction()] = Status::New;
            costs[state.junction()] = unreached;
        }
        self.discovered_head = 0;
        take(&mut self.visit_count)
    }
}
