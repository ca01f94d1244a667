//! One check of one program, from its first run to its report.

use super::artifacts::Artifacts;
use super::inputs::SuiteInput;
use super::program::Program;
use super::report::{Report, report_failure, report_success};
use super::reproduction::{FailureKind, Reproduction, reproduce_failure};
use super::suite_runner::run_suite;
use std::path::Path;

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
    let show_input_number = |number| show_progress(&format!("Input {number} of {}", inputs.len()));
    let suite = run_suite(program, inputs, &show_input_number)?;
    let Some(failure) = suite.get_failure() else {
        artifacts.remove_files()?;
        return Ok(report_success(program, &suite));
    };
    show_progress("Confirming the failure, and minimizing its input");
    let result = failure.result.clone();
    let reproduction = match suite.ignores_stdin {
        true => Reproduction { result, kind: FailureKind::IgnoresStdin },
        false => reproduce_failure(program, result)?,
    };
    artifacts.save_result(&reproduction.result)?;
    show_progress("Searching for the source line");
    let location = program.locate_error(&reproduction.result.case.to_text())?;
    Ok(report_failure(program, &suite, failure, &reproduction, location, &artifacts))
}
