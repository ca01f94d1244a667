//! A board with queries, and its input text. Coordinates are 0-based here.

use super::rng::Rng;
use std::fmt::Write;

/// `(row, column)`.
pub type Point = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub row_count: usize,
    pub column_count: usize,
    pub movable: Vec<bool>,
}

impl Grid {
    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        mut is_movable: impl FnMut(usize, usize) -> bool,
    ) -> Grid {
        let movable = Vec::from_fn(row_count * column_count, |index| {
            is_movable(index / column_count, index % column_count)
        });
        Grid { row_count, column_count, movable }
    }

    /// Parses rows that are separated by whitespace, with `#` for a fixed cell.
    pub fn from_ascii(ascii: &str) -> Grid {
        let rows: Vec<_> = ascii.split_whitespace().map(str::as_bytes).collect();
        Grid::from_fn(rows.len(), rows[0].len(), |r, c| rows[r][c] != b'#')
    }

    pub fn is_movable(&self, (r, c): Point) -> bool {
        r < self.row_count && c < self.column_count && self.movable[r * self.column_count + c]
    }

    pub fn set_movable(&mut self, (r, c): Point, is_movable: bool) {
        self.movable[r * self.column_count + c] = is_movable;
    }

    pub fn list_points(&self) -> Vec<Point> {
        Vec::from_fn(self.movable.len(), |index| {
            (index / self.column_count, index % self.column_count)
        })
    }

    pub fn list_movable_points(&self) -> Vec<Point> {
        self.list_points().into_iter().filter(|&point| self.is_movable(point)).collect()
    }

    /// Skips fixed cells.
    pub fn iter_neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        "UDLR"
            .bytes()
            .map(move |letter| apply_move(point, letter))
            .filter(|&next| self.is_movable(next))
    }
}

/// A move off the board returns a point that is not movable.
pub fn apply_move((r, c): Point, letter: u8) -> Point {
    match letter {
        b'U' => (r.wrapping_sub(1), c),
        b'D' => (r + 1, c),
        b'L' => (r, c.wrapping_sub(1)),
        b'R' => (r, c + 1),
        _ => panic!("{:?} is not a move", letter as char),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub blank: Point,
    pub start: Point,
    pub target: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub grid: Grid,
    pub queries: Vec<Query>,
}

impl Case {
    pub fn with_every_query(grid: Grid) -> Case {
        let (movable, targets) = (grid.list_movable_points(), grid.list_points());
        let mut queries = Vec::new();
        for &blank in &movable {
            for &start in movable.iter().filter(|&&start| start != blank) {
                queries.extend(targets.iter().map(|&target| Query { blank, start, target }));
            }
        }
        Case { grid, queries }
    }

    /// Every point is a movable cell. There are no queries if `grid` has fewer than two of those.
    pub fn with_random_queries(grid: Grid, query_count: usize, rng: &mut Rng) -> Case {
        let movable = grid.list_movable_points();
        let mut queries = Vec::new();
        while queries.len() < query_count && movable.len() > 1 {
            let [blank, start, target] = [(); 3].map(|_| rng.choose(&movable));
            if blank != start {
                queries.push(Query { blank, start, target });
            }
        }
        Case { grid, queries }
    }

    /// The blank and the target are within `radius` rows and columns of the start. Requires a
    /// `grid` with two movable cells that close.
    pub fn with_nearby_queries(
        grid: Grid,
        query_count: usize,
        radius: usize,
        rng: &mut Rng,
    ) -> Case {
        let movable = grid.list_movable_points();
        let mut queries = Vec::new();
        while queries.len() < query_count {
            let start = rng.choose(&movable);
            let mut add_offset =
                |value: usize| (value + rng.next_below(2 * radius + 1)).wrapping_sub(radius);
            let [blank, target] = [(); 2].map(|_| (add_offset(start.0), add_offset(start.1)));
            if blank != start && grid.is_movable(blank) && grid.is_movable(target) {
                queries.push(Query { blank, start, target });
            }
        }
        Case { grid, queries }
    }

    pub fn to_text(&self) -> String {
        let Grid { row_count, column_count, movable } = &self.grid;
        let mut text = format!("{row_count} {column_count} {}\n", self.queries.len());
        for row in movable.chunks(*column_count) {
            let cells: Vec<_> =
                row.iter().map(|&is_movable| if is_movable { "1" } else { "0" }).collect();
            writeln!(text, "{}", cells.join(" ")).unwrap();
        }
        for query in &self.queries {
            let [(ex, ey), (sx, sy), (tx, ty)] =
                [query.blank, query.start, query.target].map(|(r, c)| (r + 1, c + 1));
            writeln!(text, "{ex} {ey} {sx} {sy} {tx} {ty}").unwrap();
        }
        text
    }
}
