//! Simulates a sequence of the blank's moves.

use super::case::{Grid, Point, Query, apply_move};

/// Returns each cell of the piece's route, with the number of moves made on arrival. Panics at an
/// illegal move.
pub fn replay_moves(grid: &Grid, query: Query, moves: &str) -> Vec<(Point, usize)> {
    let (mut blank, mut piece) = (query.blank, query.start);
    let mut arrivals = vec![(piece, 0)];
    for (move_count, letter) in (1..).zip(moves.bytes()) {
        let next = apply_move(blank, letter);
        assert!(grid.is_movable(next), "move {move_count} is illegal in {query:?}");
        if next == piece {
            piece = blank;
            arrivals.push((piece, move_count));
        }
        blank = next;
    }
    arrivals
}
