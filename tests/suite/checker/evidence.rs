//! The ranking of diagnostics, with a fake diagnostic build.

use super::fake::{INFINITE_TIME, check_with_diagnostics, map_answers, map_stdout};
use super::outcome::{FLAKY, HARDER_INPUTS, STALE_STATE};
use crate::checker::inputs::is_full_size;
use crate::checker::program::RunOutput;
use crate::support::case::Case;
use std::cell::Cell;

const LABEL: &str = " (passing inputs reach this line too)";

fn format_diagnostics(line_numbers: impl IntoIterator<Item = usize>) -> String {
    let format_line =
        |line_number| format!("dir/a.cpp:{line_number}:5: runtime error: bad index\n");
    line_numbers.into_iter().map(format_line).collect()
}

fn has_over_100_queries(case: &Case) -> bool {
    case.queries.len() > 100
}

fn fail_if(is_failing: fn(&Case) -> bool) -> impl Fn(&Case, &mut RunOutput) {
    move |case, run| map_answers(run, |_, answer| answer + i64::from(is_failing(case)))
}

#[test]
fn ranks_line_of_failing_input_first() {
    let outcome = check_with_diagnostics(fail_if(has_over_100_queries), |case| {
        format_diagnostics(if has_over_100_queries(case) {
            vec![10, 12, 10, 11]
        } else {
            vec![10, 3]
        })
    });
    outcome.assert_contains(&[&format!(
        "first:\n    a.cpp:12: bad index\n    a.cpp:11: bad index\n    a.cpp:10: bad index{LABEL}\n\n"
    )]);
}

#[test]
fn shows_at_most_five_lines() {
    let failed = check_with_diagnostics(fail_if(has_over_100_queries), |case| {
        format_diagnostics(if has_over_100_queries(case) { 1..8 } else { 1..4 })
    });
    failed.assert_in_order(&["a.cpp:4", "a.cpp:7", "a.cpp:1"]).assert_not_contains(&["a.cpp:2"]);
    let accepted = check_with_diagnostics(|_, _| {}, |_| format_diagnostics(1..8));
    assert_eq!(accepted.text.matches("a.cpp:").count(), 5, "{}", accepted.text);
}

#[test]
fn runs_diagnostic_build_on_minimized_input() {
    let outcome = check_with_diagnostics(fail_if(has_over_100_queries), |case| {
        format_diagnostics([case.queries.len()])
    });
    outcome.assert_contains(&["minimized from", "first:\n    a.cpp:101: bad index\n\n"]);
}

/// The suite ends at its first input, so the checker must find a full-size board that passes.
#[test]
fn compares_with_full_size_board_only_if_it_passes() {
    let passing =
        check_with_diagnostics(fail_if(|case| !is_full_size(case)), |_| format_diagnostics([10]));
    passing.assert_contains(&["correct on 0 of", LABEL]);
    check_with_diagnostics(fail_if(|_| true), |_| format_diagnostics([10]))
        .assert_contains(&["a.cpp:10"])
        .assert_not_contains(&[LABEL]);
}

#[test]
fn warns_about_accepted_program_only_with_diagnostic() {
    for is_reached in [is_full_size, has_over_100_queries] {
        let outcome = check_with_diagnostics(
            |_, _| {},
            |case| format_diagnostics(is_reached(case).then_some(8)),
        );
        let texts = ["Verdict: AC", "Warning: ", "a.cpp:8: bad index (on "];
        assert!(outcome.assert_in_order(&texts).is_success);
    }
    check_with_diagnostics(|_, _| {}, |_| "debug output\n".into()).assert_no_warning();
}

#[test]
fn ignores_debug_output_that_mentions_assertion() {
    let get_stderr = |_: &Case| "assertion 1 holds\n".into();
    check_with_diagnostics(|_, _| {}, get_stderr).assert_no_warning();
    check_with_diagnostics(fail_if(|_| true), get_stderr).assert_contains(&["named no line"]);
}

#[test]
fn omits_guess_after_diagnostic() {
    let check = |inject_fault: &dyn Fn(&Case, &mut RunOutput)| {
        check_with_diagnostics(inject_fault, |_| format_diagnostics([10]))
    };
    check(&|_, run| map_answers(run, |index, answer| answer + index as i64))
        .assert_contains(&["correct when it runs first"])
        .assert_not_contains(&[STALE_STATE]);
    let run_count = Cell::new(0);
    check(&|_, run| {
        run_count.update(|count| count + 1);
        map_answers(run, |_, answer| answer + run_count.get());
    })
    .assert_contains(&[FLAKY])
    .assert_not_contains(&["usual cause"]);
    let append_text = |run: &mut RunOutput| map_stdout(run, |stdout| format!("{stdout}done"));
    check(&|case, run| {
        if has_over_100_queries(case) {
            append_text(run);
        }
    })
    .assert_not_contains(&["debug output"]);
    // With no passing input, the diagnostic may be harmless.
    check(&|_, run| append_text(run)).assert_contains(&["debug output"]);
}

#[test]
fn ranks_location_of_hang_above_harmless_line() {
    let hang_on_small_board = |case: &Case, run: &mut RunOutput| {
        if case.grid.movable.len() == 2 {
            run.cpu_time = INFINITE_TIME;
        }
    };
    check_with_diagnostics(hang_on_small_board, |_| format_diagnostics([10]))
        .assert_in_order(&["Verdict: TLE", "a.cpp:99: the run was stopped here", LABEL])
        .assert_not_contains(&[HARDER_INPUTS]);
}

#[test]
fn parses_each_format_of_diagnostic() {
    let stderr = r"
1 2 3 a.cpp:4:9: runtime error: after debug output
    #0 0x551 in main /home/a.cpp:4
C:\my files\graph.h:5:1: runtime error: in own header
    #0 0x551 in add_edge(int) C:\my files\graph.h:5
    #1 0x552 in main C:\my files\a.cpp:30
/usr/include/c++/12/bits/stl_function.h:190:20: runtime error: in library header
    #0 0x551 in std::plus<int>::operator() /usr/include/c++/12/bits/stl_function.h:190
    #1 0x552 in main a.cpp:6:14
/usr/include/c++/12/bits/stl_queue.h:233: std::queue::front(): Assertion '!empty()' failed.
==7==ERROR: AddressSanitizer: ABRT on unknown address 0x1
    #0 0x7f1 in abort stdlib/abort.c:79
    #1 0x552 in main /home/a.cpp:7
";
    check_with_diagnostics(fail_if(|_| true), |_| stderr.into()).assert_contains(&["first:
    a.cpp:4: after debug output
    graph.h:5: in own header
    a.cpp:6: in library header
    a.cpp:7: Assertion '!empty()' failed.\n\n"]);
}
