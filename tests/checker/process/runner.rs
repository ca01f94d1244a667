//! One run of a process: a file as its stdin, pipes as its stdout and stderr, and the limits.

use super::capture::Capture;
use super::deadline::Deadline;
#[cfg(unix)]
use super::unix::ProcessTree;
use super::usage::Usage;
#[cfg(windows)]
use super::windows::ProcessTree;
use crate::checker::crash::Crash;
use crate::checker::program::{ExitReason, KILL_MEMORY_BYTES, KillMode, RunOutput};
use crate::checker::sanitizer::set_sanitizer_options;
use crate::checker::temp_path::TempPath;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A run is polled at this fraction of its wall-clock time so far, within the bounds below. So a
/// short run ends promptly, and a long one leaves the other cores idle.
const POLL_INTERVAL_DIVISOR: u32 = 32;
const MIN_POLL_INTERVAL: Duration = Duration::from_micros(200);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Starts `command` and kills it. `run_process` does not detect every file that is not an
/// executable: on Unix it must use `fork` and `execvp`, which runs such a file as a shell script.
pub fn verify_start(mut command: Command) -> io::Result<()> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    ProcessTree::spawn(&mut command).map(drop)
}

pub fn run_process(
    mut command: Command,
    input: &str,
    timeout: Duration,
    kill_mode: KillMode,
) -> io::Result<RunOutput> {
    let input_file = TempPath::new()?;
    fs::write(&input_file.path, input)?;
    let mut stdin = File::open(&input_file.path)?;
    let (stdout_capture, stdout_pipe) = Capture::spawn_thread()?;
    let (stderr_capture, stderr_pipe) = Capture::spawn_thread()?;
    set_sanitizer_options(&mut command);
    // On Windows the linker sets it.
    #[cfg(unix)]
    super::unix::set_stack_limit(&mut command);
    // The clone shares the file offset.
    command.stdin(stdin.try_clone()?).stdout(stdout_pipe).stderr(stderr_pipe);
    let start = Instant::now();
    let mut tree = ProcessTree::spawn(&mut command)?;
    let (mut exit_reason, usage) = wait_for_exit(&mut tree, &stdout_capture, start, timeout)?;
    let wall_time = start.elapsed();
    if exit_reason.is_kill() && kill_mode == KillMode::AfterStackTrace {
        tree.abort_root()?;
    }
    drop(tree);
    let stdout = stdout_capture.collect_stream()?;
    if stdout.is_truncated {
        exit_reason = ExitReason::KilledForOutput;
    }
    Ok(RunOutput {
        exit_reason,
        stdout: stdout.bytes,
        stderr: stderr_capture.collect_stream()?.bytes,
        cpu_time: usage.cpu_time,
        wall_time,
        peak_bytes: usage.peak_bytes,
        has_read_stdin: stdin.stream_position()? > 0,
    })
}

/// Returns at the exit or at the first reason to kill `tree`, with its usage until then.
fn wait_for_exit(
    tree: &mut ProcessTree,
    stdout: &Capture,
    start: Instant,
    timeout: Duration,
) -> io::Result<(ExitReason, Usage)> {
    let mut deadline = Deadline::new(timeout);
    let mut usage = Usage::default();
    loop {
        let (exit_status, sample) = tree.poll_status()?;
        let wall_time = start.elapsed();
        usage = usage.merge_sample(sample);
        // Wine reports the checker's own CPU time.
        usage.cpu_time = usage.cpu_time.min(wall_time);
        let exit_reason = match exit_status {
            Some(status) if status.success() => ExitReason::Success,
            Some(status) => ExitReason::Crash(Crash::from_exit_status(status)),
            None if stdout.has_overflowed() => ExitReason::KilledForOutput,
            None if usage.peak_bytes > Some(KILL_MEMORY_BYTES) => ExitReason::KilledForMemory,
            None if deadline.poll_expiry(wall_time, usage.cpu_time) => ExitReason::KilledForTime,
            None => {
                let interval = wall_time / POLL_INTERVAL_DIVISOR;
                thread::sleep(interval.clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL));
                continue;
            }
        };
        return Ok((exit_reason, usage));
    }
}
