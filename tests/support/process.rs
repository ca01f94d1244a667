//! Runs programs as child processes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

pub const BINARY_PATH: &str = env!("CARGO_BIN_EXE_huarongdao");

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run_with_stdin(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn_piped(command);
    // A program that rejects its arguments or its input may exit before EOF.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

pub fn run_binary(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    run_with_stdin(Command::new(BINARY_PATH).args(arguments), input)
}

/// Asserts exit code 0 and an empty stderr. Returns stdout.
#[track_caller]
pub fn expect_success(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success(), "{}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// Asserts `exit_code` and an empty stdout. Returns stderr.
#[track_caller]
pub fn expect_failure(output: Output, exit_code: i32) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(exit_code), "{message}");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "");
    message
}

/// Returns an empty directory under `target`.
pub fn create_temp_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}
