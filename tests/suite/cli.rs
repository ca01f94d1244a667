//! Arguments, input files and write errors.

use crate::support::process::{
    BINARY_PATH, create_temp_directory, expect_failure, expect_success, run_binary, spawn_piped,
};
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::fs;
use std::io::Write;
use std::process::Command;

const MODES: [&[&str]; 5] =
    [&[], &["--moves"], &["--explain", "1"], &["--submission"], &["--help"]];

#[test]
fn reads_stdin_or_one_file() {
    assert_eq!(expect_success(run_binary(&[], SAMPLE)), SAMPLE_ANSWERS);
    assert_eq!(expect_success(run_binary(&["-"], SAMPLE)), SAMPLE_ANSWERS);
    let file = create_temp_directory("file-argument").join("样例 1.in");
    fs::write(&file, SAMPLE).unwrap();
    let file = file.to_str().unwrap();
    assert_eq!(expect_success(run_binary(&[file], "")), SAMPLE_ANSWERS);
    assert_eq!(expect_success(run_binary(&[file, "--moves"], "")), "2 UU\n-1\n");
    assert!(expect_success(run_binary(&["--explain", "2", file], "")).starts_with("Query 2:"));
}

#[test]
fn prints_help_and_version() {
    for flag in ["--help", "-h"] {
        let help = expect_success(run_binary(&[flag], ""));
        for token in ["usage:", "FILE", "--moves", "--explain K", "--submission", "--version"] {
            assert!(help.contains(token), "{token}");
        }
    }
    for flag in ["--version", "-V"] {
        assert_eq!(
            expect_success(run_binary(&[flag], "")),
            format!("huarongdao {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn rejects_invalid_arguments_with_usage_and_exit_code_2() {
    for (arguments, expected_message) in [
        (&["--fast"][..], r#"unknown option "--fast""#),
        (&["--\x1b[2J\n"], r#"unknown option "--\u{1b}[2J\n""#),
        (&["a.in", "b.in"], r#""b.in" is a second input file, expected one"#),
        (&["--moves", "--explain", "1"], "choose only one of --moves, --explain and --submission"),
        (&["--submission", "main.rs"], "--submission takes no file; redirect it with > main.rs"),
        (&["--explain"], "--explain: K is missing, expected a query number from 1 to q"),
        (&["--explain", "a.in"], r#"--explain: K is "a.in", expected a query number from 1 to q"#),
        (&["--explain", "0"], r#"--explain: K is "0", expected a query number from 1 to q"#),
        (&["--explain", "3"], r#"--explain: K is 3, expected 1 to 2"#),
        (&["--explain", "-1"], r#"--explain: K is "-1", expected a query number from 1 to q"#),
        (
            &["--explain", "18446744073709551617"],
            r#"--explain: K is "18446744073709551617", expected a query number from 1 to q"#,
        ),
    ] {
        let message = expect_failure(run_binary(arguments, SAMPLE), 2);
        let (first, usage) = message.split_once('\n').unwrap();
        assert_eq!(first, format!("huarongdao: {expected_message}"));
        assert!(usage.starts_with("usage: huarongdao") && usage.lines().count() == 1, "{usage}");
    }
    assert!(
        expect_failure(run_binary(&["--explain", "1"], "1 1 0 1"), 2)
            .contains("the input has no queries")
    );
    assert!(expect_failure(run_binary(&[&"-x".repeat(9999)], ""), 2).len() < 400);
}

#[test]
fn rejects_invalid_query_number_before_reading_input() {
    for number in ["0", "-1", "1000001"] {
        let mut child = spawn_piped(Command::new(BINARY_PATH).args(["--explain", number]));
        let _open_stdin = child.stdin.take();
        assert!(expect_failure(child.wait_with_output().unwrap(), 2).contains("--explain: K is"));
    }
}

#[test]
fn names_unreadable_file() {
    for name in ["no-such.in", "samples", r"C:\no\such 样例.in"] {
        let message = expect_failure(run_binary(&[name], SAMPLE), 1);
        assert!(message.starts_with(&format!("huarongdao: cannot read \"{name}\": ")), "{message}");
        assert_eq!(message.lines().count(), 1);
    }
}

#[test]
fn rejects_invalid_input_identically_in_every_mode() {
    let messages = [0, 1, 2].map(|mode| expect_failure(run_binary(MODES[mode], "3 4"), 1));
    assert!(messages.iter().all(|message| message == &messages[0]));
}

#[test]
fn exits_successfully_on_broken_pipe() {
    for arguments in &MODES[..3] {
        let mut child = spawn_piped(Command::new(BINARY_PATH).args(*arguments));
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
        expect_success(child.wait_with_output().unwrap());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_write_error() {
    for arguments in MODES {
        let mut command = Command::new(BINARY_PATH);
        command.args(arguments).stdin(fs::File::open("samples/sample1.in").unwrap());
        let message = expect_failure(
            command.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap(),
            1,
        );
        assert!(message.starts_with("huarongdao: cannot write the output: "), "{message}");
        assert_eq!(message.lines().count(), 1);
    }
}
