//! Path reconstruction from the cost tables of the searches. This is the only code outside `judge/`
//! that sees junctions.
//!
//! A solution stores only the piece's route. The blank's turns, which are most of a long answer,
//! follow from the route (`segments`), and are reconstructed on demand (`walk`).

mod path;
mod route;
mod segments;
mod walk;

pub use self::path::Path;
pub use self::segments::Segment;
pub use self::walk::Walk;

use self::route::reconstruct_route;
use self::segments::Segments;
use crate::judge::blank_bfs::{ALL_UNREACHABLE, Position, SideDistances, run_blank_bfs};
use crate::judge::blank_to_neighbours::{find_feasible_sides, search_blank_to_neighbours};
use crate::judge::board::{Board, Cell, Query, SIDES};
use crate::judge::cost::{Cost, INF};
use crate::judge::spfa::run_spfa;
use crate::judge::state_graph::StateGraph;

/// The memory for the paths of one call. A step takes one byte.
pub const MAX_PATH_BYTES: usize = 32 << 20;

/// The paths would fit if the queries were split into about `chunk_count` chunks.
#[derive(Debug)]
pub struct TooManyQueries {
    pub chunk_count: usize,
}

pub struct Solution {
    pub answer: Cost,
    start: Cell,
    /// The blank's walk to the cell that the piece enters first, if the piece moves.
    pub first_walk: Option<Walk>,
    /// The piece's slides from start to target.
    pub route: Path,
}

/// Runs the three stages on one board, and reconstructs the moves of their answers.
pub struct PathReconstructor<'a> {
    graph: StateGraph<'a>,
}

impl<'a> PathReconstructor<'a> {
    pub fn new(board: &'a Board) -> PathReconstructor<'a> {
        let (graph, _) = StateGraph::build(board);
        PathReconstructor { graph }
    }

    pub fn board(&self) -> &'a Board {
        self.graph.compressed.board
    }

    /// Returns one solution for each query, unless their paths need more than `MAX_PATH_BYTES`.
    /// A single query never does.
    pub fn find_solutions(&self, queries: &[Query]) -> Result<Vec<Solution>, TooManyQueries> {
        let create_unsolved = |query: &Query| Solution {
            answer: INF,
            start: query.start,
            first_walk: None,
            route: Path::new(),
        };
        let mut solutions: Vec<_> = queries.iter().map(create_unsolved).collect();
        let mut path_bytes = 0;
        let (distances, _) = search_blank_to_neighbours(&self.graph, queries);
        run_spfa(&self.graph, queries, &distances, &mut |index, answer, get_cost| {
            let (query, solution) = (queries[index], &mut solutions[index]);
            solution.answer = answer;
            if path_bytes > MAX_PATH_BYTES {
                // Only an estimate: a path has at most one step for each move, and for each cell.
                path_bytes += self.board().movable.len().min(answer.0 as usize);
            } else if answer > Cost(0) {
                solution.route =
                    reconstruct_route(&self.graph, query, distances[index], answer, get_cost);
                let side = solution.route[0];
                let length = distances[index][side].0;
                path_bytes += solution.route.len() + length as usize;
                solution.first_walk =
                    Some(Walk { blank: query.blank, piece: query.start, side, length });
            }
        });
        match path_bytes.div_ceil(MAX_PATH_BYTES) {
            0 | 1 => Ok(solutions),
            chunk_count => Err(TooManyQueries { chunk_count }),
        }
    }

    pub fn iter_segments<'b>(
        &'b self,
        solution: &'b Solution,
    ) -> impl Iterator<Item = Segment<'b>> {
        Segments::new(&self.graph, solution.start, &solution.route)
    }

    pub fn reconstruct_blank_paths(&self, walks: &[Walk]) -> Vec<Path> {
        walk::reconstruct_blank_paths(&self.graph, walks)
    }

    /// Returns `true` if no path joins two different cells.
    pub fn is_disconnected(&self, first: Cell, second: Cell) -> bool {
        self.search_side_distances(first, second) == ALL_UNREACHABLE
    }

    /// Returns every cell that the piece on `start` can move to.
    pub fn find_reachable_cells(&self, blank: Cell, start: Cell) -> Vec<Cell> {
        let distances = self.search_side_distances(blank, start);
        let is_reachable = |&target: &Cell| {
            let mask = find_feasible_sides(&self.graph, &Query { blank, start, target });
            SIDES.iter().any(|&side| mask[side] && distances[side] < INF)
        };
        self.board().iter_cells().filter(is_reachable).collect()
    }

    fn search_side_distances(&self, blank: Cell, piece: Cell) -> SideDistances {
        let mut result = ALL_UNREACHABLE;
        let compressed = &self.graph.compressed;
        // The BFS needs a junction, and a board of isolated cells has none.
        if !compressed.cells.is_empty() {
            let get_position = |_| Position { blank, piece };
            run_blank_bfs(compressed, vec![0], &get_position, &mut |_, distances, _| {
                result = distances;
                // Only a search with no limit shows that a side is unreachable.
                false
            });
        }
        result
    }
}
