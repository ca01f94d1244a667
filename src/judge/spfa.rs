//! Stage 3: SPFA. A visit relaxes every turn at a junction, then every slide out of it, and queues
//! the far junction again if any lane improves. A pass usually takes O(junctions).
//!
//! Every path of a query begins with a walk of the blank. The shortest such walk is the query's
//! base cost, and a lane stores only the excess over it. So a distant blank does not count against
//! the radius, or against the range of the lane type.

use super::blank_bfs::{ALL_UNREACHABLE, SideDistances};
use super::board::{BySide, Cell, Query, SIDES};
use super::compressed_graph::{Edge, State};
use super::cost::{Cost, INF, find_min_cost};
use super::deepening::{Iteration, deepen_searches};
use super::junction_edges::{JunctionEdges, build_junction_edges, relax_turns};
use super::lanes::{LANE_COUNT, Lane, Lanes};
use super::queue::Queue;
use super::state_graph::StateGraph;

/// One straight slide with its turn, on an open board. It converts radii and delays to costs.
const STRAIGHT_SLIDE_COST: u32 = 5;

/// Returns the minimum cost of a state: the textbook's `dis`.
pub type CostFn<'a> = &'a dyn Fn(State) -> Cost;
/// Takes a query's index, its answer and its costs. Only path reconstruction uses the costs.
type ResultFn<'a> = &'a mut dyn FnMut(usize, Cost, CostFn);

/// Calls `on_result` once for each solvable query, given the `distances` from stage 2. Returns the
/// number of visits.
pub fn run_spfa(
    graph: &StateGraph,
    queries: &[Query],
    distances: &[SideDistances],
    on_result: ResultFn,
) -> usize {
    let mut searches = Vec::new();
    for (index, query) in queries.iter().enumerate() {
        if query.start == query.target {
            on_result(index, Cost(0), &|_| INF);
        } else if distances[index] != ALL_UNREACHABLE {
            searches.push(index);
        }
    }
    let get_endpoints = |index: usize| (queries[index].start, queries[index].target);
    let mut visit_count = 0;
    // The fastest lane type is used first, until an answer saturates it.
    let solvers =
        [solve_with_lane_type::<i16>, solve_with_lane_type::<u16>, solve_with_lane_type::<u32>];
    deepen_searches(&graph.compressed, searches, &get_endpoints, &mut |mut iteration| {
        for solve in solvers {
            if !iteration.pending.is_empty() {
                visit_count += solve(graph, queries, distances, &mut iteration, on_result);
            }
        }
    });
    visit_count
}

/// Runs and removes the pending searches, up to the first whose answer saturates `L`. Returns the
/// number of visits.
fn solve_with_lane_type<L: Lane>(
    graph: &StateGraph,
    queries: &[Query],
    distances: &[SideDistances],
    iteration: &mut Iteration,
    on_result: ResultFn,
) -> usize {
    let edges = build_junction_edges(graph, L::MAX_COST);
    let get_delay = |state| compute_delay(graph, &edges, state);
    let mut queue = Queue::new(edges.len(), &get_delay);
    let limit = Cost(iteration.radius.saturating_mul(STRAIGHT_SLIDE_COST)).min(L::MAX_COST);
    let unreached = [Lanes([L::from_cost(limit); LANE_COUNT]); 4];
    let mut costs = vec![unreached; edges.len()];
    let mut visit_count = 0;
    for batch in iteration.pending.chunks(LANE_COUNT) {
        for (lane, &index) in batch.iter().enumerate() {
            let start = queries[index].start;
            push_sources(graph, start, &distances[index], lane, &mut costs, &mut queue);
        }
        run_pass(&edges, &mut costs, &mut queue);
        for (lane, &index) in batch.iter().enumerate() {
            let base_cost = find_min_cost(&distances[index]);
            let get_cost = |state: State| base_cost + costs[state].0[lane].to_cost();
            let answer = compute_target_cost(graph, &queries[index], &distances[index], &get_cost);
            if answer < base_cost + limit {
                on_result(index, answer, &get_cost);
            } else if limit < L::MAX_COST {
                iteration.failed.push(index);
            } else {
                return visit_count + queue.end_pass(&mut costs, unreached);
            }
            iteration.pending = &iteration.pending[1..];
        }
        visit_count += queue.end_pass(&mut costs, unreached);
    }
    visit_count
}

/// `start` may be inside a corridor, so the sources are the ends of its edges.
fn push_sources<L: Lane>(
    graph: &StateGraph,
    start: Cell,
    distances: &SideDistances,
    lane: usize,
    costs: &mut [BySide<Lanes<L>>],
    queue: &mut Queue,
) {
    let base_cost = find_min_cost(distances);
    for (side, edge) in graph.compressed.iter_edges(start) {
        // Here `edge.end` is the piece that has arrived, with the blank behind it.
        let cost = distances[side] + graph.compute_slide_cost(edge);
        if cost < INF {
            costs[edge.end].relax_lane(lane, Cost(cost.0 - base_cost.0));
            queue.push_if(true, edge.end);
        }
    }
}

/// Not inlined, so that the hot loop does not share registers with its caller.
#[inline(never)]
fn run_pass<L: Lane>(edges: &[JunctionEdges], costs: &mut [BySide<Lanes<L>>], queue: &mut Queue) {
    while let Some(junction) = queue.pop() {
        let edges = &edges[junction];
        relax_turns(edges, &mut costs[junction]);
        for side in SIDES {
            let current = costs[junction][side];
            let slide = L::from_cost(edges.slides[side]);
            let has_improved = costs[edges.ends[side]].relax(&current, |_| slide);
            queue.push_if(has_improved, edges.ends[side]);
        }
    }
}

/// The target may be inside a corridor. The piece comes from a junction, or directly from the
/// start.
fn compute_target_cost(
    graph: &StateGraph,
    query: &Query,
    distances: &SideDistances,
    get_cost: CostFn,
) -> Cost {
    let compressed = &graph.compressed;
    let mut best = INF;
    for (_, edge) in compressed.iter_edges(query.target) {
        // Here `edge.end` is the piece about to leave that junction, with the blank ahead of it.
        // It slides along the target's edge in reverse, which has the same cost.
        best = best.min(get_cost(edge.end) + graph.compute_slide_cost(edge));
    }
    for (side, edge) in compressed.iter_edges(query.start) {
        if let Some(length) = compressed.find_distance_along(edge, query.target) {
            best = best.min(distances[side] + graph.compute_slide_cost(Edge { length, ..edge }));
        }
    }
    best
}

/// The delay grows with the cost of the edge by which the piece reached `state`. An edge of length
/// 1 has slide cost 1, but the turn after it may still follow a long cycle.
fn compute_delay(graph: &StateGraph, edges: &[JunctionEdges], state: State) -> u32 {
    let slide = edges[state.junction()].slides[state.side()];
    let cost = match graph.get_corridor_turn_cost(graph.compressed.get_edge(state)) {
        INF => slide,
        turn => slide.max(turn),
    };
    cost.0 / STRAIGHT_SLIDE_COST
}
