//! An oracle for the parser, with which it shares no code.
//!
//! It covers the syntax that the fuzz test can generate. It omits the size limits, quoted
//! fields, and the digits, separators and line ends outside ASCII.

use super::case::{Case, Grid, Query};

const HEADER_SIZE: usize = 3;
const QUERY_SIZE: usize = 6;

impl Case {
    /// Returns `None` if `text` is invalid.
    pub fn parse(text: &str) -> Option<Case> {
        if text.contains('\0') {
            return None;
        }
        let normalized = text.replace([',', ';', '\u{1a}', '\u{feff}'], " ");
        let is_title =
            |line: &&str| !line.trim_prefix(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
        let lines: Vec<_> =
            normalized.split(['\n', '\r']).map(str::trim).skip_while(is_title).collect();
        let mut tokens = lines.iter().flat_map(|line| line.split_whitespace());
        let parse_number =
            |token: &str| token.parse::<usize>().ok().filter(|_| !token.starts_with('+'));
        let row_count = parse_number(tokens.next()?)?;
        let column_count = parse_number(tokens.next()?)?;
        let query_count = parse_number(tokens.next()?)?;
        let mut cells = String::new();
        for _ in 0..row_count {
            let mut row = tokens.next()?.to_string();
            if row.len() == 1 {
                for _ in 1..column_count {
                    row += tokens.next().filter(|cell| cell.len() == 1)?;
                }
            }
            if row.len() != column_count || !row.trim_matches(['0', '1']).is_empty() {
                return None;
            }
            cells += &row;
        }
        let grid = Grid::from_fn(row_count, column_count, |r, c| {
            cells.as_bytes()[r * column_count + c] == b'1'
        });
        let mut read_coordinate =
            |limit| parse_number(tokens.next()?)?.checked_sub(1).filter(|&value| value < limit);
        let mut queries = Vec::new();
        for _ in 0..query_count {
            let mut read_point =
                || Some((read_coordinate(row_count)?, read_coordinate(column_count)?));
            let (blank, start, target) = (read_point()?, read_point()?, read_point()?);
            let is_legal = grid.is_movable(blank) && grid.is_movable(start) && blank != start;
            queries.push(is_legal.then_some(Query { blank, start, target })?);
        }
        let value_counts = count_values_by_line(&lines, row_count * column_count);
        let has_valid_layout = is_valid_layout(&value_counts, row_count, column_count, query_count);
        let has_surplus = tokens.any(|token| token.contains(|c: char| c.is_ascii_digit()));
        (row_count > 0 && !has_surplus && has_valid_layout).then_some(Case { grid, queries })
    }
}

/// Skips lines with no value. A token in the board counts as one value for each digit.
fn count_values_by_line(lines: &[&str], cell_count: usize) -> Vec<usize> {
    let board_range = HEADER_SIZE..HEADER_SIZE + cell_count;
    let mut value_counts = Vec::new();
    let mut total = 0;
    for line in lines {
        let previous_total = total;
        for token in line.split_whitespace().filter(|token| token.parse::<usize>().is_ok()) {
            total += if board_range.contains(&total) { token.len() } else { 1 };
        }
        value_counts.extend((total > previous_total).then_some(total - previous_total));
    }
    value_counts
}

/// The layout rules, checked on the whole input at once.
fn is_valid_layout(
    value_counts: &[usize],
    row_count: usize,
    column_count: usize,
    query_count: usize,
) -> bool {
    let line_ends: Vec<usize> =
        Vec::from_fn(value_counts.len() + 1, |end| value_counts[..end].iter().sum());
    let sections = [
        (1, HEADER_SIZE, true),
        (row_count, column_count, false),
        (query_count, QUERY_SIZE, false),
    ];
    let mut start = 0;
    for (record_count, size, is_header) in sections {
        let mut first_splits = None;
        for _ in 0..record_count {
            let splits: Vec<_> =
                (1..size).filter(|offset| line_ends.contains(&(start + offset))).collect();
            let has_own_lines = line_ends.contains(&start) && line_ends.contains(&(start + size));
            let is_missing_last_value = !is_header && size > 2 && splits == [size - 1];
            if is_missing_last_value || !splits.is_empty() && !has_own_lines {
                return false;
            }
            if *first_splits.get_or_insert(splits.clone()) != splits {
                return false;
            }
            start += size;
        }
    }
    let begins_with_n_cells =
        line_ends.array_windows().any(|&line| line == [HEADER_SIZE, HEADER_SIZE + row_count]);
    !(begins_with_n_cells && row_count != column_count && row_count.min(column_count) > 1)
}
