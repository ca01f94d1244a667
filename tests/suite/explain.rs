//! The output of `--explain`, parsed and checked against the rules.

use crate::support::boards::{self, GENERATORS};
use crate::support::case::{Case, Grid, Point, Query, apply_move};
use crate::support::process::{expect_success, run_binary};
use crate::support::replay::replay_moves;
use crate::support::rng::Rng;
use crate::support::samples::SAMPLE;
use crate::support::{brute_force, library};
use std::collections::{BTreeMap, BTreeSet};

type Symbols = BTreeMap<Point, char>;

fn format_point((r, c): Point) -> String {
    format!("({}, {})", r + 1, c + 1)
}

fn find_component(grid: &Grid, first: Point) -> BTreeSet<Point> {
    let (mut visited, mut stack) = (BTreeSet::from([first]), vec![first]);
    while let Some(point) = stack.pop() {
        stack.extend(grid.iter_neighbours(point).filter(|&next| visited.insert(next)));
    }
    visited
}

fn parse_diagram(grid: &Grid, diagram: &str) -> Symbols {
    let mut symbols = Symbols::new();
    for (r, line) in diagram.lines().skip(grid.column_count.to_string().len()).enumerate() {
        let mut tokens = line.split_whitespace();
        assert_eq!(tokens.next().unwrap(), (r + 1).to_string());
        symbols.extend(tokens.enumerate().map(|(c, token)| ((r, c), token.parse().unwrap())));
    }
    symbols
}

/// Checks the reason for a -1, and returns it with the expected marks.
fn assert_unsolvable_reason(grid: &Grid, query: Query, details: &str) -> (&'static str, Symbols) {
    let component = find_component(grid, query.start);
    let mut marks = Symbols::new();
    let reason = if !grid.is_movable(query.target) {
        "The target is a fixed cell"
    } else if !component.contains(&query.target) {
        "The target is in another region"
    } else if !component.contains(&query.blank) {
        "The blank cannot reach the piece"
    } else {
        brute_force::search_positions(grid, query, |piece, _| {
            marks.insert(piece, 'o');
            false
        });
        assert_eq!(details.contains("the blank's cell"), marks.contains_key(&query.blank));
        "The piece cannot reach the target, because the blank cannot go around it"
    };
    assert!(details.starts_with(reason), "{reason}");
    (reason, marks)
}

/// Checks the table against a replay of `moves`.
fn assert_table_matches(grid: &Grid, query: Query, moves: &str, table: &str) {
    let arrivals = replay_moves(grid, query, moves);
    let mut slides = arrivals.array_windows().map(|&[(from, before), (to, total)]| {
        let labels = [
            ("up", "below it"),
            ("down", "above it"),
            ("left", "to its right"),
            ("right", "to its left"),
        ];
        let (direction, side) = labels[find_direction(from, to)];
        let cost = format!("{} + 1", total - before - 1);
        (format!("{direction} {cost} {} {side} {total}", format_point(to)), cost)
    });
    let start: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(
        start.join(" "),
        format!("(start) {} at {} 0", format_point(query.start), format_point(query.blank))
    );
    for line in table.lines().skip(2) {
        let tokens: Vec<_> = line.split_whitespace().collect();
        if tokens[0] == "..." {
            for _ in 0..tokens[1].parse().unwrap() {
                assert!(line.ends_with(&format!(", {} each", slides.next().unwrap().1)));
            }
        } else {
            assert_eq!(tokens.join(" "), slides.next().unwrap().0);
        }
    }
    assert_eq!(slides.next(), None);
}

/// Returns the index in up, down, left, right.
fn find_direction(from: Point, to: Point) -> usize {
    b"UDLR".iter().position(|&letter| apply_move(from, letter) == to).unwrap()
}

/// Returns the marks of a replay of `moves`: the route's arrows, over the cells of the blank's
/// path.
fn compute_expected_marks(grid: &Grid, query: Query, moves: &str) -> Symbols {
    let arrivals = replay_moves(grid, query, moves);
    let (mut marks, mut blank) = (Symbols::new(), query.blank);
    for letter in moves.bytes() {
        blank = apply_move(blank, letter);
        marks.insert(blank, '+');
    }
    let arrows: Symbols = arrivals
        .array_windows()
        .map(|&[(from, _), (to, _)]| (from, ['^', 'v', '<', '>'][find_direction(from, to)]))
        .collect();
    assert_eq!(arrows.len() + 1, arrivals.len(), "the route leaves a cell twice");
    marks.extend(arrows);
    marks
}

/// Returns the kind of explanation.
fn assert_valid_explanation(grid: &Grid, query: Query) -> &'static str {
    let input = Case { grid: grid.clone(), queries: vec![query] }.to_text();
    let puzzle = library::parse_bytes(input.as_bytes()).unwrap();
    let text = huarongdao::explain_query(&puzzle, 0);
    // Shown only if the test fails.
    print!("{text}");
    assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 80));
    let parts: Vec<_> = text.split("\n\n").collect();
    let answer = brute_force::solve_query(grid, query);
    assert!(parts[0].ends_with(&format!("Answer: {}", answer.map_or(-1, |moves| moves as i64))));
    let (kind, mut expected) = match answer {
        None => assert_unsolvable_reason(grid, query, parts[3]),
        Some(0) => {
            assert_eq!(parts[3], "The piece starts on its target.\n");
            ("no moves", Symbols::new())
        }
        Some(_) => {
            let mut line = Vec::new();
            huarongdao::write_moves(&puzzle, &mut line).unwrap();
            let line = String::from_utf8(line).unwrap();
            let moves = line.split_whitespace().nth(1).unwrap();
            assert_table_matches(grid, query, moves, parts[3]);
            ("table", compute_expected_marks(grid, query, moves))
        }
    };
    for point in grid.list_points() {
        expected.entry(point).or_insert(if grid.is_movable(point) { '.' } else { '#' });
    }
    let is_shared = query.target == query.blank || query.target == query.start;
    let target = if grid.is_movable(query.target) { 'T' } else { 'X' };
    expected.extend([
        (query.blank, 'E'),
        (query.start, 'S'),
        (query.target, if is_shared { '@' } else { target }),
    ]);
    assert_eq!(parse_diagram(grid, parts[1]), expected);
    // A legend entry is its symbols, a space and a description. Two spaces separate the entries.
    let entries = parts[2].lines().flat_map(|line| line.split("  "));
    let legend_symbols: String = entries.map(|entry| entry.split_once(' ').unwrap().0).collect();
    assert!(expected.values().all(|&symbol| legend_symbols.contains(symbol)), "{legend_symbols}");
    assert!(parts[2].lines().count() <= 2);
    kind
}

