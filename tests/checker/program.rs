//! The interface to a student's program, the limits of a run, and its result before it is judged.

use super::crash::Crash;
use crate::support::judge_limits::{MEMORY_LIMIT_BYTES, TIME_LIMIT};
use std::borrow::Cow;
use std::time::Duration;

pub const MIB: usize = 1 << 20;
/// A run is killed only well beyond the judge's limits, so that its answers can still be checked.
pub const KILL_TIMEOUT: Duration = Duration::from_secs(3);
pub const KILL_MEMORY_BYTES: usize = 1024 * MIB;
/// More than the answers to a million queries.
pub const OUTPUT_LIMIT_BYTES: usize = 16 * MIB;

pub trait Program {
    /// Returns what is run, for the first line of the report.
    fn describe_command(&self) -> String;

    /// Kills the program at the `Deadline` of `timeout`. An error means that it could not start.
    fn run_input(&self, input: &str, timeout: Duration) -> Result<RunOutput, String>;

    /// Returns paragraphs about the program itself, such as compiler warnings.
    fn list_remarks(&self, _has_failed: bool) -> Vec<String> {
        Vec::new()
    }

    /// Only a source file has one.
    fn get_diagnostic_program(&self) -> Option<&dyn DiagnosticProgram> {
        None
    }

    /// Returns `false` also if that is not known.
    fn calls_freopen(&self) -> bool {
        false
    }
}

/// The same program, with checks that print each undefined behavior to stderr.
pub trait DiagnosticProgram: Sync {
    /// An error means that it could not be built, or could not start.
    fn run_input(&self, input: &str, kill_mode: KillMode) -> Result<RunOutput, String>;

    /// Returns why some checks are missing, if they are.
    fn describe_limitation(&self) -> Option<String>;
}

/// How a run is killed at a limit.
#[derive(Clone, Copy, PartialEq)]
pub enum KillMode {
    Immediate,
    /// On Unix, it first gets SIGABRT, at which AddressSanitizer prints a stack trace.
    AfterStackTrace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExitReason {
    Success,
    Crash(Crash),
    KilledForTime,
    KilledForMemory,
    KilledForOutput,
}

impl ExitReason {
    pub fn is_kill(self) -> bool {
        !matches!(self, ExitReason::Success | ExitReason::Crash(_))
    }
}

#[derive(Clone, Debug)]
pub struct RunOutput {
    pub exit_reason: ExitReason,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// This decides a TLE.
    pub cpu_time: Duration,
    /// Every time budget is a sum of these, so the checker's tests need no clock.
    pub wall_time: Duration,
    /// Peak resident memory, or `None` if it was not measured.
    pub peak_bytes: Option<usize>,
    /// Whether the offset of the input file changed. Any read changes it, but `mmap` does not.
    pub has_read_stdin: bool,
}

impl RunOutput {
    pub fn decode_stdout(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stdout)
    }

    pub fn decode_stderr(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stderr)
    }

    /// A run that is killed at a shorter timeout counts too.
    pub fn exceeds_time_limit(&self) -> bool {
        self.exit_reason == ExitReason::KilledForTime || self.cpu_time > TIME_LIMIT
    }

    pub fn exceeds_memory_limit(&self) -> bool {
        self.peak_bytes > Some(MEMORY_LIMIT_BYTES)
    }

    /// Returns a predicate for a sentence, such as "took 12 ms of CPU time".
    pub fn describe_time(&self) -> String {
        let cpu_time = format!("{} ms of CPU time", self.cpu_time.as_millis());
        match self.exit_reason {
            ExitReason::KilledForTime if self.cpu_time <= TIME_LIMIT => format!(
                "was killed at the wall-clock deadline, after {} s, with only {cpu_time}",
                self.wall_time.as_secs()
            ),
            ExitReason::KilledForTime => format!("was killed after {cpu_time}"),
            _ => format!("took {cpu_time}"),
        }
    }
}

/// Rounds up, so that a size above a limit is never printed as equal to it.
pub fn format_mib(byte_count: usize) -> String {
    format!("{} MiB", byte_count.div_ceil(MIB))
}
