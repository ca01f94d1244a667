//! Reads the input as a C++ solution would.

use super::board::{Board, Cell, MAX_DIMENSION, Puzzle, Query};
use std::io::{self, BufReader, Read};

pub const MAX_QUERY_COUNT: usize = 1_000_000;

/// A fixed cell of the border.
const UNREACHABLE_CELL: Cell = Cell(0);

/// Takes `min` and `max`. Returns the next number, or an error if it is outside that range.
type NumberFn<'a, E> = &'a mut dyn FnMut(usize, usize) -> Result<usize, E>;

/// Inlined so that `read_number` is a direct call.
#[inline(always)]
pub fn read_puzzle<E>(read_number: NumberFn<E>) -> Result<Puzzle, E> {
    let row_count = read_number(1, MAX_DIMENSION)?;
    let column_count = read_number(1, MAX_DIMENSION)?;
    let query_count = read_number(0, MAX_QUERY_COUNT)?;
    let stride = column_count + 2;
    let movable = vec![false; (row_count + 2) * stride];
    let mut board = Board { row_count, column_count, stride, movable };
    for row in 1..=row_count {
        for column in 1..=column_count {
            let cell = board.get_cell(row, column);
            board.movable[cell] = read_number(0, 1)? == 1;
        }
    }
    let mut queries = Vec::new();
    for _ in 0..query_count {
        let mut read_cell = || {
            let row = read_number(1, row_count)?;
            let column = read_number(1, column_count)?;
            Ok(board.get_cell(row, column))
        };
        let (blank, start, target) = (read_cell()?, read_cell()?, read_cell()?);
        // The answer for an illegal position is -1.
        let is_legal = blank != start && board.movable[blank] && board.movable[start];
        let target = if is_legal { target } else { UNREACHABLE_CELL };
        queries.push(Query { blank, start, target });
    }
    Ok(Puzzle { board, queries })
}

/// Like `scanf`, it ends a number at any non-digit, and does not wait for EOF.
pub fn read_stdin() -> Result<Puzzle, String> {
    let mut bytes = BufReader::new(io::stdin()).bytes();
    read_puzzle(&mut |min, max| {
        let mut value = 0;
        let mut has_digit = false;
        while let Some(Ok(byte)) = bytes.next() {
            if byte.is_ascii_digit() {
                // A value above `max` stays above it, and cannot overflow.
                value = max.min(value) * 10 + usize::from(byte - b'0');
                has_digit = true;
            } else if has_digit {
                break;
            }
        }
        if has_digit && min <= value && value <= max {
            return Ok(value);
        }
        Err(format!("expected a number from {min} to {max}"))
    })
}
