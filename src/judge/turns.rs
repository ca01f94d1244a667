//! The turn costs at one junction.

use super::board::{Board, BySide, Cell, SIDES, Side};
use super::cost::{Cost, INF};

/// `turns[from][to]` is the cost of a turn. The matrix is symmetric, with `INF` on its diagonal.
pub type Turns = BySide<BySide<Cost>>;

/// The cost of moving the blank around one corner of the piece.
const CORNER_COST: Cost = Cost(2);

/// Keeps the smaller of `cost` and the current cost, in both directions.
pub fn update_turn_cost(turns: &mut Turns, from: Side, to: Side, cost: Cost) {
    if from != to && cost < turns[from][to] {
        turns[from][to] = cost;
        turns[to][from] = cost;
    }
}

/// Returns the turns that stay within the 8 cells around `piece`, and `INF` for the others.
///
/// They need no search, because no other path is shorter. Even an open board needs 2 moves to the
/// next side and 4 to the opposite one. The only other cost here is 6, around three corners, when
/// the corner between two sides is fixed. Then any path must step away from that corner first and
/// towards it last, and those two steps are at least 4 moves apart.
pub fn compute_local_turns(board: &Board, piece: Cell) -> Turns {
    let is_corner_open = |side: Side| {
        let next = side.rotate_clockwise();
        board.is_open(piece, next) && board.is_open(board.get_neighbour(piece, side), next)
    };
    let mut turns = [[INF; 4]; 4];
    for from in SIDES {
        let mut to = from;
        let mut cost = Cost(0);
        while is_corner_open(to) && to.rotate_clockwise() != from {
            to = to.rotate_clockwise();
            cost = cost + CORNER_COST;
            update_turn_cost(&mut turns, from, to, cost);
        }
    }
    turns
}
