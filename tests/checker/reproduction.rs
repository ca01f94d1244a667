//! Confirms, minimizes and classifies a failure with further runs.

use super::inputs::has_many_queries;
use super::program::{ExitReason, KILL_TIMEOUT, Program};
use super::shrink::shrink_failure;
use super::timeout_search::{PassingPrefix, minimize_timeout};
use super::verdict::{JudgedRun, OutputError, Verdict, judge_case};

pub enum FailureKind {
    Deterministic,
    /// Deterministic, and the query is wrong only after other queries.
    StaleState,
    /// Another run on the same input had this result.
    Flaky(Box<JudgedRun>),
    IgnoresStdin,
    /// TLE, with the longest prefix of the queries that ran within the limit.
    Timeout(Option<PassingPrefix>),
}

pub struct Reproduction {
    pub result: JudgedRun,
    pub kind: FailureKind,
}

/// Requires that a TLE has already occurred twice.
pub fn reproduce_failure(
    program: &dyn Program,
    original: JudgedRun,
) -> Result<Reproduction, String> {
    if original.verdict == Verdict::TimeLimitExceeded {
        let (result, passing_prefix) = minimize_timeout(program, original)?;
        return Ok(Reproduction { result, kind: FailureKind::Timeout(passing_prefix) });
    }
    if let Some(other) = find_contradiction(program, &original)? {
        return Ok(Reproduction { result: original, kind: FailureKind::Flaky(other) });
    }
    let result = shrink_failure(program, original, KILL_TIMEOUT)?;
    let kind = match find_contradiction(program, &result)? {
        Some(other) => FailureKind::Flaky(other),
        None if depends_on_earlier_queries(program, &result)? => FailureKind::StaleState,
        None => FailureKind::Deterministic,
    };
    Ok(Reproduction { result, kind })
}

/// Runs the input again, and returns the new result if it contradicts `result`.
fn find_contradiction(
    program: &dyn Program,
    result: &JudgedRun,
) -> Result<Option<Box<JudgedRun>>, String> {
    // Memory use near the limit varies even in a deterministic program.
    if result.verdict == Verdict::MemoryLimitExceeded {
        return Ok(None);
    }
    let retry = judge_case(program, result.case.clone(), KILL_TIMEOUT)?;
    let is_consistent = match &result.verdict {
        // A killed run is no evidence.
        _ if retry.run.exit_reason == ExitReason::KilledForTime => true,
        // Extra text is often the elapsed time.
        Verdict::WrongAnswer(OutputError::ExtraOutput(_)) => {
            result.verdict.is_same_kind(&retry.verdict)
        }
        verdict => *verdict == retry.verdict,
    };
    Ok((!is_consistent).then(|| Box::new(retry)))
}

/// Returns `true` if the wrong query is correct alone, and also as the first of the same queries.
/// The second condition excludes a program that changes its algorithm when `q` is large.
fn depends_on_earlier_queries(program: &dyn Program, result: &JudgedRun) -> Result<bool, String> {
    let Some(query_index @ 1..) = result.verdict.get_wrong_query_index() else { return Ok(false) };
    if has_many_queries(&result.case) {
        return Ok(false);
    }
    let mut reordered = result.case.clone();
    reordered.queries.swap(0, query_index);
    let mut single = reordered.clone();
    single.queries.truncate(1);
    let judge = |case| judge_case(program, case, KILL_TIMEOUT).map(|result| result.verdict);
    let verdict = judge(reordered)?;
    let is_correct_when_first =
        verdict == Verdict::Accepted || verdict.get_wrong_query_index() > Some(0);
    Ok(is_correct_when_first && judge(single)? == Verdict::Accepted)
}
