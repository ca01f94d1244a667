//! When a run is killed for its time. Every time here is simulated.

use crate::checker::process::deadline::Deadline;
use std::time::Duration;

/// Returns the wall-clock milliseconds at which a run is killed. `get_cpu_time` maps those to its
/// CPU milliseconds.
fn find_kill_time(timeout: u64, get_cpu_time: impl Fn(u64) -> u64) -> u64 {
    let mut deadline = Deadline::new(Duration::from_millis(timeout));
    let mut has_expired = |wall_time| {
        let cpu_time = Duration::from_millis(get_cpu_time(wall_time));
        deadline.poll_expiry(Duration::from_millis(wall_time), cpu_time)
    };
    (0..100_000).find(|&wall_time| has_expired(wall_time)).unwrap()
}

#[test]
fn kills_computing_program_at_timeout() {
    assert_eq!(find_kill_time(3000, |wall_time| wall_time), 3000);
    assert_eq!(find_kill_time(3000, |wall_time| wall_time / 2), 3000);
    assert_eq!(find_kill_time(250, |wall_time| wall_time * 9 / 10), 278);
}

#[test]
fn kills_idle_program_at_wall_clock_deadline() {
    assert_eq!(find_kill_time(3000, |_| 2), 3000);
    assert_eq!(find_kill_time(3000, |wall_time| wall_time / 100), 3000);
    assert_eq!(find_kill_time(3000, |wall_time| wall_time.min(900)), 6000);
}

#[test]
fn waits_on_busy_machine_until_cpu_time_exceeds_limit() {
    assert_eq!(find_kill_time(3000, |wall_time| wall_time / 10), 12_000);
    assert_eq!(find_kill_time(3000, |wall_time| wall_time / 40), 42_000);
}
