//! NOIP 2013 Huarong Dao (Luogu P1979): the fewest moves that bring a marked piece to its target.
//!
//! The piece (S) moves only when the blank (E) is adjacent, so a state is the piece's cell and the
//! blank's side. A slide moves the piece into the blank. A turn moves the blank around the piece to
//! another side; it is not a bend in the piece's route.
//!
//!     . E .                       . . .                       . . .
//!     . S .   turn, 2 moves ->    . S E   slide, 1 move ->    . E S
//!
//! This is the textbook method with two main optimizations: corridors are compressed into edges,
//! and 16 searches run at once. The commented source is `src/judge/` in the project `huarongdao`.

// Terms, in addition to those above:
//
//   cell      one position on the board, fixed or movable
//   side      up, right, down or left; it is open between two movable cells, and closed otherwise
//   wall      one or more fixed cells
//   step      one move from a cell to its neighbour
//   corridor  a path whose inner cells have degree 2
//   junction  a cell where corridors meet or end: a vertex of the compressed graph
//   edge      the path from one side of a cell to the next junction
//   cycle     a closed path that repeats no cell
//   block     a biconnected component; the piece cannot slide from one block to another
//   lane      the index of one search among the 16 that run at once, as in SIMD
//   batch     those 16 searches
//   pass      the execution of one batch
//   relax     `cost[to] = min(cost[to], cost[from] + weight)`
//   visit     popping a junction from the queue and relaxing its edges
//   level     the junctions that the queue yields together, like one layer of a BFS
//   radius    a search's limit: that many steps of the blank, or straight slides of the piece
//   INF       the cost of an unreachable state
//
// Read `solve` first. The module list at the end is in reading order.

use self::blank_to_neighbours::search_blank_to_neighbours;
use self::board::Puzzle;
use self::cost::{Cost, INF};
use self::read::read_stdin;
use self::spfa::run_spfa;
use self::state_graph::StateGraph;
use std::io::{self, BufWriter, Write};

/// Queries are solved in chunks of this size, so that their data fits in the CPU cache.
const CHUNK_QUERY_COUNT: usize = 16_384;

/// Returns the answers, and the total number of visits as a machine-independent measure of work.
pub fn solve(puzzle: &Puzzle) -> (Vec<Cost>, usize) {
    // Stage 1, once: BFS computes the cost of every turn.
    let (graph, mut visit_count) = StateGraph::build(&puzzle.board);
    let mut answers = vec![INF; puzzle.queries.len()];
    for (chunk_index, queries) in puzzle.queries.chunks(CHUNK_QUERY_COUNT).enumerate() {
        // Stage 2, for each query: BFS moves the blank to each side of the start.
        let (distances, bfs_visit_count) = search_blank_to_neighbours(&graph, queries);
        visit_count += bfs_visit_count;
        // Stage 3, for each query: SPFA continues from those states to the target.
        visit_count += run_spfa(&graph, queries, &distances, &mut |index, answer, _| {
            answers[chunk_index * CHUNK_QUERY_COUNT + index] = answer;
        });
    }
    (answers, visit_count)
}

pub fn write_answers(puzzle: &Puzzle, output: impl Write) -> io::Result<()> {
    let (answers, _) = solve(puzzle);
    let mut output = BufWriter::new(output);
    for answer in &answers {
        // `?` returns an error to the caller.
        writeln!(output, "{}", answer.to_output_value())?;
    }
    output.flush()
}

pub fn main() -> Result<(), String> {
    let puzzle = read_stdin()?;
    write_answers(&puzzle, io::stdout()).map_err(|_| "cannot write".into())
}

// The three stages, the BFS that the first two share, and the turn relaxation of the third.
pub mod state_graph;
pub mod blank_to_neighbours;
pub mod spfa;
pub mod blank_bfs;
mod junction_edges;

// Their data structures.
pub mod board;
pub mod cost;
pub mod compressed_graph;
mod biconnected;
mod turns;
mod lanes;
pub mod queue;
mod fixed_vec;

// Optimizations that change no answer. A first reading can skip them.
mod deepening;
mod manhattan;
mod batches;
mod delay_queue;

// The input, and `table[key]` for the types above.
pub mod read;
mod index;
