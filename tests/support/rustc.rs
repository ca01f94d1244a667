//! Runs `rustc` without Cargo, as a judge does: `$JUDGE_RUSTC`, or else the one on `PATH`.

use super::process::{expect_success, run_with_stdin};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn create_command() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// Returns the editions that the compiler supports. Every supported one has those before 2024.
pub fn list_editions() -> Vec<&'static str> {
    let mut editions = vec!["2015", "2018", "2021"];
    let probe =
        run_with_stdin(create_command().args(["--edition", "2024", "--print", "sysroot"]), "");
    if probe.status.success() {
        editions.push("2024");
    }
    editions
}

/// Returns the executable, which is `stem` with the platform's extension. Panics on a warning.
pub fn compile_rust(source: &str, flags: &str, stem: &Path) -> PathBuf {
    let source_path = stem.with_added_extension("rs");
    let executable = stem.with_added_extension(env::consts::EXE_EXTENSION);
    fs::write(&source_path, source).unwrap();
    let mut command = create_command();
    command.args(flags.split_whitespace()).arg(source_path).arg("-o").arg(&executable);
    expect_success(run_with_stdin(&mut command, ""));
    executable
}
