//! `cargo test --test check -- mine.cpp` judges your own solution, and minimizes a failing input.
//! `checker/README.md` has the rules.

// Public because this entry point uses only part of them.
pub mod checker;
pub mod support;

use checker::arguments::run_checker;
use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

const OUTPUT_DIRECTORY: &str = "target";
/// Each progress line is padded to this width, so that it overwrites the previous one.
const PROGRESS_WIDTH: usize = 60;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let compiler = env::var_os("CXX").filter(|name| !name.is_empty()).unwrap_or("g++".into());
    let report = run_checker(&arguments, &compiler, Path::new(OUTPUT_DIRECTORY), &show_progress);
    show_progress("");
    println!("{}", report.text);
    if report.is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("{text:PROGRESS_WIDTH$}\r");
    }
}
