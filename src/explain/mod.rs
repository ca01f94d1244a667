//! `--explain`: a diagram of one query, followed by the cost of each slide or by the reason that
//! there is no solution.

mod diagram;
mod table;
mod unsolvable;

use self::diagram::{Diagram, format_cell};
use self::table::format_table;
use self::unsolvable::UnsolvableReason;
use crate::judge::board::Puzzle;
use crate::judge::cost::Cost;
use crate::solution::PathReconstructor;

pub fn explain_query(puzzle: &Puzzle, query_index: usize) -> String {
    let reconstructor = PathReconstructor::new(&puzzle.board);
    let query = puzzle.queries[query_index];
    let solution = reconstructor.find_solutions(&[query]).expect("one query fits").remove(0);
    let mut diagram = Diagram::new(&puzzle.board, query);
    let details = if let Some(first_walk) = solution.first_walk {
        diagram.mark_solution(&reconstructor, first_walk, &solution);
        format_table(&reconstructor, first_walk, &solution)
    } else if solution.answer == Cost(0) {
        "The piece starts on its target.\n".to_string()
    } else {
        let reason = UnsolvableReason::find(&reconstructor, query);
        if let UnsolvableReason::NoTurn { reachable_cells } = &reason {
            diagram.mark_reachable_cells(reachable_cells);
        }
        reason.format_message(query)
    };
    let [blank, start, target] =
        [query.blank, query.start, query.target].map(|cell| format_cell(&puzzle.board, cell));
    let (number, answer) = (query_index + 1, solution.answer.to_output_value());
    format!(
        "Query {number}: blank {blank}, start {start}, target {target}. Answer: {answer}\n\n\
         {diagram}\n{details}"
    )
}
