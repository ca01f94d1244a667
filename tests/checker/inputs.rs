//! The inputs of a check. "Is it right?" comes before "Is it fast?", so every board is first given
//! so few queries that a brute force can answer them.

use crate::support::boards::{self, EDGE_CASE_BOARDS, GENERATORS};
use crate::support::case::{Case, Grid, Point};
use crate::support::rng::Rng;
use crate::support::samples::Samples;
use crate::support::{hard_boards, library};
use std::fs;
use std::path::Path;

const JUDGE_SIDE: usize = 30;
const JUDGE_QUERIES: usize = 500;
/// The most in the 12 official tests that a brute force can pass.
pub const FEW_QUERIES: usize = 10;
/// Small enough for a brute force to answer 500 queries.
const SMALL_SIDE: usize = 8;
const PERCENT_ON_TARGET: usize = 5;

pub struct Input {
    pub source: String,
    /// The program gets it in the judge's plain layout, however it was saved.
    pub case: Case,
}

pub fn has_many_queries(case: &Case) -> bool {
    case.queries.len() > FEW_QUERIES
}

/// A sample of the student's own may be larger.
pub fn is_within_judge_limits(case: &Case) -> bool {
    case.grid.row_count.max(case.grid.column_count) <= JUDGE_SIDE
        && case.queries.len() <= JUDGE_QUERIES
}

/// Those with few queries and then the rest, each from the smallest board to the largest.
pub fn all(samples_folder: &Path) -> Result<Vec<Input>, String> {
    let mut whole = samples(samples_folder)?;
    for case in generated(&mut Rng(1)) {
        let source =
            format!("a generated {} x {} board", case.grid.row_count, case.grid.column_count);
        whole.push(Input { source, case });
    }
    let mut inputs = Vec::new();
    for input in whole {
        if has_many_queries(&input.case) {
            let mut case = input.case.clone();
            case.queries.truncate(FEW_QUERIES);
            inputs.push(Input { source: input.source.clone(), case });
        }
        inputs.push(input);
    }
    // The statement has at least one query.
    inputs.retain(|input| !input.case.queries.is_empty());
    inputs.sort_by_cached_key(|Input { case, .. }| {
        (has_many_queries(case), case.grid.list_movable_points().len())
    });
    Ok(inputs)
}

fn samples(directory: &Path) -> Result<Vec<Input>, String> {
    let mut inputs = Vec::new();
    for path in Samples::from_directory(directory)?.iter_input_paths() {
        let source = path.display().to_string();
        let read = fs::read(path).map_err(|error| error.to_string());
        let puzzle = read.and_then(|bytes| library::parse_bytes(&bytes));
        let case = library::convert_to_case(&puzzle.map_err(|cause| format!("{source}: {cause}"))?);
        inputs.push(Input { source, case });
    }
    Ok(inputs)
}

/// Few have the full size, because a right program may take a second on each.
fn generated(rng: &mut Rng) -> Vec<Case> {
    let mut boards =
        Vec::from(EDGE_CASE_BOARDS.map(|picture| (Grid::from_ascii(picture), FEW_QUERIES)));
    for (_, shape) in GENERATORS {
        for most in 3..=15 {
            let grid = shape(2 + rng.next_below(most), 2 + rng.next_below(most), rng);
            boards.push((grid, FEW_QUERIES));
        }
        let thin = 1 + rng.next_below(3);
        for (rows, columns) in [(JUDGE_SIDE, thin), (thin, JUDGE_SIDE), (JUDGE_SIDE, 9)] {
            boards.push((shape(rows, columns, rng), FEW_QUERIES));
        }
        boards.push((shape(SMALL_SIDE, SMALL_SIDE, rng), JUDGE_QUERIES));
    }
    let full_size = [
        boards::generate_random_walls(JUDGE_SIDE, JUDGE_SIDE, 0, rng),
        boards::generate_random_walls(JUDGE_SIDE, JUDGE_SIDE, 20, rng),
        boards::generate_maze(JUDGE_SIDE, JUDGE_SIDE, rng),
        boards::generate_serpentine(JUDGE_SIDE, JUDGE_SIDE, rng),
        // These two have the largest answers.
        boards::generate_ring(JUDGE_SIDE, JUDGE_SIDE, rng),
        hard_boards::generate_staircase_ring(JUDGE_SIDE, 3),
    ];
    boards.extend(full_size.map(|grid| (grid, JUDGE_QUERIES)));
    let mut cases = Vec::new();
    for (grid, count) in boards {
        let mut case = Case::with_random_queries(grid, count, rng);
        for query in case.queries.iter_mut().filter(|_| rng.next_bool(PERCENT_ON_TARGET)) {
            query.target = query.start;
        }
        cases.push(case);
    }
    for (_, shape) in GENERATORS {
        cases.push(on_the_far_edges(&shape(JUDGE_SIDE, JUDGE_SIDE, rng), rng));
    }
    cases
}

/// Arrays that are one too short, and cells numbered `x * 30 + y`, fail in the last row or column.
/// So each query has its blank, its start or its target there.
fn on_the_far_edges(shape: &Grid, rng: &mut Rng) -> Case {
    const LAST: usize = JUDGE_SIDE - 1;
    // Many shapes leave the far edges fixed, so the board is turned half way round.
    let grid = Grid::from_fn(JUDGE_SIDE, JUDGE_SIDE, |r, c| shape.is_movable((LAST - r, LAST - c)));
    let is_far = |&(r, c): &Point| r == LAST || c == LAST;
    let mut case = Case::with_random_queries(grid, JUDGE_QUERIES, rng);
    case.queries.retain(|query| [query.blank, query.start, query.target].iter().any(is_far));
    case.queries.truncate(FEW_QUERIES);
    case
}
