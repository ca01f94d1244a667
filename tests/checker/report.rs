//! The report. Facts come first: the command, the verdict, the input and the evidence. The hints
//! and the summary follow.

use super::artifacts::Artifacts;
use super::evidence::Evidence;
use super::excerpt::{excerpt_compiler_errors, excerpt_stderr, format_shell_argument};
use super::hints::{list_guesses, list_observations};
use super::program::Program;
use super::reproduction::{FailureKind, Reproduction};
use super::suite_runner::{SuiteEntry, SuiteResult};
use super::summary::format_summary;
use super::verdict::{ACCEPTED_TEXT, JudgedRun, OutputError, Verdict};
use crate::support::library::parse_bytes;
use std::path::Path;

/// A longer input is saved, but not printed.
const MAX_PRINTED_INPUT_BYTES: usize = 500;

pub struct Report {
    pub text: String,
    pub is_success: bool,
}

pub fn report_compile_error(command: &str, source: &Path, messages: &str) -> Report {
    let paragraphs = [
        format_header(command, "CE (Compile Error)."),
        excerpt_compiler_errors(messages),
        format!(
            "The default standard is C++14, as on Luogu. To select another, pass it after the \
             file:\n    cargo test --test check -- {} -std=c++20",
            format_shell_argument(source)
        ),
    ];
    Report { text: paragraphs.join("\n\n"), is_success: false }
}

/// `warning` is from the diagnostic build.
pub fn report_success(
    program: &dyn Program,
    suite: &SuiteResult,
    warning: Option<String>,
) -> Report {
    let mut paragraphs = vec![format_header(&program.describe_command(), ACCEPTED_TEXT)];
    if let Some(SuiteEntry { input, result }) = &suite.first_stderr
        && let Some(excerpt) = excerpt_stderr(&result.run.decode_stderr())
    {
        paragraphs.push(format!(
            "A judge ignores stderr. The program first wrote to it on {input}:\n{excerpt}"
        ));
    }
    paragraphs.extend(program.list_remarks(false));
    paragraphs.extend(warning);
    paragraphs.push(format_summary(suite));
    Report { text: paragraphs.join("\n\n"), is_success: true }
}

/// `reproduction` and `evidence` are those of the `original` failure.
pub fn report_failure(
    program: &dyn Program,
    suite: &SuiteResult,
    original: &SuiteEntry,
    reproduction: &Reproduction,
    evidence: Evidence,
    artifacts: &Artifacts,
) -> Report {
    let result = &reproduction.result;
    let header = format_header(&program.describe_command(), &result.describe_verdict());
    let mut paragraphs = vec![format!("{header}\n{}", describe_input(original, result, artifacts))];
    // An input that the program did not read is not the cause.
    if !matches!(reproduction.kind, FailureKind::IgnoresStdin) {
        let input = result.case.to_text();
        if input.len() <= MAX_PRINTED_INPUT_BYTES {
            paragraphs.push(input.trim_end().into());
        }
        paragraphs.extend(draw_diagram(&input, &result.verdict));
    }
    if let Some(excerpt) = excerpt_stderr(&result.run.decode_stderr()) {
        paragraphs.push(format!("The program's stderr:\n{excerpt}"));
    }
    paragraphs.extend(program.list_remarks(true));
    paragraphs.extend(evidence.text);
    paragraphs.extend(list_observations(reproduction));
    let has_passing_input = !suite.correct_runs.is_empty();
    paragraphs.extend(list_guesses(reproduction, evidence.has_diagnostic, has_passing_input));
    paragraphs.push(format_summary(suite));
    Report { text: paragraphs.join("\n\n"), is_success: false }
}

fn format_header(command: &str, verdict: &str) -> String {
    format!("Command: {command}\nVerdict: {verdict}")
}

fn describe_input(
    original: &SuiteEntry,
    JudgedRun { case, .. }: &JudgedRun,
    artifacts: &Artifacts,
) -> String {
    let (n, m, q) = (case.grid.row_count, case.grid.column_count, case.queries.len());
    let relation = if *case == original.result.case { "from" } else { "minimized from" };
    format!(
        "Input:   {} (n = {n}, m = {m}, q = {q}), {relation} {}\nOutput:  {} and {}",
        artifacts.input_path.display(),
        original.input,
        artifacts.stdout_path.display(),
        artifacts.stderr_path.display()
    )
}

/// A diagram explains one query's answer, so it is drawn only if that number is wrong or missing.
fn draw_diagram(input: &str, verdict: &Verdict) -> Option<String> {
    let Verdict::WrongAnswer(
        OutputError::WrongNumber(mismatch) | OutputError::MissingAnswer(mismatch),
    ) = verdict
    else {
        return None;
    };
    let puzzle = parse_bytes(input.as_bytes()).expect("a case is valid");
    Some(huarongdao::explain_query(&puzzle, mismatch.query_index).trim_end().into())
}
