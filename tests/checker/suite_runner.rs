//! Runs the test cases until the first WA, PE, RE or OLE.
//!
//! TLE and MLE do not end the suite, because a later case may show a wrong answer. After a TLE, the
//! remaining cases share a fixed time, so that a slow program gets its report promptly.

use super::diagnosis::ignores_stdin;
use super::program::{ExitReason, KILL_TIMEOUT, Program};
use super::test_cases::TestCase;
use super::verdict::{TestResult, judge_case};
use std::time::Duration;

/// A slow program's suite ends at about this time, but at least `MIN_SHARED_TIME` after its TLE.
/// The rest of 30 s is for compiling and minimizing.
const SUITE_TIME: Duration = Duration::from_secs(16);
const MIN_SHARED_TIME: Duration = Duration::from_secs(8);

#[derive(Clone)]
pub struct CaseResult<'a> {
    pub test_case: &'a TestCase,
    pub result: TestResult,
}

/// A run with correct output. Its streams are dropped, because they can be large.
pub struct Measurement<'a> {
    pub test_case: &'a TestCase,
    pub time: Duration,
    pub peak_bytes: Option<usize>,
}

#[derive(Default)]
pub struct SuiteResult<'a> {
    pub test_cases: &'a [TestCase],
    pub correct_runs: Vec<Measurement<'a>>,
    /// The run that ended the suite early.
    pub error: Option<CaseResult<'a>>,
    /// The first run that exceeded the memory limit.
    pub memory_failure: Option<CaseResult<'a>>,
    /// The first retry that exceeded the time limit again.
    pub time_failure: Option<CaseResult<'a>>,
    /// The first run that wrote to stderr.
    pub first_stderr: Option<CaseResult<'a>>,
    /// The number of runs that exceeded the time limit, but not in their retry.
    pub transient_count: usize,
    /// These two are sums of run times.
    elapsed: Duration,
    deadline: Option<Duration>,
}

/// Calls `on_case` with the 1-based number of each case before it runs.
pub fn run_suite<'a>(
    program: &dyn Program,
    test_cases: &'a [TestCase],
    on_case: &dyn Fn(usize),
) -> Result<SuiteResult<'a>, String> {
    let mut suite = SuiteResult { test_cases, ..SuiteResult::default() };
    for (index, test_case) in test_cases.iter().enumerate() {
        let remaining_count = (test_cases.len() - index) as u32;
        let timeout = match suite.deadline {
            None => KILL_TIMEOUT,
            Some(deadline) if deadline <= suite.elapsed => break,
            Some(deadline) => KILL_TIMEOUT.min((deadline - suite.elapsed) / remaining_count),
        };
        on_case(index + 1);
        let result = suite.judge_with_retry(program, test_case, timeout)?;
        // A program that hangs without reading stdin would hang on every case.
        let is_first_kill =
            result.run.exit_reason == ExitReason::KilledForTime && suite.deadline.is_none();
        if result.verdict.is_error() || is_first_kill && ignores_stdin(program, &result.run)? {
            suite.error = Some(CaseResult { test_case, result });
            break;
        }
        suite.record_result(CaseResult { test_case, result });
    }
    Ok(suite)
}

impl<'a> SuiteResult<'a> {
    /// Returns the failure with the highest rank.
    pub fn get_failure(&self) -> Option<&CaseResult<'a>> {
        self.error.as_ref().or(self.memory_failure.as_ref()).or(self.time_failure.as_ref())
    }

    /// An antivirus scan can delay one start. So a run that would be the first TLE is retried, and
    /// the retry counts.
    fn judge_with_retry(
        &mut self,
        program: &dyn Program,
        test_case: &TestCase,
        timeout: Duration,
    ) -> Result<TestResult, String> {
        let first = judge_case(program, test_case.case.clone(), timeout)?;
        self.elapsed += first.run.time;
        let needs_retry =
            self.deadline.is_none() && first.run.exceeds_time_limit() && !first.verdict.is_error();
        if !needs_retry {
            return Ok(first);
        }
        let second = judge_case(program, first.case, timeout)?;
        self.elapsed += second.run.time;
        if !second.run.exceeds_time_limit() {
            self.transient_count += 1;
        }
        Ok(second)
    }

    /// Requires a verdict of AC, TLE or MLE.
    fn record_result(&mut self, entry: CaseResult<'a>) {
        let CaseResult { test_case, result: TestResult { run, .. } } = &entry;
        if run.exit_reason == ExitReason::Success {
            self.correct_runs.push(Measurement {
                test_case,
                time: run.time,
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
