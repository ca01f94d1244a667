//! Verdicts on the output, and minimization. Each kind of failure gets its own hint, and no other.

use super::fake::{
    INFINITE_TIME, check_fake, clamp_answers, map_answers, map_stdout, set_exit_code,
    time_fake_check,
};
use super::outcome::{DIAGRAM, FLAKY, IGNORED_STDIN, INPUTS, STALE_STATE};
use crate::checker::crash::Crash;
use crate::checker::program::ExitReason;
use crate::support::library::solve_input;
use std::cell::Cell;
use std::time::Duration;

const GBK_TEXT: &[u8] = b"\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc";

#[test]
fn accepts_correct_output_with_any_line_ends() {
    let outcome =
        check_fake(|_, run| map_stdout(run, |stdout| stdout.replace('\n', " \r\n") + "\r\n"));
    let answers = format!("Answers: correct on all {} inputs.", INPUTS.len());
    outcome.assert_contains(&[&answers, "peak 1 ms of 1 s of CPU time", "peak 5 MiB of 125 MiB"]);
    assert!(outcome.assert_not_contains(&["stderr", "retry"]).is_success);
}

#[test]
fn reports_wrong_answer_with_minimized_input() {
    let outcome = check_fake(|_, run| clamp_answers(run));
    let case = outcome.read_saved_case();
    let expected = solve_input(&case.to_text());
    let verdict =
        format!("WA (Wrong Answer): query 1: expected \"{}\", found \"9\".", expected.trim());
    outcome.assert_in_order(&[&verdict, "failing.in (n = ", &case.to_text(), DIAGRAM]);
    outcome.assert_not_contains(&[STALE_STATE, FLAKY, IGNORED_STDIN, "debug"]);
    assert_eq!(case.queries.len(), 1);
}

#[test]
fn shrinks_rows_columns_and_cells() {
    let outcome = check_fake(|case, run| {
        if case.grid.row_count >= 12 && case.grid.column_count >= 11 {
            map_answers(run, |_, answer| answer + 1);
        }
    });
    let grid = outcome.assert_contains(&["minimized from"]).read_saved_case().grid;
    assert_eq!((grid.row_count, grid.column_count), (12, 11));
    assert!(grid.list_movable_points().len() <= 3, "{}", outcome.text);
}

#[test]
fn saves_but_does_not_print_large_input() {
    let outcome = check_fake(|_, run| map_answers(run, |_, answer| answer.min(65_535)));
    outcome.assert_not_contains(&[&outcome.read_saved_case().to_text()]);
    outcome.assert_contains(&["q = 1)", "found \"65535\""]);
}

#[test]
fn stops_shrinking_at_time_budget() {
    let largest = &INPUTS[INPUTS.len() - 1..];
    let (outcome, elapsed) = time_fake_check(largest, |_, run| {
        run.cpu_time = Duration::from_millis(500);
        map_answers(run, |_, answer| answer + 1);
    });
    // The first run, two confirmations, and the shrinker's 3 s with the run that crosses it.
    assert_eq!(elapsed, Duration::from_secs(5));
    assert_eq!(outcome.read_saved_case().queries.len(), 1);
}

#[test]
fn preserves_failure_kind_while_shrinking() {
    for other_exit_reason in [ExitReason::Success, ExitReason::Crash(Crash::ExitCode(3))] {
        let has_crashed = Cell::new(false);
        let outcome = check_fake(|case, run| {
            if case.grid.row_count >= 20 {
                has_crashed.set(true);
                set_exit_code(run, 2);
            } else if has_crashed.get() {
                run.stdout = "wrong".into();
                run.exit_reason = other_exit_reason;
            }
        });
        assert_eq!(outcome.assert_contains(&["exit code 2."]).read_saved_case().grid.row_count, 20);
    }
}

#[test]
fn hints_at_stale_state_only_if_query_is_correct_when_first() {
    let stale = check_fake(|_, run| map_answers(run, |index, answer| answer + index as i64));
    assert_eq!(
        stale.assert_contains(&[STALE_STATE, "Query 2: blank"]).read_saved_case().queries.len(),
        2
    );
    // A program that prunes when q is large, and one whose array of queries is too short.
    for (max_query_count, first_wrong_index) in [(3, 0), (100, 0), (100, 100)] {
        let outcome = check_fake(|case, run| {
            if case.queries.len() > max_query_count {
                map_answers(
                    run,
                    |index, answer| if index >= first_wrong_index { answer.min(5) } else { answer },
                );
            }
        });
        outcome.assert_not_contains(&[STALE_STATE]);
        assert_eq!(outcome.read_saved_case().queries.len(), max_query_count + 1);
    }
    // With q > 1, this one fails one query at any index.
    let queries = &INPUTS.iter().find(|input| input.case.queries.len() > 1).unwrap().case.queries;
    let failing_query = *queries.iter().find(|&&query| query != queries[0]).unwrap();
    let pruning = check_fake(|case, run| {
        let is_wrong = |index| case.queries.len() > 1 && case.queries[index] == failing_query;
        map_answers(run, |index, answer| answer + i64::from(is_wrong(index)));
    });
    pruning.assert_contains(&["(Wrong Answer): query 2"]).assert_not_contains(&[STALE_STATE]);
    let has_failed = Cell::new(false);
    let fails_alone_too = check_fake(|case, run| {
        map_answers(run, |index, answer| answer + index as i64);
        has_failed.set(has_failed.get() || case.queries.len() > 1);
        if has_failed.get() && case.queries.len() == 1 {
            run.stdout.clear();
        }
    });
    fails_alone_too
        .assert_contains(&["(Wrong Answer): query 2"])
        .assert_not_contains(&[STALE_STATE]);
}

