//! Source files and compilers. Each file in `programs/` states its expected report.

use crate::checker::arguments::run_checker;
use crate::checker::cpp::compiler::Compiler;
use crate::checker::cpp::program::with_compiled_source;
use crate::checker::inputs::SuiteInput;
use crate::checker::report::Report;
use crate::suite::checker::outcome::{INPUTS, Outcome, create_test_directory, run_check};
use crate::suite::checker::untimed::Untimed;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

pub const STUDENT: &str = include_str!("../programs/student.cpp");
pub const PRINT_ANSWER: &str = r"cout << answer << '\n';";

pub fn get_program_path(name: &str) -> PathBuf {
    Path::new("tests/suite/checker/programs").join(name)
}

pub fn write_source(source: &str) -> PathBuf {
    let path = create_test_directory("source").join("my solution.cpp");
    fs::write(&path, source).unwrap();
    path
}

/// Keeps the line numbers of `STUDENT`.
pub fn define_macro(name: &str) -> String {
    format!("#define {name}\n#line 1\n{STUDENT}")
}

/// Returns the location, as a compiler prints it, of the first line of `STUDENT` that has `code`.
pub fn find_location(code: &str) -> String {
    format!("my solution.cpp:{}", STUDENT.lines().position(|line| line.contains(code)).unwrap() + 1)
}

pub fn create_compiler(name: impl AsRef<OsStr>, user_flags: &[&str]) -> Compiler {
    Compiler {
        name: name.as_ref().into(),
        user_flags: user_flags.iter().map(OsString::from).collect(),
    }
}

/// Returns a compiler that runs `script`, and then g++.
#[cfg(unix)]
pub fn create_wrapper_compiler(script: &str) -> Compiler {
    use crate::support::process::{expect_success, run_with_stdin};
    // A child process writes the script, so that no thread of this one holds it open for writing
    // when it is executed.
    let path = create_test_directory("compiler").join("wrapper");
    expect_success(run_with_stdin(
        std::process::Command::new("sh").args(["-c", r#"cat >"$0"; chmod +x "$0""#]).arg(&path),
        format!("#!/bin/sh\n{script}\nexec g++ \"$@\"\n"),
    ));
    create_compiler(path, &[])
}

#[cfg(unix)]
pub fn create_clang() -> Compiler {
    create_compiler("clang++-19", &["-stdlib=libc++"])
}

pub fn check_with_compiler(compiler: &Compiler, source: &Path, inputs: &[SuiteInput]) -> Outcome {
    with_compiled_source(compiler, source, |program| run_check(&Untimed(program), inputs)).unwrap()
}

/// Checks a file of `programs/`.
pub fn check_file(name: &str, inputs: &[SuiteInput]) -> Outcome {
    check_with_compiler(&create_compiler("g++", &[]), &get_program_path(name), inputs)
}

pub fn check_source(source: &str) -> Outcome {
    check_with_compiler(&create_compiler("g++", &[]), &write_source(source), &INPUTS)
}

/// Runs the checker's command line.
pub fn run_command(compiler: &Compiler, source: &Path) -> Report {
    let arguments = [&[source.into()], &compiler.user_flags[..]].concat();
    run_checker(&arguments, &compiler.name, &create_test_directory("output"), &|_| {})
}
