//! Detects a program that does not read stdin, as after `freopen`.

use super::crash::MISSING_DLL;
use super::program::{ExitReason, Program, RunOutput};
use crate::support::case::Case;
use crate::support::judge_limits::TIME_LIMIT;
use crate::support::samples::SAMPLE;

/// A program that uses `mmap` does not change the offset of stdin either. But unlike one that reads
/// nothing, it gives equal outputs for equal inputs, and different outputs for different inputs.
pub fn ignores_stdin(program: &dyn Program, run: &RunOutput) -> Result<bool, String> {
    if run.has_read_stdin || run.exit_reason == ExitReason::Crash(MISSING_DLL) {
        return Ok(false);
    }
    let sample_run = program.run_input(SAMPLE, TIME_LIMIT)?;
    if sample_run.has_read_stdin {
        return Ok(false);
    }
    if sample_run.exit_reason == ExitReason::KilledForTime {
        return Ok(true);
    }
    let mut shorter = Case::parse(SAMPLE).expect("the sample is valid");
    shorter.queries.pop();
    let capture_stdout = |input: &str| program.run_input(input, TIME_LIMIT).map(|run| run.stdout);
    Ok(capture_stdout(&shorter.to_text())? == sample_run.stdout
        || capture_stdout(SAMPLE)? != sample_run.stdout)
}
