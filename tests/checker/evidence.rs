//! The source lines at which the diagnostic build finds undefined behavior, ranked by evidence.
//!
//! Many solutions have a harmless error, such as a read at index -1 before a bounds check. It also
//! occurs on inputs that the program passes. So a line that only the failing input reaches is more
//! likely to be the cause.

use super::excerpt::indent_lines;
use super::inputs::{SuiteInput, has_many_queries, is_full_size, is_within_judge_limits};
use super::program::{DiagnosticProgram, ExitReason, KillMode, Program, RunOutput};
use super::sanitizer::{ABORT_MESSAGE, Diagnostic, parse_diagnostics};
use super::suite_runner::SuiteResult;
use super::verdict::{JudgedRun, Verdict, judge_case};
use crate::support::judge_limits::TIME_LIMIT;

const MAX_SHOWN_LINE_COUNT: usize = 5;
/// The diagnostic build is about 10 times slower than the judge's, so it gets few inputs.
const SELECTED_BOARD_COUNT: usize = 3;
/// The number of full-size boards that are tried, if the suite has passed none.
const MAX_FULL_SIZE_ATTEMPT_COUNT: usize = 3;
const PASSING_LABEL: &str = " (passing inputs reach this line too)";

/// What a report says about the failing input.
#[derive(Default)]
pub struct Evidence {
    pub text: Option<String>,
    pub has_diagnostic: bool,
}

/// Returns the inputs for the diagnostic build, out of `inputs` in the suite's order: boards of
/// evenly spaced ranks up to the largest, and the smallest one that has many queries.
pub fn select_inputs<'a>(inputs: impl Iterator<Item = &'a SuiteInput>) -> Vec<&'a SuiteInput> {
    let (many, few): (Vec<_>, Vec<_>) = inputs
        .filter(|input| is_within_judge_limits(&input.case))
        .partition(|input| has_many_queries(&input.case));
    let step = few.len().div_ceil(SELECTED_BOARD_COUNT).max(1);
    few.into_iter().rev().step_by(step).rev().chain(many.into_iter().take(1)).collect()
}

/// Returns the first diagnostic for each line that one of `inputs` reaches, with that input. A run
/// that does not start gives none.
pub fn collect_diagnostics<'a>(
    program: &dyn DiagnosticProgram,
    inputs: impl IntoIterator<Item = &'a SuiteInput>,
) -> Vec<(Diagnostic, &'a SuiteInput)> {
    let mut entries = Vec::<(Diagnostic, _)>::new();
    for input in inputs {
        let Ok(run) = program.run_input(&input.case.to_text(), KillMode::Immediate) else { break };
        for diagnostic in list_diagnostics(&run) {
            if !entries.iter().any(|(earlier, _)| earlier.is_same_line(&diagnostic)) {
                entries.push((diagnostic, input));
            }
        }
    }
    entries
}

/// Unless the run crashed, a line that looks like a failed assertion is the program's debug output.
fn list_diagnostics(run: &RunOutput) -> Vec<Diagnostic> {
    let has_crashed = matches!(run.exit_reason, ExitReason::Crash(_));
    let mut diagnostics = parse_diagnostics(&run.decode_stderr());
    diagnostics.retain(|diagnostic| has_crashed || !diagnostic.is_abort_reason());
    diagnostics
}

/// Returns the warning for an accepted program, given the result of `collect_diagnostics`.
pub fn describe_passing_diagnostics(entries: &[(Diagnostic, &SuiteInput)]) -> Option<String> {
    let lines = entries.iter().map(|(diagnostic, input)| format!("{diagnostic} (on {input})"));
    (!entries.is_empty()).then(|| {
        format!(
            "Warning: this undefined behavior changed no answer here, but it can on the judge:\n{}",
            indent_lines(lines.take(MAX_SHOWN_LINE_COUNT))
        )
    })
}

/// `failure` is a minimized run of `program`, whose `suite` has ended.
pub fn collect_evidence(
    program: &dyn Program,
    suite: &SuiteResult,
    failure: &JudgedRun,
) -> Result<Evidence, String> {
    let Some(diagnostic_program) = program.get_diagnostic_program() else {
        return Ok(Evidence::default());
    };
    // The slower build may also be killed on other inputs, but its location means nothing there.
    let is_too_long = failure.run.exit_reason.is_kill() || failure.run.exceeds_time_limit();
    let kill_mode = if is_too_long { KillMode::AfterStackTrace } else { KillMode::Immediate };
    let run = match diagnostic_program.run_input(&failure.case.to_text(), kill_mode) {
        Ok(run) => run,
        Err(reason) => {
            let text = format!("The diagnostic build did not run. {reason}");
            return Ok(Evidence { text: Some(text), has_diagnostic: false });
        }
    };
    let mut diagnostics = list_diagnostics(&run);
    let stop =
        diagnostics.pop_if(|last| run.exit_reason.is_kill() && last.message == ABORT_MESSAGE);
    let passing = match diagnostics.is_empty() {
        true => Vec::new(),
        false => collect_diagnostics(diagnostic_program, find_passing_inputs(program, suite)?),
    };
    let (shared, exclusive): (Vec<_>, Vec<_>) = diagnostics
        .iter()
        .partition(|diagnostic| passing.iter().any(|(other, _)| other.is_same_line(diagnostic)));
    let mut lines: Vec<_> = exclusive.iter().map(ToString::to_string).collect();
    let stop_location = stop.and_then(|stop| stop.location);
    lines.extend(stop_location.map(|location| format!("{location}: the run was stopped here")));
    lines.extend(shared.iter().map(|diagnostic| format!("{diagnostic}{PASSING_LABEL}")));
    let mut text = format_lines(&lines, &run);
    if let Some(limitation) = diagnostic_program.describe_limitation() {
        text += &format!("\n{limitation}");
    }
    Ok(Evidence { text: Some(text), has_diagnostic: !diagnostics.is_empty() })
}

/// The suite may have ended before any full-size board, which reaches lines that others do not.
fn find_passing_inputs<'a>(
    program: &dyn Program,
    suite: &SuiteResult<'a>,
) -> Result<Vec<&'a SuiteInput>, String> {
    let mut selected = select_inputs(suite.correct_runs.iter().map(|run| run.input));
    if selected.iter().any(|input| is_full_size(&input.case)) {
        return Ok(selected);
    }
    let candidates = suite.inputs.iter().filter(|input| is_full_size(&input.case));
    for input in candidates.take(MAX_FULL_SIZE_ATTEMPT_COUNT) {
        if judge_case(program, input.case.clone(), TIME_LIMIT)?.verdict == Verdict::Accepted {
            selected.push(input);
            break;
        }
    }
    Ok(selected)
}

fn format_lines(lines: &[String], run: &RunOutput) -> String {
    if !lines.is_empty() {
        let shown_lines = indent_lines(lines.iter().take(MAX_SHOWN_LINE_COUNT));
        return format!(
            "The diagnostic build reports, with the most likely cause first:\n{shown_lines}"
        );
    }
    let ending = match run.exit_reason {
        ExitReason::Success => "on this input".into(),
        ExitReason::Crash(crash) => format!("before its run ended with {crash}"),
        _ => "before its run was killed at a limit".into(),
    };
    format!("The diagnostic build named no line {ending}.")
}
