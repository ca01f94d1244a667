//! What the further runs showed, and its usual cause. A cause is a guess, so a report prints it
//! last, and omits it if a diagnostic has named a line.

use super::inputs::{has_many_queries, is_within_judge_limits};
use super::reproduction::{FailureKind, Reproduction};
use super::timeout_search::{PassingPrefix, may_hang};
use super::verdict::{JudgedRun, OutputError, Verdict};

const IGNORED_STDIN_HINT: &str =
    "If it opens a file with freopen, or with assign in Pascal, remove that.";
const NO_OUTPUT_HINT: &str = "If the program redirects stdout with freopen, or with assign in \
    Pascal, remove that.\nfclose(stdout) also loses the output that cout has not flushed.";
const EXTRA_OUTPUT_HINT: &str = "If the program has debug output or system(\"pause\"), remove it.";
const WRONG_ORDER_HINT: &str =
    "The usual cause is cout together with printf or puts, after sync_with_stdio(false).";
const STALE_STATE_HINT: &str = "The usual cause is state that is not reset between queries.";
const FLAKY_HINT: &str = "The usual cause is uninitialized memory.";

pub fn list_observations(Reproduction { result, kind }: &Reproduction) -> Vec<String> {
    let observation = match kind {
        FailureKind::Deterministic | FailureKind::Timeout(None) => None,
        FailureKind::IgnoresStdin => {
            Some("The program did not read stdin, unless it used mmap.".into())
        }
        FailureKind::StaleState => Some("That query is correct when it runs first.".into()),
        FailureKind::Flaky(other) => Some(format!(
            "The failure is flaky. Another run on the same input was {}",
            other.describe_verdict()
        )),
        FailureKind::Timeout(Some(prefix)) => Some(describe_passing_prefix(result, *prefix)),
    };
    let size_remark = (!is_within_judge_limits(&result.case))
        .then(|| "This input is larger than the judge's limits.".into());
    size_remark.into_iter().chain(observation).collect()
}

/// A fault of the output's format, such as debug output, fails every input. A diagnostic is no
/// evidence against it then, because no passing input can show that the diagnostic is harmless.
pub fn list_guesses(
    Reproduction { result, kind }: &Reproduction,
    has_diagnostic: bool,
    has_passing_input: bool,
) -> Vec<String> {
    let kind_hint = match kind {
        _ if has_diagnostic => None,
        FailureKind::IgnoresStdin => Some(IGNORED_STDIN_HINT),
        FailureKind::StaleState => Some(STALE_STATE_HINT),
        FailureKind::Flaky(_) => Some(FLAKY_HINT),
        FailureKind::Deterministic | FailureKind::Timeout(_) => None,
    };
    let output_hint = match (&result.verdict, kind) {
        _ if has_diagnostic && has_passing_input => None,
        (_, FailureKind::IgnoresStdin) => None,
        (Verdict::WrongAnswer(error), _) => get_output_hint(error),
        _ => None,
    };
    kind_hint.into_iter().chain(output_hint).map(String::from).collect()
}

fn get_output_hint(error: &OutputError) -> Option<&'static str> {
    match error {
        OutputError::NoOutput => Some(NO_OUTPUT_HINT),
        OutputError::ExtraOutput(_) | OutputError::UnexpectedLine(_) => Some(EXTRA_OUTPUT_HINT),
        OutputError::WrongOrder(_) => Some(WRONG_ORDER_HINT),
        OutputError::WrongNumber(_) | OutputError::MissingAnswer(_) => None,
    }
}

fn describe_passing_prefix(result: &JudgedRun, prefix: PassingPrefix) -> String {
    let (q, milliseconds) = (result.case.queries.len(), prefix.cpu_time.as_millis());
    let mut text = format!(
        "With q = {q} the program {}. With only the first {} of those queries it took {milliseconds} ms.",
        result.run.describe_time(),
        prefix.query_count
    );
    // A program that hangs would also hang on the judge, but one that is only slow may pass there.
    if !may_hang(result, Some(prefix)) && has_many_queries(&result.case) {
        text += "\nThe checker's largest inputs are harder than the official tests.";
    }
    text
}
