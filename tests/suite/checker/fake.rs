//! A function in place of a process, with a simulated clock.

use super::outcome::{INPUTS, Outcome, run_check};
use crate::checker::crash::Crash;
use crate::checker::inputs::SuiteInput;
use crate::checker::program::{DiagnosticProgram, ExitReason, KillMode, MIB, Program, RunOutput};
use crate::support::case::Case;
use crate::support::comparison::parse_answers;
use crate::support::library::solve_input;
use std::cell::Cell;
use std::time::Duration;

pub const INFINITE_TIME: Duration = Duration::MAX;
/// What AddressSanitizer prints when a run is stopped at line 99.
const STOP_TRACE: &str =
    "==7==ERROR: AddressSanitizer: ABRT on unknown address\n    #0 0x1 in main /a.cpp:99\n";

/// Takes an input and a correct run of 1 ms and 5 MiB, and modifies the run. Its wall-clock time
/// is then raised to its CPU time.
type FaultFn<'a> = &'a dyn Fn(&Case, &mut RunOutput);

struct FakeProgram<'a> {
    inject_fault: FaultFn<'a>,
    elapsed: Cell<Duration>,
    diagnostic_program: Option<&'a dyn DiagnosticProgram>,
}

/// Has a function from an input to the stderr of its run.
struct FakeDiagnosticProgram<F>(F);

fn create_correct_run(input: &str) -> RunOutput {
    RunOutput {
        exit_reason: ExitReason::Success,
        stdout: solve_input(input).into(),
        stderr: Vec::new(),
        cpu_time: Duration::from_millis(1),
        wall_time: Duration::ZERO,
        peak_bytes: Some(5 * MIB),
        has_read_stdin: true,
    }
}

impl Program for FakeProgram<'_> {
    fn describe_command(&self) -> String {
        "fake".into()
    }

    fn run_input(&self, input: &str, timeout: Duration) -> Result<RunOutput, String> {
        let mut run = create_correct_run(input);
        (self.inject_fault)(&Case::parse(input).expect("a valid input"), &mut run);
        run.wall_time = run.wall_time.max(run.cpu_time);
        if run.wall_time > timeout {
            run.exit_reason = ExitReason::KilledForTime;
            run.stdout.clear();
            run.cpu_time = run.cpu_time.min(timeout);
            run.wall_time = timeout;
        }
        self.elapsed.update(|elapsed| elapsed + run.wall_time);
        Ok(run)
    }

    fn get_diagnostic_program(&self) -> Option<&dyn DiagnosticProgram> {
        self.diagnostic_program
    }
}

impl<F: Fn(&Case) -> String + Sync> DiagnosticProgram for FakeDiagnosticProgram<F> {
    fn run_input(&self, input: &str, kill_mode: KillMode) -> Result<RunOutput, String> {
        let mut run = create_correct_run(input);
        run.stderr = self.0(&Case::parse(input).expect("a valid input")).into();
        if kill_mode == KillMode::AfterStackTrace {
            run.exit_reason = ExitReason::KilledForTime;
            run.stderr.extend(STOP_TRACE.bytes());
        }
        Ok(run)
    }

    fn describe_limitation(&self) -> Option<String> {
        None
    }
}

/// Also returns the simulated time of all runs.
pub fn time_fake_check(
    inputs: &[SuiteInput],
    inject_fault: impl Fn(&Case, &mut RunOutput),
) -> (Outcome, Duration) {
    let program = FakeProgram {
        inject_fault: &inject_fault,
        elapsed: Cell::default(),
        diagnostic_program: None,
    };
    (run_check(&program, inputs), program.elapsed.get())
}

pub fn check_fake(inject_fault: impl Fn(&Case, &mut RunOutput)) -> Outcome {
    time_fake_check(&INPUTS, inject_fault).0
}

/// `get_stderr` is the output of the diagnostic build.
pub fn check_with_diagnostics(
    inject_fault: impl Fn(&Case, &mut RunOutput),
    get_stderr: impl Fn(&Case) -> String + Sync,
) -> Outcome {
    let program = FakeProgram {
        inject_fault: &inject_fault,
        elapsed: Cell::default(),
        diagnostic_program: Some(&FakeDiagnosticProgram(get_stderr)),
    };
    run_check(&program, &INPUTS)
}

pub fn map_stdout(run: &mut RunOutput, map: impl FnOnce(&str) -> String) {
    run.stdout = map(&run.decode_stdout()).into();
}

/// `map` takes the index and the value of each answer.
pub fn map_answers(run: &mut RunOutput, map: impl Fn(usize, i64) -> i64) {
    map_stdout(run, |stdout| {
        let answers = parse_answers(stdout).into_iter().enumerate();
        answers.map(|(index, answer)| format!("{}\n", map(index, answer))).collect()
    });
}

pub fn clamp_answers(run: &mut RunOutput) {
    map_answers(run, |_, answer| answer.min(9));
}

pub fn set_exit_code(run: &mut RunOutput, code: i32) {
    run.exit_reason = ExitReason::Crash(Crash::from_exit_code(code));
}
