//! The checker's command line: a C++ source file, or any command.

use super::check::{ProgressFn, check_program};
use super::cpp::compiler::Compiler;
use super::cpp::program::{BuildError, is_cpp_source, with_compiled_source};
use super::excerpt::quote_path;
use super::executable::Executable;
use super::inputs::load_inputs;
use super::program::Program;
use super::report::{Report, report_compile_error};
use crate::support::samples::get_sample_directory;
use std::ffi::{OsStr, OsString};
use std::path::Path;

const USAGE: &str = "\
usage: cargo test --test check -- mine.cpp               compile a C++ file with g++ or CXX, and judge it
       cargo test --test check -- mine.cpp -std=c++20    pass further flags to the compiler
       cargo test --test check -- ./mine                 judge an executable
       cargo test --test check -- python sol.py          judge a script, with its interpreter first

The program must read stdin and write stdout. A relative path starts at the project's directory.
The rules are in tests/checker/README.md.";

pub fn run_checker(
    arguments: &[OsString],
    compiler_name: &OsStr,
    output_directory: &Path,
    show_progress: ProgressFn,
) -> Report {
    let check = |program: &dyn Program| {
        let inputs = load_inputs(&get_sample_directory())?;
        check_program(program, &inputs, output_directory, show_progress)
    };
    let result = match arguments {
        [] => Err(format!("No program was given.\n\n{USAGE}")),
        [flag, ..] if flag == "--help" || flag == "-h" => {
            Ok(Report { text: USAGE.into(), is_success: true })
        }
        [source, flags @ ..] if is_cpp_source(source) => {
            let compiler = Compiler { name: compiler_name.into(), user_flags: flags.to_vec() };
            show_progress("Compiling");
            validate_flags(source, flags)
                .and_then(|()| check_source(&compiler, Path::new(source), check))
        }
        [name, arguments @ ..] => {
            Executable::resolve(name, arguments).and_then(|program| check(&program))
        }
    };
    result.unwrap_or_else(|text| Report { text, is_success: false })
}

fn validate_flags(source: &OsStr, flags: &[OsString]) -> Result<(), String> {
    match flags.iter().find(|flag| !flag.as_encoded_bytes().starts_with(b"-")) {
        None => Ok(()),
        Some(surplus) => Err(format!(
            "{} follows the source file {}, expected only compiler flags, which begin with \"-\".",
            quote_path(surplus),
            quote_path(source)
        )),
    }
}

fn check_source(
    compiler: &Compiler,
    source: &Path,
    check: impl Fn(&dyn Program) -> Result<Report, String>,
) -> Result<Report, String> {
    match with_compiled_source(compiler, source, check) {
        Ok(result) => result,
        Err(BuildError::CompileError { command, messages }) => {
            Ok(report_compile_error(&command, source, &messages))
        }
        Err(BuildError::Setup(message)) => Err(message),
    }
}
