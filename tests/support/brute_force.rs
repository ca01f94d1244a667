//! The oracle that uses only the rules: a BFS over every (blank, piece) position.

use super::case::{Case, Grid, Point, Query, apply_move};
use std::fmt::Write;
use std::mem::{replace, swap};

/// Calls `should_stop(piece, move_count)` for each cell that the piece reaches, in order of minimum
/// `move_count`. Returns that count as soon as `should_stop` returns `true`.
pub fn search_positions(
    grid: &Grid,
    query: Query,
    mut should_stop: impl FnMut(Point, usize) -> bool,
) -> Option<usize> {
    let (points, cell_count) = (grid.list_points(), grid.movable.len());
    let to_index = |(r, c): Point| r * grid.column_count + c;
    // A move into a fixed cell or off the board is a self-loop.
    let find_next_index = |point, letter| {
        let next = apply_move(point, letter);
        to_index(if grid.is_movable(next) { next } else { point })
    };
    let adjacency: Vec<_> =
        points.iter().map(|&point| b"UDLR".map(|letter| find_next_index(point, letter))).collect();
    let mut is_visited = vec![false; cell_count * cell_count];
    let mut is_reached = vec![false; cell_count];
    let mut level = vec![(to_index(query.blank), to_index(query.start))];
    let mut next_level = Vec::new();
    for move_count in 0.. {
        for (blank, piece) in level.drain(..) {
            if !replace(&mut is_reached[piece], true) && should_stop(points[piece], move_count) {
                return Some(move_count);
            }
            for next in adjacency[blank] {
                let piece = if next == piece { blank } else { piece };
                if !replace(&mut is_visited[piece * cell_count + next], true) {
                    next_level.push((next, piece));
                }
            }
        }
        if next_level.is_empty() {
            break;
        }
        swap(&mut level, &mut next_level);
    }
    None
}

pub fn solve_query(grid: &Grid, query: Query) -> Option<usize> {
    search_positions(grid, query, |piece, _| piece == query.target)
}

/// Returns the expected output. Consecutive queries that differ only in the target share a search.
pub fn solve_case(case: &Case) -> String {
    let mut output = String::new();
    for group in case.queries.chunk_by(|a, b| (a.blank, a.start) == (b.blank, b.start)) {
        let mut answers = vec![-1; group.len()];
        search_positions(&case.grid, group[0], |piece, move_count| {
            for (query, answer) in group.iter().zip(&mut answers) {
                if query.target == piece {
                    *answer = move_count as i64;
                }
            }
            !answers.contains(&-1)
        });
        for answer in answers {
            writeln!(output, "{answer}").unwrap();
        }
    }
    output
}
