//! TLE and MLE. Every time here is simulated.

use super::fake::{INFINITE_TIME, check_fake, map_answers, time_fake_check};
use super::outcome::{HARDER_INPUTS, INPUTS};
use crate::checker::program::{ExitReason, KILL_MEMORY_BYTES, MIB};
use crate::support::case::Case;
use crate::support::judge_limits::{MEMORY_LIMIT_BYTES, TIME_LIMIT};
use std::cell::Cell;
use std::time::Duration;

const MAX_REPORT_TIME: Duration = Duration::from_secs(31);
const TLE: &str = "Verdict: TLE (Time Limit Exceeded)";
const MLE: &str = "Verdict: MLE (Memory Limit Exceeded)";

/// 20 ms per query on an open 30 x 30 board.
fn estimate_brute_force_time(case: &Case) -> Duration {
    let position_count = case.grid.list_movable_points().len().pow(2);
    Duration::from_nanos(25 * (position_count * case.queries.len()) as u64)
}

fn is_largest(case: &Case) -> bool {
    case.queries.len() > 10 && case.grid.list_movable_points().len() == 900
}

#[test]
fn reports_brute_force_as_correct_but_tle() {
    let (outcome, elapsed) =
        time_fake_check(&INPUTS, |case, run| run.cpu_time += estimate_brute_force_time(case));
    let count = INPUTS.iter().filter(|input| input.case.queries.len() <= 10).count();
    outcome.assert_contains(&[
        TLE,
        &format!("on {count} of the {count} with at most 10 queries"),
        "CPU time",
        HARDER_INPUTS,
    ]);
    outcome.assert_not_contains(&["correct on all"]);
    assert!(elapsed < MAX_REPORT_TIME, "{elapsed:?}");
    assert!(estimate_brute_force_time(&outcome.read_saved_case()) > TIME_LIMIT);
}

#[test]
fn reports_slow_programs_promptly() {
    for factor in [0.27, 2.0, 5.0, 12.0, 100.0] {
        let (outcome, elapsed) = time_fake_check(&INPUTS, |case, run| {
            run.cpu_time += estimate_brute_force_time(case).mul_f64(factor)
        });
        outcome.assert_contains(&[TLE]);
        assert!(elapsed < MAX_REPORT_TIME, "{factor}: {elapsed:?}");
    }
}

#[test]
fn reports_tle_for_run_that_finishes_before_kill() {
    let outcome = check_fake(|case, run| {
        if is_largest(case) {
            run.cpu_time = Duration::from_millis(2700);
        }
    });
    outcome.assert_contains(&[TLE, "the program took 2700 ms of CPU time, and the limit is 1 s."]);
    outcome
        .assert_contains(&["over the limit of 1 s twice on the sample ", "open.in with q = 500"]);
    assert!(!outcome.assert_not_contains(&["retry"]).is_success);
}

#[test]
fn accepts_run_exactly_at_both_limits() {
    let outcome = check_fake(|case, run| {
        if is_largest(case) {
            run.cpu_time = TIME_LIMIT;
            run.peak_bytes = Some(MEMORY_LIMIT_BYTES);
        }
    });
    assert!(
        outcome.assert_contains(&["peak 1000 ms of 1 s", "peak 125 MiB of 125 MiB"]).is_success
    );
}

#[test]
fn accepts_correct_program_on_busy_machine() {
    let outcome = check_fake(|_, run| {
        run.cpu_time = Duration::from_millis(140);
        run.wall_time = Duration::from_millis(1655);
    });
    outcome.assert_no_warning().assert_contains(&["peak 140 ms"]).assert_not_contains(&["retry"]);
}

#[test]
fn names_wall_clock_deadline_for_blocked_program() {
    let (outcome, elapsed) = time_fake_check(&INPUTS, |_, run| run.wall_time = INFINITE_TIME);
    outcome.assert_contains(&[TLE, "wall-clock deadline, after 3 s, with only 1 ms of CPU time"]);
    assert!(elapsed < MAX_REPORT_TIME, "{elapsed:?}");
}

#[test]
fn ranks_mle_above_earlier_tle() {
    let outcome = check_fake(|case, run| {
        if *case == INPUTS[0].case {
            run.cpu_time = 2 * TIME_LIMIT;
        } else if is_largest(case) {
            run.peak_bytes = Some(MEMORY_LIMIT_BYTES + 1);
        }
    });
    outcome.assert_contains(&[MLE, "Time:    over the limit", "Memory:  over the limit"]);
}

#[test]
fn ranks_wrong_answer_of_slow_run_above_tle() {
    let outcome = check_fake(|case, run| {
        run.cpu_time += estimate_brute_force_time(case);
        let is_wrong =
            |index: usize| case.grid.row_count == 30 && case.queries[index].start.1 == 29;
        map_answers(run, |index, answer| if is_wrong(index) { -1 } else { answer });
    });
    outcome.assert_contains(&["Verdict: WA", "Time:    not judged"]);
    let always_slow = check_fake(|_, run| {
        run.cpu_time = 2 * TIME_LIMIT;
        map_answers(run, |_, answer| answer + 1);
    });
    always_slow.assert_contains(&["Verdict: WA"]);
}

#[test]
fn finds_wrong_answer_on_last_case_after_any_number_of_timeouts() {
    let last = &INPUTS.last().unwrap().case;
    for max_query_count in [0, 10] {
        let outcome = check_fake(|case, run| {
            if case == last {
                map_answers(run, |_, answer| answer + 1);
            } else if case.queries.len() > max_query_count {
                run.cpu_time = INFINITE_TIME;
            }
        });
        outcome.assert_contains(&["Verdict: WA", "Time:    over the limit"]);
    }
}

