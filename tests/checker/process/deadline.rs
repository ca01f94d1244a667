//! Decides when a run is killed for its time.
//!
//! `timeout` limits the CPU time. It is also a wall-clock deadline, for a program that sleeps or
//! blocks. A busy machine must not cause a TLE, so that deadline is extended while the program
//! still computes and is within the judge's limit.

use crate::support::judge_limits::TIME_LIMIT;
use std::time::Duration;

/// A program that computes is assumed to get at least one core divided by this.
const MAX_SLOWDOWN: u32 = 50;

pub struct Deadline {
    timeout: Duration,
    wall_deadline: Duration,
    /// The CPU time at the latest extension.
    previous_cpu_time: Duration,
}

impl Deadline {
    pub fn new(timeout: Duration) -> Deadline {
        Deadline { timeout, wall_deadline: timeout, previous_cpu_time: Duration::ZERO }
    }

    /// Takes the run's times so far. Returns `true` if it must be killed.
    pub fn poll_expiry(&mut self, wall_time: Duration, cpu_time: Duration) -> bool {
        let is_computing = cpu_time >= self.previous_cpu_time + self.timeout / MAX_SLOWDOWN;
        if wall_time >= self.wall_deadline && is_computing && cpu_time <= TIME_LIMIT {
            self.wall_deadline += self.timeout;
            self.previous_cpu_time = cpu_time;
        }
        cpu_time >= self.timeout || wall_time >= self.wall_deadline
    }
}
