//! The work of path reconstruction. `moves` and `explain` test its results.

use crate::support::case::Case;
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