#[test]
fn minimizes_hang_promptly() {
    let (outcome, elapsed) = time_fake_check(&INPUTS, |case, run| {
        if case.grid.row_count > 5 && run.decode_stdout().contains("-1") {
            run.cpu_time = INFINITE_TIME;
        }
    });
    outcome
        .assert_contains(&[TLE, "the program was killed after 3000 ms of CPU time, and"])
        .assert_not_contains(&[HARDER_INPUTS]);
    let case = outcome.read_saved_case();
    assert_eq!((case.queries.len(), case.grid.row_count), (1, 6));
    assert!(elapsed < MAX_REPORT_TIME, "{elapsed:?}");
}

#[test]
fn isolates_single_query_that_hangs_among_many() {
    let largest = &INPUTS[INPUTS.len() - 1..];
    let hanging_query = largest[0].case.queries[321];
    let (outcome, _) = time_fake_check(largest, |case, run| {
        if case.queries.contains(&hanging_query) {
            run.cpu_time = INFINITE_TIME;
        }
    });
    assert_eq!(
        outcome.assert_not_contains(&[HARDER_INPUTS]).read_saved_case().queries,
        [hanging_query]
    );
}

#[test]
fn finds_smallest_query_count_that_hangs() {
    let (outcome, elapsed) = time_fake_check(&INPUTS, |case, run| {
        run.cpu_time =
            if case.queries.len() >= 136 { INFINITE_TIME } else { Duration::from_millis(4) };
    });
    outcome
        .assert_contains(&[TLE, "With q = 136 the program was killed after 3000 ms of CPU time."])
        .assert_not_contains(&[HARDER_INPUTS]);
    outcome.assert_contains(&[
        "first 135 of those queries it took 4 ms.",
        "twice on a generated 8 x 8 board",
    ]);
    assert_eq!(outcome.read_saved_case().queries.len(), 136);
    assert!(elapsed < MAX_REPORT_TIME, "{elapsed:?}");
}

#[test]
fn saves_only_input_that_exceeds_time_limit() {
    // A single query exceeds the shrinker's timeout, but not the limit.
    let outcome = check_fake(|case, run| {
        if case.grid.row_count == 30 {
            run.cpu_time = Duration::from_millis(400) * case.queries.len() as u32;
        }
    });
    let case = outcome.assert_contains(&[TLE]).read_saved_case();
    assert!(case.grid.row_count == 30 && (3..10).contains(&case.queries.len()), "{}", outcome.text);
    // The shrinker's result is slow, but only the original hangs.
    let original = &INPUTS[100..101];
    let (outcome, _) = time_fake_check(original, |case, run| {
        run.cpu_time =
            if *case == original[0].case { INFINITE_TIME } else { Duration::from_millis(300) };
    });
    assert_eq!(outcome.read_saved_case(), original[0].case);
}

#[test]
fn retries_transient_timeout() {
    for (slow_run_index, time) in [(0, INFINITE_TIME), (50, INFINITE_TIME), (0, 2 * TIME_LIMIT)] {
        let run_count = Cell::new(0);
        let outcome = check_fake(|_, run| {
            if run_count.replace(run_count.get() + 1) == slow_run_index {
                run.cpu_time = time;
                run.has_read_stdin = false;
            }
        });
        assert!(outcome.assert_contains(&["peak 1 ms", "only in their retry: 1"]).is_success);
    }
}

#[test]
fn reports_mle_unless_answer_is_wrong() {
    let outcome = check_fake(|_, run| run.peak_bytes = Some(MEMORY_LIMIT_BYTES + 1));
    outcome.assert_contains(&[MLE, "reached 126 MiB, and the limit is 125 MiB", "correct on all"]);
    outcome.assert_contains(&["Memory:  over the limit of 125 MiB on the sample"]);
    let wrong = check_fake(|case, run| {
        run.peak_bytes = Some(253 * MIB);
        map_answers(run, |_, answer| answer + i64::from(is_largest(case)));
    });
    wrong.assert_contains(&["Verdict: WA", "Memory:  over the limit"]);
}

#[test]
fn does_not_count_varying_memory_as_flaky() {
    let run_count = Cell::new(0);
    let outcome = check_fake(|_, run| {
        if run_count.replace(run_count.get() + 1) == 0 {
            run.peak_bytes = Some(MEMORY_LIMIT_BYTES + 1);
        }
    });
    outcome.assert_contains(&[MLE]).assert_not_contains(&["is flaky"]);
}

#[test]
fn reports_unbounded_allocation_promptly() {
    let (outcome, elapsed) = time_fake_check(&INPUTS, |_, run| {
        run.exit_reason = ExitReason::KilledForMemory;
        run.peak_bytes = Some(KILL_MEMORY_BYTES + 1);
        run.cpu_time = Duration::from_millis(600);
    });
    outcome.assert_contains(&[MLE, "correct on 0 of"]).assert_not_contains(&["twice"]);
    assert!(elapsed < MAX_REPORT_TIME, "{elapsed:?}");
}

#[test]
fn states_that_memory_was_not_measured() {
    let outcome = check_fake(|_, run| run.peak_bytes = None);
    assert!(outcome.assert_contains(&["Memory:  not measured"]).is_success);
}
