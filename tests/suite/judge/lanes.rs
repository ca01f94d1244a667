//! Boundaries between batches, chunks and lane types.

use super::textbook::{solve_and_compare, solve_and_replay};
use crate::support::case::{Case, Grid, Point, Query};
use crate::support::rng::Rng;
use crate::support::{boards, hard_boards, library};

/// Returns a ring along the border, and its cells in order. Dead ends make every second cell of its
/// top row a junction.
fn generate_border_ring(size: usize) -> (Grid, Vec<Point>) {
    let last = size - 1;
    let grid = Grid::from_fn(size, size, |r, c| {
        r % last == 0 || c % last == 0 || r == 1 && c % 2 == 1 && (3..last - 2).contains(&c)
    });
    let get_point = |index: usize| {
        [
            (0, index % last),
            (index % last, last),
            (last, last - index % last),
            (last - index % last, 0),
        ][index / last]
    };
    (grid, (0..4 * last).map(get_point).collect())
}

/// `i16::MAX` and `u16::MAX`.
const LANE_MAXIMA: [usize; 2] = [32_767, 65_535];
const SIZE: usize = 100;
/// The cost of each slide around the ring but the first, including its turn.
const SLIDE_COST: usize = 4 * (SIZE - 1) - 1;

/// Queries with one start are searched in input order, or in its reverse. So as the large answer
/// takes each index of the input, it takes each lane of the first, second and last batch.
#[test]
fn widens_lanes_from_every_lane() {
    let (grid, cycle) = generate_border_ring(SIZE);
    let create_query =
        |slide_count: usize| Query { blank: cycle[1], start: cycle[0], target: cycle[slide_count] };
    for (lane_max, large_index) in LANE_MAXIMA
        .into_iter()
        .flat_map(|lane_max| (0..40).map(move |large_index| (lane_max, large_index)))
    {
        let max_slide_count = lane_max / SLIDE_COST + 1;
        let slide_counts: Vec<_> =
            (0..40)
                .map(|index| {
                    if index == large_index {
                        max_slide_count + 20
                    } else {
                        max_slide_count - index
                    }
                })
                .collect();
        let case = Case {
            grid: grid.clone(),
            queries: slide_counts.iter().copied().map(create_query).collect(),
        };
        let expected: String = slide_counts
            .iter()
            .map(|slide_count| format!("{}\n", 1 + (slide_count - 1) * SLIDE_COST))
            .collect();
        assert_eq!(library::solve_input(&case.to_text()), expected, "{lane_max} {large_index}");
    }
}

/// Each input has one query, so that no other query widens the lanes first.
#[test]
fn solves_answers_near_lane_maxima() {
    let (grid, cycle) = generate_border_ring(SIZE);
    for answer in LANE_MAXIMA.into_iter().flat_map(|lane_max| lane_max - 3..=lane_max + 3) {
        let query = Query {
            blank: cycle[answer % SLIDE_COST],
            start: cycle[0],
            target: cycle[answer / SLIDE_COST + 1],
        };
        assert_eq!(
            solve_and_compare(&Case { grid: grid.clone(), queries: vec![query] }),
            [answer as i64]
        );
    }
}

/// A lane stores the answer's excess over the blank's shortest walk. Here that walk leads to the
/// back of the piece, and the walk to its front is longer by an even `detour`.
#[test]
fn solves_excess_near_lane_maxima_with_distant_blank() {
    for excess in LANE_MAXIMA.into_iter().flat_map(|lane_max| lane_max - 1..=lane_max + 1) {
        let get_slide_cost = |size: usize| 4 * (size - 1) - 1;
        let get_detour = |size| (excess - 1) % get_slide_cost(size);
        let size =
            (SIZE..).find(|&size| get_detour(size) % 2 == 0 && get_detour(size) < 200).unwrap();
        let (grid, cycle) = generate_border_ring(size);
        let walk_length = (cycle.len() - 2 - get_detour(size)) / 2;
        let query = Query {
            blank: cycle[cycle.len() - 1 - walk_length],
            start: cycle[0],
            target: cycle[(excess - 1) / get_slide_cost(size) + 1],
        };
        let answers = solve_and_replay(&Case { grid, queries: vec![query] });
        assert_eq!(answers, [(walk_length + excess) as i64]);
    }
}

/// A saturated lane plus the last slide exceeds the lane maximum, but is less than the answer.
#[test]
fn solves_each_large_answer_as_single_query() {
    let mut rng = Rng(1);
    for grid in
        [boards::generate_ring(30, 30, &mut rng), hard_boards::generate_ring_with_dead_ends(40)]
    {
        let case = Case::with_random_queries(grid.clone(), 100, &mut rng);
        let answers = solve_and_compare(&case);
        assert!(answers.iter().filter(|&&answer| answer > 65_535).count() > 10);
        for (&query, answer) in case.queries.iter().zip(answers) {
            assert_eq!(
                library::solve_input(&Case { grid: grid.clone(), queries: vec![query] }.to_text()),
                format!("{answer}\n")
            );
        }
    }
}

#[test]
fn solves_multiple_chunks() {
    let mut rng = Rng(2);
    let answers = solve_and_compare(&Case::with_random_queries(
        boards::generate_random_walls(6, 7, 15, &mut rng),
        2 * (1 << 14) + 77,
        &mut rng,
    ));
    assert!(answers.iter().filter(|&&answer| answer > 0).count() > 1 << 14);
}
