//! Runs the C++ compiler. Relative paths start at the project's directory.

use crate::checker::excerpt::quote_path;
use crate::checker::process::runner::run_process;
use crate::checker::program::{KillMode, RunOutput};
use crate::checker::temp_path::TempPath;
use crate::support::judge_limits::MEMORY_LIMIT_BYTES;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

/// Luogu's default, which is also the contest's.
const JUDGE_FLAGS: [&str; 3] = ["-std=c++14", "-O2", "-DONLINE_JUDGE"];
/// Supplies `bits/stdc++.h` to a toolchain that has none.
const INCLUDE_FLAGS: [&str; 2] = ["-idirafter", "tests/checker/cpp/include"];
pub const EMPTY_SOURCE: &str = "tests/checker/cpp/empty.cpp";

pub struct Compiler {
    pub name: OsString,
    /// They follow the checker's flags, and so override them.
    pub user_flags: Vec<OsString>,
}

/// One run of the compiler.
pub struct Build {
    /// Holds the output file, and any file that the program creates.
    directory: TempPath,
    pub output_path: PathBuf,
    pub is_success: bool,
    pub messages: String,
}

impl Compiler {
    /// Returns the flags that can change a verdict.
    pub fn describe_flags(&self) -> String {
        let user_flags = self.user_flags.iter().map(quote_path);
        list_judge_flags().into_iter().chain(user_flags).collect::<Vec<_>>().join(" ")
    }

    /// Compiles `source` with the judge's flags and then `arguments`. An error means that the
    /// compiler did not run.
    pub fn compile_source(&self, source: &Path, arguments: &[&str]) -> Result<Build, String> {
        let directory = create_directory().map_err(|error| {
            format!("Cannot create a directory for the compiler's output in target: {error}")
        })?;
        let output_path = directory.path.join("program").with_extension(EXE_EXTENSION);
        let mut command = Command::new(&self.name);
        command.args(list_judge_flags()).args(INCLUDE_FLAGS).args(arguments);
        command.args(["-x", "c++"]).arg(source).args(&self.user_flags).arg("-o").arg(&output_path);
        let output = command.output().map_err(|error| describe_start_error(&self.name, &error))?;
        let messages = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
        Ok(Build { directory, output_path, is_success: output.status.success(), messages })
    }
}

impl Build {
    /// The program runs in its own directory, so that `freopen` creates no file in the project.
    pub fn run_input(
        &self,
        input: &str,
        timeout: Duration,
        kill_mode: KillMode,
    ) -> Result<RunOutput, String> {
        let result = path::absolute(&self.output_path).and_then(|path| {
            let mut command = Command::new(path);
            command.current_dir(&self.directory.path);
            run_process(command, input, timeout, kill_mode)
        });
        result.map_err(|error| format!("Cannot run {}: {error}", quote_path(&self.output_path)))
    }
}

fn list_judge_flags() -> Vec<String> {
    let mut flags = Vec::from(JUDGE_FLAGS.map(String::from));
    if cfg!(windows) {
        // No dependency on MinGW's DLLs.
        flags.push("-static".into());
        // `printf` and `-Wformat` follow the standard, as on the judge, and so accept `%lld`.
        flags.push("-D__USE_MINGW_ANSI_STDIO=1".into());
        // Windows stores the stack limit in the executable.
        flags.push(format!("-Wl,--stack,{MEMORY_LIMIT_BYTES}"));
    }
    flags
}

fn create_directory() -> io::Result<TempPath> {
    let directory = TempPath::new()?;
    fs::create_dir(&directory.path)?;
    Ok(directory)
}

fn describe_start_error(name: &OsStr, error: &io::Error) -> String {
    format!(
        "Cannot start the C++ compiler {}: {error}. Put g++ on PATH, set CXX to a compiler's path, \
         or pass an executable: cargo test --test check -- ./mine",
        quote_path(name)
    )
}
