//! Stage 1: the state graph. Turn costs depend only on the board, so they are computed once.
//!
//! A turn's cost comes from the first of three sources that has it: the 8 cells around the piece,
//! an equal turn at an earlier junction, or the blank's BFS.

use super::biconnected::{Block, find_blocks};
use super::blank_bfs::{Position, run_blank_bfs};
use super::board::{Board, BySide, SIDES, Side};
use super::compressed_graph::{CompressedGraph, Edge, State};
use super::cost::{Cost, INF, find_min_cost};
use super::turns::{Turns, compute_local_turns, update_turn_cost};

pub struct StateGraph<'a> {
    pub compressed: CompressedGraph<'a>,
    /// Indexed by state.
    pub blocks: Vec<BySide<Block>>,
    /// Indexed by junction.
    pub turns: Vec<Turns>,
}

impl<'a> StateGraph<'a> {
    /// Returns the graph and the number of visits.
    pub fn build(board: &'a Board) -> (StateGraph<'a>, usize) {
        let compressed = CompressedGraph::new(board);
        let blocks = find_blocks(&compressed);
        let mut turns = Vec::new();
        for &cell in &compressed.cells {
            turns.push(compute_local_turns(board, cell));
        }
        let states = compressed.list_states();
        let mut graph = StateGraph { compressed, blocks, turns };
        let visit_count = graph.search_turns(&states);
        graph.copy_turns(&states);
        (graph, visit_count)
    }

    /// Runs one BFS for each state with a turn that is unknown and cannot be copied. Returns the
    /// number of visits.
    fn search_turns(&mut self, states: &[State]) -> usize {
        let mut searches = Vec::new();
        for (search, &from) in states.iter().enumerate() {
            let is_unknown = has_unknown_turn(&self.blocks, &self.turns, from);
            if is_unknown && self.find_equal_turn(from).is_none() {
                searches.push(search);
            }
        }
        let StateGraph { compressed, blocks, turns } = self;
        let get_position = |search: usize| {
            let piece = compressed.cells[states[search].junction()];
            Position { blank: compressed.board.get_neighbour(piece, states[search].side()), piece }
        };
        run_blank_bfs(compressed, searches, &get_position, &mut |search, distances, _| {
            let from = states[search];
            for to in SIDES {
                update_turn_cost(&mut turns[from.junction()], from.side(), to, distances[to]);
            }
            !has_unknown_turn(blocks, turns, from)
        })
    }

    /// If a block has only two edges at a junction, a cycle through one contains the other. So the
    /// turn there equals the turn in either corridor, and a copy saves a search around a long
    /// cycle. Returns the side at which the turn ends, and the edge to copy its cost from.
    fn find_equal_turn(&self, from: State) -> Option<(Side, Edge)> {
        let mut other_sides = SIDES.iter().filter(|&&to| has_turn(&self.blocks, from, to));
        let to = *other_sides.next()?;
        let third_side = other_sides.next();
        let edges = self.compressed.get_edges(from.junction());
        for source in [edges[from.side()], edges[to]] {
            // Copies are made in index order, so only an earlier junction is certainly complete.
            if third_side.is_none() && source.end.junction() < from.junction() {
                return Some((to, source));
            }
        }
        None
    }

    fn copy_turns(&mut self, states: &[State]) {
        for &from in states {
            if let Some((to, source)) = self.find_equal_turn(from) {
                let cost = self.get_corridor_turn_cost(source);
                update_turn_cost(&mut self.turns[from.junction()], from.side(), to, cost);
            }
        }
    }

    /// Wherever the piece is in a corridor, the blank must follow the shortest cycle through that
    /// corridor. So all its turns have one cost, which is also the minimum turn cost at its end.
    /// Returns `INF` if the corridor is on no cycle.
    pub fn get_corridor_turn_cost(&self, edge: Edge) -> Cost {
        find_min_cost(&self.turns[edge.end])
    }

    /// Returns the cost of moving the piece along `edge`, with the blank initially ahead of it: one
    /// slide for each step, and one turn between consecutive slides.
    pub fn compute_slide_cost(&self, edge: Edge) -> Cost {
        if edge.length == 0 {
            return INF;
        }
        let total_turn_cost = self.get_corridor_turn_cost(edge).0.saturating_mul(edge.length - 1);
        Cost(edge.length) + Cost(total_turn_cost)
    }
}

/// Turns are symmetric, so each is assigned only to the smaller of its two sides.
fn has_unknown_turn(blocks: &[BySide<Block>], turns: &[Turns], from: State) -> bool {
    let is_unknown = |to| has_turn(blocks, from, to) && turns[from][to] == INF;
    SIDES.iter().any(|&to| to > from.side() && is_unknown(to))
}

/// Two sides have a turn between them if and only if they are in the same block.
fn has_turn(blocks: &[BySide<Block>], from: State, to: Side) -> bool {
    to != from.side() && blocks[from.junction()][to] == blocks[from]
}
