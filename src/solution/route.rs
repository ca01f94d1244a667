//! The piece's route, by backtracking from the target. A predecessor is a state whose cost, plus a
//! slide and a turn, equals the current cost. Time: O(length of the route).

use super::path::{Path, append_edge, reverse_path};
use crate::judge::blank_bfs::SideDistances;
use crate::judge::board::{Query, Side};
use crate::judge::compressed_graph::{Edge, State};
use crate::judge::cost::Cost;
use crate::judge::spfa::CostFn;
use crate::judge::state_graph::StateGraph;

/// Requires the results of stages 2 and 3 for a `query` whose piece moves.
pub fn reconstruct_route(
    graph: &StateGraph,
    query: Query,
    distances: SideDistances,
    answer: Cost,
    get_cost: CostFn,
) -> Path {
    let compressed = &graph.compressed;
    let mut reversed_route = Path::new();
    let mut cell = query.target;
    let mut cost = answer;
    // The state in which the piece leaves `cell`. At the target there is none, and so no turn.
    let mut state = None::<State>;
    loop {
        let is_optimal = |previous_cost: Cost, edge: Edge, entry_side: Side| {
            let turn = state.map_or(Cost(0), |state| graph.turns[state][entry_side]);
            previous_cost + graph.compute_slide_cost(edge) + turn == cost
        };
        for (side, edge) in compressed.iter_edges(query.start) {
            if let Some(length) = compressed.find_distance_along(edge, cell)
                && is_optimal(distances[side], Edge { length, ..edge }, edge.end.side())
            {
                let mut route = Path::with_capacity(length as usize + reversed_route.len());
                append_edge(compressed.board, query.start, side, length, &mut route);
                route.extend(reverse_path(&reversed_route));
                return route;
            }
        }
        let is_predecessor =
            |&(side, edge): &(Side, Edge)| is_optimal(get_cost(edge.end), edge, side);
        let predecessor = compressed.iter_edges(cell).find(is_predecessor);
        let (side, edge) = predecessor.expect("a finite cost has a predecessor");
        append_edge(compressed.board, cell, side, edge.length, &mut reversed_route);
        cell = compressed.cells[edge.end.junction()];
        cost = get_cost(edge.end);
        state = Some(edge.end);
    }
}