#[test]
fn explains_queries_on_boards_of_every_shape() {
    let mut rng = Rng(1);
    let mut grids: Vec<_> = boards::EDGE_CASE_BOARDS.map(Grid::from_ascii).into();
    for (_, generate_grid) in GENERATORS {
        grids.push(generate_grid(30, 30, &mut rng));
        grids.extend(
            (0..12)
                .map(|_| generate_grid(1 + rng.next_below(12), 1 + rng.next_below(12), &mut rng)),
        );
    }
    let mut kinds = BTreeSet::new();
    for grid in grids {
        let query_count = if grid.row_count == 30 { 5 } else { 30 };
        for mut query in Case::with_random_queries(grid.clone(), query_count, &mut rng).queries {
            if rng.next_bool(10) {
                query.target = rng.choose(&grid.list_points());
            }
            kinds.insert(assert_valid_explanation(&grid, query));
        }
    }
    assert_eq!(kinds.len(), 6, "{kinds:?}");
}

#[test]
fn names_shared_cell_in_legend() {
    let input = "2 2 2  1 1 1 1  1 1 1 2 1 1  1 1 1 2 1 2";
    assert!(
        expect_success(run_binary(&["--explain", "1"], input))
            .contains("\n@ blank and target  S start ")
    );
    assert!(
        expect_success(run_binary(&["--explain", "2"], input))
            .contains("\nE blank  @ start and target ")
    );
}

#[test]
fn writes_column_numbers_vertically() {
    let text = expect_success(run_binary(&["--explain", "1"], "1 12 1  111111111111  1 1 1 2 1 1"));
    let diagram =
        "                     1 1 1\n   1 2 3 4 5 6 7 8 9 0 1 2\n1  @ S . . . . . . . . . .\n";
    assert!(text.contains(diagram), "{text}");
}

#[test]
fn abbreviates_long_corridor_to_three_lines() {
    let grid = Grid::from_fn(30, 30, |r, c| r % 29 == 0 || c % 29 == 0);
    let query = Query { blank: (0, 1), start: (0, 0), target: (29, 29) };
    let text = expect_success(run_binary(
        &["--explain", "1"],
        Case { grid, queries: vec![query] }.to_text(),
    ));
    let rows: Vec<_> = text.split("\n\n").nth(3).unwrap().lines().skip(3).collect();
    assert_eq!(
        rows.iter()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>(),
        [
            "right 114 + 1 (1, 3) to its left 116",
            "... 55 more slides along the corridor, 114 + 1 each",
            "down 114 + 1 (30, 30) above it 6556"
        ]
    );
}

/// A segment passes the dead ends, but the table still shows each slide out of a junction.
#[test]
fn abbreviates_only_between_junctions() {
    let is_dead_end = |r, c| r == 1 && (c == 10 || c == 20);
    let grid = Grid::from_fn(5, 30, |r, c| r % 4 == 0 || c % 29 == 0 || is_dead_end(r, c));
    let query = Query { blank: (0, 1), start: (0, 0), target: (0, 24) };
    assert_valid_explanation(&grid, query);
    let text = expect_success(run_binary(
        &["--explain", "1"],
        Case { grid, queries: vec![query] }.to_text(),
    ));
    let rows = text.split("\n\n").nth(3).unwrap().lines().skip(2);
    // The piece's column in each row, or `None` for an abbreviation.
    let columns: Vec<_> =
        rows.map(|row| row.split_once("(1, ")?.1.split_once(')')?.0.parse().ok()).collect();
    let expected =
        [2, 3, 0, 11, 12, 13, 0, 21, 22, 23, 24, 25].map(|column| (column > 0).then_some(column));
    assert_eq!(columns, expected);
}

#[test]
fn marks_reachable_cells_of_sample() {
    let text = expect_success(run_binary(&["--explain", "2"], SAMPLE));
    assert!(text.contains("1  # E o .\n2  # S o #\n3  # T # #\n"), "{text}");
}

/// The piece is in a dead end, and the blank is near it but behind a long wall. A search with a
/// limit would find no path between them.
#[test]
fn finds_unsolvable_reason_beyond_every_radius() {
    let grid = Grid::from_fn(70, 70, |r, c| !(c == 30 && r < 58 || c == 32 && r < 4));
    let queries = vec![Query { blank: (0, 29), start: (0, 31), target: (2, 31) }];
    let puzzle = library::parse_bytes(Case { grid, queries }.to_text().as_bytes()).unwrap();
    let text = huarongdao::explain_query(&puzzle, 0);
    assert!(text.contains("because the blank cannot go around it"), "{text}");
    assert!(text.contains(" # o # "), "{text}");
}
