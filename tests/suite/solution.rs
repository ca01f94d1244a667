//! The work of path reconstruction. `moves` and `explain` test its results.

use crate::support::case::{Case, Grid, Query};
use crate::support::hard_boards::generate_ring_with_dead_ends;
use crate::support::library::parse_bytes;
use crate::support::rng::Rng;
use huarongdao::PathReconstructor;

/// Each segment costs one search around the ring.
#[test]
fn passes_dead_ends_in_one_segment() {
    let case = Case::with_random_queries(generate_ring_with_dead_ends(40), 50, &mut Rng(1));
    let puzzle = parse_bytes(case.to_text().as_bytes()).unwrap();
    let reconstructor = PathReconstructor::new(&puzzle.board);
    let mut solutions = reconstructor.find_solutions(&puzzle.queries).unwrap();
    solutions.retain(|solution| solution.route.len() > 20);
    assert!(solutions.len() > 5);
    for solution in &solutions {
        assert_eq!(reconstructor.iter_segments(solution).count(), 1);
    }
}

/// The blank needs no walk here, so only the routes count against the 32 MiB.
#[test]
fn counts_route_bytes_against_limit() {
    let grid = Grid::from_fn(300, 300, |r, c| r % 299 == 0 || c % 299 == 0);
    let query = Query { blank: (0, 1), start: (0, 0), target: (299, 299) };
    let max_query_count = (32 << 20) / (2 * 299);
    let case = Case { grid, queries: vec![query; max_query_count + 1] };
    let puzzle = parse_bytes(case.to_text().as_bytes()).unwrap();
    let reconstructor = PathReconstructor::new(&puzzle.board);
    assert!(reconstructor.find_solutions(&puzzle.queries[1..]).is_ok());
    assert_eq!(reconstructor.find_solutions(&puzzle.queries).err().unwrap().chunk_count, 2);
}
