//! The cost table: one row for the start, then one for the state after each slide.

use super::diagram::format_cell;
use crate::judge::board::{BySide, Side};
use crate::solution::{PathReconstructor, Solution, Walk};

/// The slides in a corridor all have one cost, so a longer run shows only its first and last.
const MAX_RUN_LENGTH: usize = 5;

const DIRECTION_NAMES: BySide<&str> = ["up", "right", "down", "left"];
const SIDE_LABELS: BySide<&str> = ["above it", "to its right", "below it", "to its left"];

const FOOTER: &str = "\
Before each slide, the blank walks to the cell that the piece will enter.
A row shows the piece and the blank after that slide.
Its total is the fewest moves to that cell and side: your dis[x][y][side].
";

pub fn format_table(
    reconstructor: &PathReconstructor,
    first_walk: Walk,
    solution: &Solution,
) -> String {
    let board = reconstructor.board();
    let mut piece = first_walk.piece;
    let mut total = 0;
    let mut text =
        format_row(["slide", "walk + slide", "piece is then at", "blank is then", "total"]);
    let blank = format!("at {}", format_cell(board, first_walk.blank));
    text += &format_row(["(start)", "", &format_cell(board, piece), &blank, "0"]);
    for (walk_length, slides) in split_runs(reconstructor, first_walk, solution) {
        let cost = format!("{walk_length} + 1");
        for (index, &slide) in slides.iter().enumerate() {
            piece = board.get_neighbour(piece, slide);
            total += walk_length + 1;
            if slides.len() <= MAX_RUN_LENGTH || index == 0 || index + 1 == slides.len() {
                let (direction, blank) = (DIRECTION_NAMES[slide], SIDE_LABELS[slide.reverse()]);
                text += &format_row([
                    direction,
                    &cost,
                    &format_cell(board, piece),
                    blank,
                    &total.to_string(),
                ]);
            } else if index == 1 {
                let omitted_count = slides.len() - 2;
                text +=
                    &format!("... {omitted_count} more slides along the corridor, {cost} each\n");
            }
        }
    }
    format!("{text}\n{FOOTER}")
}

/// Returns the slides in runs, each with the length of the walk before each of its slides. A run is
/// the slides out of one corridor's cells, or a single slide.
fn split_runs<'a>(
    reconstructor: &'a PathReconstructor,
    first_walk: Walk,
    solution: &'a Solution,
) -> Vec<(u32, &'a [Side])> {
    let board = reconstructor.board();
    let degrees = board.compute_degrees();
    let mut runs = vec![(first_walk.length, &solution.route[..1])];
    for segment in reconstructor.iter_segments(solution) {
        let mut piece = segment.turn.piece;
        let mut run_start = 0;
        for (run_end, &slide) in (1..).zip(segment.slides) {
            let next = board.get_neighbour(piece, slide);
            if degrees[piece] != 2 || degrees[next] != 2 || run_end == segment.slides.len() {
                runs.push((segment.turn.length, &segment.slides[run_start..run_end]));
                run_start = run_end;
            }
            piece = next;
        }
    }
    runs
}

fn format_row([slide, cost, piece, blank, total]: [&str; 5]) -> String {
    format!("{slide:7}  {cost:>12}   {piece:16}   {blank:13} {total:>10}\n")
}
