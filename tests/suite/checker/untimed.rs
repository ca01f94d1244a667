//! Real programs without a real clock.

use crate::checker::program::{DiagnosticProgram, Program, RunOutput};
use std::time::Duration;

/// No run of a real program in these tests comes near it.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);
const REPORTED_TIME: Duration = Duration::from_millis(10);

/// A real program whose runs all report the same time, so that no test depends on machine load.
pub struct Untimed<'a>(pub &'a dyn Program);

impl Program for Untimed<'_> {
    fn describe_command(&self) -> String {
        self.0.describe_command()
    }

    fn run_input(&self, input: &str, _: Duration) -> Result<RunOutput, String> {
        let run = self.0.run_input(input, TEST_TIMEOUT)?;
        Ok(RunOutput { cpu_time: REPORTED_TIME, wall_time: REPORTED_TIME, ..run })
    }

    fn list_remarks(&self, has_failed: bool) -> Vec<String> {
        self.0.list_remarks(has_failed)
    }

    fn get_diagnostic_program(&self) -> Option<&dyn DiagnosticProgram> {
        self.0.get_diagnostic_program()
    }

    fn calls_freopen(&self) -> bool {
        self.0.calls_freopen()
    }
}
