//! Greedy test case reduction: applies each valid change after which the same kind of failure
//! occurs.

use super::program::Program;
use super::verdict::{JudgedRun, judge_case};
use crate::support::case::{Case, Grid, Point, Query};
use std::time::Duration;

/// No run starts after the runs have taken this long in total.
const TIME_BUDGET: Duration = Duration::from_secs(3);

struct Shrinker<'a> {
    program: &'a dyn Program,
    timeout: Duration,
    elapsed: Duration,
    smallest: JudgedRun,
}

/// `timeout` applies to each run.
pub fn shrink_failure(
    program: &dyn Program,
    failure: JudgedRun,
    timeout: Duration,
) -> Result<JudgedRun, String> {
    let mut shrinker = Shrinker { program, timeout, elapsed: Duration::ZERO, smallest: failure };
    loop {
        let previous = shrinker.smallest.case.clone();
        shrinker.remove_queries()?;
        shrinker.remove_rows_and_columns()?;
        shrinker.make_cells_fixed()?;
        if shrinker.smallest.case == previous {
            return Ok(shrinker.smallest);
        }
    }
}

impl Shrinker<'_> {
    /// Keeps the case that `change` returns, if there is one and it fails too.
    fn try_change(&mut self, change: impl Fn(&Case) -> Option<Case>) -> Result<(), String> {
        if self.elapsed > TIME_BUDGET {
            return Ok(());
        }
        let Some(case) = change(&self.smallest.case) else { return Ok(()) };
        let result = judge_case(self.program, case, self.timeout)?;
        self.elapsed += result.run.wall_time;
        if result.verdict.is_same_kind(&self.smallest.verdict) {
            self.smallest = result;
        }
        Ok(())
    }

    /// Removes halves, then quarters, and so on, which keeps queries that fail only in combination.
    fn remove_queries(&mut self) -> Result<(), String> {
        if let Some(index) = self.smallest.verdict.get_wrong_query_index() {
            self.try_change(|case| replace_queries(case, vec![case.queries[index]]))?;
        }
        let mut chunk_length = self.smallest.case.queries.len();
        while chunk_length > 1 {
            chunk_length = chunk_length.div_ceil(2);
            for start in (0..self.smallest.case.queries.len()).step_by(chunk_length).rev() {
                self.try_change(|case| {
                    let suffix = case.queries.get(start + chunk_length..).unwrap_or_default();
                    replace_queries(case, [&case.queries[..start], suffix].concat())
                })?;
            }
        }
        Ok(())
    }

    fn remove_rows_and_columns(&mut self) -> Result<(), String> {
        for row in (0..self.smallest.case.grid.row_count).rev() {
            self.try_change(|case| remove_row(case, row))?;
        }
        for column in (0..self.smallest.case.grid.column_count).rev() {
            self.try_change(|case| {
                Some(transpose_case(&remove_row(&transpose_case(case), column)?))
            })?;
        }
        Ok(())
    }

    fn make_cells_fixed(&mut self) -> Result<(), String> {
        for point in self.smallest.case.grid.list_movable_points() {
            self.try_change(|case| {
                let mut changed = case.clone();
                changed.grid.set_movable(point, false);
                iter_query_points(case).all(|used| used != point).then_some(changed)
            })?;
        }
        Ok(())
    }
}

/// Returns `None` unless `queries` is shorter than those of `case`, and not empty.
fn replace_queries(case: &Case, queries: Vec<Query>) -> Option<Case> {
    let is_smaller = (1..case.queries.len()).contains(&queries.len());
    is_smaller.then(|| Case { grid: case.grid.clone(), queries })
}

fn iter_query_points(case: &Case) -> impl Iterator<Item = Point> {
    case.queries.iter().flat_map(|query| [query.blank, query.start, query.target])
}

/// Returns `None` if a query uses a cell of `row`.
fn remove_row(case: &Case, row: usize) -> Option<Case> {
    if iter_query_points(case).any(|(r, _)| r == row) {
        return None;
    }
    let was_movable = |r, c| case.grid.is_movable((r + usize::from(r >= row), c));
    let grid = Grid::from_fn(case.grid.row_count - 1, case.grid.column_count, was_movable);
    Some(map_queries(case, grid, |(r, c)| (r - usize::from(r > row), c)))
}

fn transpose_case(case: &Case) -> Case {
    let grid = Grid::from_fn(case.grid.column_count, case.grid.row_count, |r, c| {
        case.grid.is_movable((c, r))
    });
    map_queries(case, grid, |(r, c)| (c, r))
}

/// Returns the queries of `case` on `grid`, with `map_point` applied to each point.
fn map_queries(case: &Case, grid: Grid, map_point: impl Fn(Point) -> Point) -> Case {
    let map_query = |&Query { blank, start, target }: &Query| Query {
        blank: map_point(blank),
        start: map_point(start),
        target: map_point(target),
    };
    Case { grid, queries: case.queries.iter().map(map_query).collect() }
}
