//! Stage 2: for each query, the blank's distance to each side of the start.
//!
//! A side is feasible if the piece has to move, and can reach the target after a slide to that
//! side. The feasible sides are connected to each other without the start, and to no other side, so
//! the blank reaches either all of them or none. In the second case the result is
//! `ALL_UNREACHABLE`, so a query with any other result has an answer.

use super::blank_bfs::{ALL_UNREACHABLE, Position, SideDistances, run_blank_bfs};
use super::board::{BySide, Query, SIDES};
use super::cost::INF;
use super::manhattan::compute_manhattan_distances;
use super::state_graph::StateGraph;

const NO_SIDES: BySide<bool> = [false; 4];

/// Returns the distances for each query, and the number of visits.
pub fn search_blank_to_neighbours(
    graph: &StateGraph,
    queries: &[Query],
) -> (Vec<SideDistances>, usize) {
    let compressed = &graph.compressed;
    let get_position =
        |index: usize| Position { blank: queries[index].blank, piece: queries[index].start };
    let mut results = vec![ALL_UNREACHABLE; queries.len()];
    let mut masks = vec![NO_SIDES; queries.len()];
    let mut searches = Vec::new();
    for (index, query) in queries.iter().enumerate() {
        masks[index] = find_feasible_sides(graph, query);
        if masks[index] != NO_SIDES {
            match compute_manhattan_distances(compressed.board, get_position(index)) {
                // Without fixed cells nearby, all open sides are connected, and so are feasible.
                Some(distances) => results[index] = distances,
                None => searches.push(index),
            }
        }
    }
    let visit_count =
        run_blank_bfs(compressed, searches, &get_position, &mut |index, distances, _| {
            let mut is_complete = true;
            for side in SIDES {
                match (masks[index][side], distances[side] < INF) {
                    // No larger radius would reach a feasible side.
                    (false, true) => return true,
                    (true, false) => is_complete = false,
                    _ => {}
                }
            }
            results[index] = distances;
            is_complete
        });
    (results, visit_count)
}

/// Returns a mask that is `true` for each feasible side. O(1).
pub fn find_feasible_sides(
    graph: &StateGraph,
    &Query { start, target, .. }: &Query,
) -> BySide<bool> {
    let compressed = &graph.compressed;
    let mut mask = NO_SIDES;
    for (side, edge) in compressed.iter_edges(start) {
        let reaches_target = if graph.get_corridor_turn_cost(edge) == INF {
            // Without a cycle there is no turn, so the piece slides only once.
            compressed.find_distance_along(edge, target) == Some(1)
        } else {
            // The piece can reach every cell of its block.
            let block = graph.blocks[edge.end];
            compressed.iter_edges(target).any(|(_, entry)| graph.blocks[entry.end] == block)
        };
        mask[side] = reaches_target && start != target;
    }
    mask
}
