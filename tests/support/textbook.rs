//! NOIP 2013 Huarong Dao by the editorial's method: one query at a time. Its only optimization is
//! the BFS's early exit. It compiles with `rustc -O textbook.rs`, and shares no code with `src/`.
//!
//! The piece moves only when the blank is adjacent, so a state is (the piece's cell, the side that
//! the blank is on). A slide swaps the two, and costs 1. A turn moves the blank to another side,
//! and costs the length of its shortest path around the piece.

use std::collections::VecDeque;
use std::io::{self, Read};

/// An index into the board, which has a border of fixed cells.
type Cell = usize;
/// 0 to 3: up, right, down, left. `side ^ 2` is the opposite one.
type Side = usize;
type Cost = u64;
/// Above every answer, and small enough to add to itself.
const INF: Cost = 1 << 60;

struct Board {
    stride: usize,
    movable: Vec<bool>,
}

impl Board {
    fn get_neighbour(&self, cell: Cell, side: Side) -> Cell {
        [cell - self.stride, cell + 1, cell + self.stride, cell - 1][side]
    }
}

/// Returns the blank's distance to each side of the stationary `piece`. O(cells).
fn search_blank_to_neighbours(board: &Board, blank: Cell, piece: Cell) -> [Cost; 4] {
    let neighbours = [0, 1, 2, 3].map(|side| board.get_neighbour(piece, side));
    let mut distance = vec![INF; board.movable.len()];
    distance[blank] = 0;
    let mut queue = VecDeque::from([blank]);
    while let Some(cell) = queue.pop_front() {
        if neighbours.iter().all(|&goal| !board.movable[goal] || distance[goal] < INF) {
            break;
        }
        for side in 0..4 {
            let next = board.get_neighbour(cell, side);
            if board.movable[next] && next != piece && distance[next] == INF {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    neighbours.map(|goal| distance[goal])
}

/// Returns the state graph: `turns[cell][from][to]` is the cost of a turn. O(cells * cells).
fn build_graph(board: &Board) -> Vec<[[Cost; 4]; 4]> {
    let mut turns = vec![[[INF; 4]; 4]; board.movable.len()];
    for piece in (0..turns.len()).filter(|&cell| board.movable[cell]) {
        for from in (0..4).filter(|&side| board.movable[board.get_neighbour(piece, side)]) {
            turns[piece][from] =
                search_blank_to_neighbours(board, board.get_neighbour(piece, from), piece);
        }
    }
    turns
}

/// Returns `dis[cell][side]`, the minimum cost of each state, given the blank's `side_distances`.
fn run_spfa(
    board: &Board,
    turns: &[[[Cost; 4]; 4]],
    start: Cell,
    side_distances: [Cost; 4],
) -> Vec<[Cost; 4]> {
    let mut dis = vec![[INF; 4]; turns.len()];
    let mut in_queue = vec![[false; 4]; turns.len()];
    let mut queue = VecDeque::new();
    for side in (0..4).filter(|&side| side_distances[side] < INF) {
        dis[start][side] = side_distances[side];
        in_queue[start][side] = true;
        queue.push_back((start, side));
    }
    while let Some((cell, from)) = queue.pop_front() {
        in_queue[cell][from] = false;
        for (to, turn) in turns[cell][from].iter().enumerate() {
            // A turn to side `to`, then a slide, which leaves the blank behind the piece.
            let (next, behind) = (board.get_neighbour(cell, to), to ^ 2);
            let cost = dis[cell][from] + turn + 1;
            if cost < dis[next][behind] {
                dis[next][behind] = cost;
                if !in_queue[next][behind] {
                    in_queue[next][behind] = true;
                    queue.push_back((next, behind));
                }
            }
        }
    }
    dis
}

/// Returns the output for a valid `input`.
pub fn solve(input: &str) -> String {
    let mut numbers =
        input.split_whitespace().map(|token| token.parse::<usize>().expect("a number"));
    let mut read = || numbers.next().expect("one more number");
    let (row_count, column_count, query_count) = (read(), read(), read());
    let stride = column_count + 2;
    let mut board = Board { stride, movable: vec![false; (row_count + 2) * stride] };
    for row in 1..=row_count {
        for column in 1..=column_count {
            board.movable[row * stride + column] = read() == 1;
        }
    }
    // Stage 1, once.
    let turns = build_graph(&board);
    let mut output = String::new();
    for _ in 0..query_count {
        let [blank, start, target] = [(); 3].map(|_| read() * stride + read());
        // Stages 2 and 3.
        let side_distances = search_blank_to_neighbours(&board, blank, start);
        let dis = run_spfa(&board, &turns, start, side_distances);
        // A piece on its target needs no move, even if the blank cannot reach it.
        let answer =
            if start == target { 0 } else { dis[target].iter().copied().fold(INF, Cost::min) };
        output += &if answer < INF { format!("{answer}\n") } else { "-1\n".to_string() };
    }
    output
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("text on stdin");
    print!("{}", solve(&input));
}
