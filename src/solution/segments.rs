//! A route after its first slide, split into segments. Before each slide, the blank turns from
//! behind the piece to its front. A cell is a link if the route's block has only two edges there:
//! a corridor cell, or a junction whose other edges are dead ends or lead to other blocks. A cycle
//! through one link contains the adjacent links too, so their turns all follow the same cycle.
//!
//! A segment is therefore all the slides out of consecutive links, or one slide out of another
//! cell. It needs one search for its cycle, however many dead ends it passes.

use super::walk::Walk;
use crate::judge::board::{Cell, Side};
use crate::judge::cost::Cost;
use crate::judge::state_graph::StateGraph;

pub struct Segment<'a> {
    /// The turn before the first slide.
    pub turn: Walk,
    /// The blank's side before that turn.
    pub from_side: Side,
    pub slides: &'a [Side],
}

pub struct Segments<'a> {
    graph: &'a StateGraph<'a>,
    route: &'a [Side],
    /// The index in `route` of the next slide, and the piece's cell before it.
    slide_index: usize,
    piece: Cell,
}

impl<'a> Segments<'a> {
    pub fn new(graph: &'a StateGraph, start: Cell, route: &'a [Side]) -> Segments<'a> {
        let mut segments = Segments { graph, route, slide_index: 0, piece: start };
        if !route.is_empty() {
            segments.apply_slide();
        }
        segments
    }

    fn apply_slide(&mut self) {
        self.piece =
            self.graph.compressed.board.get_neighbour(self.piece, self.route[self.slide_index]);
        self.slide_index += 1;
    }

    /// Requires a next slide, whose edge identifies the route's block.
    fn is_on_link(&self) -> bool {
        let StateGraph { compressed, blocks, .. } = self.graph;
        let block = blocks[compressed.edges[self.piece][self.route[self.slide_index]].end];
        compressed.iter_edges(self.piece).filter(|(_, edge)| blocks[edge.end] == block).count() == 2
    }

    /// Requires the piece on a junction.
    fn get_junction_turn_cost(&self, from: Side, to: Side) -> Cost {
        let compressed = &self.graph.compressed;
        let edge = compressed.edges[self.piece][to];
        // The reverse edge ends at the piece's junction.
        let junction = compressed.get_edge(edge.end).end.junction();
        self.graph.turns[junction][from][to]
    }
}

impl<'a> Iterator for Segments<'a> {
    type Item = Segment<'a>;

    fn next(&mut self) -> Option<Segment<'a>> {
        let (first_index, piece) = (self.slide_index, self.piece);
        let side = *self.route.get(first_index)?;
        let from_side = self.route[first_index - 1].reverse();
        let blank = self.graph.compressed.board.get_neighbour(piece, from_side);
        let starts_on_link = self.is_on_link();
        let Cost(length) = if starts_on_link {
            self.graph.get_corridor_turn_cost(self.graph.compressed.edges[piece][side])
        } else {
            self.get_junction_turn_cost(from_side, side)
        };
        let turn = Walk { blank, piece, side, length };
        self.apply_slide();
        while starts_on_link && self.slide_index < self.route.len() && self.is_on_link() {
            self.apply_slide();
        }
        Some(Segment { turn, from_side, slides: &self.route[first_index..self.slide_index] })
    }
}
