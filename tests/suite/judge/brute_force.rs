//! The solver against a brute force that shares no code with it.

use crate::support::boards::{self, GENERATORS};
use crate::support::case::{Case, Grid, Point, Query};
use crate::support::comparison::compare_output;
use crate::support::hard_boards;
use crate::support::rng::Rng;
use crate::support::{brute_force, library};

fn solve_case(case: &Case) -> String {
    library::solve_input(&case.to_text())
}

fn assert_matches_brute_force(case: &Case) {
    if let Err(error) = compare_output(&solve_case(case), &brute_force::solve_case(case)) {
        panic!("{error}\n{}", case.to_text());
    }
}

#[test]
fn solves_every_query_on_every_board_up_to_3_by_4() {
    for (row_count, column_count) in
        (1..=4).flat_map(|r| (1..=4).map(move |c| (r, c))).filter(|&size| size != (4, 4))
    {
        for bits in 0..1 << (row_count * column_count) {
            assert_matches_brute_force(&Case::with_every_query(Grid::from_fn(
                row_count,
                column_count,
                |r, c| bits >> (r * column_count + c) & 1 == 1,
            )));
        }
    }
}

#[test]
fn solves_every_query_on_edge_case_boards() {
    for ascii in boards::EDGE_CASE_BOARDS {
        assert_matches_brute_force(&Case::with_every_query(Grid::from_ascii(ascii)));
    }
}

#[test]
fn solves_small_boards_of_every_shape() {
    let mut rng = Rng(1);
    for (_, generate_grid) in GENERATORS {
        for _ in 0..60 {
            let grid = generate_grid(1 + rng.next_below(13), 1 + rng.next_below(13), &mut rng);
            assert_matches_brute_force(&Case::with_random_queries(
                grid,
                rng.next_below(150),
                &mut rng,
            ));
        }
    }
}

/// On a cycle with no chord, every turn costs `length - 2` moves.
#[test]
fn largest_ring_does_not_overflow() {
    let grid = boards::generate_ring(300, 300, &mut Rng(3));
    let mut cycle = vec![(0, 0), (0, 1)];
    while let Some(next) = grid
        .iter_neighbours(cycle[cycle.len() - 1])
        .find(|&next| next != cycle[cycle.len() - 2] && next != cycle[0])
    {
        cycle.push(next);
    }
    let length = cycle.len();
    assert_eq!(length, grid.list_movable_points().len());
    let distances = [1, 2, 3, 1000, length / 2 - 1, length / 2];
    let mut queries = Vec::new();
    let mut expected = String::new();
    for start in [0, 1, 777, length / 2, length - 1] {
        for distance in distances {
            let [start, blank, target] =
                [0, 1, distance].map(|offset| cycle[(start + offset) % length]);
            queries.push(Query { blank, start, target });
            expected += &format!("{}\n", 1 + (distance - 1) * (length - 1));
        }
    }
    assert!((length / 2 - 1) * (length - 1) > 1_000_000_000);
    let mut case = Case { grid, queries };
    assert_eq!(solve_case(&case), expected);
    // Dead ends change no answer, but now a search has to visit junctions around the whole ring.
    for column in (0..300).step_by(4) {
        case.grid.set_movable((299, column), true);
    }
    assert_eq!(solve_case(&case), expected);
}

/// The blank's distance exceeds `i16::MAX`.
#[test]
fn long_serpentine_does_not_overflow() {
    let is_bend = |r: usize, c: usize| c == if r % 4 == 1 { 299 } else { 0 };
    let grid = Grid::from_fn(299, 300, |r, c| r % 2 == 0 || is_bend(r, c));
    let cell_count = grid.list_movable_points().len();
    assert!(cell_count > 45_000);
    // The blank crosses the whole corridor, and the piece slides once.
    let queries = vec![Query { blank: (0, 0), start: (298, 0), target: (298, 1) }];
    assert_eq!(solve_case(&Case { grid, queries }), format!("{}\n", cell_count - 1));
}

/// Returns the distance between `from` and `to` without crossing `piece`.
fn compute_turn_cost(grid: &Grid, piece: Point, from: Point, to: Point) -> usize {
    let mut unvisited = grid.clone();
    unvisited.set_movable(piece, false);
    let mut level = vec![from];
    let mut distance = 0;
    while !level.contains(&to) {
        assert!(!level.is_empty());
        level.iter().for_each(|&point| unvisited.set_movable(point, false));
        level = level.iter().flat_map(|&point| unvisited.iter_neighbours(point)).collect();
        level.sort();
        level.dedup();
        distance += 1;
    }
    distance
}

/// Diagonal staircases fill two thirds of the board, which is near the maximum for a path.
#[test]
fn longest_blank_path_does_not_overflow() {
    let mut grid = hard_boards::generate_staircase_ring(300, 3);
    let [above, start, below] = [(100, 0), (101, 0), (102, 0)];
    // A dead end makes a junction near the piece, so the searches store a distance that long.
    assert!(!grid.is_movable((104, 2)));
    grid.set_movable((104, 1), true);
    let distance = compute_turn_cost(&grid, start, above, below);
    assert!(distance > 59_000, "{distance}");
    // The first query needs that distance in stage 2, and the second as a turn from stage 1.
    let queries = vec![
        Query { blank: above, start, target: below },
        Query { blank: start, start: above, target: below },
    ];
    assert_eq!(
        solve_case(&Case { grid, queries }),
        format!("{}\n{}\n", distance + 1, distance + 2)
    );
}

#[test]
fn solves_full_size_and_narrow_boards_of_every_shape() {
    let mut rng = Rng(2);
    for (_, generate_grid) in GENERATORS {
        for (row_count, column_count, query_count) in
            [(30, 30, 61), (30, 7, 203), (9, 30, 203), (30, 1, 99), (1, 30, 99), (30, 2, 99)]
        {
            let grid = generate_grid(row_count, column_count, &mut rng);
            assert_matches_brute_force(&Case::with_random_queries(grid, query_count, &mut rng));
        }
    }
}
