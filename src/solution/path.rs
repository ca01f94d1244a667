//! Paths on the board, as sequences of steps.

use crate::judge::board::{Board, Cell, Side};

pub type Path = Vec<Side>;

/// Returns the steps of `path` from its last cell to its first.
pub(super) fn reverse_path(path: &[Side]) -> impl Iterator<Item = Side> {
    path.iter().rev().map(|step| step.reverse())
}

/// Appends to `path` the first `length` steps, at least one, of the edge on one `side` of `cell`.
pub(super) fn append_edge(
    board: &Board,
    mut cell: Cell,
    mut side: Side,
    length: u32,
    path: &mut Path,
) {
    path.push(side);
    for _ in 1..length {
        cell = board.get_neighbour(cell, side);
        side = board.find_next_side(cell, side);
        path.push(side);
    }
}
