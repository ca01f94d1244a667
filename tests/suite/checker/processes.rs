//! Real runs of the `student`. `.ci/run` tests Ctrl-C, and the progress line in a terminal.

use super::outcome::{INPUTS, Outcome, create_test_directory, run_check};
use super::student::{HARNESS_HEADER, Student, run_student};
use super::untimed::{TEST_TIMEOUT, Untimed};
use crate::checker::arguments::run_checker;
use crate::checker::executable::Executable;
use crate::checker::program::{ExitReason, OUTPUT_LIMIT_BYTES, Program, RunOutput};
use crate::checker::report::Report;
use crate::support::process::BINARY_PATH;
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use std::ffi::OsString;
use std::hint::black_box;
use std::time::Duration;
use std::{env, fs, thread};

fn check_student(arguments: &[&str]) -> Outcome {
    run_check(&Untimed(&Student::new(arguments)), &INPUTS[..10])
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
    let outcome = run_check(&Untimed(&program.unwrap()), &INPUTS[..1]);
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
    assert!(run.wall_time < TEST_TIMEOUT);
}

/// So small an excess is detected only after the exit.
#[test]
fn reports_output_one_byte_over_limit() {
    let exit_reasons = [0, 1].map(|excess| {
        let byte_count = OUTPUT_LIMIT_BYTES - HARNESS_HEADER.len() + excess;
        run_student(&["print", &byte_count.to_string()]).exit_reason
    });
    assert_eq!(exit_reasons, [ExitReason::Success, ExitReason::KilledForOutput]);
}

#[test]
fn keeps_output_if_detached_child_holds_stdout() {
    let path = create_test_directory("heartbeat").join("heartbeat");
    let run = run_student(&["detach", "heartbeat", path.to_str().unwrap()]);
    assert_eq!(run.exit_reason, ExitReason::Success);
    assert!(run.decode_stdout().contains(SAMPLE_ANSWERS), "{}", run.decode_stdout());
}

/// Wine reports no true CPU time for a child.
#[cfg(unix)]
#[test]
fn counts_computation_but_not_sleep_as_cpu_time() {
    let sleeping = run_student(&["sleep", "1200"]);
    assert!(sleeping.wall_time.as_millis() >= 1200 && !sleeping.exceeds_time_limit());
    let computing = run_student(&["compute"]);
    assert!(computing.cpu_time > 2 * sleeping.cpu_time, "{:?}", computing.cpu_time);
    // Only a sample can measure a child that is killed with its wrapper.
    let wrapper = Student::new(&["wrapper", "infinite-loop"]);
    let killed = wrapper.run_input(SAMPLE, Duration::from_millis(500)).unwrap();
    assert_eq!(killed.exit_reason, ExitReason::KilledForTime);
    assert!(killed.cpu_time.as_millis() >= 500, "{:?}", killed.cpu_time);
}

#[test]
fn counts_no_more_cpu_time_than_wall_clock_time() {
    let run = run_student(&["compute-in-two-threads"]);
    assert!(!run.cpu_time.is_zero() && run.cpu_time <= run.wall_time, "{run:?}");
}

#[test]
fn does_not_count_memory_of_checker() {
    let buffer = black_box(vec![1_u8; 200 << 20]);
    assert!(!run_student(&["correct"]).exceeds_memory_limit());
    drop(black_box(buffer));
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

#[test]
fn measures_peak_memory_even_behind_wrapper() {
    for arguments in [&["allocate", "253"][..], &["wrapper", "allocate", "253"]] {
        let run = run_student(arguments);
        assert_eq!(run.exit_reason, ExitReason::Success);
        assert!((253..270).contains(&(run.peak_bytes.unwrap() >> 20)), "{:?}", run.peak_bytes);
    }
    assert!(!run_student(&["allocate", "100"]).exceeds_memory_limit());
    let unbounded = run_student(&["wrapper", "allocate", "1100"]);
    assert_eq!(unbounded.exit_reason, ExitReason::KilledForMemory);
}

#[cfg(unix)]
#[test]
fn sets_stack_limit_to_memory_limit_or_hard_limit() {
    let shell =
        Executable::resolve("sh".as_ref(), &["-c".into(), "ulimit -S -s; ulimit -H -s".into()]);
    let run = shell.unwrap().run_input(SAMPLE, TEST_TIMEOUT).unwrap();
    let limits: Vec<_> =
        run.decode_stdout().lines().map(|line| line.parse().unwrap_or(usize::MAX)).collect();
    assert_eq!(limits[0], limits[1].min(125 << 10));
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
fn asks_for_executable_of_other_compiled_language() {
    for name in ["sol.c", "SOL.PAS"] {
        let path = create_test_directory("source").join(name);
        fs::write(&path, "begin end.").unwrap();
        let Report { text, is_success } = run_with_arguments(&[path.to_str().unwrap()]);
        assert!(text.contains("compile it, and pass the executable"), "{text}");
        assert!(!is_success && !text.contains("interpreter"), "{text}");
    }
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
            "expected only compiler flags, which begin with \"-\".",
        ),
    ] {
        let Report { text, is_success } = run_with_arguments(arguments);
        assert!(text.starts_with(&prefix) && text.ends_with(suffix), "{text}");
        assert!(!is_success && !text.contains('\n'), "{text}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn shows_python_traceback_first() {
    let check_script = |script: &str| {
        let program =
            Executable::resolve("python3".as_ref(), &["-c".into(), script.into()]).unwrap();
        run_check(&Untimed(&program), &INPUTS[..1])
    };
    let index_error = check_script("def get(a): return a[99]\nget(input())");
    index_error.assert_in_order(&["Traceback", "line 2", "line 1, in get", "IndexError"]);
    index_error.assert_not_contains(&["freopen", "pass the source file"]);
    check_script("def get(:").assert_in_order(&["SyntaxError", "freopen"]);
}
