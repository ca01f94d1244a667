//! Real runs of the `student`. `.ci/run` tests Ctrl-C, and the progress line in a terminal.

use super::outcome::{Outcome, TEST_CASES, create_test_directory, run_check};
use super::student::{HARNESS_HEADER, Student, run_student};
use super::untimed::{TEST_TIMEOUT, Untimed};
use crate::checker::arguments::run_checker;
use crate::checker::executable::Executable;
use crate::checker::program::{ExitReason, OUTPUT_LIMIT_BYTES, Program, RunOutput};
use crate::checker::report::Report;
use crate::support::process::BINARY_PATH;
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::ffi::OsString;
use std::time::Duration;
use std::{env, fs, thread};

fn check_student(arguments: &[&str]) -> Outcome {
    run_check(&Untimed(Student::new(arguments)), &TEST_CASES[..10])
}

fn run_with_arguments(arguments: &[&str]) -> Report {
    let arguments: Vec<_> = arguments.iter().map(OsString::from).collect();
    run_checker(&arguments, "no-such-compiler".as_ref(), &create_test_directory("output"), &|_| {})
}

#[test]
fn detects_whether_stdin_was_read() {
    assert!(run_student(&["correct"]).has_read_stdin && !run_student(&["mmap"]).has_read_stdin);
    assert!(check_student(&["correct"]).is_success && check_student(&["mmap"]).is_success);
    check_student(&["freopen"]).assert_contains(&["did not read stdin"]);
}

#[test]
fn rejects_correct_answers_with_exit_code_1() {
    check_student(&["exit-1"])
        .assert_in_order(&["ended with exit code 1.", "pass the source file"]);
}

#[test]
fn names_one_program_with_its_arguments() {
    let program = Executable::resolve(BINARY_PATH.as_ref(), &["./b".into(), "./c".into()]);
    let outcome = run_check(&Untimed(program.unwrap()), &TEST_CASES[..1]);
    outcome.assert_in_order(&[
        "Command: one program, ",
        "huarongdao",
        r#", with the arguments "./b" "./c""#,
    ]);
}

#[test]
fn kills_infinite_output() {
    let run = run_student(&["infinite-output"]);
    assert_eq!(
        (run.exit_reason, HARNESS_HEADER.len() + run.stdout.len()),
        (ExitReason::KilledForOutput, OUTPUT_LIMIT_BYTES)
    );
    assert!(run.time < TEST_TIMEOUT);
}

#[test]
fn accepts_large_stderr_and_keeps_its_ends() {
    for (line_count, expected_length) in [("1000000", 5_000_011), ("4000000", OUTPUT_LIMIT_BYTES)] {
        let RunOutput { exit_reason, stdout, stderr, .. } = run_student(&["verbose", line_count]);
        assert_eq!((exit_reason, &stdout[..]), (ExitReason::Success, SAMPLE_ANSWERS.as_bytes()));
        assert!(stderr.starts_with(b"first\n") && stderr.ends_with(b"last\n"));
        assert_eq!(stderr.len(), expected_length);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn measures_peak_memory_even_behind_wrapper() {
    for arguments in [&["allocate", "253"][..], &["wrapper", "allocate", "253"]] {
        let run = run_student(arguments);
        assert_eq!(run.exit_reason, ExitReason::Success);
        assert!((253..270).contains(&(run.peak_bytes.unwrap() >> 20)), "{:?}", run.peak_bytes);
    }
    assert!(!run_student(&["allocate", "100"]).exceeds_memory_limit());
    assert_eq!(run_student(&["allocate", "1100"]).exit_reason, ExitReason::KilledForMemory);
}

#[cfg(unix)]
#[test]
fn sets_stack_limit_to_memory_limit_or_hard_limit() {
    let shell =
        Executable::resolve("sh".as_ref(), &["-c".into(), "ulimit -S -s; ulimit -H -s".into()]);
    let run = shell.unwrap().run_input(SAMPLE, TEST_TIMEOUT).unwrap();
    let limits: Vec<_> =
        run.decode_stdout().lines().map(|line| line.parse().unwrap_or(usize::MAX)).collect();
    assert_eq!(limits[0], limits[1].min(128 << 10));
}

#[test]
fn kills_child_processes_at_timeout() {
    let path = create_test_directory("heartbeat").join("heartbeat");
    let wrapper = Student::new(&["wrapper", "heartbeat", path.to_str().unwrap()]);
    // A busy machine may need longer to start both processes.
    let mut timeout = Duration::from_millis(100);
    while !path.exists() {
        assert_eq!(
            wrapper.run_input(SAMPLE, timeout).unwrap().exit_reason,
            ExitReason::KilledForTime
        );
        timeout *= 2;
    }
    let heartbeat_count = fs::read(&path).unwrap().len();
    thread::sleep(Duration::from_millis(100));
    assert_eq!(fs::read(&path).unwrap().len(), heartbeat_count);
}

#[test]
fn appends_exe_to_name_with_dot() {
    let name = create_test_directory("exe").join("P1979.v2");
    fs::hard_link(BINARY_PATH, name.with_added_extension("exe")).unwrap();
    let program = Executable::resolve(name.as_ref(), &[]).unwrap();
    assert_eq!(program.run_input(SAMPLE, TEST_TIMEOUT).unwrap().decode_stdout(), SAMPLE_ANSWERS);
}

#[test]
fn prints_usage() {
    for (arguments, is_success) in [(&["--help"][..], true), (&["-h"], true), (&[], false)] {
        let report = run_with_arguments(arguments);
        assert!(
            report.text.contains("usage: cargo test --test check -- mine.cpp"),
            "{}",
            report.text
        );
        assert_eq!(report.is_success, is_success);
    }
}

#[test]
fn explains_why_program_cannot_start() {
    let directory = huarongdao::quote_text(env::current_dir().unwrap().to_str().unwrap(), 200);
    let source = "tests/suite/checker/programs/student.cpp";
    for (arguments, prefix, suffix) in [
        (&["./no-such"][..], format!("Cannot find \"./no-such\" in {directory}"), "\"."),
        (&["no-such"], format!("Cannot find \"no-such\" in {directory}"), " or on PATH."),
        (&["NO-SUCH.CPP"], format!("Cannot find \"NO-SUCH.CPP\" in {directory}"), "\"."),
        (
            &["README.md"],
            "Cannot start ".into(),
            "interpreter first: cargo test --test check -- python sol.py",
        ),
        (&[source], "Cannot start the C++ compiler \"no-such-compiler\": ".into(), "-- ./mine"),
        (
            &["a.cpp", "b.cpp"],
            "\"b.cpp\" follows the source file \"a.cpp\"".into(),
            "no other argument.",
        ),
    ] {
        let Report { text, is_success } = run_with_arguments(arguments);
        assert!(text.starts_with(&prefix) && text.ends_with(suffix), "{text}");
        assert!(!is_success && !text.contains('\n'), "{text}");
    }
}
