//! Programs that do not change the offset of stdin: they ignore it, or use `mmap`.

use super::fake::{INFINITE_TIME, check_fake, clamp_answers, set_exit_code, time_fake_check};
use super::outcome::{DIAGRAM, FLAKY, IGNORED_STDIN, INPUTS};
use crate::checker::program::RunOutput;
use std::cell::Cell;
use std::time::Duration;

#[test]
fn detects_ignored_stdin() {
    let run_count = Cell::new(0);
    let behaviors: [&dyn Fn(&mut RunOutput); 5] = [
        &|_| {},
        &|run| set_exit_code(run, 2),
        &|run| run.stdout = "2\n-1\n".into(),
        &|run| run.stdout = format!("{}", 1000 + run_count.replace(run_count.get() + 1)).into(),
        &|run| run.cpu_time = INFINITE_TIME,
    ];
    for behavior in behaviors {
        let outcome = check_fake(|_, run| {
            run.has_read_stdin = false;
            run.stdout.clear();
            behavior(run);
        });
        outcome.assert_contains(&[IGNORED_STDIN, "freopen", "assign", "Time:    not judged"]);
        outcome.assert_not_contains(&[DIAGRAM, &outcome.read_saved_case().to_text(), FLAKY]);
    }
    let no_output = check_fake(|_, run| run.stdout.clear());
    no_output.assert_contains(&["stdout is empty", "freopen", "fclose(stdout)"]);
    no_output.assert_not_contains(&[IGNORED_STDIN, DIAGRAM]);
}

#[test]
fn probes_hang_that_ignores_stdin_only_once() {
    let (outcome, elapsed) = time_fake_check(&INPUTS, |_, run| {
        run.has_read_stdin = false;
        run.cpu_time = INFINITE_TIME;
    });
    outcome.assert_contains(&["Verdict: TLE", IGNORED_STDIN]);
    // Two runs of 3 s, and one probe of 1 s.
    assert_eq!(elapsed, Duration::from_secs(7));
}

#[test]
fn judges_program_that_uses_mmap() {
    let check_mapped = |inject_fault: fn(&mut RunOutput)| {
        check_fake(|_, run| {
            run.has_read_stdin = false;
            inject_fault(run);
        })
    };
    assert!(check_mapped(|_| {}).is_success);
    check_mapped(clamp_answers)
        .assert_contains(&["Wrong Answer", DIAGRAM])
        .assert_not_contains(&[IGNORED_STDIN]);
}
