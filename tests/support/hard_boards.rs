//! Adversarial `size` x `size` boards: long cycles with many junctions, and edges of very different
//! costs. They require `size >= 16`.

use super::boards::{
    generate_maze, generate_random_walls, generate_ring, generate_spiral, generate_tree,
};
use super::case::{Case, Grid, Point, Query};
use super::rng::Rng;

/// Takes `size`.
pub type GeneratorFn = fn(usize, &mut Rng) -> Grid;

pub const GENERATORS: [(&str, GeneratorFn); 17] = [
    ("walls33", |size, rng| generate_random_walls(size, size, 33, rng)),
    ("staircase_ring", |size, _| generate_staircase_ring(size, 3)),
    ("staircase_ring_with_cycles", |size, _| generate_staircase_ring(size, 4)),
    ("ring_with_dead_ends", |size, _| generate_ring_with_dead_ends(size)),
    ("random_ring_with_dead_ends", |size, rng| {
        add_dead_ends(scale_grid(&generate_ring(size / 2, size / 2, rng)))
    }),
    ("ring_with_2x2_cycles", |size, _| generate_ring_with_2x2_cycles(size, size)),
    ("ring_with_corner_cycles", generate_ring_with_corner_cycles),
    ("ladder", generate_ladder),
    ("wide_comb", |size, _| Grid::from_fn(size, size, |r, c| r < 2 || c % 3 < 2)),
    ("uneven_lattice", generate_uneven_lattice),
    ("maze", |size, rng| generate_maze(size, size, rng)),
    ("half_open_half_ring", |size, _| open_top_half(&generate_ring_with_dead_ends(size))),
    ("half_open_half_tree", |size, rng| open_top_half(&generate_tree(size, size, rng))),
    ("staircases", |size, _| generate_staircases(size, 3, 1)),
    ("wide_staircases", |size, _| generate_staircases(size, 5, 2)),
    ("anti_spfa", |size, _| generate_anti_spfa(size)),
    ("anti_bfs", |size, _| generate_anti_bfs(size)),
];

/// One cycle that crosses the board in every third row, and returns along the first column.
fn generate_serpentine_ring(row_count: usize, column_count: usize) -> Grid {
    let last_row = (row_count + 2) / 6 * 6 - 3;
    let get_bend_column = |r: usize| if r % 6 < 3 { column_count - 1 } else { 2 };
    Grid::from_fn(row_count, column_count, |r, c| {
        r <= last_row
            && (c == 0
                || r == 0
                || r == last_row
                || c >= 2 && r % 3 == 0
                || c == get_bend_column(r))
    })
}

/// Makes each fixed cell movable if it has exactly one movable neighbour, which is in `original`.
fn add_dead_ends(original: Grid) -> Grid {
    let mut grid = original.clone();
    for point in original.list_points() {
        if grid.iter_neighbours(point).count() == 1 && original.iter_neighbours(point).count() == 1
        {
            grid.set_movable(point, true);
        }
    }
    grid
}

pub fn generate_ring_with_dead_ends(size: usize) -> Grid {
    add_dead_ends(generate_serpentine_ring(size, size))
}

/// A ring with pairs of cells below its rows. Each pair forms a 2 x 2 cycle with the ring.
fn generate_ring_with_2x2_cycles(row_count: usize, column_count: usize) -> Grid {
    let ring = generate_serpentine_ring(row_count, column_count);
    Grid::from_fn(row_count, column_count, |r, c| {
        let is_pair = r % 3 == 1 && c % 3 != 0 && (4..column_count - 3).contains(&c);
        ring.is_movable((r, c)) || is_pair && ring.is_movable((r - 1, c))
    })
}

/// Scales `grid` by 2, but keeps its corridors one cell wide.
fn scale_grid(grid: &Grid) -> Grid {
    Grid::from_fn(2 * grid.row_count, 2 * grid.column_count, |r, c| {
        let (floor, ceiling) = ((r / 2, c / 2), (r.div_ceil(2), c.div_ceil(2)));
        r % 2 + c % 2 < 2 && grid.is_movable(floor) && grid.is_movable(ceiling)
    })
}

/// 2 x 2 cycles that share only a corner with a ring, and so are separate blocks.
fn generate_ring_with_corner_cycles(size: usize, rng: &mut Rng) -> Grid {
    let mut grid = scale_grid(&generate_ring(size / 2, size / 2, rng));
    for (r, c) in grid.list_movable_points() {
        let cycle = [(r + 1, c), (r, c + 1), (r + 1, c + 1)];
        let neighbour_count: usize =
            cycle.iter().map(|&point| grid.iter_neighbours(point).count()).sum();
        if r + 1 < grid.row_count && c + 1 < grid.column_count && neighbour_count == 2 {
            cycle.into_iter().for_each(|point| grid.set_movable(point, true));
        }
    }
    grid
}

