//! Minimizes a TLE. Failing runs are expensive here, so it uses a binary search on `q`, and the
//! general shrinker only for a hang on few queries.

use super::inputs::has_many_queries;
use super::program::{ExitReason, KILL_TIMEOUT, Program};
use super::shrink::shrink_failure;
use super::verdict::{JudgedRun, Verdict, judge_case};
use crate::support::case::Case;
use crate::support::judge_limits::TIME_LIMIT;
use std::time::Duration;

/// The timeout for shrinking a hang. With `KILL_TIMEOUT`, the shrinker's budget would allow one
/// run.
const HANG_TIMEOUT: Duration = Duration::from_millis(250);

/// The first `query_count` queries of an input, which ran within the time limit.
#[derive(Clone, Copy)]
pub struct PassingPrefix {
    pub query_count: usize,
    pub cpu_time: Duration,
}

impl PassingPrefix {
    /// If so, the time grows gradually with `q`, and there is no threshold to search for.
    fn is_near_limit(self) -> bool {
        self.cpu_time > TIME_LIMIT / 2
    }
}

/// Returns `false` if the TLE of `result` is known to be only slow: its run finished, or its time
/// grows gradually with `q`.
pub fn may_hang(result: &JudgedRun, passing: Option<PassingPrefix>) -> bool {
    result.run.exit_reason == ExitReason::KilledForTime
        && !passing.is_some_and(PassingPrefix::is_near_limit)
}

/// Returns a TLE that has occurred twice, and the longest passing prefix of its queries if known.
pub fn minimize_timeout(
    program: &dyn Program,
    original: JudgedRun,
) -> Result<(JudgedRun, Option<PassingPrefix>), String> {
    let (shortest, passing) = bisect_query_count(program, original.clone())?;
    if may_hang(&original, passing)
        && let Some(case) = shrink_hang(program, &shortest)?
        && let Some(result) = reproduce_timeout(program, case, KILL_TIMEOUT)?
    {
        return Ok((result, None));
    }
    if shortest.case != original.case
        && let Some(result) = reproduce_timeout(program, shortest.case, KILL_TIMEOUT)?
    {
        return Ok((result, passing));
    }
    Ok((original, passing))
}

fn reproduce_timeout(
    program: &dyn Program,
    case: Case,
    timeout: Duration,
) -> Result<Option<JudgedRun>, String> {
    let result = judge_case(program, case, timeout)?;
    Ok((result.verdict == Verdict::TimeLimitExceeded).then_some(result))
}

/// Returns the shortest prefix of the queries that was a TLE, and the longest that was not.
fn bisect_query_count(
    program: &dyn Program,
    mut failing: JudgedRun,
) -> Result<(JudgedRun, Option<PassingPrefix>), String> {
    let mut passing = None::<PassingPrefix>;
    loop {
        let passing_count = passing.map_or(0, |prefix| prefix.query_count);
        let query_count = passing_count.midpoint(failing.case.queries.len());
        if query_count == passing_count || passing.is_some_and(PassingPrefix::is_near_limit) {
            return Ok((failing, passing));
        }
        let mut case = failing.case.clone();
        case.queries.truncate(query_count);
        let result = judge_case(program, case, TIME_LIMIT)?;
        match result.verdict {
            Verdict::TimeLimitExceeded => failing = result,
            Verdict::Accepted => {
                passing = Some(PassingPrefix { query_count, cpu_time: result.run.cpu_time })
            }
            _ => return Ok((failing, passing)),
        }
    }
}

/// Returns a smaller case that exceeds `HANG_TIMEOUT`, unless the hang needs many queries.
fn shrink_hang(program: &dyn Program, failing: &JudgedRun) -> Result<Option<Case>, String> {
    let mut start = failing.clone();
    if has_many_queries(&start.case) {
        start.case.queries.drain(..start.case.queries.len() - 1);
        let Some(single) = reproduce_timeout(program, start.case, HANG_TIMEOUT)? else {
            return Ok(None);
        };
        start = single;
    }
    let smallest = shrink_failure(program, start, HANG_TIMEOUT)?.case;
    Ok((smallest != failing.case).then_some(smallest))
}
