//! The end of a report: the answers, the time and the memory over the whole suite.

use super::inputs::{MAX_FEW_QUERY_COUNT, SuiteInput, has_many_queries};
use super::program::format_mib;
use super::suite_runner::{SuiteEntry, SuiteResult};
use crate::support::judge_limits::{MEMORY_LIMIT_BYTES, TIME_LIMIT};

const NOT_JUDGED: &str = "not judged, because the check stopped at the failure";

pub fn format_summary(suite: &SuiteResult) -> String {
    let (answers, time, memory) =
        (describe_answers(suite), describe_time(suite), describe_memory(suite));
    format!("Answers: {answers}.\nTime:    {time}.\nMemory:  {memory}.")
}

fn describe_answers(suite: &SuiteResult) -> String {
    let (correct_count, total_count) = (suite.correct_runs.len(), suite.inputs.len());
    if suite.error.is_some() {
        return format!("correct on {correct_count} of {total_count} inputs before the failure");
    }
    if correct_count == total_count {
        return format!("correct on all {total_count} inputs");
    }
    let has_few_queries = |input: &&SuiteInput| !has_many_queries(&input.case);
    let few_count = suite.inputs.iter().filter(has_few_queries).count();
    let few_correct_count =
        suite.correct_runs.iter().map(|run| run.input).filter(has_few_queries).count();
    format!(
        "correct on {correct_count} of {total_count} inputs, and on {few_correct_count} of the \
         {few_count} with at most {MAX_FEW_QUERY_COUNT} queries; the others did not finish"
    )
}

fn describe_time(suite: &SuiteResult) -> String {
    let limit = TIME_LIMIT.as_secs();
    if let Some(SuiteEntry { input, result }) = &suite.time_failure {
        return format!(
            "over the limit of {limit} s twice on {input}, where the program {}",
            result.run.describe_time()
        );
    }
    let slowest = suite.correct_runs.iter().max_by_key(|run| run.cpu_time);
    let (None, Some(slowest)) = (&suite.error, slowest) else { return NOT_JUDGED.into() };
    let milliseconds = slowest.cpu_time.as_millis();
    let mut text = format!("peak {milliseconds} ms of {limit} s of CPU time, on {}", slowest.input);
    if suite.transient_count > 0 {
        text += &format!(
            "; runs that were within the limit only in their retry: {}",
            suite.transient_count
        );
    }
    text
}

fn describe_memory(suite: &SuiteResult) -> String {
    let limit = format_mib(MEMORY_LIMIT_BYTES);
    if let Some(SuiteEntry { input, .. }) = &suite.memory_failure {
        return format!("over the limit of {limit} on {input}");
    }
    if suite.error.is_some() {
        return NOT_JUDGED.into();
    }
    let peaks = suite.correct_runs.iter().filter_map(|run| Some((run.peak_bytes?, run.input)));
    match peaks.max_by_key(|&(peak_bytes, _)| peak_bytes) {
        Some((peak_bytes, input)) => {
            format!("peak {} of {limit}, on {input}", format_mib(peak_bytes))
        }
        None => "not measured".into(),
    }
}
