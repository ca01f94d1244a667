//! Seeded board generators, named by shape. Each accepts any size. `r` and `c` are a row and a
//! column.

use super::case::{Grid, Point};
use super::rng::Rng;

/// Takes the row count and the column count.
pub type GeneratorFn = fn(usize, usize, &mut Rng) -> Grid;

pub const GENERATORS: [(&str, GeneratorFn); 14] = [
    ("open", |n, m, rng| generate_random_walls(n, m, 0, rng)),
    ("walls10", |n, m, rng| generate_random_walls(n, m, 10, rng)),
    ("walls20", |n, m, rng| generate_random_walls(n, m, 20, rng)),
    ("walls30", |n, m, rng| generate_random_walls(n, m, 30, rng)),
    ("disconnected", |n, m, rng| generate_random_walls(n, m, 45, rng)),
    ("rooms", generate_rooms),
    ("maze", generate_maze),
    ("ring", generate_ring),
    ("ring-with-cycles", generate_ring_with_cycles),
    ("spiral", generate_spiral),
    ("comb", generate_comb),
    ("serpentine", generate_serpentine),
    ("half-maze", generate_half_maze),
    ("lattice", |n, m, _| Grid::from_fn(n, m, |r, c| r % 2 == 0 || c % 2 == 0)),
];

/// Edge cases of corridor compression, for `Grid::from_ascii`.
pub const EDGE_CASE_BOARDS: [&str; 8] = [
    // A cycle with no junction, and two that are disconnected.
    "..... .###. .....",
    "...#... .#.#.#. ...#...",
    // Cycles that share a corner.
    "...## .#.## ..... ##.#. ##...",
    "..# ... #..",
    // A self-loop, and two that are joined by a bridge.
    "....... .##.### ....###",
    "...##... .#....#. ...##...",
    // Three parallel edges.
    "...... .####. ...... .####. ......",
    // A ring with a 2 x 2 cycle and a dead end.
    "......# ..###.. .####.# ......#",
];

pub fn generate_random_walls(
    row_count: usize,
    column_count: usize,
    fixed_percent: usize,
    rng: &mut Rng,
) -> Grid {
    Grid::from_fn(row_count, column_count, |_, _| !rng.next_bool(fixed_percent))
}

/// 5 x 5 rooms with one gap in each wall.
pub fn generate_rooms(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let gaps = Vec::from_fn(row_count * column_count, |_| [rng.next_below(5), rng.next_below(5)]);
    Grid::from_fn(row_count, column_count, |r, c| {
        let [right_gap, bottom_gap] = gaps[r / 6 * column_count + c / 6];
        (c % 6 != 5 || r % 6 == right_gap) && (r % 6 != 5 || c % 6 == bottom_gap)
    })
}

/// A DFS spanning tree of the cells with even coordinates.
pub fn generate_tree(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::from_fn(row_count, column_count, |r, c| (r, c) == (0, 0));
    let mut stack: Vec<Point> = vec![(0, 0)];
    while let Some(&(r, c)) = stack.last() {
        let mut unvisited =
            vec![(r.wrapping_sub(2), c), (r + 2, c), (r, c.wrapping_sub(2)), (r, c + 2)];
        unvisited.retain(|&(y, x)| y < row_count && x < column_count && !grid.is_movable((y, x)));
        if unvisited.is_empty() {
            stack.pop();
            continue;
        }
        let (y, x) = rng.choose(&unvisited);
        grid.set_movable(((r + y) / 2, (c + x) / 2), true);
        grid.set_movable((y, x), true);
        stack.push((y, x));
    }
    grid
}

/// A tree with a tenth of its walls removed, which creates cycles.
pub fn generate_maze(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let tree = generate_tree(row_count, column_count, rng);
    Grid::from_fn(row_count, column_count, |r, c| {
        tree.is_movable((r, c)) || (r + c) % 2 == 1 && rng.next_bool(10)
    })
}

/// One long cycle: the outline of a tree that is scaled by 2.
pub fn generate_ring(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    if row_count < 3 || column_count < 3 {
        return generate_random_walls(row_count, column_count, 0, rng);
    }
    let tree = generate_tree((row_count + 1) / 4 * 2 - 1, (column_count + 1) / 4 * 2 - 1, rng);
    let is_inside = |r: usize, c: usize| {
        r > 0 && c > 0 && (0..4).all(|i| tree.is_movable(((r - i / 2) / 2, (c - i % 2) / 2)))
    };
    Grid::from_fn(row_count, column_count, |r, c| {
        let mut neighbourhood =
            (0..9).map(|i| ((r + i / 3).saturating_sub(1), (c + i % 3).saturating_sub(1)));
        !is_inside(r, c) && neighbourhood.any(|(y, x)| is_inside(y, x))
    })
}

/// A ring with a few walls removed, which creates 2 x 2 cycles at its bends and chords elsewhere.
pub fn generate_ring_with_cycles(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let ring = generate_ring(row_count, column_count, rng);
    Grid::from_fn(row_count, column_count, |r, c| ring.is_movable((r, c)) || rng.next_bool(6))
}

/// Nested rectangles of width 2, each with a gap into the next and a barrier beside that gap.
pub fn generate_spiral(row_count: usize, column_count: usize, _: &mut Rng) -> Grid {
    Grid::from_fn(row_count, column_count, |r, c| {
        let depth = r.min(c).min(row_count - 1 - r).min(column_count - 1 - c);
        let offset = depth / 3 * 3;
        let is_gap = c == offset + 2 && (r == offset + 3 || r == offset + 4);
        let is_barrier = c == depth && r == offset + 2;
        is_gap || depth % 3 != 2 && !is_barrier
    })
}

/// Parallel corridors below two open rows. The bottom row joins most of them.
pub fn generate_comb(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    Grid::from_fn(row_count, column_count, |r, c| {
        r < 2 || c % 2 == 0 || r == row_count - 1 && rng.next_bool(70)
    })
}

/// Horizontal bands of width 2, joined at alternate ends.
pub fn generate_serpentine(row_count: usize, column_count: usize, _: &mut Rng) -> Grid {
    Grid::from_fn(row_count, column_count, |r, c| {
        r % 3 != 2 || if r % 6 == 2 { c + 2 >= column_count } else { c < 2 }
    })
}

pub fn generate_half_maze(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let maze = generate_maze(row_count, column_count, rng);
    Grid::from_fn(row_count, column_count, |r, c| c < column_count / 2 || maze.is_movable((r, c)))
}
