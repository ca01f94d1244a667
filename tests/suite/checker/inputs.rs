//! What the inputs cover, and their order.

use super::fake::{all_inputs, check_with, right_run};
use crate::checker::inputs::{self, is_within_judge_limits};
use crate::checker::run::Ending;
use crate::support::case::{Case, Point, Query};
use crate::support::library;
use crate::support::process::create_temp_directory;
use crate::support::samples::SAMPLE;
use std::fs;

/// The generated inputs that a brute force can answer.
fn with_few_queries() -> impl Iterator<Item = &'static Case> {
    let generated = all_inputs().iter().filter(|input| input.source.contains("generated"));
    generated.map(|input| &input.case).filter(|case| case.queries.len() <= 10)
}

fn answers(case: &Case) -> Vec<i64> {
    library::solve_input(&case.to_text()).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_board_comes_first_with_few_queries() {
    let cases: Vec<_> = all_inputs().iter().map(|input| &input.case).collect();
    let (few, many) =
        cases.split_at(cases.iter().position(|case| case.queries.len() > 10).unwrap());
    for case in many {
        assert_eq!(case.queries.len(), 500);
        assert!(few.iter().any(|earlier| earlier.grid == case.grid));
    }
    assert!(few.len() >= 250 && many.last().unwrap().grid.list_movable_points().len() == 900);
}

#[test]
fn few_queries_reach_the_limits() {
    let mut all_answers = Vec::new();
    for case in with_few_queries() {
        assert!(is_within_judge_limits(case) && !case.queries.is_empty());
        assert!(case.queries.iter().all(|query| case.grid.is_movable(query.target)));
        all_answers.extend(answers(case));
    }
    for size in [(30, 1), (1, 30), (30, 30)] {
        assert!(
            with_few_queries().any(|case| (case.grid.row_count, case.grid.column_count) == size)
        );
    }
    assert!(all_answers.contains(&0) && all_answers.contains(&-1));
    assert!(all_answers.iter().any(|&answer| answer > 65_535));
}

#[test]
fn each_role_has_real_routes_in_the_last_row_and_column() {
    let mut routes = Vec::new();
    for case in with_few_queries().filter(|case| case.grid.movable.len() == 900) {
        let answered = case.queries.iter().zip(answers(case));
        routes.extend(answered.filter(|(_, answer)| *answer > 0).map(|(query, _)| *query));
    }
    let roles: [fn(&Query) -> Point; 3] = [|q| q.blank, |q| q.start, |q| q.target];
    for role in roles {
        let last_row = routes.iter().filter(|query| role(query).0 == 29).count();
        let last_column = routes.iter().filter(|query| role(query).1 == 29).count();
        assert!(last_row >= 12 && last_column >= 12, "{last_row} {last_column}");
    }
}

#[test]
fn a_sample_is_given_in_the_plain_layout_and_a_bad_one_is_named() {
    let directory = create_temp_directory("check-samples");
    fs::write(directory.join("a.in"), format!("\u{feff}样例\n{}", SAMPLE.replace(' ', ",")))
        .unwrap();
    let all = inputs::all(&directory).unwrap();
    assert_eq!(
        all.iter().find(|input| input.source.ends_with("a.in")).unwrap().case.to_text(),
        SAMPLE
    );
    fs::write(directory.join("c.in"), "0 1 1").unwrap();
    assert!(inputs::all(&directory).err().unwrap().contains("c.in: line 1: header"));
}

#[test]
fn a_crash_past_the_judges_limits_is_not_said_to_be_on_legal_input() {
    let directory = create_temp_directory("check-large-sample");
    fs::write(directory.join("a.in"), format!("1 31 1\n{}\n1 1 1 2 1 1", "1".repeat(31))).unwrap();
    let runner = |input: &str, _| {
        let mut run = right_run(input);
        if input.starts_with("1 31 ") {
            run.ending = Ending::Failure("SIGSEGV".into());
        }
        Ok(run)
    };
    let outcome = check_with(&runner, &inputs::all(&directory).unwrap());
    outcome.says(&["larger than the judge's limits"]).omits(&["is legal"]);
}
