//! Manhattan distances, which replace the blank's BFS if no fixed cell is near. Take the bounding
//! box of the blank and the piece, with a margin of one cell wherever the board allows it.
//!
//!     . . . . . .    If the box has no fixed cell, each distance is the Manhattan distance,
//!     . E . . S x    because the piece can obstruct only one of the two L-shaped paths. Only x,
//!     . . . . . .    directly behind the piece, needs a detour: a step aside and a step back.

use super::blank_bfs::{Position, SideDistances};
use super::board::Board;
use super::cost::Cost;

const DETOUR_COST: u32 = 2;

/// Returns the blank's distances, which are valid for the open sides, or `None` if the box has a
/// fixed cell.
pub fn compute_manhattan_distances(board: &Board, position: Position) -> Option<SideDistances> {
    let (blank_row, blank_column) = board.get_coordinates(position.blank);
    let (piece_row, piece_column) = board.get_coordinates(position.piece);
    let (top, bottom) = compute_bounds(blank_row, piece_row, board.row_count);
    let (left, right) = compute_bounds(blank_column, piece_column, board.column_count);
    let has_fixed_cell = |row| board.movable[row * board.stride..][left..=right].contains(&false);
    // A single row or column allows no detour.
    if top == bottom || left == right || (top..bottom + 1).any(has_fixed_cell) {
        return None;
    }
    let row_offset = blank_row as i32 - piece_row as i32;
    let column_offset = blank_column as i32 - piece_column as i32;
    Some([
        convert_offset_to_cost(-row_offset, column_offset),
        convert_offset_to_cost(column_offset, row_offset),
        convert_offset_to_cost(row_offset, column_offset),
        convert_offset_to_cost(-column_offset, row_offset),
    ])
}

/// Returns the first and the last of the box's rows, or of its columns.
fn compute_bounds(blank: usize, piece: usize, dimension: usize) -> (usize, usize) {
    let (first, last) = (blank.min(piece) - 1, blank.max(piece) + 1);
    (first.max(1), last.min(dimension))
}

/// Returns the distance to one side. The blank's offset from the piece is `forward` in the
/// direction of that side, and `lateral` perpendicular to it.
fn convert_offset_to_cost(forward: i32, lateral: i32) -> Cost {
    let detour = if forward < 0 && lateral == 0 { DETOUR_COST } else { 0 };
    Cost(forward.abs_diff(1) + lateral.unsigned_abs() + detour)
}
