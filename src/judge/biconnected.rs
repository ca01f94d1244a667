//! Biconnected components, or blocks: two corridors share a block if some cycle contains both.
//!
//! The path of a turn and the piece's cell form a cycle, so the piece leaves each cell in the block
//! by which it entered. After its first slide, it therefore never leaves its block.

use super::board::{BySide, SIDES};
use super::compressed_graph::{CompressedGraph, State};

/// A block is identified by one of its states.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Block(State);

/// Returns the block of each state's edge, by Tarjan's low-link algorithm. O(junctions).
pub fn find_blocks(graph: &CompressedGraph) -> Vec<BySide<Block>> {
    let (order, depth) = build_dfs_tree(graph);
    let low = compute_low_links(graph, &order, &depth);
    let mut blocks = vec![BySide::default(); order.len()];
    // The block of the tree edge from each junction to its parent. A root's entry is never read.
    let mut parent_blocks = vec![Block::default(); order.len()];
    for &to_parent in &order {
        let current = to_parent.junction();
        let parent = graph.get_edge(to_parent).end.junction();
        // A back edge from the subtree to above `parent` closes a cycle through the parent's block.
        let has_back_edge = low[current] + 1 < depth[current];
        let block = if has_back_edge { parent_blocks[parent] } else { Block(to_parent) };
        parent_blocks[current] = block;
        for side in SIDES {
            let end = graph.get_edges(current)[side].end;
            if end.junction() == current {
                // A closed side or a self-loop is a block by itself.
                blocks[current][side] = Block(end.min(State::new(current, side)));
            } else if depth[end.junction()] < depth[current] {
                // Any other edge is in the block of its deeper end.
                blocks[current][side] = block;
                blocks[end] = block;
            }
        }
    }
    blocks
}

/// Returns the junctions in DFS preorder, each with the side towards its parent, and their 1-based
/// depths. It uses an explicit stack, because recursion could overflow the call stack.
fn build_dfs_tree(graph: &CompressedGraph) -> (Vec<State>, Vec<usize>) {
    let mut order = Vec::new();
    let mut depth = vec![0; graph.cells.len()];
    // The stack initially holds every state, so that each connected component gets a root. A root
    // has no parent: its side leads to a junction of the same component, which still has depth 0,
    // so the general rule assigns depth 1.
    let mut stack = graph.list_states();
    while let Some(to_parent) = stack.pop() {
        let current = to_parent.junction();
        if depth[current] == 0 {
            depth[current] = depth[graph.get_edge(to_parent).end.junction()] + 1;
            order.push(to_parent);
            for edge in graph.get_edges(current) {
                stack.push(edge.end);
            }
        }
    }
    (order, depth)
}

/// Returns, for each junction, the minimum depth that one edge reaches from its subtree.
fn compute_low_links(graph: &CompressedGraph, order: &[State], depth: &[usize]) -> Vec<usize> {
    let mut low = vec![usize::MAX; order.len()];
    for state in order.iter().rev() {
        let current = state.junction();
        for edge in graph.get_edges(current) {
            // Only neighbours in the subtree have a low link yet.
            let next = edge.end.junction();
            low[current] = low[current].min(low[next]).min(depth[next]);
        }
    }
    low
}
