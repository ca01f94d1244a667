//! The source line that causes a failure.

use super::fixtures::*;
use crate::checker::executable::Executable;
use crate::suite::checker::outcome::{DIAGRAM, INPUTS, run_check};
use crate::suite::checker::untimed::Untimed;
use crate::support::process::{expect_success, run_with_stdin};
use std::process::Command;

/// Returns the location, as a compiler prints it, of the first line of `STUDENT` that has `code`.
fn find_location(code: &str) -> String {
    format!("my solution.cpp:{}", STUDENT.lines().position(|line| line.contains(code)).unwrap() + 1)
}

#[test]
#[ignore = "needs g++"]
fn locates_missing_return() {
    let location = format!("{}:1: runtime error: ", find_location("run_blank_bfs(int"));
    check_source(&define_macro("MISSING_RETURN")).assert_in_order(&["[-Wreturn-type]", &location]);
}

#[test]
#[ignore = "needs g++"]
fn locates_overflow_in_last_row() {
    let location = find_location("if (cost >= state_cost");
    check_source(&define_macro("SHORT_ARRAY"))
        .assert_in_order(&[&location, "still needs a large board"]);
}

#[test]
#[ignore = "needs g++"]
fn locates_overflow_of_answer_array() {
    // The struct fixes the memory layout, so that the overflow always corrupts `offset`. The query
    // at which that shows depends on the optimizer.
    let code = "static struct { int answers[105], offset; } table; static int index; \
        table.answers[index++] = answer; cout << answer + *(volatile int*)&table.offset << endl;";
    let outcome = check_source(&STUDENT.replace(PRINT_ANSWER, code));
    outcome.assert_in_order(&[
        &find_location(PRINT_ANSWER),
        "index 105 out of bounds",
        "still needs many queries (10",
    ]);
}

#[test]
#[ignore = "needs g++"]
fn locates_division_by_zero() {
    let outcome = check_source(
        &STUDENT.replace(PRINT_ANSWER, r"cout << answer * (n - 2) / (n - 2 + q / 999) << '\n';"),
    );
    outcome.assert_in_order(&[
        "Verdict: RE",
        &find_location(PRINT_ANSWER),
        "runtime error: division by zero",
    ]);
}

#[test]
#[ignore = "needs g++"]
fn locates_uncaught_exception() {
    let outcome = check_source(&STUDENT.replace(PRINT_ANSWER, "cout << vector<int>().at(answer);"));
    outcome.assert_in_order(&["SIGABRT", "std::out_of_range", &find_location(PRINT_ANSWER)]);
}

#[test]
#[ignore = "needs g++"]
fn reports_mixed_and_closed_streams() {
    let mixed = check_source(&define_macro("MIXED_STREAMS"));
    mixed
        .assert_contains(&["correct but in the wrong order", "found no error"])
        .assert_not_contains(&[DIAGRAM]);
    check_source(&define_macro("CLOSED_STDOUT"))
        .assert_contains(&["stdout is empty", "fclose(stdout)"]);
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
    overflow.assert_in_order(&["global-buffer-overflow", &find_location("if (cost >= state_cost")]);
}
