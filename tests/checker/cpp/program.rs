//! A C++ source file, compiled as a judge compiles it.

use super::compiler::{Build, Compiler, EMPTY_SOURCE};
use super::diagnostic_build::DiagnosticBuild;
use super::warnings::{
    WARNING_FLAGS, describe_compiler_warnings, describe_optimize_pragma, describe_static_data,
};
use crate::checker::excerpt::{describe_missing_file, excerpt_compiler_errors, quote_path};
use crate::checker::program::{DiagnosticProgram, KillMode, Program, RunOutput};
use crate::checker::sanitizer::CPP_EXTENSIONS;
use crate::support::samples::get_extension;
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

/// The toolchain prints one of these if the system failed, whatever the source file.
const SYSTEM_ERRORS: [&str; 3] = ["cannot open output file", "No space left", "CreateProcess"];

#[derive(Debug)]
pub enum BuildError {
    /// The verdict CE, with the compiler's `messages`.
    CompileError { command: String, messages: String },
    /// The source file is missing, or the toolchain does not work. There is no verdict.
    Setup(String),
}

struct CppProgram<'a> {
    compiler: &'a Compiler,
    source: &'a Path,
    build: Build,
    diagnostic_build: &'a DiagnosticBuild<'a>,
}

pub fn is_cpp_source(name: &OsStr) -> bool {
    CPP_EXTENSIONS.contains(&get_extension(Path::new(name)).as_str())
}

/// Compiles `source`, and calls `use_program` with the result. Meanwhile, another thread compiles
/// the diagnostic build.
pub fn with_compiled_source<T>(
    compiler: &Compiler,
    source: &Path,
    use_program: impl FnOnce(&dyn Program) -> T,
) -> Result<T, BuildError> {
    if !source.is_file() {
        return Err(BuildError::Setup(describe_missing_file(source) + "."));
    }
    let diagnostic_build = &DiagnosticBuild::new(compiler, source);
    thread::scope(|scope| {
        scope.spawn(|| diagnostic_build.get_build());
        let build = compiler.compile_source(source, &WARNING_FLAGS).map_err(BuildError::Setup)?;
        let program = CppProgram { compiler, source, build, diagnostic_build };
        if program.build.is_success {
            return Ok(use_program(&program));
        }
        verify_toolchain(compiler, &program.build).map_err(BuildError::Setup)?;
        let command = program.describe_command();
        Err(BuildError::CompileError { command, messages: program.build.messages })
    })
}

/// A `failed` build is the fault of the source file only if the system works, and a valid source
/// file builds.
fn verify_toolchain(compiler: &Compiler, failed: &Build) -> Result<(), String> {
    let create_error = |reason: &str, build: &Build| {
        let (name, flags) = (quote_path(&compiler.name), compiler.describe_flags());
        let messages = excerpt_compiler_errors(&build.messages);
        format!("Cannot judge the program, because {name} with {flags} {reason}:\n{messages}")
    };
    if SYSTEM_ERRORS.iter().any(|text| failed.messages.contains(text)) {
        return Err(create_error("reports an error of the system", failed));
    }
    let empty = compiler.compile_source(Path::new(EMPTY_SOURCE), &[])?;
    empty.is_success.ok_or_else(|| create_error("fails even on an empty program", &empty))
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
        self.build.run_input(input, timeout, KillMode::Immediate)
    }

    fn list_remarks(&self, has_failed: bool) -> Vec<String> {
        let warnings = [
            describe_optimize_pragma(self.source),
            describe_static_data(self.compiler, &self.build),
            describe_compiler_warnings(&self.build, has_failed),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn get_diagnostic_program(&self) -> Option<&dyn DiagnosticProgram> {
        Some(self.diagnostic_build)
    }

    /// The executable names each function that it imports. Unlike the source, it has no comments,
    /// and no code inside `#ifndef ONLINE_JUDGE`.
    fn calls_freopen(&self) -> bool {
        let bytes = fs::read(&self.build.output_path).unwrap_or_default();
        bytes.array_windows().any(|window| window == b"freopen")
    }
}