#[test]
fn reports_presentation_error() {
    let outcome = check_fake(|_, run| map_stdout(run, |stdout| stdout.replace('\n', " ")));
    outcome
        .assert_contains(&["PE (Presentation Error)"])
        .assert_not_contains(&[STALE_STATE, DIAGRAM]);
}

#[test]
fn draws_query_whose_answer_is_missing() {
    let outcome = check_fake(|_, run| map_stdout(run, |stdout| stdout.lines().take(1).collect()));
    outcome.assert_contains(&[
        "(Wrong Answer): query 2: ",
        "found nothing",
        "Query 2: blank",
        DIAGRAM,
    ]);
    outcome.assert_not_contains(&[STALE_STATE]);
}

#[test]
fn reports_wrong_order_without_diagram() {
    let outcome =
        check_fake(|_, run| map_stdout(run, |stdout| stdout.split_inclusive('\n').rev().collect()));
    outcome.assert_contains(&["the answers are correct but in the wrong order", "sync_with_stdio"]);
    assert_eq!(outcome.assert_not_contains(&[DIAGRAM]).read_saved_case().queries.len(), 2);
}

#[test]
fn reports_flaky_output() {
    // Wrong once; never the same twice; and the same twice, but different after that.
    let offsets: [fn(i64) -> i64; 3] = [|run| i64::from(run == 40), |run| run, |run| 1 + run / 3];
    for get_offset in offsets {
        let run_count = Cell::new(0);
        let outcome = check_fake(|_, run| {
            run_count.update(|count| count + 1);
            map_answers(run, |_, answer| answer + get_offset(run_count.get()));
        });
        outcome
            .assert_contains(&[FLAKY, "uninitialized memory"])
            .assert_not_contains(&[STALE_STATE]);
    }
}

#[test]
fn reports_extra_output() {
    for (suffix, quoted) in [
        (&b"\n7\n"[..], "\"7\""),
        (b"Press any key", "\"Press any key\""),
        (&[b"\n", GBK_TEXT].concat(), "text that is not UTF-8"),
        (&[b"\n\x1b[0m", GBK_TEXT].concat(), "\"\\u{1b}[0m\" and then text that is not UTF-8"),
    ] {
        let outcome =
            check_fake(|_, run| run.stdout = [run.stdout.trim_ascii_end(), suffix].concat());
        outcome.assert_contains(&[
            &format!("follows the last answer: {quoted}."),
            "system(\"pause\")",
        ]);
        outcome.assert_not_contains(&["query 2", "\u{fffd}", DIAGRAM]);
        assert!(outcome.read_artifact("failing.stdout").ends_with(suffix));
    }
    let clock = Cell::new(0);
    let timed = check_fake(|_, run| {
        run.stdout.extend(format!("{} ms", clock.replace(clock.get() + 1)).bytes())
    });
    timed.assert_contains(&["extra output"]).assert_not_contains(&[FLAKY]);
    let extra_digit =
        check_fake(|_, run| map_stdout(run, |stdout| format!("{}0", stdout.trim_end())));
    extra_digit.assert_contains(&["(Wrong Answer): query 1", DIAGRAM]);
}

#[test]
fn reports_debug_output_without_diagram() {
    for (prefix, quoted) in [("here\n", "\"here\""), ("777\n", "\"777\""), ("answer=", "\"answer=")]
    {
        let outcome = check_fake(|_, run| map_stdout(run, |stdout| format!("{prefix}{stdout}")));
        outcome
            .assert_contains(&[&format!("found {quoted}"), "debug output"])
            .assert_not_contains(&[DIAGRAM]);
    }
}

#[test]
fn rejects_output_over_limit_even_if_answers_are_correct() {
    let outcome = check_fake(|_, run| run.exit_reason = ExitReason::KilledForOutput);
    outcome.assert_contains(&["OLE (Output Limit Exceeded): stdout was larger than 16 MiB."]);
}

#[test]
fn does_not_count_killed_retry_as_flaky() {
    let run_count = Cell::new(0);
    let outcome = check_fake(|_, run| {
        map_answers(run, |_, answer| answer + 1);
        if run_count.replace(run_count.get() + 1) == 1 {
            run.cpu_time = INFINITE_TIME;
        }
    });
    outcome.assert_contains(&["Verdict: WA"]).assert_not_contains(&[FLAKY]);
}
