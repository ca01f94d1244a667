//! Runs the inputs until the first WA, PE, RE or OLE.
//!
//! TLE and MLE do not end the suite, because a later input may show a wrong answer. After a TLE,
//! the remaining inputs share a fixed time, so that a slow program gets its report promptly.

use super::inputs::SuiteInput;
use super::program::{ExitReason, KILL_TIMEOUT, Program};
use super::stdin_probe::ignores_stdin;
use super::verdict::{JudgedRun, judge_case};
use std::time::Duration;

/// A slow program's suite ends at about this time, but at least `MIN_SHARED_TIME` after its TLE.
/// The rest of 30 s is for compiling and minimizing.
const SUITE_TIME: Duration = Duration::from_secs(16);
const MIN_SHARED_TIME: Duration = Duration::from_secs(8);

/// A `JudgedRun` with the input of the suite that it came from.
#[derive(Clone)]
pub struct SuiteEntry<'a> {
    pub input: &'a SuiteInput,
    pub result: JudgedRun,
}

/// A run with correct output. Its streams are dropped, because they can be large.
pub struct Measurement<'a> {
    pub input: &'a SuiteInput,
    pub cpu_time: Duration,
    pub peak_bytes: Option<usize>,
}

#[derive(Default)]
pub struct SuiteResult<'a> {
    pub inputs: &'a [SuiteInput],
    pub correct_runs: Vec<Measurement<'a>>,
    /// The run that ended the suite early.
    pub error: Option<SuiteEntry<'a>>,
    /// Whether the program of that run reads nothing from stdin.
    pub ignores_stdin: bool,
    /// The first run that exceeded the memory limit.
    pub memory_failure: Option<SuiteEntry<'a>>,
    /// The first retry that exceeded the time limit again.
    pub time_failure: Option<SuiteEntry<'a>>,
    /// The first run that wrote to stderr.
    pub first_stderr: Option<SuiteEntry<'a>>,
    /// The number of runs that exceeded the time limit, but not in their retry.
    pub transient_count: usize,
    /// These two are sums of wall-clock times.
    elapsed: Duration,
    deadline: Option<Duration>,
}

/// Calls `on_input` with the 1-based number of each input before it runs.
pub fn run_suite<'a>(
    program: &dyn Program,
    inputs: &'a [SuiteInput],
    on_input: &dyn Fn(usize),
) -> Result<SuiteResult<'a>, String> {
    let mut suite = SuiteResult { inputs, ..SuiteResult::default() };
    for (index, input) in inputs.iter().enumerate() {
        let remaining_count = (inputs.len() - index) as u32;
        let timeout = match suite.deadline {
            None => KILL_TIMEOUT,
            Some(deadline) if deadline <= suite.elapsed => break,
            Some(deadline) => KILL_TIMEOUT.min((deadline - suite.elapsed) / remaining_count),
        };
        on_input(index + 1);
        let result = suite.judge_with_retry(program, input, timeout)?;
        // A program that is killed before it reads stdin would be killed on every input.
        let is_first_kill = result.run.exit_reason.is_kill() && suite.deadline.is_none();
        if result.verdict.ends_suite() || is_first_kill {
            suite.ignores_stdin = ignores_stdin(program, &result.run)?;
        }
        if result.verdict.ends_suite() || suite.ignores_stdin {
            suite.error = Some(SuiteEntry { input, result });
            break;
        }
        suite.record_result(SuiteEntry { input, result });
    }
    Ok(suite)
}

impl<'a> SuiteResult<'a> {
    /// Returns the failure with the highest rank.
    pub fn get_failure(&self) -> Option<&SuiteEntry<'a>> {
        self.error.as_ref().or(self.memory_failure.as_ref()).or(self.time_failure.as_ref())
    }

    /// CPU time varies, and an antivirus scan can delay one start. So a run that would be the first
    /// TLE is retried, and the retry counts.
    fn judge_with_retry(
        &mut self,
        program: &dyn Program,
        input: &SuiteInput,
        timeout: Duration,
    ) -> Result<JudgedRun, String> {
        let first = judge_case(program, input.case.clone(), timeout)?;
        self.elapsed += first.run.wall_time;
        let needs_retry = self.deadline.is_none()
            && first.run.exceeds_time_limit()
            && !first.verdict.ends_suite();
        if !needs_retry {
            return Ok(first);
        }
        let second = judge_case(program, first.case, timeout)?;
        self.elapsed += second.run.wall_time;
        if !second.run.exceeds_time_limit() {
            self.transient_count += 1;
        }
        Ok(second)
    }

    /// Requires a verdict of AC, TLE or MLE.
    fn record_result(&mut self, entry: SuiteEntry<'a>) {
        let SuiteEntry { input, result: JudgedRun { run, .. } } = &entry;
        if run.exit_reason == ExitReason::Success {
            self.correct_runs.push(Measurement {
                input,
                cpu_time: run.cpu_time,
                peak_bytes: run.peak_bytes,
            });
        }
        if !run.stderr.trim_ascii().is_empty() {
            self.first_stderr.get_or_insert_with(|| entry.clone());
        }
        if run.exceeds_memory_limit() {
            self.memory_failure.get_or_insert_with(|| entry.clone());
        }
        // With a deadline, timeouts may be shorter than the limit, and are not retried.
        if self.deadline.is_some() {
            return;
        }
        if run.exceeds_time_limit() || run.exit_reason == ExitReason::KilledForMemory {
            self.deadline = Some(SUITE_TIME.max(self.elapsed + MIN_SHARED_TIME));
        }
        if run.exceeds_time_limit() {
            self.time_failure = Some(entry);
        }
    }
}
