//! Every sequence from `--moves` is replayed, and is as short as the brute force's.

use crate::support::boards::{self, GENERATORS};
use crate::support::case::{Case, Grid};
use crate::support::process::{expect_success, run_binary};
use crate::support::replay::replay_moves;
use crate::support::rng::Rng;
use crate::support::samples::SAMPLE;
use crate::support::{brute_force, hard_boards, textbook};

pub fn assert_optimal_moves(case: &Case, answers: &str) {
    let output = expect_success(run_binary(&["--moves"], case.to_text()));
    assert_eq!(output.lines().count(), case.queries.len());
    for ((line, answer), &query) in output.lines().zip(answers.lines()).zip(&case.queries) {
        if answer == "0" || answer == "-1" {
            assert_eq!(line, answer, "{query:?}");
            continue;
        }
        let (move_count, moves) = line.split_once(' ').unwrap();
        assert_eq!(move_count, answer, "{query:?}");
        let end = replay_moves(&case.grid, query, moves).pop().unwrap();
        assert_eq!(
            (end, moves.len().to_string().as_str()),
            ((query.target, moves.len()), answer),
            "{query:?}"
        );
    }
}

#[test]
fn prints_moves_for_sample() {
    assert_eq!(expect_success(run_binary(&["--moves"], SAMPLE)), "2 UU\n-1\n");
}

#[test]
fn replays_every_query_on_edge_case_boards() {
    for ascii in boards::EDGE_CASE_BOARDS {
        let case = Case::with_every_query(Grid::from_ascii(ascii));
        assert_optimal_moves(&case, &brute_force::solve_case(&case));
    }
}

#[test]
fn replays_boards_of_every_shape() {
    let mut rng = Rng(1);
    for (_, generate_grid) in GENERATORS {
        let mut sizes = vec![(30, 30, 21), (30, 1, 50), (30, 6, 50)];
        sizes.extend(
            (0..20).map(|_| (1 + rng.next_below(12), 1 + rng.next_below(12), rng.next_below(99))),
        );
        for (row_count, column_count, query_count) in sizes {
            let case = Case::with_random_queries(
                generate_grid(row_count, column_count, &mut rng),
                query_count,
                &mut rng,
            );
            assert_optimal_moves(&case, &brute_force::solve_case(&case));
        }
    }
}

/// Segments continue through the junctions of these boards, and short searches have a limit.
#[test]
fn replays_adversarial_boards_with_distant_and_nearby_queries() {
    let rng = &mut Rng(5);
    for (_, generate_grid) in hard_boards::GENERATORS {
        let grid = generate_grid(36, rng);
        for case in [
            Case::with_random_queries(grid.clone(), 20, rng),
            Case::with_nearby_queries(grid, 60, 3, rng),
        ] {
            assert_optimal_moves(&case, &textbook::solve(&case.to_text()));
        }
    }
}

/// These are too large for the brute force, but a legal sequence shows that no answer is too small.
#[test]
fn replays_large_boards_and_many_queries() {
    let mut rng = Rng(2);
    for (grid, query_count) in [
        (boards::generate_maze(300, 300, &mut rng), 20),
        (boards::generate_rooms(9, 9, &mut rng), 70_000),
    ] {
        let case = Case::with_random_queries(grid, query_count, &mut rng);
        assert_optimal_moves(&case, &expect_success(run_binary(&[], case.to_text())));
    }
}

/// Each query is two slides, with one turn around the whole ring between them.
fn generate_one_turn_queries(query_count: usize) -> Case {
    let mut rng = Rng(3);
    let grid = boards::generate_ring(300, 300, &mut rng);
    let mut case = Case::with_random_queries(grid, query_count, &mut rng);
    for query in &mut case.queries {
        query.blank = case.grid.iter_neighbours(query.start).next().unwrap();
        query.target =
            case.grid.iter_neighbours(query.blank).find(|&next| next != query.start).unwrap();
    }
    case
}

/// The cycles exceed the cache size, and the last queries need some that have been evicted.
#[test]
fn reconstructs_evicted_cycles() {
    let mut case = generate_one_turn_queries(1800);
    case.queries.extend_from_within(..20);
    assert_optimal_moves(
        &case,
        &format!("{}\n", case.grid.list_movable_points().len()).repeat(case.queries.len()),
    );
}

/// The memory bounds of `--moves`. Each test runs out of memory if its bound is removed.
#[cfg(target_os = "linux")]
mod memory {
    use crate::support::case::{Case, Grid, Query};
    use crate::support::process::{BINARY_PATH, expect_success, run_with_stdin};
    use crate::support::rng::Rng;
    use crate::support::{boards, library};
    use std::process::Command;

    /// Checks the output length under a virtual memory limit. Requires positive answers.
    fn assert_runs_within(limit_mib: usize, case: &Case) {
        let script = format!(r#"ulimit -v {}; "$0" --moves | wc -c"#, limit_mib << 10);
        let byte_count = expect_success(run_with_stdin(
            Command::new("sh").args(["-c", &script, BINARY_PATH]),
            case.to_text(),
        ));
        let compute_line_length =
            |answer: &str| format!("{answer} \n").len() + answer.parse::<usize>().unwrap();
        let expected: usize =
            library::solve_input(&case.to_text()).lines().map(compute_line_length).sum();
        assert_eq!(byte_count.trim(), expected.to_string());
    }

    #[test]
    fn streams_long_sequences() {
        let grid = Grid::from_fn(300, 300, |r, c| r % 299 == 0 || c % 299 == 0);
        let query = Query { blank: (0, 1), start: (0, 0), target: (299, 299) };
        let case = Case { grid, queries: vec![query; 100] };
        assert_eq!(
            library::solve_input(&case.to_text()),
            format!("{}\n", 1 + 597 * 1195).repeat(100)
        );
        assert_runs_within(31, &case);
    }

    /// These cycles take about 50 MB together.
    #[test]
    fn evicts_cycle_cache_at_limit() {
        assert_runs_within(64, &super::generate_one_turn_queries(4500));
    }

    /// Each query is one long walk and one slide. The walks take about 90 MB together.
    #[test]
    fn limits_path_bytes_per_chunk() {
        let mut rng = Rng(4);
        let grid = boards::generate_ring(300, 300, &mut rng);
        let mut case = Case::with_random_queries(grid, 4000, &mut rng);
        for query in &mut case.queries {
            query.target = case.grid.iter_neighbours(query.start).next().unwrap();
        }
        assert_runs_within(48, &case);
    }
}
