//! A C++ source file, compiled as a judge compiles it.

use super::compiler::{Build, Compiler, EMPTY_SOURCE};
use super::warnings::{
    WARNING_FLAGS, describe_compiler_warnings, describe_optimize_pragma, describe_static_data,
};
use crate::checker::excerpt::indent_lines;
use crate::checker::excerpt::{describe_missing_file, excerpt_compiler_errors, quote_path};
use crate::checker::process::runner::run_process;
use crate::checker::program::{ExitReason, KILL_TIMEOUT, Program, RunOutput};
use crate::checker::sanitizer::{CPP_EXTENSIONS, find_diagnostic};
use crate::support::samples::get_extension;
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

/// `-O1` keeps line numbers accurate, and is fast enough for the largest input.
const SANITIZER_FLAGS: [&str; 4] =
    ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub enum BuildError {
    /// The verdict CE, with the compiler's `messages`.
    CompileError { command: String, messages: String },
    /// The source file is missing, or the toolchain does not work. There is no verdict.
    Setup(String),
}

pub struct CppProgram<'a> {
    compiler: &'a Compiler,
    source: &'a Path,
    build: Build,
}

pub fn is_cpp_source(name: &OsStr) -> bool {
    CPP_EXTENSIONS.contains(&get_extension(Path::new(name)).as_str())
}

impl<'a> CppProgram<'a> {
    pub fn compile(compiler: &'a Compiler, source: &'a Path) -> Result<Self, BuildError> {
        if !source.is_file() {
            return Err(BuildError::Setup(describe_missing_file(source) + "."));
        }
        let build = compiler.compile_source(source, &WARNING_FLAGS).map_err(BuildError::Setup)?;
        let program = CppProgram { compiler, source, build };
        if program.build.is_success {
            return Ok(program);
        }
        verify_toolchain(compiler).map_err(BuildError::Setup)?;
        let command = program.describe_command();
        Err(BuildError::CompileError { command, messages: program.build.messages })
    }
}

/// A failed build is the fault of the source file only if a valid one builds.
fn verify_toolchain(compiler: &Compiler) -> Result<(), String> {
    let build = compiler.compile_source(Path::new(EMPTY_SOURCE), &[])?;
    build.is_success.ok_or_else(|| {
        format!(
            "Cannot judge the program, because {} with {} fails even on an empty program:\n{}",
            quote_path(&compiler.name),
            compiler.describe_flags(),
            excerpt_compiler_errors(&build.messages)
        )
    })
}

fn run_build(build: &Build, input: &str, timeout: Duration) -> Result<RunOutput, String> {
    build
        .create_command()
        .and_then(|command| run_process(command, input, timeout))
        .map_err(|error| format!("Cannot run {}: {error}", quote_path(&build.output_path)))
}

impl Program for CppProgram<'_> {
    fn describe_command(&self) -> String {
        format!(
            "{}, compiled by {} with {}",
            quote_path(self.source),
            quote_path(&self.compiler.name),
            self.compiler.describe_flags()
        )
    }

    fn run_input(&self, input: &str, timeout: Duration) -> Result<RunOutput, String> {
        run_build(&self.build, input, timeout)
    }

    fn list_warnings(&self) -> Vec<String> {
        let warnings = [
            describe_optimize_pragma(self.source),
            describe_static_data(self.compiler, &self.build),
            describe_compiler_warnings(&self.build),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn locate_error(&self, input: &str) -> Result<Option<String>, String> {
        let build = self.compiler.compile_source(self.source, &SANITIZER_FLAGS)?;
        if !build.is_success {
            let message = "The sanitizers did not run: the build with -fsanitize=address,undefined \
                failed, as it does with MinGW.";
            return Ok(Some(message.into()));
        }
        let run = run_build(&build, input, KILL_TIMEOUT)?;
        let stderr = run.decode_stderr();
        Ok(Some(match (find_diagnostic(&stderr), run.exit_reason) {
            (Some(diagnostic), _) => {
                format!(
                    "The sanitizers found an error on this input:\n{}",
                    indent_lines(diagnostic.list_lines())
                )
            }
            (None, ExitReason::Success) => "The sanitizers found no error on this input.".into(),
            (None, ExitReason::Crash(crash)) => {
                format!("The sanitizers found no error before their run ended with {crash}.")
            }
            (None, _) => {
                "The sanitizers found no error before their run was killed at a limit.".into()
            }
        }))
    }
}
