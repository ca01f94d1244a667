//! Input at and beyond the limits.

use super::fixtures::assert_rejected;
use crate::support::library;
use crate::support::process::{BINARY_PATH, expect_failure, expect_success, run_with_stdin};
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::process::Command;

#[test]
fn rejects_header_values_out_of_range() {
    assert_rejected("0 4 1", "line 1: header: the row count n is 0, expected 1 to 300");
    assert_rejected("3 301 1", "line 1: header: the column count m is 301, expected 1 to 300");
    assert_rejected(
        "3 4 1000001",
        "line 1: header: the query count q is 1000001, expected 0 to 1000000",
    );
    assert_rejected(
        "-3 4 1",
        "line 1: header: the row count n is -3, expected a number from 1 to 300",
    );
    assert_rejected("３０１ 4 1", "line 1: header: the row count n is 301, expected 1 to 300");
}

/// Applies the judge's memory limit.
const MEMORY_LIMIT_COMMAND: &str = "ulimit -v 131072";

/// Runs the binary, on Linux under the memory limit.
fn create_limited_command() -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(BINARY_PATH);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{MEMORY_LIMIT_COMMAND}; exec "$0""#), BINARY_PATH]);
    shell
}

#[test]
fn solves_exactly_64_mib_within_128_mib() {
    let mut padded = SAMPLE.as_bytes().to_vec();
    padded.resize(64 << 20, b' ');
    assert_eq!(
        expect_success(run_with_stdin(&mut create_limited_command(), &padded)),
        SAMPLE_ANSWERS
    );
}

#[test]
fn scans_huge_token_or_line_in_bounded_memory() {
    let run_huge_input = |start: &str, filler: &[u8], end: &str| {
        let input = [start.as_bytes(), &filler.repeat((60 << 20) / filler.len()), end.as_bytes()];
        run_with_stdin(&mut create_limited_command(), input.concat())
    };
    assert_eq!(expect_success(run_huge_input(SAMPLE, b"\xff", "")), SAMPLE_ANSWERS);
    assert_eq!(
        expect_success(run_huge_input("", "标题 ".as_bytes(), &format!("\n{SAMPLE}"))),
        SAMPLE_ANSWERS
    );
    assert_eq!(expect_success(run_huge_input("3", "，".as_bytes(), &SAMPLE[1..])), SAMPLE_ANSWERS);
}

#[test]
fn classifies_token_longer_than_chunk() {
    let (letters, zeros) = ("x".repeat(50_000), "0".repeat(50_000));
    let get_error = |input: String| library::parse_bytes(input.as_bytes()).err().unwrap();
    assert!(get_error(format!("{SAMPLE}{letters}7{letters}")).contains("follows the last query"));
    assert!(get_error(format!("1 1 {zeros}1{zeros}\n1")).contains("the query count q is"));
    let spaces = " ".repeat(50_000);
    assert_eq!(library::solve_input(&SAMPLE.replace(' ', &spaces)), SAMPLE_ANSWERS);
}

#[test]
fn solves_million_queries_on_one_line_within_128_mib() {
    let input = format!("1，2，1000000，1，1{}", "，１，１，１，２，１，１".repeat(1_000_000));
    assert!(
        expect_success(run_with_stdin(&mut create_limited_command(), input))
            == "1\n".repeat(1_000_000)
    );
}

#[test]
fn rejects_one_byte_over_64_mib_within_128_mib() {
    let message = expect_failure(
        run_with_stdin(&mut create_limited_command(), vec![b'x'; (64 << 20) + 1]),
        1,
    );
    assert_eq!(message, "huarongdao: the input is too large, expected at most 64 MiB\n");
}

#[cfg(target_os = "linux")]
#[test]
fn rejects_infinite_input_within_128_mib() {
    for (script, message) in [
        (r#"yes 1 | "$0""#, "huarongdao: the input is too large"),
        (r#"yes | tr -d '\n' | "$0""#, "huarongdao: the input is too large"),
        (r#""$0" /dev/zero"#, "huarongdao: line 1: the input has a NUL byte"),
    ] {
        let output = run_with_stdin(
            Command::new("sh").args([
                "-c",
                &format!("{MEMORY_LIMIT_COMMAND}; {script}"),
                BINARY_PATH,
            ]),
            "",
        );
        assert!(expect_failure(output, 1).contains(message));
    }
}
