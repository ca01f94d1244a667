//! The source line that causes a failure, with every compiler. Under Wine these tests use the
//! handlers of `ubsan_handlers.cpp`.

use super::fixtures::{
    PRINT_ANSWER, STUDENT, check_file, check_source, define_macro, find_location,
};
use crate::suite::checker::outcome::{DIAGRAM, IGNORED_STDIN, INPUTS, STALE_STATE};
use std::path::Path;

#[test]
#[ignore = "needs g++"]
fn locates_global_overflow() {
    check_file("global-overflow.cpp", &INPUTS)
        .assert_contains(&["global-overflow.cpp:6: index 100 out of bounds for type 'int [100]'"]);
}

#[test]
#[ignore = "needs g++"]
fn ranks_cause_above_harmless_index() {
    check_file("first-diagnostic-hides-cause.cpp", &INPUTS)
        .assert_first_line("first-diagnostic-hides-cause.cpp:12: index 100")
        .assert_contains(&["cpp:10: index -1 out of bounds for type 'int [32]' (passing inputs"]);
}

#[test]
#[ignore = "needs g++"]
fn warns_about_harmless_index() {
    let outcome = check_file("harmless-index.cpp", &INPUTS);
    assert!(outcome.assert_in_order(&["Warning: ", "harmless-index.cpp:8: index 31"]).is_success);
}

#[test]
#[ignore = "needs g++"]
fn gives_no_guess_after_overflow_inside_struct() {
    check_file("struct-queue-overflow.cpp", &INPUTS)
        .assert_first_line("struct-queue-overflow.cpp:11: index 64")
        .assert_contains(&["correct when it runs first"])
        .assert_not_contains(&[STALE_STATE]);
}

#[test]
#[ignore = "needs g++"]
fn gives_only_hint_after_freopen() {
    check_file("freopen-with-sanitizer.cpp", &INPUTS)
        .assert_contains(&[IGNORED_STDIN, "with freopen"])
        .assert_not_contains(&["diagnostic build", "out of bounds"]);
    assert!(!Path::new("puzzle.out").exists());
}

#[test]
#[ignore = "needs g++"]
fn locates_crash_before_first_read() {
    let source = "volatile int zero;\nint main() {\n// freopen(\"puzzle.in\", \"r\", stdin);\n\
        return 7 / zero;\n}\n";
    check_source(source)
        .assert_first_line("my solution.cpp:4: division by zero")
        .assert_contains(&[IGNORED_STDIN])
        .assert_not_contains(&["with freopen"]);
}

#[test]
#[ignore = "needs g++"]
fn locates_missing_return() {
    let location = format!("{}: execution reached the end", find_location("run_blank_bfs(int"));
    check_source(&define_macro("MISSING_RETURN")).assert_in_order(&["[-Wreturn-type]", &location]);
}

#[test]
#[ignore = "needs g++"]
fn locates_overflow_in_last_row() {
    let location = find_location("if (cost >= state_cost");
    check_source(&define_macro("SHORT_ARRAY"))
        .assert_contains(&[&format!("{location}: index 30 out of bounds")]);
}

#[test]
#[ignore = "needs g++"]
fn locates_signed_overflow() {
    let code = r"volatile int sum = answer + 2 * INF; sum = sum + INF; cout << sum << '\n';";
    check_source(&STUDENT.replace(PRINT_ANSWER, code))
        .assert_first_line(&format!("{}: signed integer overflow", find_location(PRINT_ANSWER)));
}

#[test]
#[ignore = "needs g++"]
fn reports_mixed_and_closed_streams() {
    let mixed = check_source(&define_macro("MIXED_STREAMS"));
    mixed
        .assert_contains(&["correct but in the wrong order", "named no line"])
        .assert_not_contains(&[DIAGRAM]);
    check_source(&define_macro("CLOSED_STDOUT"))
        .assert_contains(&["stdout is empty", "fclose(stdout)"]);
}
