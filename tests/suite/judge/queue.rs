//! The queue in isolation, in a state that is hard to reach from a board.

use huarongdao::{Junction, Queue, Side, State};

/// Far above both the visit count that enables delays and the queue's capacity.
const PUSH_COUNT: usize = 1000;

#[test]
fn keeps_due_states_that_exceed_level_capacity() {
    let [immediate, first_delayed, second_delayed] =
        [0, 1, 2].map(|junction| State::new(Junction(junction), Side::Up));
    let get_delay = |state| u32::from(state != immediate);
    let mut queue = Queue::new(3, &get_delay);
    // The repeated visits of the first pass enable the delays.
    for _ in 0..PUSH_COUNT {
        queue.push_if(true, immediate);
        queue.pop();
    }
    queue.end_pass(&mut [0; 3], 0);
    // Corrections do not advance the level, so all these pushes are due at the same level.
    queue.push_if(true, immediate);
    for _ in 0..PUSH_COUNT {
        assert!(queue.pop() == Some(immediate.junction()));
        for state in [immediate, first_delayed, second_delayed] {
            queue.push_if(true, state);
        }
    }
    let mut visited: Vec<_> =
        std::iter::from_fn(|| queue.pop()).map(|junction| junction.0).collect();
    visited.sort();
    visited.dedup();
    assert_eq!(visited, [0, 1, 2]);
}
