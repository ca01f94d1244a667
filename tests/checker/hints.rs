//! Observations from the reproduction, each with its usual cause. A report prints them after the
//! evidence, because the causes are guesses.

use super::inputs::{has_many_queries, is_within_judge_limits};
use super::program::ExitReason;
use super::reproduction::{FailureKind, Reproduction};
use super::timeout_search::PassingPrefix;
use super::verdict::{JudgedRun, OutputError, Verdict};

/// A failure that is independent of the board's size shrinks to fewer rows and columns than this.
const MIN_LARGE_DIMENSION: usize = 16;

const IGNORED_STDIN_HINT: &str = "The program did not read stdin, unless it used mmap.\n\
    If it opens a file with freopen, or with assign in Pascal, remove that.";
const NO_OUTPUT_HINT: &str = "If the program redirects stdout with freopen, or with assign in \
    Pascal, remove that.\nfclose(stdout) also loses the output that cout has not flushed.";
const EXTRA_OUTPUT_HINT: &str = "If the program has debug output or system(\"pause\"), remove it.";
const WRONG_ORDER_HINT: &str =
    "The usual cause is cout together with printf or puts, after sync_with_stdio(false).";
const STALE_STATE_HINT: &str = "That query is correct when it runs first. The usual cause is state \
    that is not reset between queries.";
const SIZE_CAUSE: &str = "Array sizes and integer types are the usual cause.";

pub fn list_hints(Reproduction { result, kind }: &Reproduction) -> Vec<String> {
    let mut hints = Vec::new();
    match kind {
        FailureKind::IgnoresStdin => return vec![IGNORED_STDIN_HINT.into()],
        FailureKind::Deterministic if result.verdict.ends_suite() => {
            hints.extend(describe_required_size(result))
        }
        FailureKind::Deterministic | FailureKind::Timeout(None) => {}
        FailureKind::StaleState => hints.push(STALE_STATE_HINT.into()),
        FailureKind::Flaky(other) => hints.push(format!(
            "The failure is flaky. Another run on the same input was {}\n\
             The usual cause is uninitialized memory.",
            other.describe_verdict()
        )),
        FailureKind::Timeout(Some(prefix)) => hints.push(describe_passing_prefix(result, *prefix)),
    }
    if let Verdict::WrongAnswer(error) = &result.verdict {
        hints.extend(get_output_hint(error).map(String::from));
    }
    if !is_within_judge_limits(&result.case) {
        hints.push("This input is larger than the judge's limits.".into());
    }
    hints
}

fn get_output_hint(error: &OutputError) -> Option<&'static str> {
    match error {
        OutputError::NoOutput => Some(NO_OUTPUT_HINT),
        OutputError::ExtraOutput(_) | OutputError::UnexpectedLine(_) => Some(EXTRA_OUTPUT_HINT),
        OutputError::WrongOrder(_) => Some(WRONG_ORDER_HINT),
        OutputError::WrongNumber(_) | OutputError::MissingAnswer(_) => None,
    }
}

fn describe_required_size(JudgedRun { case, .. }: &JudgedRun) -> Option<String> {
    let (n, m, q) = (case.grid.row_count, case.grid.column_count, case.queries.len());
    let mut sizes = Vec::new();
    if n.max(m) >= MIN_LARGE_DIMENSION {
        sizes.push(format!("a large board ({n} x {m})"));
    }
    if has_many_queries(case) {
        sizes.push(format!("many queries ({q})"));
    }
    (!sizes.is_empty()).then(|| {
        format!("After minimization, the failure still needs {}. {SIZE_CAUSE}", sizes.join(" and "))
    })
}

fn describe_passing_prefix(result: &JudgedRun, prefix: PassingPrefix) -> String {
    let (q, milliseconds) = (result.case.queries.len(), prefix.cpu_time.as_millis());
    let mut text = format!(
        "With q = {q} the program {}. With only the first {} of those queries it took {milliseconds} ms.",
        result.run.describe_time(),
        prefix.query_count
    );
    let has_threshold =
        result.run.exit_reason == ExitReason::KilledForTime && !prefix.is_near_limit();
    if has_threshold && has_many_queries(&result.case) {
        text += &format!("\nThe failure needs many queries. {SIZE_CAUSE}");
    }
    text
}
