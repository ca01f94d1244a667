//! Property tests of the layout rules, for files and for terminals.

use super::fixtures::{solve_pasted, solve_terminal_input};
use crate::support::boards::generate_random_walls;
use crate::support::case::Case;
use crate::support::library;
use crate::support::rng::Rng;
use std::io::Cursor;
use std::thread;

/// Each paste sleeps for the idle timeout, so this many run concurrently.
const THREAD_COUNT: usize = 250;

/// Most cells are movable, so that shifted numbers often make a legal input.
fn generate_case(min_dimension: usize, rng: &mut Rng) -> Case {
    loop {
        let [row_count, column_count] = [(); 2].map(|_| min_dimension + rng.next_below(7));
        let grid = generate_random_walls(row_count, column_count, rng.choose(&[0, 0, 20]), rng);
        let case = Case::with_random_queries(grid, 1 + rng.next_below(4), rng);
        if !case.queries.is_empty() {
            return case;
        }
    }
}

fn tokenize_lines(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(' ').collect()).collect()
}

fn join_lines(lines: &[Vec<&str>]) -> String {
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

/// Puts several records on each line, or splits them all at the same offsets.
fn generate_layout<'a>(records: &[Vec<&'a str>], rng: &mut Rng) -> Vec<Vec<&'a str>> {
    if rng.next_bool(50) {
        return records.chunks(1 + rng.next_below(records.len())).map(<[_]>::concat).collect();
    }
    let size = records[0].len();
    let split_offsets: Vec<_> =
        (0..=size).filter(|offset| offset % size == 0 || rng.next_bool(50)).collect();
    let split_record = |record: &Vec<&'a str>| -> Vec<_> {
        split_offsets.array_windows().map(|&[start, end]| record[start..end].to_vec()).collect()
    };
    records.iter().flat_map(split_record).collect()
}

#[test]
fn accepts_every_regular_layout_except_two_ambiguous_ones() {
    let rng = &mut Rng(5);
    let mut accepted_count = 0;
    let mut results = Vec::new();
    for _ in 0..5000 {
        let case = generate_case(1, rng);
        let (n, m, normalized) = (case.grid.row_count, case.grid.column_count, case.to_text());
        let records = tokenize_lines(&normalized);
        let [header, board, queries] = [&records[..1], &records[1..=n], &records[n + 1..]]
            .map(|kind| generate_layout(kind, rng));
        let is_missing_last_value = m > 2 && board[0].len() == m - 1 || queries[0].len() == 5;
        let is_possibly_transposed = board[0].len() == n && n != m && n.min(m) > 1;
        let text = join_lines(&[header, board, queries].concat());
        let file_result =
            library::parse_bytes(text.as_bytes()).map(|puzzle| library::solve_puzzle(&puzzle));
        let expected = (!is_missing_last_value && !is_possibly_transposed)
            .then(|| library::solve_input(&normalized));
        assert_eq!(file_result.clone().ok(), expected, "{text}");
        accepted_count += usize::from(file_result.is_ok());
        results.push((text, file_result));
    }
    for chunk in results.chunks(THREAD_COUNT) {
        thread::scope(|scope| {
            for (text, file_result) in chunk {
                scope.spawn(move || assert_eq!(&solve_pasted(text), file_result, "{text}"));
            }
        });
    }
    assert!(accepted_count > 4000, "{accepted_count}");
}

#[test]
fn rejects_every_dropped_or_added_value() {
    let rng = &mut Rng(6);
    for _ in 0..30_000 {
        let normalized = generate_case(2, rng).to_text();
        let mut lines = tokenize_lines(&normalized);
        let [short, long] = [(); 2].map(|_| rng.next_below(lines.len()));
        let (drops, adds) = rng.choose(&[(true, false), (false, true), (true, short != long)]);
        if drops {
            let index = rng.next_below(lines[short].len());
            lines[short].remove(index);
        }
        if adds {
            let index = rng.next_below(lines[long].len() + 1);
            lines[long].insert(index, rng.choose(&["0", "1", "1", "2", "3"]));
        }
        // In a paste, an answer may follow and replace a dropped value.
        let text = join_lines(&lines) + rng.choose(&["", "1\n", "2\n"]);
        assert!(library::parse_bytes(text.as_bytes()).is_err(), "{text}");
        // An error at EOF would mean that an open terminal blocks.
        let message = solve_terminal_input(Cursor::new(text.clone())).expect_err(&text);
        assert!(!message.contains("the input ends early"), "{message}\n{text}");
    }
}
