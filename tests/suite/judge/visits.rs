//! A budget of visits for each optimization. The counts are the same on every machine. A budget is
//! about 5% above its count, so lower it when a change reduces that count.

use super::deepening::generate_detours;
use crate::support::boards::{generate_random_walls, generate_ring, generate_spiral};
use crate::support::case::{Case, Grid, Query};
use crate::support::hard_boards::{
    generate_anti_bfs, generate_anti_spfa_case, generate_anti_spfa_turn_case,
    generate_ring_with_dead_ends,
};
use crate::support::library::parse_bytes;
use crate::support::rng::Rng;

fn count_visits(case: &Case) -> usize {
    let (_, visit_count) = huarongdao::solve(&parse_bytes(case.to_text().as_bytes()).unwrap());
    visit_count
}

#[test]
fn stays_within_visit_budgets() {
    let rng = &mut Rng(1);
    let add_queries =
        |grid: Grid, query_count| Case::with_random_queries(grid, query_count, &mut Rng(2));
    let add_nearby_queries =
        |grid: Grid, radius| Case::with_nearby_queries(grid, 1000, radius, &mut Rng(3));
    let mut mixed = add_nearby_queries(generate_random_walls(100, 100, 10, &mut Rng(4)), 3);
    mixed.queries.extend(add_queries(mixed.grid.clone(), 48).queries);
    let mut distant_blanks = add_nearby_queries(generate_random_walls(100, 100, 0, &mut Rng(5)), 3);
    for query in &mut distant_blanks.queries {
        query.blank = ((query.start.0 + 50) % 100, query.start.1);
    }
    let mut failures = Vec::new();
    for (optimization, case, budget) in [
        ("corridor compression", add_queries(generate_ring(30, 30, rng), 500), 68),
        ("blocks", add_queries(generate_random_walls(30, 30, 38, rng), 500), 3_860),
        ("local turns", add_queries(generate_random_walls(30, 30, 3, rng), 0), 730),
        ("bounded turn searches", add_queries(generate_random_walls(90, 90, 20, rng), 0), 200_000),
        ("copied turns", add_queries(generate_ring_with_dead_ends(60), 0), 13_800),
        ("Manhattan distances", add_queries(generate_random_walls(30, 30, 0, rng), 500), 35_900),
        ("lanes and batches", add_queries(generate_spiral(30, 30, rng), 500), 47_300),
        ("corrections first", add_queries(generate_random_walls(30, 30, 10, rng), 500), 70_800),
        ("delays in the BFS", add_queries(generate_anti_bfs(90), 0), 509_000),
        ("delays by slide cost", generate_anti_spfa_case(60, 500, rng), 198_000),
        ("delays by turn cost", generate_anti_spfa_turn_case(120, 100, rng), 489_000),
        ("delays off by default", add_queries(generate_ring_with_dead_ends(30), 500), 14_300),
        (
            "nearby queries",
            add_nearby_queries(generate_random_walls(100, 100, 10, rng), 3),
            286_000,
        ),
        (
            "nearby queries with detours",
            add_nearby_queries(generate_random_walls(100, 100, 30, rng), 3),
            441_000,
        ),
        (
            "radius from the distance",
            add_nearby_queries(generate_random_walls(200, 200, 10, rng), 20),
            3_500_000,
        ),
        ("nearby and distant queries", mixed, 631_000),
        ("base cost", distant_blanks, 136_000),
        ("skipped radius", generate_detours(68, 16), 13_900),
    ] {
        let visit_count = count_visits(&case);
        // The lower bound fails if a stage is missing from the count.
        if !(budget * 9 / 10..=budget).contains(&visit_count) {
            failures.push(format!("{optimization}: {visit_count} visits, budget {budget}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// A ring has one junction, so a pass has one or two visits. Only a large answer repeats its pass.
#[test]
fn tries_narrow_lanes_first() {
    let grid = Grid::from_fn(99, 99, |r, c| r % 98 == 0 || c % 98 == 0);
    // The answers are about 2,700, 46,000 and 76,000: one for each lane type.
    let visit_counts = [(0, 9), (22, 98), (98, 98)].map(|target| {
        let query = Query { blank: (0, 2), start: (0, 1), target };
        count_visits(&Case { grid: grid.clone(), queries: vec![query] })
    });
    assert!(visit_counts.is_sorted_by(|a, b| a < b), "{visit_counts:?}");
}
