//! A program that is given as a command: an executable, or an interpreter with a script.

use super::excerpt::{describe_missing_file, quote_path};
use super::process::runner::{run_process, verify_start};
use super::program::{KillMode, Program, RunOutput};
use crate::support::samples::get_extension;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The source files of C, Pascal, Rust and Go.
const COMPILED_EXTENSIONS: [&str; 5] = ["c", "pas", "pp", "rs", "go"];
const COMPILE_HINT: &str = "The checker compiles only C++, so compile it, and pass the \
    executable: cargo test --test check -- ./mine";
const SCRIPT_HINT: &str =
    "If it is a script, put its interpreter first: cargo test --test check -- python sol.py";
const SOURCE_HINT: &str = "For C++, pass the source file instead: cargo test --test check -- mine.cpp\n\
    The checker then uses compiler warnings and a diagnostic build to search for the line of the error.";

pub struct Executable {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Executable {
    /// As in cmd, `name` may be a file in the current directory, and its `.exe` may be omitted.
    pub fn resolve(name: &OsStr, arguments: &[OsString]) -> Result<Executable, String> {
        let local_path =
            if is_bare_name(Path::new(name)) { Path::new(".").join(name) } else { name.into() };
        let candidates = [local_path.clone(), local_path.with_added_extension("exe")];
        let path = candidates.into_iter().find(|path| path.is_file()).unwrap_or(name.into());
        let executable = Executable { path, arguments: arguments.to_vec() };
        verify_start(executable.create_command())
            .map_err(|error| executable.describe_start_error(&error))?;
        Ok(executable)
    }

    fn create_command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    fn describe_start_error(&self, error: &io::Error) -> String {
        if error.kind() != ErrorKind::NotFound || self.path.exists() {
            let is_compiled = COMPILED_EXTENSIONS.contains(&get_extension(&self.path).as_str());
            let hint = if is_compiled { COMPILE_HINT } else { SCRIPT_HINT };
            return format!("Cannot start {}: {error}. {hint}", quote_path(&self.path));
        }
        let suffix = if is_bare_name(&self.path) { " or on PATH" } else { "" };
        format!("{}{suffix}.", describe_missing_file(&self.path))
    }
}

/// The operating system searches `PATH` for a name with no directory.
fn is_bare_name(path: &Path) -> bool {
    path.components().count() == 1
}

impl Program for Executable {
    fn describe_command(&self) -> String {
        let name = quote_path(&self.path);
        if self.arguments.is_empty() {
            return name;
        }
        let arguments: Vec<_> = self.arguments.iter().map(quote_path).collect();
        format!("one program, {name}, with the arguments {}", arguments.join(" "))
    }

    fn run_input(&self, input: &str, timeout: Duration) -> Result<RunOutput, String> {
        run_process(self.create_command(), input, timeout, KillMode::Immediate)
            .map_err(|error| format!("Cannot run {}: {error}", quote_path(&self.path)))
    }

    /// A command from `PATH` is usually an interpreter, which reports its own source lines.
    fn list_remarks(&self, has_failed: bool) -> Vec<String> {
        Vec::from_iter((has_failed && self.path.is_file()).then(|| SOURCE_HINT.into()))
    }
}
