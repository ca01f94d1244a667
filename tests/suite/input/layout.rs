//! Lines with the wrong count of numbers.

use super::fixtures::{BOARD, SURPLUS_HINT, assert_rejected, build_input_with_query, solve_pasted};
use crate::support::boards::{GENERATORS, generate_random_walls};
use crate::support::case::Case;
use crate::support::library;
use crate::support::rng::Rng;
use crate::support::samples::SAMPLE;

#[test]
fn reports_extra_or_missing_value_on_its_line() {
    let mut rng = Rng(3);
    for _ in 0..3000 {
        let grid =
            rng.choose(&GENERATORS).1(2 + rng.next_below(11), 2 + rng.next_below(11), &mut rng);
        let case = Case::with_random_queries(grid, 1 + rng.next_below(5), &mut rng);
        let text = case.to_text();
        let mut lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let index = 1 + rng.next_below(lines.len() - 1);
        let (line, is_row) = (&mut lines[index], index <= case.grid.row_count);
        let (expected, position) = (line.len(), rng.next_below(line.len()));
        if rng.next_bool(50) {
            line.insert(position, line[position]);
        } else {
            line.remove(position);
        }
        let (actual, record) = (line.len(), if is_row { "row" } else { "query" });
        let plural = if actual == 1 { "" } else { "s" };
        let expected_message = format!(
            "line {} has {actual} number{plural}, expected a {record} of {expected}",
            index + 2
        );
        let text = format!(
            "title\n{}",
            lines.iter().map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
        );
        let message = library::parse_bytes(text.as_bytes()).err().unwrap();
        assert!(message.starts_with(&expected_message), "{message}\n{text}");
    }
}

/// The total count is correct, so without layout validation the shifted values would be accepted.
#[test]
fn reports_moved_value_on_first_affected_line() {
    let mut rng = Rng(4);
    for _ in 0..1000 {
        let grid = generate_random_walls(2 + rng.next_below(5), 2 + rng.next_below(5), 0, &mut rng);
        let text = Case::with_random_queries(grid, 1 + rng.next_below(4), &mut rng).to_text();
        let mut lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let first = rng.next_below(lines.len() - 1);
        if rng.next_bool(50) {
            let number = lines[first + 1].remove(0);
            lines[first].push(number);
        } else {
            let number = lines[first].pop().unwrap();
            lines[first + 1].insert(0, number);
        }
        let text = lines.iter().map(|line| line.join(" ")).collect::<Vec<_>>().join("\n");
        let message = library::parse_bytes(text.as_bytes()).err().unwrap();
        let expected_message = format!("line {} has {} number", first + 1, lines[first].len());
        assert!(message.starts_with(&expected_message), "{message}\n{text}");
    }
}

#[test]
fn rejects_other_wrong_line_lengths() {
    assert_rejected(
        SAMPLE.replacen("3 4 2", "3 4 2 1", 1),
        "line 1 has 4 numbers, expected a header of 3: n m q",
    );
    assert_rejected(
        SAMPLE.replacen("3 4 2", "3 4", 1),
        "line 1 has 2 numbers, expected a header of 3: n m q",
    );
    assert_rejected(
        SAMPLE.replacen("3 4 2", "3 5 2", 1),
        "line 2 has 4 numbers, expected a row of 5",
    );
    assert_rejected(
        SAMPLE.replacen("0 1 1 0\n", "", 1),
        "line 4: board: cell (3, 1) is 3, expected 0 or 1",
    );
    assert_rejected("3 4 2\n0 1 1 1\n0 1\n", "line 3 has 2 numbers, expected a row of 4");
    assert_rejected(
        "2 3 1\n1 1 1 1\n1 0\n1 1 1 2 1 1\n",
        "line 2 has 4 numbers, expected a row of 3",
    );
    assert_rejected(
        SAMPLE.replacen("2 2 2\n1 ", "2 2 2 1\n", 1),
        "line 5 has 7 numbers, expected a query of 6",
    );
    assert_rejected("2 3 0\n111\n1111", "line 3 has 4 numbers, expected a row of 3");
}

