//! The judge's limits: the statement's for the input, and Luogu's for a run. The solver accepts
//! larger inputs.

use std::time::Duration;

/// The maximum of `n` and of `m`.
pub const JUDGE_MAX_DIMENSION: usize = 30;
pub const JUDGE_MAX_QUERY_COUNT: usize = 500;
/// CPU time.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);
/// Peak resident memory. Luogu gives the statement's 128 MB as 125 MiB.
pub const MEMORY_LIMIT_BYTES: usize = 125 << 20;
