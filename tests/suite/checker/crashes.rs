//! The evidence of an RE: the exit status, and the program's own stderr.

use super::fake::{check_fake, set_exit_code};
use super::outcome::{DIAGRAM, IGNORED_STDIN};
use crate::checker::crash::Crash;
use crate::checker::program::ExitReason;

#[test]
fn explains_each_exit_status() {
    let from_ntstatus = |value: u32| Crash::from_exit_code(value.cast_signed());
    for (crash, expected) in [
        (Crash::Signal(11), "signal 11 (SIGSEGV: an invalid memory access or a stack overflow)"),
        (
            Crash::Signal(8),
            "signal 8 (SIGFPE: an arithmetic error, such as integer division by zero)",
        ),
        (Crash::Signal(31), "signal 31"),
        (from_ntstatus(0xc000_0094), "exception 0xc0000094 (integer division by zero)"),
        (from_ntstatus(0xc000_00fd), "exception 0xc00000fd (a stack overflow)"),
        (Crash::from_exit_code(-1), "exit code -1"),
        (Crash::from_exit_code(1390), "exit code 1390"),
        (
            Crash::from_exit_code(139),
            "exit code 139, which a shell returns for signal 11 (SIGSEGV: an invalid memory access or a stack overflow)",
        ),
    ] {
        let outcome = check_fake(|_, run| run.exit_reason = ExitReason::Crash(crash));
        outcome.assert_contains(&[&format!(
            "RE (Runtime Error): the program ended with {expected}.\n"
        )]);
        outcome.assert_not_contains(&[DIAGRAM, "judge's limits"]);
    }
    let missing_dll = check_fake(|_, run| {
        run.exit_reason = ExitReason::Crash(from_ntstatus(0xc000_0135));
        run.stdout.clear();
        run.has_read_stdin = false;
    });
    missing_dll.assert_contains(&["a required DLL is missing"]).assert_not_contains(&["freopen"]);
}

#[test]
fn shows_both_ends_of_stderr_and_saves_all_of_it() {
    let stderr: String = (1..=40).map(|number| format!("line {number}\x1b\n")).collect();
    let ends = ["    line 1\\u{1b}\n", "line 10\\u{1b}\n    ...\n    line 31", "line 40"];
    let crashed = check_fake(|_, run| {
        set_exit_code(run, 101);
        run.stderr = stderr.clone().into();
    });
    assert_eq!(crashed.assert_contains(&ends).read_artifact("failing.stderr"), stderr.as_bytes());
    let accepted = check_fake(|_, run| run.stderr = stderr.clone().into());
    assert!(
        accepted.assert_contains(&ends).assert_contains(&["A judge ignores stderr"]).is_success
    );
}

#[test]
fn reduces_sanitizer_output_to_student_frame() {
    let stderr = "\
before the error
=================================================================
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 at pc 0x55d4
WRITE of size 4 at 0x6020 thread T0
    #0 0x7f1 in memset ../../src/libsanitizer/asan/asan_interceptors.cpp:799
    #1 0x551 in std::fill(int*) /usr/include/c++/12/bits/stl_algobase.h:922
    #2 0x552 in add_edge(int) /home/my files/a.cpp:12
    #3 0x553 in main /home/my files/a.cpp:40

allocated by thread T0 here:
    #0 0x554 in main /home/my files/a.cpp:30
";
    let outcome = check_fake(|_, run| {
        set_exit_code(run, 1);
        run.stderr = stderr.into();
    });
    outcome.assert_contains(&[
        "stderr:\n    before the error\n    a.cpp:12: AddressSanitizer: heap-buffer-overflow\n\n",
    ]);
    // The frame of the allocation is not the location of the error.
    let without_frame = check_fake(|_, run| {
        set_exit_code(run, 1);
        run.stderr = stderr.replacen("a.cpp", "a.h", 2).into();
    });
    without_frame.assert_contains(&["heap-buffer-overflow"]).assert_not_contains(&["a.cpp"]);
}

#[test]
fn shows_program_error_above_hints() {
    for error in [
        "  File \"sol.py\", line 1\n    def f(:\nSyntaxError: invalid syntax",
        "Error: Could not find or load main class Main",
    ] {
        let outcome = check_fake(|_, run| {
            set_exit_code(run, 1);
            run.stdout.clear();
            run.stderr = error.into();
            run.has_read_stdin = false;
        });
        outcome.assert_in_order(&[error.lines().last().unwrap(), IGNORED_STDIN, "freopen"]);
    }
}