#[test]
fn reports_range_error_in_valid_layout() {
    for (queries, line) in [
        ("3 2 1\n2 2 2\n1 2 2 2 3 6", 7),
        ("3 2 1 2 2 2 1 2 2 2 3 6", 5),
        ("3 2 1 2 2 2 1 2 2 2 3 6 1", 5),
        ("3 2 1 2\n2 2\n1 2 2 2\n3 6", 8),
    ] {
        assert_rejected(
            format!("3 4 2\n{BOARD}{queries}"),
            &format!("line {line}: query 2: the target's column TY is 6, expected 1 to 4"),
        );
    }
    assert_rejected(
        build_input_with_query("1 2 2 2 3 2 // 2nd"),
        &format!("line 6: \"2nd\" follows the last query; the header has q = 2; {SURPLUS_HINT}"),
    );
}

#[test]
fn reports_each_layout_error() {
    for (queries, message) in [
        ("3 2 1 2 2 2\n1 2 2 2 2\n2", "line 6 has 5 numbers, expected a query of 6"),
        ("3 2 1 2 2 2\n1 2 2\n2 3 2", "line 6 has 3 numbers, expected a query of 6"),
        ("3 2 1 2\n1 2 2 2 3 2", "line 5 has 4 numbers, expected a query of 6"),
        ("3 2 1\n2 2 2\n1 2\n2 2 3 2", "line 7 has 2 numbers, expected 3 as on line 5"),
        ("3 2 1\n2 2 2\n1 2 2 2 3 2 //", "line 7 has 6 numbers, expected 3 as on line 5"),
        ("3 2\n1 2\n2 2 1\n2 2 2 3 2", "line 7 has 3 numbers, too many to end query 1"),
    ] {
        let text = format!("3 4 2\n{BOARD}{queries}\n");
        assert_rejected(&text, message);
        assert_eq!(solve_pasted(&text).unwrap_err(), message);
    }
    // With one query, no other line shows that 5 + 1 is not the intended layout.
    assert_rejected(
        format!("3 4 1\n{BOARD}1 2 2 2 2\n2\n"),
        "line 5 has 5 numbers, expected a query of 6",
    );
    assert_rejected(
        "3 4 0\n0 1 1 1 0 1 1 0 0 1 0\n0",
        "line 2 has 11 numbers, and ends inside row 3",
    );
}

#[test]
fn names_missing_query_in_single_line_layout() {
    let message =
        library::parse_bytes(format!("3 4 3\n{BOARD}3 2 1 2 2 2 1 2 2 2 3 2\n").as_bytes());
    assert!(message.err().unwrap().starts_with("line 5: query 3: the blank's row EX is missing"));
}

#[test]
fn hints_at_swapped_n_and_m() {
    let hint = "; 2 lines have n cells, so n and m may be swapped";
    for (input, line) in [
        ("3 2 1\n1 1 1\n1 1 0\n1 1 1 2 2 2", 2),
        ("3 2 1\n111\n110\n1 1 1 2 2 2", 2),
        ("3 2 1\n1 1 1\n1 1 0\n1 3 1 2 2 2", 2),
        ("3 2\n1\n\n1 1 1\n1 1 0\n1 1 1 2 2 2", 4),
    ] {
        assert_rejected(input, &format!("line {line} has 3 numbers, expected a row of 2{hint}"));
    }
    // These lines would be two rows each, and half a row each.
    let query = "1 1 1 2 2 2";
    let message = format!("line 2 has 4 numbers, expected a row of 2{hint}");
    assert_rejected(format!("4 2 1\n1 1 1 1\n1 1 0 1\n{query}"), &message);
    let message = format!("line 2 has 2 numbers, expected a row of 4{}", hint.replace('2', "4"));
    assert_rejected(format!("2 4 1\n1 1\n1 1\n1 1\n0 1\n{query}"), &message);
    // Here m is only too small.
    let input = format!("3 2 1\n1 1 1\n1 1 1\n1 1 1\n{query}");
    assert_rejected(input, "line 2 has 3 numbers, expected a row of 2");
    for prefix in ["3 2 1\n1 1 1 1 1 0\n", "3 1 1\n1 1 1\n", "3 2 1 1 1\n1 1 1 0\n"] {
        assert_eq!(library::solve_input(&format!("{prefix}1 1 2 1 1 1")), "1\n");
    }
    // Two rows without spaces are six cells, and not a line of n = 2.
    assert_eq!(library::solve_input("2 3 1\n111 111\n1 1\n1 2\n1 1\n"), "1\n");
}