/// A ladder graph, wound into a spiral.
fn generate_ladder(size: usize, rng: &mut Rng) -> Grid {
    scale_grid(&generate_spiral(size / 2, size / 2, rng))
}

fn generate_uneven_lattice(size: usize, rng: &mut Rng) -> Grid {
    let lines = Vec::from_fn(size, |index| [(); 2].map(|_| index % 2 == 0 && rng.next_bool(70)));
    Grid::from_fn(size, size, |r, c| lines[r][0] || lines[c][1])
}

fn open_top_half(grid: &Grid) -> Grid {
    Grid::from_fn(grid.row_count, grid.column_count, |r, c| {
        r < grid.row_count / 12 * 6 - 2 || grid.is_movable((r, c))
    })
}

/// Diagonal walls that repeat every `period` cells, inside an open border of width `margin`.
fn generate_staircases(size: usize, period: usize, margin: usize) -> Grid {
    Grid::from_fn(size, size, |r, c| {
        (r + c) % period != 0 || r.min(c) < margin || r.max(c) + margin >= size
    })
}

/// Diagonal bands joined at alternate ends, and closed into a cycle along two borders of the board.
pub fn generate_staircase_ring(size: usize, period: usize) -> Grid {
    let inner_size = size - 2;
    Grid::from_fn(size, size, |r, c| {
        if c < 2 || r >= inner_size {
            return c == 0 || r == size - 1 || (r, c) == (0, 1) || (r, c) == (inner_size, size - 1);
        }
        let (c, wall_index) = (c - 2, (r + c - 1) / period);
        let (y, x) = if wall_index % 2 == 0 { (r, c) } else { (c, r) };
        (r + c + 1) % period != 0 || x == 0 || y == inner_size - 1
    })
}

/// Corridors of decreasing length lead from two open rows to an open area, so each corridor that a
/// search reaches later is cheaper.
fn generate_anti_spfa(size: usize) -> Grid {
    Grid::from_fn(size, size, |r, c| r < 2 || c % 2 == 0 || 6 * r + 3 * c >= 4 * size)
}

/// A ring whose turns need long searches, then a chain of small cycles, then an open area. The
/// longer path around each cycle has fewer junctions than the shorter one, so the blank's BFS
/// reaches the area too early, and each cycle causes repeated relaxation there.
pub fn generate_anti_bfs(size: usize) -> Grid {
    let ring = generate_ring_with_2x2_cycles(size / 2, size);
    let chain_row = size / 2 + 3;
    let area_row = chain_row + 3;
    Grid::from_fn(size, size, |r, c| {
        let is_link = if r < chain_row { c == 0 } else { c == size - 1 };
        let is_cycle =
            r + 2 == chain_row && c % 6 != 1 || r + 1 == chain_row && matches!(c % 6, 0 | 2);
        let is_dead_end = r == chain_row + 1 && matches!(c % 6, 3 | 5);
        let is_chain = r == chain_row || (is_cycle || is_dead_end) && (2..size - 3).contains(&c);
        ring.is_movable((r, c)) || is_link || is_chain || r >= area_row
    })
}

/// Every piece starts in the two open rows, beside the longest corridors.
pub fn generate_anti_spfa_case(size: usize, query_count: usize, rng: &mut Rng) -> Case {
    let grid = generate_anti_spfa(size);
    let (starts, others): (Vec<Point>, Vec<Point>) =
        grid.list_movable_points().into_iter().partition(|&(r, c)| r < 2 && c < 8);
    let queries = Vec::from_fn(query_count, |_| Query {
        blank: rng.choose(&others),
        start: rng.choose(&starts),
        target: rng.choose(&others),
    });
    Case { grid, queries }
}

/// Like `generate_anti_spfa_case`, with a dead end at each cell of the corridors. Each of their
/// edges then has length 1, so their whole cost is in the turns. Every target is in the open area.
pub fn generate_anti_spfa_turn_case(size: usize, query_count: usize, rng: &mut Rng) -> Case {
    let grid = Grid::from_fn(size, size, |r, c| {
        let is_dead_end = r > 2 && c % 3 == r % 2 * 2;
        r < 2 || c % 3 == 1 || is_dead_end || r + c / 3 >= size / 2
    });
    let queries = Vec::from_fn(query_count, |_| Query {
        blank: (1, rng.next_below(7)),
        start: (0, rng.next_below(7)),
        target: (size - 1, rng.next_below(size)),
    });
    Case { grid, queries }
}
