//! What needs AddressSanitizer, which MinGW lacks. `.ci/run` tests that it does not start under
//! `ulimit -v`.

use super::fixtures::{
    PRINT_ANSWER, STUDENT, check_file, check_source, check_with_compiler, create_clang,
    create_compiler, create_wrapper_compiler, define_macro, find_location, get_program_path,
    write_source,
};
use crate::checker::cpp::program::with_compiled_source;
use crate::checker::executable::Executable;
use crate::suite::checker::outcome::{HARDER_INPUTS, INPUTS, run_check};
use crate::suite::checker::untimed::Untimed;
use crate::support::process::{expect_success, run_with_stdin};
use std::process::Command;

#[test]
#[ignore = "needs g++, clang++-19 and libc++"]
fn locates_errors_in_containers_and_through_pointers() {
    for compiler in [create_compiler("g++", &[]), create_clang()] {
        for (name, line_number) in [
            ("empty-queue-front.cpp", 9),
            ("vector-index-after-clear.cpp", 11),
            ("pointer-overflow.cpp", 4),
        ] {
            check_with_compiler(&compiler, &get_program_path(name), &INPUTS)
                .assert_first_line(&format!("{name}:{line_number}: "));
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn gives_reason_of_abort() {
    check_file("empty-queue-front.cpp", &INPUTS)
        .assert_contains(&["cpp:9: Assertion '!this->empty()"]);
    let outcome = check_source(&STUDENT.replace(PRINT_ANSWER, "cout << vector<int>().at(answer);"));
    outcome.assert_in_order(&["SIGABRT", "std::out_of_range"]);
    outcome.assert_first_line(&format!("{}: terminate called", find_location(PRINT_ANSWER)));
}

/// These runs never end, so they have real timeouts.
#[test]
#[ignore = "needs g++"]
fn locates_hang() {
    for (name, line_number) in [("infinite-loop.cpp", 7), ("read-loops-at-eof.cpp", 5)] {
        let (compiler, source) = (create_compiler("g++", &[]), get_program_path(name));
        with_compiled_source(&compiler, &source, |program| run_check(program, &INPUTS[..10]))
            .unwrap()
            .assert_contains(&["Verdict: TLE"])
            .assert_first_line(&format!("{name}:{line_number}: the run was stopped here"))
            .assert_not_contains(&[HARDER_INPUTS]);
    }
}

#[test]
#[ignore = "needs g++"]
fn uses_own_handlers_if_sanitizers_do_not_link() {
    let compiler = create_wrapper_compiler(r#"case "$*" in *=address*) exit 1;; esac"#);
    check_with_compiler(&compiler, &get_program_path("first-diagnostic-hides-cause.cpp"), &INPUTS)
        .assert_first_line("first-diagnostic-hides-cause.cpp:12: index 100")
        .assert_contains(&["cpp:10: index -1", "cannot link AddressSanitizer"]);
    check_with_compiler(&compiler, &get_program_path("empty-queue-front.cpp"), &INPUTS)
        .assert_first_line("Assertion '!this->empty()' failed.");
}

#[test]
#[ignore = "needs g++"]
fn keeps_verdict_if_diagnostic_build_fails() {
    let compiler = create_wrapper_compiler(r#"case "$*" in *-fsan*) echo no; exit 1;; esac"#);
    check_with_compiler(&compiler, &get_program_path("format-mismatch.cpp"), &INPUTS)
        .assert_in_order(&[
            "Verdict: WA",
            "[-Wformat=]",
            "did not run. It does not compile:\n    no",
        ]);
}

#[test]
#[ignore = "needs g++"]
fn judges_executable_with_address_sanitizer() {
    let check_sanitized = |source: &str, inputs| {
        let source = write_source(source);
        let path = source.with_extension("exe");
        let mut command = Command::new("g++");
        expect_success(run_with_stdin(
            command.args(["-g", "-fsanitize=address"]).arg(&source).arg("-o").arg(&path),
            "",
        ));
        run_check(&Untimed(&Executable { path, arguments: Vec::new() }), inputs)
    };
    let leak = STUDENT.replace(PRINT_ANSWER, r"cout << *new int(answer) << '\n';");
    assert!(check_sanitized(&leak, &INPUTS[..10]).is_success);
    let overflow = check_sanitized(&define_macro("SHORT_ARRAY"), &INPUTS);
    overflow.assert_in_order(&[&find_location("if (cost >= state_cost"), "global-buffer-overflow"]);
}
