//! The blank's paths: the blank's BFS, and then backtracking along its distances.

use super::path::{Path, append_edge, reverse_path};
use crate::judge::blank_bfs::{DistanceFn, Position, run_blank_bfs};
use crate::judge::board::{Cell, Side};
use crate::judge::compressed_graph::Edge;
use crate::judge::cost::{Cost, INF};
use crate::judge::state_graph::StateGraph;

/// The endpoints and the length of a shortest path of the blank to one side of the piece.
#[derive(Clone, Copy)]
pub struct Walk {
    pub blank: Cell,
    pub piece: Cell,
    pub side: Side,
    pub length: u32,
}

/// Returns the steps of each walk. The setup takes O(junctions), so a call should have many
/// `walks`.
pub fn reconstruct_blank_paths(graph: &StateGraph, walks: &[Walk]) -> Vec<Path> {
    let mut paths = vec![Path::new(); walks.len()];
    let get_position =
        |index: usize| Position { blank: walks[index].blank, piece: walks[index].piece };
    let searches = (0..walks.len()).filter(|&index| walks[index].length > 0).collect();
    run_blank_bfs(
        &graph.compressed,
        searches,
        &get_position,
        &mut |index, distances, get_distance| {
            let is_reached = distances[walks[index].side] < INF;
            if is_reached {
                paths[index] = reconstruct_blank_path(graph, walks[index], get_distance);
            }
            is_reached
        },
    );
    paths
}

fn reconstruct_blank_path(graph: &StateGraph, walk: Walk, get_distance: DistanceFn) -> Path {
    let compressed = &graph.compressed;
    // Backtracking starts at the piece's own cell, which is one step beyond the walk.
    let mut cell = walk.piece;
    let mut side = walk.side;
    let mut remaining = walk.length + 1;
    let mut reversed_path = Path::with_capacity(remaining as usize);
    loop {
        let edge = compressed.edges[cell][side];
        append_edge(compressed.board, cell, side, edge.length.min(remaining), &mut reversed_path);
        if remaining <= edge.length {
            return reverse_path(&reversed_path[1..]).collect();
        }
        cell = compressed.cells[edge.end.junction()];
        remaining -= edge.length;
        let is_predecessor = |&(_, edge): &(Side, Edge)| {
            let is_shortest = compressed.find_distance_along(edge, walk.blank) == Some(remaining)
                || Cost(edge.length) + get_distance(edge.end.junction()) == Cost(remaining);
            is_shortest
                && compressed
                    .find_distance_along(edge, walk.piece)
                    .is_none_or(|distance| remaining < distance)
        };
        let predecessor = compressed.iter_edges(cell).find(is_predecessor);
        (side, _) = predecessor.expect("a finite distance has a predecessor");
    }
}
