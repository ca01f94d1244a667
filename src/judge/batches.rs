//! Greedy clustering of searches into batches. If the sources of a batch are close together, its
//! lanes share one frontier, and a pass visits a junction little more than once. Any order produces
//! the same answers.

use super::board::Cell;
use super::compressed_graph::{CompressedGraph, Junction};
use super::lanes::LANE_COUNT;

const NONE: usize = usize::MAX;

/// Returns the source and the destination of a search.
pub type EndpointsFn<'a> = &'a dyn Fn(usize) -> (Cell, Cell);

/// Orders `searches` so that each batch holds the pending searches that a BFS finds first.
pub fn order_by_locality(
    graph: &CompressedGraph,
    searches: &[usize],
    get_endpoints: EndpointsFn,
) -> Vec<usize> {
    // The pending searches of each junction, as linked lists of indices into `searches`.
    let mut first = vec![NONE; graph.cells.len()];
    let mut next = Vec::new();
    for &search in searches {
        let (source, _) = get_endpoints(search);
        // An isolated cell has no edge, and may be assigned to any junction.
        let edge = graph.iter_edges(source).next();
        let junction = edge.map_or(Junction(0), |(_, edge)| edge.end.junction());
        next.push(first[junction]);
        first[junction] = next.len() - 1;
    }
    let mut order = Vec::new();
    let mut queue = Vec::new();
    // The last batch whose BFS reached each junction, so that nothing needs to be cleared.
    let mut visited_by = vec![NONE; first.len()];
    for root in (0..first.len()).map(Junction) {
        while first[root] != NONE {
            let batch_index = order.len() / LANE_COUNT;
            queue.clear();
            queue.push(root);
            visited_by[root] = batch_index;
            let mut head = 0;
            while head < queue.len() && order.len() / LANE_COUNT == batch_index {
                let junction = queue[head];
                let index = first[junction];
                if index != NONE {
                    order.push(searches[index]);
                    first[junction] = next[index];
                    continue;
                }
                for edge in graph.get_edges(junction) {
                    let neighbour = edge.end.junction();
                    if visited_by[neighbour] != batch_index {
                        visited_by[neighbour] = batch_index;
                        queue.push(neighbour);
                    }
                }
                head += 1;
            }
        }
    }
    order
}
