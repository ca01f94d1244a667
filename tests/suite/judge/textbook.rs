//! The textbook solution is correct, and the solver matches it on boards that are too large for the
//! brute force.

use crate::suite::moves::assert_optimal_moves;
use crate::support::case::Case;
use crate::support::comparison::{compare_output, parse_answers};
use crate::support::process::{create_temp_directory, expect_success, run_binary, run_with_stdin};
use crate::support::rng::Rng;
use crate::support::rustc::{compile_rust, list_editions};
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS};
use crate::support::{boards, brute_force, hard_boards, library, textbook};
use std::process::Command;

/// Asserts that the solver's answers are the textbook's, and returns them.
#[track_caller]
pub fn solve_and_compare(case: &Case) -> Vec<i64> {
    let input = case.to_text();
    let actual = library::solve_input(&input);
    assert_eq!(compare_output(&actual, &textbook::solve(&input)), Ok(()));
    parse_answers(&actual)
}

/// Like `solve_and_compare`, and also replays the output of `--moves`.
#[track_caller]
pub fn solve_and_replay(case: &Case) -> Vec<i64> {
    let answers = solve_and_compare(case);
    assert_optimal_moves(case, &library::solve_input(&case.to_text()));
    answers
}

#[track_caller]
fn assert_matches_textbook(name: &str, case: &Case) {
    let (input, is_positive) = (case.to_text(), |line: &&str| *line != "-1" && *line != "0");
    let expected = textbook::solve(&input);
    assert_eq!(
        compare_output(&expect_success(run_binary(&[], &input)), &expected),
        Ok(()),
        "{name}"
    );
    assert!(
        name == "disconnected" || expected.lines().filter(is_positive).count() > 0,
        "{name} has no positive answer"
    );
}

#[test]
fn textbook_is_short_and_compiles_standalone() {
    let source = include_str!("../../support/textbook.rs");
    assert!(source.lines().count() <= 130);
    for edition in list_editions() {
        let stem = create_temp_directory("textbook").join("textbook");
        let program = compile_rust(source, &format!("--edition {edition}"), &stem);
        let output = run_with_stdin(&mut Command::new(program), SAMPLE);
        assert_eq!(expect_success(output), SAMPLE_ANSWERS);
    }
}

#[test]
fn textbook_matches_brute_force() {
    let mut rng = Rng(1);
    for (name, generate_grid) in boards::GENERATORS {
        for _ in 0..20 {
            let grid = generate_grid(1 + rng.next_below(10), 1 + rng.next_below(10), &mut rng);
            let case = Case::with_random_queries(grid, 30, &mut rng);
            assert_eq!(textbook::solve(&case.to_text()), brute_force::solve_case(&case), "{name}");
        }
    }
}

#[test]
fn matches_textbook_on_large_boards() {
    let mut rng = Rng(2);
    for (name, generate_grid) in boards::GENERATORS {
        let grid = generate_grid(60 + rng.next_below(41), 60 + rng.next_below(41), &mut rng);
        assert_matches_textbook(name, &Case::with_random_queries(grid, 50, &mut rng));
    }
}

#[test]
fn matches_textbook_on_large_adversarial_boards() {
    let mut rng = Rng(3);
    for (name, generate_grid) in hard_boards::GENERATORS {
        let grid = generate_grid(60 + rng.next_below(21), &mut rng);
        assert_matches_textbook(name, &Case::with_random_queries(grid, 50, &mut rng));
    }
    assert_matches_textbook(
        "anti_spfa_case",
        &hard_boards::generate_anti_spfa_case(80, 50, &mut rng),
    );
    assert_matches_textbook(
        "anti_spfa_turn_case",
        &hard_boards::generate_anti_spfa_turn_case(80, 50, &mut rng),
    );
}
