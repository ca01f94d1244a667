//! The inputs of the suite. Correctness is tested before speed, so every board first appears with
//! so few queries that a brute force can answer them.

use crate::support::boards::{self, EDGE_CASE_BOARDS, GENERATORS};
use crate::support::case::{Case, Grid, Point};
use crate::support::hard_boards::generate_staircase_ring;
use crate::support::judge_limits::{JUDGE_MAX_DIMENSION, JUDGE_MAX_QUERY_COUNT};
use crate::support::library::{convert_to_case, parse_bytes};
use crate::support::rng::Rng;
use crate::support::samples::Samples;
use std::fmt::{self, Display, Formatter};
use std::fs;
use std::path::{Path, PathBuf};

/// The maximum `q` of the 12 official tests that a brute force can pass.
pub const MAX_FEW_QUERY_COUNT: usize = 10;
/// Small enough for a brute force to answer 500 queries.
const SMALL_DIMENSION: usize = 8;
const START_ON_TARGET_PERCENT: usize = 5;

/// A `Case` with its origin.
#[derive(Clone)]
pub struct SuiteInput {
    /// `None` for a generated case.
    pub sample_path: Option<PathBuf>,
    /// The program receives it in the judge's layout, whatever the layout of the sample file.
    pub case: Case,
}

impl Display for SuiteInput {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Case { grid, queries } = &self.case;
        match &self.sample_path {
            Some(path) => write!(f, "the sample {}", path.display())?,
            None => write!(f, "a generated {} x {} board", grid.row_count, grid.column_count)?,
        }
        write!(f, " with q = {}", queries.len())
    }
}

pub fn has_many_queries(case: &Case) -> bool {
    case.queries.len() > MAX_FEW_QUERY_COUNT
}

pub fn is_full_size(Case { grid, .. }: &Case) -> bool {
    (grid.row_count, grid.column_count) == (JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION)
}

/// A student's own sample may be larger.
pub fn is_within_judge_limits(Case { grid, queries }: &Case) -> bool {
    grid.row_count.max(grid.column_count) <= JUDGE_MAX_DIMENSION
        && queries.len() <= JUDGE_MAX_QUERY_COUNT
}

/// Returns the cases with few queries and then the others, each sorted by movable cell count.
pub fn load_inputs(sample_directory: &Path) -> Result<Vec<SuiteInput>, String> {
    let generated =
        generate_cases(&mut Rng(1)).into_iter().map(|case| SuiteInput { sample_path: None, case });
    let mut inputs = Vec::new();
    for input in load_samples(sample_directory)?.into_iter().chain(generated) {
        if has_many_queries(&input.case) {
            let mut truncated = input.clone();
            truncated.case.queries.truncate(MAX_FEW_QUERY_COUNT);
            inputs.push(truncated);
        }
        inputs.push(input);
    }
    // The statement requires `q >= 1`.
    inputs.retain(|input| !input.case.queries.is_empty());
    inputs.sort_by_cached_key(|SuiteInput { case, .. }| {
        (has_many_queries(case), case.grid.list_movable_points().len())
    });
    Ok(inputs)
}

fn load_samples(directory: &Path) -> Result<Vec<SuiteInput>, String> {
    let mut inputs = Vec::new();
    for path in Samples::from_directory(directory)?.iter_input_paths() {
        let bytes = fs::read(path).map_err(|error| error.to_string());
        let puzzle = bytes.and_then(|bytes| parse_bytes(&bytes));
        let puzzle = puzzle.map_err(|message| format!("{}: {message}", path.display()))?;
        inputs.push(SuiteInput { sample_path: Some(path.clone()), case: convert_to_case(&puzzle) });
    }
    Ok(inputs)
}

/// Few cases have the maximum size, because a correct program may take a second on each.
fn generate_cases(rng: &mut Rng) -> Vec<Case> {
    // Each board, with its query count.
    let mut grids =
        Vec::from(EDGE_CASE_BOARDS.map(|ascii| (Grid::from_ascii(ascii), MAX_FEW_QUERY_COUNT)));
    for (_, generate_grid) in GENERATORS {
        for range in 3..=15 {
            let grid = generate_grid(2 + rng.next_below(range), 2 + rng.next_below(range), rng);
            grids.push((grid, MAX_FEW_QUERY_COUNT));
        }
        let width = 1 + rng.next_below(3);
        for (n, m) in
            [(JUDGE_MAX_DIMENSION, width), (width, JUDGE_MAX_DIMENSION), (JUDGE_MAX_DIMENSION, 9)]
        {
            grids.push((generate_grid(n, m, rng), MAX_FEW_QUERY_COUNT));
        }
        grids.push((generate_grid(SMALL_DIMENSION, SMALL_DIMENSION, rng), JUDGE_MAX_QUERY_COUNT));
    }
    let full_size = [
        boards::generate_random_walls(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, 0, rng),
        boards::generate_random_walls(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, 20, rng),
        boards::generate_maze(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, rng),
        boards::generate_serpentine(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, rng),
        // These two have the largest answers.
        boards::generate_ring(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, rng),
        generate_staircase_ring(JUDGE_MAX_DIMENSION, 3),
    ];
    grids.extend(full_size.map(|grid| (grid, JUDGE_MAX_QUERY_COUNT)));
    let mut cases = Vec::new();
    for (grid, query_count) in grids {
        let mut case = Case::with_random_queries(grid, query_count, rng);
        for query in case.queries.iter_mut().filter(|_| rng.next_bool(START_ON_TARGET_PERCENT)) {
            query.target = query.start;
        }
        cases.push(case);
    }
    for (_, generate_grid) in GENERATORS {
        cases.push(generate_boundary_case(
            &generate_grid(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, rng),
            rng,
        ));
    }
    cases
}

/// An array that is one element too short, or the index `x * 30 + y`, fails in the last row or
/// column. So each query has its blank, its start or its target there.
fn generate_boundary_case(original: &Grid, rng: &mut Rng) -> Case {
    const LAST: usize = JUDGE_MAX_DIMENSION - 1;
    // Many generators leave the last row and column fixed, so the board is rotated by 180 degrees.
    let grid = Grid::from_fn(JUDGE_MAX_DIMENSION, JUDGE_MAX_DIMENSION, |r, c| {
        original.is_movable((LAST - r, LAST - c))
    });
    let is_on_boundary = |&(r, c): &Point| r == LAST || c == LAST;
    let mut case = Case::with_random_queries(grid, JUDGE_MAX_QUERY_COUNT, rng);
    case.queries
        .retain(|query| [query.blank, query.start, query.target].iter().any(is_on_boundary));
    case.queries.truncate(MAX_FEW_QUERY_COUNT);
    case
}
