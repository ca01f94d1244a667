//! The state graph's edges at one junction, and the relaxation of its turns. The edges are stored
//! together, so that a visit reads few cache lines.

use super::board::{BySide, SIDES};
use super::compressed_graph::{Junction, State};
use super::cost::{Cost, INF};
use super::lanes::{LANE_COUNT, Lane, Lanes};
use super::state_graph::StateGraph;

pub struct JunctionEdges {
    /// One cost for each pair of sides.
    turns: [Cost; 6],
    /// For each edge: the cost of sliding along it, and the resulting state.
    pub slides: BySide<Cost>,
    pub ends: BySide<State>,
}

/// Returns a table indexed by junction. Costs are clamped to `max_cost`, so that they fit a lane.
pub fn build_junction_edges(graph: &StateGraph, max_cost: Cost) -> Vec<JunctionEdges> {
    let clamp = |cost: Cost| cost.min(max_cost);
    let mut table = Vec::new();
    for junction in (0..graph.turns.len()).map(Junction) {
        // A letter denotes a side: `ur` is the turn between up and right.
        let [[_, ur, ud, ul], [_, _, rd, rl], [_, _, _, dl], _] = graph.turns[junction];
        let turns = [clamp(ur), clamp(ud), clamp(ul), clamp(rd), clamp(rl), clamp(dl)];
        let mut edges = JunctionEdges { turns, slides: [INF; 4], ends: BySide::default() };
        for side in SIDES {
            let edge = graph.compressed.get_edges(junction)[side];
            edges.slides[side] = clamp(graph.compute_slide_cost(edge));
            edges.ends[side] = edge.end;
        }
        table.push(edges);
    }
    table
}

/// Turns are shortest paths, so two consecutive turns never improve on one. The sides are unrolled
/// because only this form vectorizes well, and it is inlined so that the costs stay in registers.
#[inline(always)]
pub fn relax_turns<L: Lane>(edges: &JunctionEdges, costs: &mut BySide<Lanes<L>>) {
    let turn = |pair: usize| L::from_cost(edges.turns[pair]);
    let [ur, ud, ul, rd, rl, dl] = [turn(0), turn(1), turn(2), turn(3), turn(4), turn(5)];
    let [Lanes(up), Lanes(right), Lanes(down), Lanes(left)] = costs;
    let add = L::saturating_add;
    for lane in 0..LANE_COUNT {
        let (u, r, d, l) = (up[lane], right[lane], down[lane], left[lane]);
        up[lane] = u.lane_min(add(r, ur)).lane_min(add(d, ud)).lane_min(add(l, ul));
        right[lane] = r.lane_min(add(u, ur)).lane_min(add(d, rd)).lane_min(add(l, rl));
        down[lane] = d.lane_min(add(u, ud)).lane_min(add(r, rd)).lane_min(add(l, dl));
        left[lane] = l.lane_min(add(u, ul)).lane_min(add(r, rl)).lane_min(add(d, dl));
    }
}
