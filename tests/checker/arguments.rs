//! The checker's command line: a C++ source file, or any command.

use super::check::{ProgressFn, check_program};
use super::cpp_program::{BuildError, CppProgram, is_cpp_source};
use super::excerpt::quote_path;
use super::executable::Executable;
use super::program::Program;
use super::report::{Report, report_compile_error};
use super::test_cases::load_test_cases;
use crate::support::samples::get_sample_directory;
use std::ffi::{OsStr, OsString};
use std::path::Path;

const USAGE: &str = "\
usage: cargo test --test check -- mine.cpp         compile a C++ file with g++ or CXX, and judge it
       cargo test --test check -- ./mine           judge an executable
       cargo test --test check -- python sol.py    judge a script, with its interpreter first

The program must read stdin and write stdout. A relative path starts at the project's directory.
The rules are in tests/checker/README.md.";

pub fn run_checker(
    arguments: &[OsString],
    compiler: &OsStr,
    output_directory: &Path,
    show_progress: ProgressFn,
) -> Report {
    let check = |program: &dyn Program| {
        let test_cases = load_test_cases(&get_sample_directory())?;
        check_program(program, &test_cases, output_directory, show_progress)
    };
    let result = match arguments {
        [] => Err(format!("No program was given.\n\n{USAGE}")),
        [flag, ..] if flag == "--help" || flag == "-h" => {
            Ok(Report { text: USAGE.into(), is_success: true })
        }
        [source] if is_cpp_source(source) => {
            show_progress("Compiling");
            match CppProgram::compile(compiler, Path::new(source)) {
                Ok(program) => check(&program),
                Err(BuildError::CompileError { command, text }) => {
                    Ok(report_compile_error(&command, &text))
                }
                Err(BuildError::Setup(message)) => Err(message),
            }
        }
        [source, surplus, ..] if is_cpp_source(source) => {
            let (source, surplus) = (quote_path(source), quote_path(surplus));
            Err(format!("{surplus} follows the source file {source}, expected no other argument."))
        }
        [name, arguments @ ..] => {
            Executable::resolve(name, arguments).and_then(|program| check(&program))
        }
    };
    result.unwrap_or_else(|text| Report { text, is_success: false })
}
