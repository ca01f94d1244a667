//! The resources that a judge measures.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User and kernel time.
    pub cpu_time: Duration,
    /// Peak resident memory, or `None` if it was not measured.
    pub peak_bytes: Option<usize>,
}

impl Usage {
    /// Returns the usage of two processes. As in `wait4`, their peak is the larger one.
    pub fn add_process(self, other: Usage) -> Usage {
        Usage { cpu_time: self.cpu_time + other.cpu_time, ..self.merge_sample(other) }
    }

    /// Combines two measurements of the same processes, of which either may be incomplete.
    pub fn merge_sample(self, other: Usage) -> Usage {
        Usage {
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}
