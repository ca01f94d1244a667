//! Degree-2 contraction. Cells of degree 2 offer no choice, so they form corridors, which the
//! searches cross as single edges. Cells of degree 1, 3 or 4 are junctions. A cycle with no such
//! cell needs a junction too, so its first cell becomes one. Every cell, even inside a corridor,
//! has an edge from each side to the next junction.
//!
//!     # . # # # . #
//!     . A . . . B .    A's right edge has length 4, and ends at B's left side.

use super::board::{Board, BySide, Cell, SIDES, Side};

/// The 0-based index of a junction.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Junction(pub usize);

/// A junction and one of its sides, packed into one integer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State(u32);

impl State {
    pub fn new(junction: Junction, side: Side) -> State {
        State(junction.0 as u32 * 4 + side as u32)
    }

    pub fn junction(self) -> Junction {
        Junction(self.0 as usize / 4)
    }

    pub fn side(self) -> Side {
        SIDES[self.side_index()]
    }

    pub fn side_index(self) -> usize {
        self.0 as usize % 4
    }
}

/// A closed side has an edge of length 0.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// The far junction, and its side that faces this edge. As a state, it has the piece on that
    /// junction and the blank in this corridor. So it serves both directions: a piece that has just
    /// arrived has the blank behind it, and one that is about to leave has the blank ahead.
    pub end: State,
    pub length: u32,
}

pub struct CompressedGraph<'a> {
    pub board: &'a Board,
    /// Indexed by junction.
    pub cells: Vec<Cell>,
    /// Indexed by cell.
    pub edges: Vec<BySide<Edge>>,
}

impl CompressedGraph<'_> {
    /// Traverses each corridor once from each end. O(cells).
    pub fn new(board: &Board) -> CompressedGraph<'_> {
        let degrees = board.compute_degrees();
        let edges = vec![BySide::default(); degrees.len()];
        let mut graph = CompressedGraph { board, cells: Vec::new(), edges };
        for cell in board.iter_cells() {
            if matches!(degrees[cell], 1 | 3 | 4) {
                graph.add_junction(board, &degrees, cell);
            }
        }
        // A corridor that still has no edges is a cycle. One of its cells becomes a junction.
        for cell in board.iter_cells() {
            if degrees[cell] == 2 && graph.iter_edges(cell).next().is_none() {
                graph.add_junction(board, &degrees, cell);
            }
        }
        graph
    }

    /// Follows each corridor from `origin`, and sets the edge back to `origin` in all its cells.
    fn add_junction(&mut self, board: &Board, degrees: &[usize], origin: Cell) {
        for side in SIDES {
            let end = State::new(Junction(self.cells.len()), side);
            if !board.is_open(origin, side) {
                // The edge leads back to its own state, so the searches need no branch for it.
                self.edges[origin][side] = Edge { end, length: 0 };
                continue;
            }
            let mut cell = origin;
            let mut direction = side;
            for length in 1.. {
                cell = board.get_neighbour(cell, direction);
                self.edges[cell][direction.reverse()] = Edge { end, length };
                if cell == origin || degrees[cell] != 2 {
                    break;
                }
                direction = board.find_next_side(cell, direction);
            }
        }
        self.cells.push(origin);
    }

    pub fn list_states(&self) -> Vec<State> {
        (0..self.cells.len() as u32 * 4).map(State).collect()
    }

    /// Includes the closed sides.
    pub fn get_edges(&self, junction: Junction) -> &BySide<Edge> {
        &self.edges[self.cells[junction]]
    }

    pub fn get_edge(&self, state: State) -> Edge {
        self.get_edges(state.junction())[state.side()]
    }

    /// Skips the closed sides.
    pub fn iter_edges(&self, cell: Cell) -> impl Iterator<Item = (Side, Edge)> + '_ {
        let edges = &self.edges[cell];
        let all = (0..4).map(move |side| (SIDES[side], edges[side]));
        all.filter(|(_, edge)| edge.length > 0)
    }

    /// Returns the distance at which `edge` reaches `cell`, or `None` if it does not. Requires the
    /// `edge` of an open side.
    pub fn find_distance_along(&self, edge: Edge, cell: Cell) -> Option<u32> {
        if self.cells[edge.end.junction()] == cell {
            return Some(edge.length);
        }
        // An inner cell has a shorter edge to the same end, which is a suffix of `edge`.
        for suffix in &self.edges[cell] {
            if suffix.end == edge.end && 0 < suffix.length && suffix.length < edge.length {
                return Some(edge.length - suffix.length);
            }
        }
        None
    }
}
