//! The file from `--submission`, compiled as judges compile it. `JUDGE_RUSTC` names another
//! compiler.

use crate::support::library::parse_bytes;
use crate::support::process::{
    BINARY_PATH, create_temp_directory, expect_failure, expect_success, run_binary, run_with_stdin,
    spawn_piped,
};
use crate::support::rustc::{compile_rust, list_editions};
use crate::support::samples::{self, SAMPLE, SAMPLE_ANSWERS, Samples};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, thread};

/// With CRLF. Luogu accepts 50 KB of source, and this leaves a margin.
const MAX_SUBMISSION_BYTES: usize = 47_000;

fn run_bundler(directory: &Path) -> String {
    expect_success(run_with_stdin(
        Command::new(BINARY_PATH).arg("--submission").current_dir(directory),
        "",
    ))
}

/// Compiles the submission with `line_end` and `flags`, and checks it on the samples.
fn build_and_check(line_end: &str, flags: &str) -> PathBuf {
    let directory = create_temp_directory(&format!("submission{}", flags.replace([' ', '='], "")));
    let program = compile_rust(
        &run_bundler(&directory).replace('\n', line_end),
        flags,
        &directory.join("main"),
    );
    if let Err(errors) = Samples::from_directory(&samples::get_sample_directory())
        .and_then(|samples| samples.check_program(&program))
    {
        panic!("rustc {flags}\n{errors}");
    }
    program
}

/// A browser sends a form's text with CRLF.
#[test]
fn solves_samples_with_crlf_and_optimization() {
    build_and_check("\r\n", "-O");
}

/// With the target on the start, the submission answers 0 for exactly the positions that the parser
/// accepts, and -1 for the others.
fn assert_same_legal_positions(run_submission: &dyn Fn(&str) -> Output) {
    let cells = ["1 1", "1 2", "2 1", "2 2"];
    for (blank, start) in cells.iter().flat_map(|blank| cells.map(|start| (blank, start))) {
        let input = format!("2 2 1\n1 0\n1 1\n{blank} {start} {start}\n");
        let expected = if parse_bytes(input.as_bytes()).is_ok() { "0\n" } else { "-1\n" };
        assert_eq!(expect_success(run_submission(&input)), expected, "{input}");
    }
}

#[test]
fn reads_input_like_scanf() {
    let program = build_and_check("\n", "--edition 2021");
    let run = |input: &str| run_with_stdin(&mut Command::new(&program), input);
    for input in
        [SAMPLE.trim_end().into(), format!("\u{feff}{SAMPLE}7 7"), SAMPLE.replace(' ', "-x，")]
    {
        assert_eq!(expect_success(run(&input)), SAMPLE_ANSWERS);
    }
    // A fixed blank, a fixed start and a blank on the start, each with and without start = target.
    let illegal_positions = "2 2 7  1 1 1 0  2 2 1 1 1 2  2 2 1 1 1 1  1 1 2 2 1 2  1 1 2 2 2 2  1 1 1 1 1 2  1 1 1 1 1 1  1 1 1 2 1 1";
    assert_eq!(expect_success(run(illegal_positions)), "-1\n-1\n-1\n-1\n-1\n-1\n1\n");
    assert_same_legal_positions(&run);
    for (input, range) in [
        ("", "1 to 300"),
        ("3 301 1", "1 to 300"),
        ("1 1 18446744073709551617", "0 to 1000000"),
        ("1 2 1  1 10", "0 to 1"),
        ("1 2 1  1 1  1 1 1 2 1 3", "1 to 2"),
        ("1 2 1  1 1  1 1 1 2 0 1", "1 to 1"),
        ("1 2 1  1 1  1 1 1 2 1", "1 to 2"),
    ] {
        assert_eq!(
            expect_failure(run(input), 1),
            format!("Error: \"expected a number from {range}\"\n")
        );
    }
    // It must answer without EOF.
    let (mut child, mut output) = (spawn_piped(&mut Command::new(&program)), String::new());
    child.stdin.as_mut().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_to_string(&mut output).unwrap();
    assert!(child.wait().unwrap().success() && output == SAMPLE_ANSWERS);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn compiles_without_warnings_on_every_edition() {
    thread::scope(|scope| {
        for edition in list_editions() {
            scope.spawn(move || {
                build_and_check(
                    "\n",
                    &format!("--edition {edition} -C opt-level=3 --cfg ONLINE_JUDGE"),
                );
                build_and_check("\r\n", &format!("--edition {edition} -C opt-level=0"));
            });
        }
    });
}

#[test]
fn is_printable_ascii_within_size_limit() {
    let source = expect_success(run_binary(&["--submission"], ""));
    let byte_count = source.replace('\n', "\r\n").len();
    assert!(byte_count <= MAX_SUBMISSION_BYTES, "{byte_count} bytes");
    assert!(source.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
}

#[test]
fn contains_only_judge_code_and_header_comment() {
    let source = expect_success(run_binary(&["--submission"], ""));
    let (header, code) = source.split_once("\n\n").unwrap();
    assert!(header.lines().all(|line| line.starts_with("//!")) && header.contains("src/judge/"));
    assert!(!code.contains("//") && !code.contains("/*"));
    for entry in fs::read_dir("src/judge").unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        // Only the list of modules at the end of `mod.rs` is written differently.
        let lines = text.lines().take_while(|line| !line.starts_with("pub mod "));
        let text = lines.filter(|line| !line.contains("//")).collect::<Vec<_>>().join("\n");
        assert!(code.contains(text.trim()), "{text}");
    }
    for forbidden in
        ["env::args", "#[test]", "--moves", "--explain", "unsafe", "crate::", "thread_local"]
    {
        assert!(!source.contains(forbidden), "{forbidden:?}");
    }
}
