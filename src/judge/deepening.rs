//! Iterative deepening. If most searches are short, their cost is independent of the board's size.
//! All three stages use it, and it changes no answer.
//!
//! A search with a cost limit uses that limit as its value for "unreached". No larger cost can then
//! improve a junction, so the queue runs empty early, and the hot loop needs no test for it. Each
//! cost below the limit is exact, because every prefix of its path is below the limit too.
//!
//! Each iteration has a radius, which grows geometrically, and the last has no limit. A search that
//! reaches its limit is repeated in a later iteration. A finite radius is used as follows:
//!
//! - A search is nearby if the Manhattan distance between its endpoints is below the radius, and
//!   also below the maximum radius divided by `NEARBY_RATIO`. The others wait.
//! - The iteration runs only if the nearby searches are the majority of those that remain.
//! - The largest finite radius is skipped if no search succeeded in the iteration before it. That
//!   does not apply to adjacent endpoints, as in a turn, because no wall can be between them.

use super::batches::{EndpointsFn, order_by_locality};
use super::compressed_graph::CompressedGraph;

/// Enough for the blank to bypass a few fixed cells, which is all that most turns need.
const MIN_RADIUS: usize = 11;
const RADIUS_GROWTH: usize = 3;
/// A radius must be this many times smaller than the number of junctions. Otherwise a pass over the
/// whole graph is about as cheap as the attempt.
const JUNCTION_RATIO: usize = 8;
/// A search gets a limit only if its distance is this many times smaller than the maximum radius.
/// A longer one covers so much of the board that a limit would save little.
const NEARBY_RATIO: usize = 6;

pub struct Iteration<'a> {
    /// The searches to run, in batch order.
    pub pending: &'a [usize],
    pub radius: u32,
    /// Receives the searches that need a larger radius.
    pub failed: &'a mut Vec<usize>,
}

/// Runs each of `searches` until it succeeds, or until it has run with the radius `u32::MAX`.
pub fn deepen_searches(
    graph: &CompressedGraph,
    mut searches: Vec<usize>,
    get_endpoints: EndpointsFn,
    run_iteration: &mut dyn FnMut(Iteration),
) {
    let diameter = graph.board.row_count + graph.board.column_count;
    let max_radius = diameter.min(graph.cells.len() / JUNCTION_RATIO);
    let max_distance = max_radius / NEARBY_RATIO;
    let mut radius = MIN_RADIUS;
    let mut radius_bound = max_radius;
    while radius < radius_bound {
        let mut nearby = Vec::new();
        let mut remaining = Vec::new();
        let mut are_all_adjacent = true;
        for &search in &searches {
            let distance = graph.board.compute_distance(get_endpoints(search));
            are_all_adjacent &= distance == 1;
            if distance < radius.min(max_distance) {
                nearby.push(search);
            } else {
                remaining.push(search);
            }
        }
        // A minority is cheaper in the batches of the others, which cover its area anyway.
        if nearby.len() > remaining.len() {
            let pending = &order_by_locality(graph, &nearby, get_endpoints);
            run_iteration(Iteration { pending, radius: radius as u32, failed: &mut remaining });
            // No success suggests a long wall between the endpoints. An attempt with the largest
            // radius would then cover most of the board, and probably fail too.
            let is_detour = remaining.len() == searches.len() && !are_all_adjacent;
            radius_bound = if is_detour { max_radius / RADIUS_GROWTH } else { max_radius };
            searches = remaining;
        }
        radius *= RADIUS_GROWTH;
    }
    let pending = &order_by_locality(graph, &searches, get_endpoints);
    run_iteration(Iteration { pending, radius: u32::MAX, failed: &mut searches });
}
