//! The blank's BFS, for stages 1 and 2: its distance to each side of a stationary piece.
//!
//! Unlike a plain BFS, it visits a junction again if a lane improves there, because edges differ in
//! length and lanes have different sources. A pass usually takes O(junctions).

use super::board::{BySide, Cell};
use super::compressed_graph::{CompressedGraph, Edge, Junction, State};
use super::cost::{Cost, INF};
use super::deepening::deepen_searches;
use super::lanes::{LANE_COUNT, Lane, Lanes};
use super::queue::Queue;

#[derive(Clone, Copy)]
pub struct Position {
    pub blank: Cell,
    pub piece: Cell,
}

/// The blank's distance to each side of the piece.
pub type SideDistances = BySide<Cost>;
pub const ALL_UNREACHABLE: SideDistances = [INF; 4];
/// Returns the blank's distance to a junction.
pub type DistanceFn<'a> = &'a dyn Fn(Junction) -> Cost;

/// No distance is this large, even on 300 * 300 = 90,000 cells. A shortest path of `k` cells is
/// never adjacent to itself, so each of them has at least 2 neighbours off the path: `2k` in total.
/// Each other cell is counted at most 4 times, and each of the 1,200 border cells at most once. So
/// `2k <= 4 * (90,000 - k) + 1,200`, and `k <= 60,200`. The same holds for a corridor.
const INF_DISTANCE: u16 = u16::MAX;

/// An edge of a junction, with its length in each lane.
struct LaneEdge {
    end: State,
    lengths: Lanes<u16>,
}
type LaneEdges = BySide<LaneEdge>;

/// Takes a search and its distances. Returns `true` if they are sufficient, or `false` to repeat
/// the search with a larger radius. A finite distance is exact, and `INF` means unreachable or
/// beyond the radius. Only path reconstruction uses the `DistanceFn`.
type ResultFn<'a> = &'a mut dyn FnMut(usize, SideDistances, DistanceFn) -> bool;

/// Calls `on_result` at least once for each of `searches`, and returns the number of visits.
pub fn run_blank_bfs(
    graph: &CompressedGraph,
    searches: Vec<usize>,
    get_position: &dyn Fn(usize) -> Position,
    on_result: ResultFn,
) -> usize {
    if searches.is_empty() {
        return 0;
    }
    let mut edges = build_lane_edges(graph);
    // A level is one step, and the first step of an edge needs no delay.
    let get_delay = |state| graph.get_edge(state).length - 1;
    let get_endpoints = |search| {
        let Position { blank, piece } = get_position(search);
        (blank, piece)
    };
    let mut visit_count = 0;
    deepen_searches(graph, searches, &get_endpoints, &mut |iteration| {
        let limit = iteration.radius.min(u32::from(INF_DISTANCE)) as u16;
        let mut queue = Queue::new(edges.len(), &get_delay);
        let unreached = Lanes([limit; LANE_COUNT]);
        let mut distances = vec![unreached; edges.len()];
        for batch in iteration.pending.chunks(LANE_COUNT) {
            for (lane, &search) in batch.iter().enumerate() {
                let position = get_position(search);
                disable_edges(graph, position.piece, lane, &mut edges);
                push_sources(graph, position, lane, &mut distances, &mut queue);
            }
            run_pass(&edges, &mut distances, &mut queue);
            for (lane, &search) in batch.iter().enumerate() {
                let position = get_position(search);
                let get_distance = |junction: Junction| match distances[junction].0[lane] {
                    distance if distance < limit => distance.to_cost(),
                    _ => INF,
                };
                let side_distances = compute_side_distances(graph, position, &get_distance);
                if !on_result(search, side_distances, &get_distance) {
                    iteration.failed.push(search);
                }
                restore_edges(graph, position.piece, lane, &mut edges);
            }
            visit_count += queue.end_pass(&mut distances, unreached);
        }
    });
    visit_count
}

fn build_lane_edges(graph: &CompressedGraph) -> Vec<LaneEdges> {
    let broadcast =
        |Edge { end, length }| LaneEdge { end, lengths: Lanes([length as u16; LANE_COUNT]) };
    let mut edges = Vec::new();
    for &cell in &graph.cells {
        let [up, right, down, left] = graph.edges[cell];
        edges.push([broadcast(up), broadcast(right), broadcast(down), broadcast(left)]);
    }
    edges
}

/// The blank cannot cross `piece`, so every edge that leads to it is disabled in its `lane`.
fn disable_edges(graph: &CompressedGraph, piece: Cell, lane: usize, edges: &mut [LaneEdges]) {
    for (_, edge) in graph.iter_edges(piece) {
        edges[edge.end].lengths.0[lane] = INF_DISTANCE;
    }
}

fn restore_edges(graph: &CompressedGraph, piece: Cell, lane: usize, edges: &mut [LaneEdges]) {
    for (_, edge) in graph.iter_edges(piece) {
        edges[edge.end].lengths.0[lane] = graph.get_edge(edge.end).length as u16;
    }
}

/// The sources are the ends of the blank's edges that do not contain the piece.
fn push_sources(
    graph: &CompressedGraph,
    position: Position,
    lane: usize,
    distances: &mut [Lanes<u16>],
    queue: &mut Queue,
) {
    for (_, edge) in graph.iter_edges(position.blank) {
        if graph.find_distance_along(edge, position.piece).is_none() {
            distances[edge.end.junction()].relax_lane(lane, Cost(edge.length));
            queue.push_if(true, edge.end);
        }
    }
}

/// Not inlined, so that the hot loop does not share registers with its caller.
#[inline(never)]
fn run_pass(edges: &[LaneEdges], distances: &mut [Lanes<u16>], queue: &mut Queue) {
    while let Some(junction) = queue.pop() {
        let current = distances[junction];
        for edge in &edges[junction] {
            let next = &mut distances[edge.end.junction()];
            let has_improved = next.relax(&current, |lane| edge.lengths.0[lane]);
            queue.push_if(has_improved, edge.end);
        }
    }
}

/// The blank approaches a side along that side's edge, and stops one step before the piece.
fn compute_side_distances(
    graph: &CompressedGraph,
    position: Position,
    get_distance: DistanceFn,
) -> SideDistances {
    let mut distances = ALL_UNREACHABLE;
    for (side, edge) in graph.iter_edges(position.piece) {
        distances[side] = match graph.find_distance_along(edge, position.blank) {
            Some(distance) => Cost(distance - 1),
            None => get_distance(edge.end.junction()) + Cost(edge.length - 1),
        };
    }
    distances
}
