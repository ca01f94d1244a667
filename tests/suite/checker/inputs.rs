//! The coverage and the order of the test cases.

use super::fake::time_fake_check;
use super::outcome::INPUTS;
use crate::checker::crash::Crash;
use crate::checker::inputs::{is_within_judge_limits, load_inputs};
use crate::checker::program::ExitReason;
use crate::support::case::{Case, Point, Query};
use crate::support::comparison::parse_answers;
use crate::support::library::solve_input;
use crate::support::process::create_temp_directory;
use crate::support::samples::SAMPLE;
use std::fs;

/// The generated cases that a brute force can answer.
fn iter_small_cases() -> impl Iterator<Item = &'static Case> {
    let generated = INPUTS.iter().filter(|input| input.sample_path.is_none());
    generated.map(|input| &input.case).filter(|case| case.queries.len() <= 10)
}

fn compute_answers(case: &Case) -> Vec<i64> {
    parse_answers(&solve_input(&case.to_text()))
}

#[test]
fn lists_every_board_first_with_few_queries() {
    let cases: Vec<_> = INPUTS.iter().map(|input| &input.case).collect();
    let (few, many) =
        cases.split_at(cases.iter().position(|case| case.queries.len() > 10).unwrap());
    for case in many {
        assert_eq!(case.queries.len(), 500);
        assert!(few.iter().any(|earlier| earlier.grid == case.grid));
    }
    assert!(few.len() >= 250 && many.last().unwrap().grid.list_movable_points().len() == 900);
}

#[test]
fn covers_extreme_sizes_and_answers_with_few_queries() {
    let mut answers = Vec::new();
    for case in iter_small_cases() {
        assert!(is_within_judge_limits(case) && !case.queries.is_empty());
        assert!(case.queries.iter().all(|query| case.grid.is_movable(query.target)));
        answers.extend(compute_answers(case));
    }
    for size in [(30, 1), (1, 30), (30, 30)] {
        assert!(
            iter_small_cases().any(|case| (case.grid.row_count, case.grid.column_count) == size)
        );
    }
    assert!(answers.contains(&0) && answers.contains(&-1));
    assert!(answers.iter().any(|&answer| answer > 65_535));
}

#[test]
fn covers_last_row_and_column_with_solvable_queries() {
    let mut solvable = Vec::new();
    for case in iter_small_cases().filter(|case| case.grid.movable.len() == 900) {
        let pairs = case.queries.iter().zip(compute_answers(case));
        solvable.extend(pairs.filter(|(_, answer)| *answer > 0).map(|(query, _)| *query));
    }
    let getters: [fn(&Query) -> Point; 3] =
        [|query| query.blank, |query| query.start, |query| query.target];
    for get_point in getters {
        let last_row_count = solvable.iter().filter(|query| get_point(query).0 == 29).count();
        let last_column_count = solvable.iter().filter(|query| get_point(query).1 == 29).count();
        assert!(
            last_row_count >= 12 && last_column_count >= 12,
            "{last_row_count} {last_column_count}"
        );
    }
}

#[test]
fn normalizes_valid_sample_and_names_invalid_one() {
    let directory = create_temp_directory("check-samples");
    fs::write(directory.join("a.in"), format!("\u{feff}样例\n{}", SAMPLE.replace(' ', ",")))
        .unwrap();
    let inputs = load_inputs(&directory).unwrap();
    let sample = inputs.iter().find(|input| input.sample_path.is_some()).unwrap();
    assert_eq!(sample.case.to_text(), SAMPLE);
    fs::write(directory.join("c.in"), "0 1 1").unwrap();
    assert!(load_inputs(&directory).err().unwrap().contains("c.in: line 1: header"));
}

#[test]
fn states_that_failing_input_exceeds_judge_limits() {
    let directory = create_temp_directory("check-large-sample");
    fs::write(directory.join("a.in"), format!("1 31 1\n{}\n1 1 1 2 1 1", "1".repeat(31))).unwrap();
    let (outcome, _) = time_fake_check(&load_inputs(&directory).unwrap(), |case, run| {
        if case.grid.column_count == 31 {
            run.exit_reason = ExitReason::Crash(Crash::Signal(11));
        }
    });
    outcome.assert_contains(&["larger than the judge's limits"]);
}
