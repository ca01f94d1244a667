//! The board at two characters per cell, with a legend. It is all ASCII, because Unicode arrows
//! have double width in many Chinese terminals.

use crate::judge::board::{Board, BySide, Cell, Query};
use crate::solution::{MAX_PATH_BYTES, PathReconstructor, Solution, Walk};
use std::fmt::{self, Display, Formatter};

const ARROWS: BySide<char> = ['^', '>', 'v', '<'];

/// The symbols of each mark and its description, in legend order.
const MARK_LEGEND: [(&str, &str); 3] = [
    ("^>v<", "the piece's route"),
    ("+", "the blank passes here"),
    ("o", "the piece can move here"),
];

/// Returns `(row, column)`, as in the parser's messages.
pub fn format_cell(board: &Board, cell: Cell) -> String {
    let (row, column) = board.get_coordinates(cell);
    format!("({row}, {column})")
}

pub struct Diagram<'a> {
    board: &'a Board,
    query: Query,
    /// Indexed by cell. The blank, the start and the target are drawn over these.
    marks: Vec<char>,
}

impl<'a> Diagram<'a> {
    pub fn new(board: &'a Board, query: Query) -> Diagram<'a> {
        let marks =
            board.movable.iter().map(|&is_movable| if is_movable { '.' } else { '#' }).collect();
        Diagram { board, query, marks }
    }

    /// An optimal route leaves no cell twice, so one arrow per cell shows all of it.
    pub fn mark_solution(
        &mut self,
        reconstructor: &PathReconstructor,
        first_walk: Walk,
        solution: &Solution,
    ) {
        let mut walks = vec![first_walk];
        walks.extend(reconstructor.iter_segments(solution).map(|segment| segment.turn));
        // The paths of a chunk fit in memory even if each visits every cell.
        for chunk in walks.chunks(MAX_PATH_BYTES / self.marks.len()) {
            self.mark_walks(reconstructor, chunk);
        }
        let mut cell = self.query.start;
        for &slide in &solution.route {
            self.marks[cell] = ARROWS[slide];
            cell = self.board.get_neighbour(cell, slide);
        }
    }

    fn mark_walks(&mut self, reconstructor: &PathReconstructor, walks: &[Walk]) {
        for (walk, path) in walks.iter().zip(reconstructor.reconstruct_blank_paths(walks)) {
            let mut cell = walk.blank;
            for step in path {
                cell = self.board.get_neighbour(cell, step);
                self.marks[cell] = '+';
            }
        }
    }

    pub fn mark_reachable_cells(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.marks[cell] = 'o';
        }
    }

    fn get_symbol(&self, cell: Cell) -> char {
        match (cell == self.query.blank, cell == self.query.start, cell == self.query.target) {
            (true, _, true) | (_, true, true) => '@',
            (true, _, _) => 'E',
            (_, true, _) => 'S',
            (_, _, true) if self.board.movable[cell] => 'T',
            (_, _, true) => 'X',
            _ => self.marks[cell],
        }
    }

    fn get_query_legend(&self) -> &'static str {
        match self.get_symbol(self.query.target) {
            'T' => "E blank  S start  T target",
            'X' => "E blank  S start  X target, on a fixed cell",
            _ if self.query.target == self.query.blank => "@ blank and target  S start",
            _ => "E blank  @ start and target",
        }
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Board { row_count, column_count, stride, .. } = *self.board;
        let margin = row_count.to_string().len();
        // Column numbers are written vertically, one digit per line.
        for divisor in [100, 10, 1].into_iter().filter(|&divisor| divisor <= column_count) {
            write!(f, "{:margin$} ", "")?;
            for column in 1..=column_count {
                match column / divisor {
                    0 => write!(f, "  ")?,
                    quotient => write!(f, " {}", quotient % 10)?,
                }
            }
            writeln!(f)?;
        }
        let symbols: Vec<_> = self.board.iter_cells().map(|cell| self.get_symbol(cell)).collect();
        for (row, symbols) in symbols.chunks(stride).enumerate().skip(1).take(row_count) {
            write!(f, "{row:margin$} ")?;
            symbols[1..=column_count].iter().try_for_each(|symbol| write!(f, " {symbol}"))?;
            writeln!(f)?;
        }
        writeln!(f, "\n{}  # fixed  . movable", self.get_query_legend())?;
        let used_marks = MARK_LEGEND
            .iter()
            .filter(|(marks, _)| symbols.iter().any(|&symbol| marks.contains(symbol)));
        let legend: Vec<_> =
            used_marks.map(|(marks, description)| format!("{marks} {description}")).collect();
        if !legend.is_empty() {
            writeln!(f, "{}", legend.join("  "))?;
        }
        Ok(())
    }
}
