//! In-process calls to the solver, for tests that run it thousands of times.

use super::case::{Case, Grid, Query};
use huarongdao::Puzzle;

pub fn parse_bytes(mut input: &[u8]) -> Result<Puzzle, String> {
    huarongdao::parse_puzzle(&mut input).map_err(|error| error.to_string())
}

pub fn solve_puzzle(puzzle: &Puzzle) -> String {
    let mut output = Vec::new();
    huarongdao::write_answers(puzzle, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

pub fn solve_input(input: &str) -> String {
    solve_puzzle(&parse_bytes(input.as_bytes()).unwrap())
}

pub fn convert_to_case(Puzzle { board, queries }: &Puzzle) -> Case {
    let is_movable = |r: usize, c: usize| board.movable[board.get_cell(r + 1, c + 1)];
    let to_point = |cell| {
        let (row, column) = board.get_coordinates(cell);
        (row - 1, column - 1)
    };
    let queries = queries.iter().map(|query| Query {
        blank: to_point(query.blank),
        start: to_point(query.start),
        target: to_point(query.target),
    });
    Case {
        grid: Grid::from_fn(board.row_count, board.column_count, is_movable),
        queries: queries.collect(),
    }
}
