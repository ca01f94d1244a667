//! Searches with a cost limit, against the textbook solution. The radii are 11, 33 and 99, which in
//! stage 3 are the costs 55, 165 and 495. The boards have enough junctions for all three.

use super::textbook::{solve_and_compare, solve_and_replay};
use crate::support::boards::{GENERATORS, generate_random_walls};
use crate::support::case::{Case, Grid, Query};
use crate::support::hard_boards;
use crate::support::rng::Rng;

/// A 70 x 70 open board with a vertical wall of `length` cells, from the top of column 30.
fn generate_wall(length: usize) -> Grid {
    Grid::from_fn(70, 70, |r, c| c != 30 || r >= length)
}

/// One query in each of the first rows, whose blank and target are across the wall from its start.
pub fn generate_detours(wall_length: usize, query_count: usize) -> Case {
    let create_query = |row| Query { blank: (row, 32), start: (row, 29), target: (row, 31) };
    Case { grid: generate_wall(wall_length), queries: Vec::from_fn(query_count, create_query) }
}

/// The blank is 2 or 3 cells from the piece, but its path leads around the end of the wall. So its
/// distances take every value up to about 120.
#[test]
fn solves_blank_distances_around_each_radius() {
    let mut queries = Vec::new();
    for row in 0..58 {
        for blank_column in [28, 29] {
            queries.push(Query { blank: (row, blank_column), start: (row, 31), target: (row, 32) });
        }
    }
    let answers = solve_and_compare(&Case { grid: generate_wall(58), queries });
    for radius in [11, 33, 99] {
        assert!((radius - 1..=radius + 2).all(|answer| answers.contains(&answer)), "{radius}");
    }
}

/// The target is near the start, but the piece must go around the end of the wall. The limit
/// applies to the answer's excess over the blank's shortest walk, which is along the row.
#[test]
fn solves_answers_around_each_limit() {
    for walk_length in [0, 1, 25] {
        let mut queries = Vec::new();
        for start in (0..60).flat_map(|row| (26..30).map(move |column| (row, column))) {
            let blank = (start.0, start.1 - 1 - walk_length);
            for target in (31..34).flat_map(|column| [(start.0, column), (start.0 + 1, column)]) {
                queries.push(Query { blank, start, target });
            }
        }
        let answers = solve_and_replay(&Case { grid: generate_wall(60), queries });
        for limit in [55, 165, 495].map(|limit| limit + walk_length as i64) {
            assert!((limit - 1..=limit + 1).all(|answer| answers.contains(&answer)), "{limit}");
        }
    }
}

/// No search of stage 2 or 3 succeeds at the radii 11 and 33, so 99 is skipped. Some would succeed
/// there, and the others would not.
#[test]
fn solves_detours_without_largest_radius() {
    let answers = solve_and_replay(&generate_detours(60, 35));
    assert!(
        answers.iter().any(|&answer| answer < 495) && answers.iter().any(|&answer| answer > 600)
    );
}

/// The piece crosses the wall through a gap, where its turn leads around the rest of the wall.
#[test]
fn solves_turns_around_each_radius() {
    // A turn's cost is even, so these are the nearest on both sides of each radius.
    for turn_cost in [10, 12, 32, 34, 98, 100] {
        let mut grid = generate_wall(turn_cost / 2 - 1);
        grid.set_movable((0, 30), true);
        let queries = vec![Query { blank: (0, 30), start: (0, 29), target: (0, 31) }];
        assert_eq!(solve_and_compare(&Case { grid, queries }), [turn_cost as i64 + 2]);
    }
}

#[test]
fn solves_nearby_queries_on_every_shape() {
    let rng = &mut Rng(1);
    let mut grids: Vec<_> = GENERATORS.map(|(_, generate_grid)| generate_grid(50, 60, rng)).into();
    grids.extend(hard_boards::GENERATORS.map(|(_, generate_grid)| generate_grid(50, rng)));
    for grid in grids {
        let mut case = Case::with_nearby_queries(grid.clone(), 150, 1 + rng.next_below(5), rng);
        case.queries.extend(Case::with_random_queries(grid, 20, rng).queries);
        solve_and_compare(&case);
    }
}

/// Stage 3 must not treat the blank's long path as a reason for -1.
#[test]
fn solves_nearby_target_with_distant_blank() {
    let rng = &mut Rng(2);
    let mut case = Case::with_nearby_queries(generate_random_walls(80, 80, 20, rng), 200, 2, rng);
    let movable = case.grid.list_movable_points();
    for query in &mut case.queries {
        query.blank = rng.choose(&movable);
    }
    case.queries.retain(|query| query.blank != query.start);
    assert!(solve_and_replay(&case).iter().filter(|&&answer| answer > 55).count() > 50);
}
