//! One check of one program, from its first run to its report.

use super::artifacts::Artifacts;
use super::evidence::{
    Evidence, collect_diagnostics, collect_evidence, describe_passing_diagnostics, select_inputs,
};
use super::inputs::SuiteInput;
use super::program::Program;
use super::report::{Report, report_failure, report_success};
use super::reproduction::{FailureKind, Reproduction, reproduce_failure};
use super::suite_runner::{SuiteEntry, SuiteResult, run_suite};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// Takes a line that replaces the previous one.
pub type ProgressFn<'a> = &'a dyn Fn(&str);

/// Saves a failing input in `output_directory`. An error means that the checker itself failed.
pub fn check_program(
    program: &dyn Program,
    inputs: &[SuiteInput],
    output_directory: &Path,
    show_progress: ProgressFn,
) -> Result<Report, String> {
    let artifacts = Artifacts::new(output_directory);
    let diagnostic_program = program.get_diagnostic_program();
    let has_failed = AtomicBool::new(false);
    thread::scope(|scope| {
        // Only AC needs this warning. It is prepared on another core while the suite runs.
        let warning_thread = scope.spawn(|| {
            let selected = select_inputs(inputs.iter()).into_iter();
            let needed = selected.take_while(|_| !has_failed.load(Ordering::Relaxed));
            describe_passing_diagnostics(&collect_diagnostics(diagnostic_program?, needed))
        });
        let show_input_number =
            |number| show_progress(&format!("Input {number} of {}", inputs.len()));
        let suite = run_suite(program, inputs, &show_input_number)?;
        if let Some(failure) = suite.get_failure() {
            has_failed.store(true, Ordering::Relaxed);
            return explain_failure(program, &suite, failure, &artifacts, show_progress);
        }
        artifacts.remove_files()?;
        let warning = warning_thread.join().expect("the thread does not panic");
        Ok(report_success(program, &suite, warning))
    })
}

fn explain_failure(
    program: &dyn Program,
    suite: &SuiteResult,
    failure: &SuiteEntry,
    artifacts: &Artifacts,
    show_progress: ProgressFn,
) -> Result<Report, String> {
    show_progress("Confirming the failure, and minimizing its input");
    let result = failure.result.clone();
    let reproduction = match suite.ignores_stdin {
        true => Reproduction { result, kind: FailureKind::IgnoresStdin },
        false => reproduce_failure(program, result)?,
    };
    artifacts.save_result(&reproduction.result)?;
    show_progress("Searching for the source line");
    // After `freopen`, an error only follows from the missing input.
    let evidence = match suite.ignores_stdin && program.calls_freopen() {
        true => Evidence::default(),
        false => collect_evidence(program, suite, &reproduction.result)?,
    };
    Ok(report_failure(program, suite, failure, &reproduction, evidence, artifacts))
}
