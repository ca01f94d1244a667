//! The board is stored in row-major order inside a border of fixed cells, so a step from a movable
//! cell needs no bounds check.

/// The maximum of `n` and of `m`. The judge allows 30, but the solver accepts larger boards, so
/// every bound in these files is derived for 300 * 300 = 90,000 cells.
pub const MAX_DIMENSION: usize = 300;

/// `row * stride + column`, where both are 1-based. That index is `cell.0`.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell(pub usize);

/// A side of a cell, or a step towards that side. Up is towards row 1.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}
pub const SIDES: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];

/// An array that is indexed by `Side`.
pub type BySide<T> = [T; 4];

impl Side {
    pub fn rotate_clockwise(self) -> Side {
        SIDES[(self as usize + 1) % 4]
    }

    pub fn reverse(self) -> Side {
        SIDES[(self as usize + 2) % 4]
    }
}

pub struct Board {
    pub row_count: usize,
    pub column_count: usize,
    /// The length of a row, including its two border cells.
    pub stride: usize,
    /// Indexed by cell.
    pub movable: Vec<bool>,
}

impl Board {
    pub fn get_cell(&self, row: usize, column: usize) -> Cell {
        Cell(row * self.stride + column)
    }

    /// Returns `(row, column)`.
    pub fn get_coordinates(&self, cell: Cell) -> (usize, usize) {
        (cell.0 / self.stride, cell.0 % self.stride)
    }

    /// Returns the Manhattan distance.
    pub fn compute_distance(&self, (from, to): (Cell, Cell)) -> usize {
        let (from, to) = (self.get_coordinates(from), self.get_coordinates(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    pub fn iter_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.movable.len()).map(Cell)
    }

    pub fn get_neighbour(&self, Cell(index): Cell, side: Side) -> Cell {
        let neighbours = [index - self.stride, index + 1, index + self.stride, index - 1];
        Cell(neighbours[side])
    }

    /// A side is open if `cell` and its neighbour there are both movable, and is closed otherwise.
    pub fn is_open(&self, cell: Cell, side: Side) -> bool {
        self.movable[cell] && self.movable[self.get_neighbour(cell, side)]
    }

    /// Returns the number of open sides, indexed by cell.
    pub fn compute_degrees(&self) -> Vec<usize> {
        let mut degrees = vec![0; self.movable.len()];
        for cell in self.iter_cells() {
            degrees[cell] = SIDES.iter().filter(|&&side| self.is_open(cell, side)).count();
        }
        degrees
    }

    /// Returns the side by which a path leaves a `cell` of degree 2 that it entered in `direction`.
    pub fn find_next_side(&self, cell: Cell, direction: Side) -> Side {
        let is_next = |&side: &Side| side != direction.reverse() && self.is_open(cell, side);
        SIDES.iter().copied().find(is_next).unwrap()
    }
}

#[derive(Clone, Copy)]
pub struct Query {
    pub blank: Cell,
    pub start: Cell,
    pub target: Cell,
}

pub struct Puzzle {
    pub board: Board,
    pub queries: Vec<Query>,
}
